package sim_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/sim"
)

// script is a learner that repeats some actions, and notes what it is told.
type script struct {
	actions []int
	steps   []sim.Step
}

func (s *script) Act(int) int { return s.actions[len(s.steps)%len(s.actions)] }

func (s *script) Learn(step *sim.Step) { s.steps = append(s.steps, *step) }

// menu is an environment in which action z pays rewards[z] and leads to state z.
type menu struct {
	shape   sim.Shape
	rewards []float64
	state   int
}

func (m *menu) Shape() sim.Shape { return m.shape }

func (m *menu) State() int { return m.state }

func (m *menu) Step(action int) (float64, int) {
	m.state = action
	return m.rewards[action], action
}

func newMenu() *menu {
	shape := sim.Shape{States: 2, Actions: 2, Levels: []float64{0.1, 0.2}}
	return &menu{shape: shape, rewards: []float64{0.2, 0.1}}
}

func TestLearnerIsToldEachStep(t *testing.T) {
	t.Parallel()
	learner := &script{actions: []int{1, 0}}
	run := sim.NewRun(learner, newMenu())
	want := []sim.Step{
		{State: 0, Action: 1, Reward: 0.1, Level: 0, Next: 1},
		{State: 1, Action: 0, Reward: 0.2, Level: 1, Next: 0},
	}
	if err := run.Play(2); err != nil || !slices.Equal(learner.steps, want) || run.Last() != want[1] {
		t.Errorf("steps %+v, the last %+v, error %v", learner.steps, run.Last(), err)
	}
}

func TestRewardIsSummedExactly(t *testing.T) {
	t.Parallel()
	for cycles := range 200 {
		run := sim.NewRun(&script{actions: []int{1, 0}}, newMenu())
		tenths := (cycles+1)/2 + 2*(cycles/2)
		err := run.Play(cycles)
		if err != nil || run.Cycle() != cycles || run.Reward() != float64(tenths)/10 {
			t.Fatalf("%d cycles of %d pay %v, error %v", run.Cycle(), cycles, run.Reward(), err)
		}
	}
}

func TestRunEndsWithAnErrorThatNamesTheFault(t *testing.T) {
	t.Parallel()
	for want, spoil := range map[string]func(l *script, m *menu){
		"cycle 2, the learner picked action 2":  func(l *script, _ *menu) { l.actions[1] = 2 },
		"cycle 1, the learner picked action -1": func(l *script, _ *menu) { l.actions[0] = -1 },
		"cycle 2, the environment paid 7":       func(_ *script, m *menu) { m.rewards[1] = 7 },
		"cycle 2, the environment is in state":  func(_ *script, m *menu) { m.shape.States = 1 },
		"is in state -1":                        func(_ *script, m *menu) { m.state = -1 },
		"0 actions":                             func(_ *script, m *menu) { m.shape.Actions = 0 },
		"no levels":                             func(_ *script, m *menu) { m.shape.Levels = nil },
		"levels must ascend":                    func(_ *script, m *menu) { m.shape.Levels[1] = 0 },
		"level +Inf": func(_ *script, m *menu) {
			m.shape.Levels[1] = math.Inf(1)
		},
	} {
		learner, environment := &script{actions: []int{0, 1}}, newMenu()
		spoil(learner, environment)
		run := sim.NewRun(learner, environment)
		err := run.Play(10)
		if err == nil || !strings.Contains(err.Error(), want) || run.Cycle() != len(learner.steps) {
			t.Errorf("after %d cycles the error is %v, want one with %q", run.Cycle(), err, want)
		}
	}
}

func TestRowOfCellsEndsARunLikewise(t *testing.T) {
	t.Parallel()
	run := sim.NewRun(&script{actions: []int{0, 1, 3}}, worldtest.Start(t, worldtest.Prizes))
	const want = "in cycle 3, the learner picked action 3, but the actions are 0 to 2"
	if err := run.Play(10); err == nil || err.Error() != want || run.Cycle() != 2 {
		t.Errorf("after %d cycles the error is %v", run.Cycle(), err)
	}
	run = sim.NewRun(&worldtest.Tiring{Cycles: 70}, worldtest.Start(t, worldtest.Prizes))
	if err := run.Play(100); !errors.Is(err, worldtest.ErrTired) || run.Cycle() != 70 {
		t.Errorf("after %d cycles the error is %v", run.Cycle(), err)
	}
}
