// Package agent holds the built-in learners. Each is a [sim.Learner] for any
// number of states and actions. All remember what every action has brought in
// every state, and they differ in their rule for choosing.
//
// To add a learner, write a file with its Kind and its Act method, and add the
// Kind to the list in kind.go. A rule's choices are part of the link format, so
// they must not vary by platform. A rule therefore takes exp and ln from package
// random, and wraps in float64() each product that it then adds to.
package agent

import (
	"slices"

	"github.com/infotrail/infotrail/solver/sim"
)

var kinds = []*Kind{
	&greedyKind,
	&noisyKind,
	&samplingKind,
	&gibbsKind,
	&entropyKind,
	&uniformKind,
	&epsilonGreedyKind,
	&softmaxKind,
	&annealKind,
	&ucbKind,
	&thompsonKind,
	&optimistKind,
	&klUCBKind,
	&imedKind,
	&qLearningKind,
	&patrolKind,
	&youKind,
}

// Kind is one sort of learner.
type Kind struct {
	Name   string  // as written in a spec
	Label  string  // its plain name
	Symbol string  // its name in the papers, if it has one
	Help   string  // one sentence on how it chooses
	Params []Param // its own parameters; every kind also takes Forget

	// cost is roughly how many nanoseconds one action adds to a cycle in a
	// browser. It sizes slices of work.
	cost int
	// levelCost is what each level adds to that, if the rule works on every level.
	levelCost int
	// slowdown is how many times more a rule costs when it forgets, because it can
	// then reuse nothing from the last cycle. It is 0 if that makes no difference.
	slowdown int
	// countsLevels says that the rule reads how often each level came, and not
	// only the means, deviations and counts of the actions.
	countsLevels bool
	// check, if not nil, refuses an environment in which the rule cannot play.
	check func(sim.Environment) error
	// prepare works out what all runs in a world share.
	prepare func(p *Policy) starter
}

// starter returns the learner of one run, built on a new base.
type starter func(b base) sim.Learner

// Param is a number that tunes a learner.
type Param struct {
	Name, Label, Help string
	Default, Min, Max float64
	Useful            Range // where its value makes a difference in most worlds
}

// maxParams is the most parameters of its own that a kind may have.
const maxParams = 3

// Forget is the parameter that every kind takes.
var Forget = Param{
	Name: "forget", Max: 1,
	Label: "Forgetting", Useful: Range{From: 0.001, To: 1, Log: true},
	Help: "Share of its memory of a cell that the agent loses each time it chooses there.",
}

// Kinds returns every sort of learner, the papers' first.
func Kinds() []Kind {
	all := make([]Kind, len(kinds))
	for i, k := range kinds {
		all[i] = *k
		all[i].Params = slices.Clone(k.Params)
	}
	return all
}
