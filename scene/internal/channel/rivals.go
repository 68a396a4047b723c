package channel

import (
	"cmp"
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/shannon"
)

// This file finds the rules that the optimal ones are compared with.

// gibbsCurve is the places of the Gibbs rules, from β = 0 to ∞.
type gibbsCurve struct {
	sampler *plot.Sampler
	solved  map[float64]solver.Point // by the sampler's parameter
	points  []solver.Point           // in order of β; nil until all are found
}

func (g *gibbsCurve) done() bool { return g.points != nil }

func (g *gibbsCurve) progress() float64 {
	const usual = 80 // points
	if g.done() {
		return 1
	}
	return float64(len(g.solved)) / float64(max(len(g.solved)+4, usual))
}

// step adds a point where a large chart of the curve most needs one.
func (g *gibbsCurve) step(m *model) {
	if g.sampler == nil {
		g.start(m)
		return
	}
	g.sampler.Step()
	if g.sampler.Done() {
		for _, t := range g.sampler.Parameters() {
			g.points = append(g.points, g.solved[t])
		}
		g.points = slices.Compact(g.points) // the last few can all be at β = ∞
	}
}

func (g *gibbsCurve) start(m *model) {
	const side, leastSteps = 600, 8
	x, y := m.ranges()
	chart := chart.Chart{Canvas: chart.Canvas{Area: draw.Rect{W: side, H: side}}, X: x, Y: y}
	margins := chart.Area.Grow(2 * side) // fixed axes may show more; what is farther needs no detail
	scale := m.typicalBeta()
	g.solved = map[float64]solver.Point{}
	g.sampler = plot.NewSampler(0, 1, leastSteps, func(t float64) draw.Point {
		beta := scale * plot.Unbounded(t)
		rule, _ := m.problem.Gibbs(beta) // β is never negative
		g.solved[t] = solver.Point{Beta: beta, Info: rule.Info, Mean: rule.Mean}
		return margins.Clamp(chart.At(rule.Info, rule.Mean))
	})
}

// choices is the deterministic rules, or a sample of them.
type choices struct {
	rules  []shannon.Choice
	all    bool
	stairs []shannon.Choice // those that beat every one with less information, in order
	exact  bool             // no rule beats the stairs; otherwise they are only the best that a search found
}

const (
	mostChoices = 1024 // that are all shown
	sampleSize  = 400
)

func newChoices(p *shannon.Problem) *choices {
	live := 0
	for _, mass := range p.Prior() {
		if mass > 0 {
			live++
		}
	}
	limit := mostChoices
	if math.Pow(float64(p.Actions()), float64(live)) > mostChoices {
		limit = sampleSize
	}
	c := &choices{}
	c.rules, c.all = p.Deterministic(limit, 1)
	c.exact = c.all
	if !c.all {
		c.addFrontier(p)
	}
	slices.SortStableFunc(c.rules, func(a, b shannon.Choice) int { return cmp.Or(cmp.Compare(a.Info, b.Info), cmp.Compare(b.Mean, a.Mean)) })
	c.stairs = shannon.Undominated(c.rules)
	return c
}

// addFrontier adds the best rules of all to a sample, if they can be found.
func (c *choices) addFrontier(p *shannon.Problem) {
	var frontier []shannon.Choice
	frontier, c.exact = p.Frontier()
	for _, best := range frontier {
		isBest := func(rule shannon.Choice) bool { return slices.Equal(rule.Action, best.Action) }
		if !slices.ContainsFunc(c.rules, isBest) {
			c.rules = append(c.rules, best)
		}
	}
}

// best returns the best of the rules that need no more than the given information.
func (c *choices) best(info float64) shannon.Choice {
	const rounding = 1e-9
	best := c.stairs[0]
	for _, rule := range c.stairs {
		if rule.Info <= info+rounding {
			best = rule
		}
	}
	return best
}
