package scene_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/model/machines"
	"github.com/infotrail/infotrail/scene/report"
)

// This file checks what the lesson and docs/teaching.md say about bandits.

func computed(t *testing.T, link string) scenetest.Scene {
	t.Helper()
	s := scenetest.Open(t, link)
	s.Must(s.Finish(t.Context(), nil))
	return s
}

func modelOf(s scenetest.Scene) *machines.Model {
	m, err := config.Bandit(s.Spec(), nil)
	s.Must(err)
	for m.Progress() < 1 {
		m.Work()
	}
	return m
}

func agentsAt(s scenetest.Scene, cycle int) []report.AgentReadout {
	s.Seek(cycle)
	return s.Readout().Agents
}

func TestInStep9OnlyTheLearnerLeavesTheMiddle(t *testing.T) {
	t.Parallel()
	s := computed(t, "lesson=9")
	for cycle := 10; cycle <= 1000; cycle += 10 {
		s.Near("the random walk's knowledge", agentsAt(s, cycle)[0].Info, 0, 0.001)
	}
	if r := s.Readout(); r.Own["runs"] != 600 || r.Agents[1].Info < 0.8 {
		t.Errorf("it ends with %v", r)
	}
}

func TestInStep10FourLearnersKeepNearTheBound(t *testing.T) {
	t.Parallel()
	s := computed(t, "lesson=10")
	// The first pull is blind, so where it leaves an agent is nothing but luck.
	for cycle := 2; cycle <= 1000; cycle++ {
		for _, a := range agentsAt(s, cycle) {
			s.Near(fmt.Sprint(a.Agent, "'s reward at cycle ", cycle), a.Mean, a.Bound, 0.01)
		}
	}
	if end := s.Readout().Agents; len(end) != 4 || end[2].Info-end[1].Info < 0.25 {
		t.Errorf("they end at %v", end)
	}
}

func TestInStep11GreedAndSamplingStall(t *testing.T) {
	t.Parallel()
	s := computed(t, "lesson=11")
	half, end := agentsAt(s, 500), agentsAt(s, 1000)
	for i, a := range end[:2] {
		s.Near(a.Agent+"'s knowledge", a.Info, half[i].Info, 0.02)
		s.Near(a.Agent+"'s regret, against halfway", a.Regret/half[i].Regret, 2, 0.1)
	}
	if sampling := end[1].Measure; sampling[0] < 0.05 || sampling[1] < 0.25 {
		t.Errorf("Sampling's shares are %v", sampling)
	}

	// Greedy never leaves the first machine that pays.
	m := modelOf(s)
	first := 1
	for m.Trace.At(0, first).Gain == 0 {
		first++
	}
	kept := m.Trace.At(0, first).Action
	for cycle := first; cycle <= 1000; cycle++ {
		if got := m.Trace.At(0, cycle).Action; got != kept {
			t.Fatalf("at cycle %d Greedy leaves machine %d for %d", cycle, kept+1, got+1)
		}
	}
}

func TestInStep12TheHighestHopeIsPulledAndItsRingShrinks(t *testing.T) {
	t.Parallel()
	m := modelOf(computed(t, "lesson=12"))
	cursor := m.NewCursor()
	for cycle := 1; cycle <= m.Trace.Cycles(); cycle++ {
		cursor.MoveTo(cycle, 0)
		run := &cursor.Runs[0]
		before, after := run.Before.Outlooks[run.After.Place], run.After.Outlooks[run.After.Place]
		for _, other := range run.Before.Outlooks {
			if other.Value > before.Value+1e-9 || after.Info >= before.Info {
				t.Fatalf("cycle %d takes %+v to %+v, beside %+v", cycle, before, after, other)
			}
		}
	}
}

func TestBanditExercisesHaveTheirAnswers(t *testing.T) {
	t.Parallel()
	for link, answers := range map[string][]string{
		"view=theory&utility=0.2,0.6,0.8&measure=1,1,28&info=0.8075": {"0.807", "0.773", "0.783"},
		"view=theory&utility=0,1&prior=8,4&info=0.2303":              {"U = 0.666"},
		"view=theory&utility=0,1&prior=37,55&info=0.00117":           {"U = 0.621"},
	} {
		words := computed(t, link).Words()
		for _, answer := range answers {
			if !strings.Contains(words, answer) {
				t.Errorf("%s does not show %s:\n%s", link, answer, words)
			}
		}
	}

	// Each agent's regret and knowledge.
	for link, want := range map[string]string{
		"view=bandit&agents=egreedy&cycles=10000&at=10000": "277 0.79",
		"view=bandit&at=1000":                              "150 0.12, 133 0.17, 36 0.68, 12 0.89",
		"view=bandit&cycles=4000&at=4000":                  "600 0.12, 546 0.15, 116 0.77, 16 1.01",
	} {
		var got []string
		for _, a := range computed(t, link).Readout().Agents {
			got = append(got, fmt.Sprintf("%.0f %.2f", a.Regret, a.Info))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s shows %v, want %s", link, got, want)
		}
	}
}
