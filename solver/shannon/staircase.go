package shannon

import (
	"math"
	"slices"
	"sort"
)

// A staircase lists every deterministic rule if there are no more than
// maxListed, and otherwise a sample of sampleSize.
const (
	maxListed  = 1024
	sampleSize = 400
	sampleSeed = 1
)

// Staircase is the most that deterministic rules earn within each amount of
// information. It lies on or under the curve, and the space between the two is
// what randomising gains.
type Staircase struct {
	// Steps are the rules that beat every one with less information, in order.
	Steps []Choice
	// Exact is set if no rule beats the steps. Otherwise they are the best that a search found.
	Exact bool
	// Rules are the steps and other rules, in order of information, and the best first among equals.
	Rules []Choice
	// All is set if Rules holds every deterministic rule, and not a sample.
	All bool
}

// Staircase returns the staircase of p. It is exact within the limits of [Problem.Frontier].
func (p *Problem) Staircase() *Staircase {
	limit := maxListed
	if math.Pow(float64(p.Actions()), float64(len(p.live))) > maxListed {
		limit = sampleSize
	}
	rules, all := p.Deterministic(limit, sampleSeed)
	exact := all
	if !all {
		var frontier []Choice
		frontier, exact = p.Frontier()
		rules = union(rules, frontier)
	}
	sort.SliceStable(rules, func(i, j int) bool {
		a, b := &rules[i], &rules[j]
		return a.Info < b.Info || a.Info == b.Info && a.Mean > b.Mean
	})
	return &Staircase{Steps: Undominated(rules), Exact: exact, Rules: rules, All: all}
}

// union appends to some rules those of others that they lack.
func union(rules, others []Choice) []Choice {
	for _, other := range others {
		isSame := func(rule Choice) bool { return slices.Equal(rule.Action, other.Action) }
		if !slices.ContainsFunc(rules, isSame) {
			rules = append(rules, other)
		}
	}
	return rules
}

// Best returns the best of the steps that need no more than the given information.
func (s *Staircase) Best(info float64) Choice {
	const rounding = 1e-9 // nats
	best := s.Steps[0]
	for _, step := range s.Steps {
		if step.Info <= info+rounding {
			best = step
		}
	}
	return best
}
