// Package agent holds the learners. Each sees only its cell, remembers what
// every action has brought there, and differs from the others only in its rule
// for choosing.
//
// To add a learner, write a file with its Kind and add that to the list in
// Kinds. A rule's choices are part of the link format, so it takes exp and ln
// from package random and wraps in float64() each product that it adds to.
package agent

import "slices"

// Kind is one sort of learner.
type Kind struct {
	Name   string  // as written in a spec
	Label  string  // its plain name
	Symbol string  // its name in the papers, if it has one
	Help   string  // one sentence on how it chooses
	Params []Param // its own parameters; every kind also takes Forget

	cost int // rough nanoseconds a cycle in a browser, to size slices of work
	rule func(p *Policy) rule
}

// Param is a number that tunes a learner.
type Param struct {
	Name, Help        string
	Default, Min, Max float64
}

// maxParams is the most parameters of its own that a kind may have.
const maxParams = 3

// Forget is the parameter that every kind takes.
var Forget = Param{
	Name: "forget", Max: 1,
	Help: "Share of its memory of a cell that the agent loses each time it chooses there.",
}

var kinds = []*Kind{
	&greedy,
	&noisy,
	&sampling,
	&gibbs,
	&entropy,
	&uniform,
	&epsilonGreedy,
	&softmax,
	&anneal,
	&ucb,
	&thompson,
	&you,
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
