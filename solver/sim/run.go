package sim

import (
	"fmt"
	"slices"
	"sync"
)

// BatchSize is the most cycles that a run plays at a time.
const BatchSize = 64

// Batch is room for the steps of one batch of cycles.
type Batch [BatchSize]Step

// spareBatches are for [Run.Play]. A batch is larger than all the rest of a short run.
var spareBatches = sync.Pool{New: func() any { return new(Batch) }}

// Run is one learner in one environment, after some number of cycles.
type Run struct {
	learner      Learner
	environment  Environment
	batcher      Batcher      // the environment, if it is one
	batchLearner BatchLearner // the learner, if it is one
	failer       Failer       // the learner, if it is one

	shape Shape
	units []float64 // the levels as whole numbers; see Shape.Units
	scale float64

	cycle int
	last  Step
	total float64 // in units
	err   error
}

// NewRun puts a learner in an environment, at cycle 0.
func NewRun(learner Learner, environment Environment) *Run {
	r := &Run{shape: environment.Shape()}
	r.setSides(learner, environment)
	r.units, r.scale = r.shape.Units()
	r.err = r.shape.Validate()
	if r.err == nil {
		r.err = r.checkState(environment.State())
	}
	return r
}

func (r *Run) setSides(learner Learner, environment Environment) {
	r.learner = learner
	r.environment = environment
	r.failer, _ = learner.(Failer)
	r.batchLearner, _ = learner.(BatchLearner)
	r.batcher, _ = environment.(Batcher)
}

// Learner returns the run's learner.
func (r *Run) Learner() Learner { return r.learner }

// Environment returns the run's environment.
func (r *Run) Environment() Environment { return r.environment }

// Cycle returns the number of cycles played.
func (r *Run) Cycle() int { return r.cycle }

// Reward returns the total collected.
func (r *Run) Reward() float64 { return r.total / r.scale }

// Last returns the latest step, which is zero before the first cycle.
func (r *Run) Last() Step { return r.last }

// Err returns the error that ended the run, or nil if it can go on. A run ends
// when its learner fails, or when either side does not keep to the shape.
func (r *Run) Err() error { return r.err }

// Play plays so many more cycles, and returns [Run.Err].
func (r *Run) Play(cycles int) error {
	batch := spareBatches.Get().(*Batch)
	defer spareBatches.Put(batch)
	for cycles > 0 && r.err == nil {
		cycles -= len(r.PlayBatch(batch, cycles))
	}
	return r.err
}

// PlayBatch plays up to so many cycles and returns their steps, which it keeps
// in batch. It plays at least one, unless none is asked for or the run ends. How
// a run is cut into batches does not change it.
func (r *Run) PlayBatch(batch *Batch, cycles int) []Step {
	if r.err != nil || cycles < 1 {
		return nil
	}
	steps, err := r.fill(batch[:min(cycles, BatchSize)])
	r.count(steps)
	if err != nil {
		r.err = fmt.Errorf("in cycle %d, %w", r.cycle+1, err)
	}
	return steps
}

// fill plays cycles into steps, and returns those that it played.
func (r *Run) fill(steps []Step) ([]Step, error) {
	if r.batcher != nil && r.failer == nil {
		if r.batchLearner != nil {
			return r.batchLearner.PlayBatchIn(r.batcher, steps)
		}
		return r.batcher.PlayBatch(r.learner, steps)
	}
	for i := range steps {
		if err := r.playCycle(&steps[i]); err != nil {
			return steps[:i], err
		}
	}
	return steps, nil
}

// playCycle plays one cycle, and records it in step.
func (r *Run) playCycle(step *Step) error {
	state := r.environment.State()
	action := r.learner.Act(state)
	if err := r.learnerErr(); err != nil {
		return err
	}
	if action < 0 || action >= r.shape.Actions {
		return BadAction(action, r.shape.Actions)
	}
	reward, next := r.environment.Step(action)
	level, found := slices.BinarySearch(r.shape.Levels, reward)
	if !found {
		return fmt.Errorf("the environment paid %v, which is not one of its levels", reward)
	}
	if err := r.checkState(next); err != nil {
		return err
	}
	*step = Step{State: state, Action: action, Reward: reward, Level: level, Next: next}
	r.learner.Learn(step)
	return r.learnerErr()
}

func (r *Run) learnerErr() error {
	if r.failer == nil {
		return nil
	}
	return r.failer.Err()
}

// count adds the steps just played to the run's totals.
func (r *Run) count(steps []Step) {
	if len(steps) == 0 {
		return
	}
	r.cycle += len(steps)
	r.last = steps[len(steps)-1]
	total, units := r.total, r.units
	for ; len(steps) >= 4; steps = steps[4:] { // a turn of a loop is slow in WebAssembly
		total += units[steps[0].Level]
		total += units[steps[1].Level]
		total += units[steps[2].Level]
		total += units[steps[3].Level]
	}
	for i := range steps {
		total += units[steps[i].Level]
	}
	r.total = total
}

func (r *Run) checkState(state int) error {
	if state < 0 || state >= r.shape.States {
		return fmt.Errorf("the environment is in state %d, but its states are 0 to %d",
			state, r.shape.States-1)
	}
	return nil
}

// BadAction returns the error for an action that is not among so many.
func BadAction(action, actions int) error {
	return fmt.Errorf("the learner picked action %d, but the actions are 0 to %d", action, actions-1)
}

// Set makes r an independent copy of another run, whose learner and environment
// must each be a [Copier]. It reuses the storage of r, which is a zero Run or a
// run of the same agent in the same world.
func (r *Run) Set(from *Run) {
	learner := from.learner.(Copier[Learner]).Copy(r.learner)
	environment := from.environment.(Copier[Environment]).Copy(r.environment)
	*r = *from
	r.setSides(learner, environment)
}

// Bytes returns roughly how much memory a copy by [Run.Set] takes.
func (r *Run) Bytes() int {
	return r.learner.(Copier[Learner]).Bytes() + r.environment.(Copier[Environment]).Bytes()
}
