// Package sim defines what a learner and an environment are, and plays one in
// the other.
//
// In each cycle the learner sees the environment's state and picks an action.
// The environment pays a reward and moves to its next state, and the learner
// learns from that step. States and actions are numbered from 0.
//
// [Learner] and [Environment] are all that a [Run] needs. The other interfaces
// are optional: traces and experiments use them where a type has them.
package sim

import "github.com/infotrail/infotrail/solver/random"

// Learner picks actions and learns from what they bring. It lives for one run,
// in which Act and Learn are called in turn.
type Learner interface {
	// Act returns the action to take in a state.
	Act(state int) int
	// Learn takes in the cycle that has just been played. It must not change the
	// step, nor keep the pointer.
	Learn(step *Step)
}

// Environment offers states and actions, and pays rewards. It lives for one run.
type Environment interface {
	// Shape returns its sizes and rewards, which never change.
	Shape() Shape
	// State returns the present state.
	State() int
	// Step plays one cycle. The reward is one of the shape's levels.
	Step(action int) (reward float64, next int)
}

// Step records one cycle.
type Step struct {
	State  int     // where the learner chose
	Action int     // what it chose
	Reward float64 // what that brought
	Level  int     // the index of the reward in Shape.Levels
	Next   int     // the state that followed
}

// World describes the environments of any number of runs. Traces and experiments
// take one, since each agent in each run needs an environment of its own.
type World interface {
	// Prepare checks the description, and works out what all its runs share.
	Prepare() (Starter, error)
}

// Starter returns a new environment for the run with the given number, from 0.
// Every run of a seed gets the same luck, so a run's own random numbers are
// luck.Child(run). Goroutines may call a Starter at the same time.
type Starter func(luck random.Stream, run int) Environment

// Prepare makes a Starter a World, for one that has nothing to check or share.
func (s Starter) Prepare() (Starter, error) { return s, nil }
