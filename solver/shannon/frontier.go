package shannon

import (
	"math"
	"math/bits"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"
)

// The limits of [Problem.Frontier], within which it takes a few milliseconds.
const (
	maxFrontierStates = 16
	maxGroupings      = 200_000
)

// Frontier returns the deterministic rules that earn more than every other with
// no more information, in order of information. So the best deterministic rule
// for a given I is the last of them that is within it.
//
// A deterministic rule splits the states into groups, one for each action that
// it uses. Its information is the entropy of the groups, so a group may as well
// take its best action. Frontier searches all such splits. It returns nil and
// false where there are too many: for more than 10 states with prior mass, or
// 11 with four actions, 12 with three, or 16 with two.
func (p *Problem) Frontier() (rules []Choice, ok bool) {
	states := len(p.live)
	if states > maxFrontierStates || countGroupings(states, p.Actions()) > maxGroupings {
		return nil, false
	}
	search := frontierSearch{states: states, mostGroups: p.Actions(), groups: p.groups()}
	search.place(0, 0)

	action := p.idealActions()
	mass := make([]float64, p.Actions())
	for _, split := range search.best {
		for _, members := range split.members {
			for i, s := range p.live {
				if members>>i&1 == 1 {
					action[s] = search.groups[members].action
				}
			}
		}
		rules = append(rules, p.choice(action, mass))
	}
	return Undominated(rules), true
}

// Undominated returns those of some rules that earn more than every other with
// no more information, in order of information.
func Undominated(rules []Choice) (best []Choice) {
	const rounding = 1e-12 // nats
	rules = slices.Clone(rules)
	sort.SliceStable(rules, func(i, j int) bool { return rules[i].Info < rules[j].Info })
	for _, rule := range rules {
		last := len(best) - 1
		switch {
		case last >= 0 && rule.Mean <= best[last].Mean:
		case last >= 0 && rule.Info <= best[last].Info+rounding:
			best[last] = rule
		default:
			best = append(best, rule)
		}
	}
	return best
}

// countGroupings returns in how many ways some states split into at most so
// many groups: a sum of Stirling numbers of the second kind.
func countGroupings(states, mostGroups int) float64 {
	ways := make([]float64, min(states, mostGroups)+1) // by the number of groups
	ways[0] = 1
	for range states {
		for k := len(ways) - 1; k > 0; k-- {
			ways[k] = float64(k)*ways[k] + ways[k-1]
		}
		ways[0] = 0
	}
	return floats.Sum(ways)
}

// stateSet has bit i set if it holds the ith of the states with prior mass.
type stateSet uint16

// group is what a set of states adds to a rule in which they share their best action.
type group struct {
	action     int
	info, mean float64
}

// groups returns the group of every set of states.
func (p *Problem) groups() []group {
	groups := make([]group, 1<<len(p.live))
	earnings := newTable(len(p.live)+1, p.Actions()) // of each action, by the size of the set
	var extend func(set stateSet, mass float64)
	extend = func(set stateSet, mass float64) {
		size := bits.OnesCount16(uint16(set))
		for i := bits.Len16(uint16(set)); i < len(p.live); i++ {
			larger, largerMass := set|1<<i, mass+p.weight[i]
			utility := p.utility[p.live[i]]
			earned := floats.AddScaledTo(earnings[size+1], earnings[size], p.weight[i], utility)
			action := floats.MaxIdx(earned)
			groups[larger] = group{action, -largerMass * math.Log(largerMass), earned[action]}
			extend(larger, largerMass)
		}
	}
	extend(0, 0)
	return groups
}

// grouping is one split of the states, with the I and U of its rule.
type grouping struct {
	members    [maxFrontierStates]stateSet // of each group; the unused are empty
	info, mean float64
}

// frontierSearch goes through the groupings, and keeps those that no other beats.
type frontierSearch struct {
	states, mostGroups int
	groups             []group
	members            [maxFrontierStates]stateSet // of the grouping being built
	best               []grouping                  // rising in both information and mean
}

// place puts a state into each of the groups in use, and into a new one, and
// goes on to the next state.
func (s *frontierSearch) place(state, used int) {
	if state == s.states {
		s.offer(used)
		return
	}
	if s.isHopeless(state, used) {
		return
	}
	for g := range min(used+1, s.mostGroups) {
		s.members[g] |= 1 << state
		s.place(state+1, max(used, g+1))
		s.members[g] &^= 1 << state
	}
}

// isHopeless reports whether a kept grouping is as good as any that places the
// states from next on. None of those earns more than if each such state took its
// own best action. Entropy is concave, so none has less information than if they
// all joined one group.
func (s *frontierSearch) isHopeless(next, used int) bool {
	var info, mean float64
	var rest stateSet
	for state := next; state < s.states; state++ {
		rest |= 1 << state
		mean += s.groups[1<<state].mean
	}
	joining := s.groups[rest].info // the least that they add
	for _, members := range s.members[:used] {
		info += s.groups[members].info
		mean += s.groups[members].mean
		joining = min(joining, s.groups[members|rest].info-s.groups[members].info)
	}
	beyond := s.firstBeyond(info + joining)
	return beyond > 0 && s.best[beyond-1].mean >= mean
}

// firstBeyond returns the index of the first kept grouping with more than some information.
func (s *frontierSearch) firstBeyond(info float64) int {
	return sort.Search(len(s.best), func(i int) bool { return s.best[i].info > info })
}

// offer keeps the finished grouping unless a kept one is as good, and drops those that it beats.
func (s *frontierSearch) offer(used int) {
	var info, mean float64
	for _, members := range s.members[:used] {
		info += s.groups[members].info
		mean += s.groups[members].mean
	}
	from := s.firstBeyond(info)
	if from > 0 && s.best[from-1].mean >= mean {
		return
	}
	to := from
	for to < len(s.best) && s.best[to].mean <= mean {
		to++
	}
	s.best = slices.Replace(s.best, from, to, grouping{s.members, info, mean})
}
