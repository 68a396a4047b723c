package trace

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
	"gonum.org/v1/gonum/floats"
)

// counted hides all of a learner but Act and Learn, and counts their calls.
type counted struct {
	learner sim.Learner
	calls   *int
}

func (c counted) Act(state int) int {
	*c.calls++
	return c.learner.Act(state)
}

func (c counted) Learn(step *sim.Step) {
	*c.calls++
	c.learner.Learn(step)
}

func TestLearnerThatCannotBeCopiedIsReplayed(t *testing.T) {
	t.Parallel()
	const cycles = 2000
	c := Config{World: prizes, Agents: agents("noisy"), Lens: lens.Config{Window: 70}, Cycles: cycles}
	builtIn := finish(t, c)
	calls := 0
	// With the same name, it gets the same stream.
	c.Agents = []agent.Config{agent.Custom("noisy", func(_ sim.Shape, s random.Stream) sim.Learner {
		return counted{builtIn.setup.Policies[0].Start(s), &calls}
	})}
	replayed := finish(t, c)
	show := func(s *State) string { return fmt.Sprint(s.Reward, s.Measure, s.Cell, s.Action, s.Full) }
	stream := random.Stream(1)
	for range 300 {
		cycle := stream.IntN(cycles + 1)
		if got, want := show(replayed.At(0, cycle)), show(builtIn.At(0, cycle)); got != want {
			t.Fatalf("cycle %d is %s, want %s", cycle, got, want)
		}
	}
	if calls != 2*cycles {
		t.Errorf("the learner was called %d times in %d cycles", calls, cycles)
	}
}

func TestFailedLearnerStopsAndOthersGoOn(t *testing.T) {
	t.Parallel()
	const last = 300
	tiring := agent.Custom("tiring", func(sim.Shape, random.Stream) sim.Learner {
		return &worldtest.Tiring{Cycles: last}
	})
	c := Config{
		World: row(1, 1), Agents: append(agents("max"), tiring),
		Lens: lens.Config{Window: 50}, Cycles: 1000,
	}
	tr := finish(t, c)
	err := tr.Err(1)
	if tr.Err(0) != nil || !errors.Is(err, worldtest.ErrTired) ||
		!strings.Contains(err.Error(), "301") {
		t.Errorf("errors %v and %v", tr.Err(0), err)
	}
	for _, cycle := range []int{1000, 0, last, 7, last + 1, last - 1, 600} {
		s := tr.At(1, cycle)
		played := cycle > 0 && cycle <= last
		if s.Reward != float64(min(cycle, last)) || (s.Gain == 1) != played ||
			tr.At(0, cycle).Reward != float64(cycle) {
			t.Errorf("cycle %d is %+v", cycle, s)
		}
	}
	cloud, err := NewCloud(c, 2)
	if err != nil {
		t.Fatal(err)
	}
	complete(cloud)
	dots := cloud.Points(1, len(cloud.Keyframes())-1)
	if cloud.Err(0) != nil || !errors.Is(cloud.Err(1), worldtest.ErrTired) || dots[1].Reward != last {
		t.Errorf("the cloud ends at %+v, with errors %v and %v", dots, cloud.Err(0), cloud.Err(1))
	}
}

func TestChoicesInTheLargestBandit(t *testing.T) {
	t.Parallel()
	const arms, cycles = 64, 700
	c := Config{
		World: worldtest.Bandit(arms), Agents: agents("randml,ucb,qlearning"),
		Lens: lens.Config{Kind: lens.Choice}, Cycles: cycles,
	}
	tr := finish(t, c)
	cloud, err := NewCloud(c, 1)
	if err != nil {
		t.Fatal(err)
	}
	complete(cloud)
	for a := range tr.Agents() {
		pulls, sums := make([]float64, arms), make([]float64, arms)
		for cycle := cycles; cycle > 0; cycle-- { // backwards, so through checkpoints
			s := tr.At(a, cycle)
			pulls[s.Action]++
			sums[s.Action] += s.Gain
		}
		s := tr.At(a, cycles)
		if !slices.Equal(s.Choices(0), pulls) || s.Reward != floats.Sum(sums) {
			t.Errorf("agent %d chose %v, want %v", a, s.Choices(0), pulls)
		}
		_, means := s.Choice(0)
		for arm, mean := range means {
			if want := sums[arm] / max(pulls[arm], 1); mean != want {
				t.Errorf("agent %d has the mean %v for arm %d, want %v", a, mean, arm, want)
			}
		}
		first, end := &cloud.Points(a, 0)[0], &cloud.Points(a, len(cloud.Keyframes())-1)[0]
		if !cloud.Blank(first) || cloud.Blank(end) || end.Info != float32(s.Info) {
			t.Errorf("agent %d has the dots %+v and %+v", a, first, end)
		}
	}
}

func TestWorldsThatATraceRefuses(t *testing.T) {
	t.Parallel()
	uncopyable := sim.Starter(func(random.Stream, int) sim.Environment {
		return worldtest.Plain{Environment: worldtest.Start(t, prizes)}
	})
	for want, c := range map[string]Config{
		"needs a world":        {Agents: agents("max")},
		"can be copied":        {World: uncopyable, Agents: agents("max")},
		"needs a row of cells": {World: worldtest.Bandit(2), Agents: agents("patrol")},
	} {
		if _, err := New(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}
