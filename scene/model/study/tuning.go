package study

import (
	"cmp"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/xslices"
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

// groups returns the entrants that run side by side: the untuned agents, then the tuned
// ones at each value, and then each script alone. So a change to one value, or a change or
// a failure of one script, leaves the runs of the others.
func (t Tuning) groups(agents []agent.Config) [][]Entrant {
	groups := make([][]Entrant, 1+len(t.Values))
	for i, a := range agents {
		if _, isScript := a.Code(); isScript {
			groups = append(groups, []Entrant{{Agent: i, Config: a}})
			continue
		}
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
		job, err := p.addJob(cache, pattern, group...)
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
		s.walk, err = p.addJob(cache, pattern, Entrant{Config: RandomWalk})
	}
	p.Studies = append(p.Studies, s)
	return err
}

// Curve returns an agent's results in a world, by rising value. An untuned agent has one.
func (s Study) Curve(world, agent int) []Result { return s.curves[world][agent] }

// Best returns each agent's result in a world, at the value where it has done best so far.
func (s Study) Best(world int) []Result { return xslices.Map(s.curves[world], bestOf) }

// BestTuned returns the best result in a world of all the tuned agents. It needs one.
func (s Study) BestTuned(world int) Result {
	return bestOf(xslices.Filter(s.Best(world), Result.IsTuned))
}

// bestOf prefers any result that has a run to one that has none.
func bestOf(results []Result) Result {
	return slices.MaxFunc(results, func(a, b Result) int {
		return cmp.Or(cmp.Compare(min(a.Runs, 1), min(b.Runs, 1)), cmp.Compare(a.Score(), b.Score()))
	})
}

// HasBestAtEdge reports whether some agent's best value is the least or the greatest
// that was tried, although its parameter could go further.
func (p *Plan) HasBestAtEdge() bool {
	isAtEdge := func(curve []Result) bool {
		best := bestOf(curve)
		param, isTuned := p.Tuning.ParamOf(best.Config)
		isLeast := best.Value == curve[0].Value && best.Value > param.Min
		isGreatest := best.Value == curve[len(curve)-1].Value && best.Value < param.Max
		return isTuned && (isLeast || isGreatest)
	}
	return slices.ContainsFunc(p.Studies, func(s Study) bool {
		return slices.ContainsFunc(s.curves[0], isAtEdge)
	})
}
