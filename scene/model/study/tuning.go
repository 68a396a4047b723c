package study

import (
	"cmp"
	"slices"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/agent"
)

// Tuning describes a parameter study. Its zero value varies nothing.
type Tuning struct {
	Params []string  // an agent varies the first of these that it has
	Values []float64 // in rising order
}

// IsOn reports whether any parameter is varied.
func (t Tuning) IsOn() bool { return len(t.Params) > 0 }

// ParamOf returns the parameter that an agent varies, if there is one.
func (t Tuning) ParamOf(a agent.Config) (param agent.Param, isTuned bool) {
	for _, name := range t.Params {
		for _, p := range a.Params() {
			if p.Name == name {
				return p, true
			}
		}
	}
	return agent.Param{}, false
}

// Entrant is one of a plan's agents as it runs, which in a parameter study is at one value.
type Entrant struct {
	Agent  int // its index
	Config agent.Config
	Param  string // the one that is varied, or else empty
	Value  float64
}

// IsTuned reports whether the entrant is one of several settings of its agent.
func (e Entrant) IsTuned() bool { return e.Param != "" }

// groups returns the entrants that run side by side: the untuned agents, and then the
// tuned ones at each value. So a change to one value leaves the runs of the others.
func (t Tuning) groups(agents []agent.Config) [][]Entrant {
	groups := make([][]Entrant, 1+len(t.Values))
	for i, a := range agents {
		param, isTuned := t.ParamOf(a)
		if !isTuned {
			groups[0] = append(groups[0], Entrant{Agent: i, Config: a})
			continue
		}
		for k, value := range t.Values {
			if tuned, isInRange := a.Tuned(param.Name, value); isInRange {
				groups[1+k] = append(groups[1+k], Entrant{i, tuned, param.Name, value})
			}
		}
	}
	return slices.DeleteFunc(groups, func(group []Entrant) bool { return group == nil })
}

// addStudy adds the runs of some groups of entrants in a pattern to the plan's work.
func (p *Plan) addStudy(cache *model.Cache, pattern Pattern, groups [][]Entrant) error {
	s := Study{Pattern: pattern}
	for range pattern.Worlds {
		s.curves = append(s.curves, make([][]Result, len(p.Common.Agents)))
	}
	for _, group := range groups {
		var agents []agent.Config
		for _, e := range group {
			agents = append(agents, e.Config)
		}
		job, err := p.addJob(cache, pattern, agents...)
		if err != nil {
			return err
		}
		for world, curves := range s.curves {
			for i, e := range group {
				r := Result{job.Result(world, i), e, pattern.Notation, pattern.ratesOf(world)}
				curves[e.Agent] = append(curves[e.Agent], r)
			}
		}
		s.job = cmp.Or(s.job, job)
	}
	var err error
	if p.needsWalk(s) {
		s.walk, err = p.addJob(cache, pattern, RandomWalk)
	}
	p.Studies = append(p.Studies, s)
	return err
}

// Curves returns each agent's results in a world, by rising value. An untuned agent has one.
func (s Study) Curves(world int) [][]Result { return s.curves[world] }

// Best returns each agent's result in a world, at the value where it has done best so far.
func (s Study) Best(world int) (best []Result) {
	for _, curve := range s.curves[world] {
		best = append(best, slices.MaxFunc(curve, func(a, b Result) int {
			// A value with no runs yet comes last.
			return cmp.Or(cmp.Compare(min(a.Runs, 1), min(b.Runs, 1)), cmp.Compare(a.Score(), b.Score()))
		}))
	}
	return best
}

// BestAtEdge returns the tuned agents whose best value in a world is the least or the
// greatest that was tried, although their parameter could go further.
func (p *Plan) BestAtEdge(s Study, world int) (agents []int) {
	for i, best := range s.Best(world) {
		curve := s.curves[world][i]
		param, isTuned := p.Tuning.ParamOf(best.Config)
		isLeast := best.Value == curve[0].Value && best.Value > param.Min
		isGreatest := best.Value == curve[len(curve)-1].Value && best.Value < param.Max
		if isTuned && (isLeast || isGreatest) {
			agents = append(agents, i)
		}
	}
	return agents
}
