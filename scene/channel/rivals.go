package channel

import (
	"cmp"
	"math"
	"slices"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/shannon"
)

// This file finds the rules that the optimal ones are compared with.

// gibbsCurve is the places of the Gibbs rules, in order of β.
type gibbsCurve struct {
	points []solver.Point
	done   bool
}

const gibbsPoints = 56

func (g *gibbsCurve) progress() float64 {
	if g.done {
		return 1
	}
	return float64(len(g.points)) / gibbsPoints
}

// step adds one point: the two ends first, and then one that splits the longest chord.
func (g *gibbsCurve) step(m *model) {
	at, beta := len(g.points), 0.0
	if at == 1 {
		beta = math.Inf(1)
	} else if at > 1 {
		at = g.longest(m)
		switch lo, hi := g.points[at-1].Beta, g.points[at].Beta; {
		case lo == 0 && math.IsInf(hi, 1):
			beta = m.typicalBeta()
		case lo == 0:
			beta = hi / 3
		default:
			beta = min(3*lo, math.Sqrt(lo)*math.Sqrt(hi))
		}
	}
	rule, _ := m.problem.Gibbs(beta) // β is never negative
	g.points = slices.Insert(g.points, at, solver.Point{Beta: beta, Info: rule.Info, Mean: rule.Mean})
	g.done = len(g.points) == gibbsPoints
}

// longest returns the index of the end of the longest chord. What lies far
// under the curve is off the chart, and counts for little.
func (g *gibbsCurve) longest(m *model) (end int) {
	first, last := g.points[0], g.points[len(g.points)-1]
	floor := m.blind - 2*m.height()
	height := last.Mean - max(first.Mean, floor)
	end, longest := 1, 0.0
	for i, b := range g.points[1:] {
		a := g.points[i]
		length := math.Hypot((b.Info-a.Info)/max(last.Info, 1e-9), (max(b.Mean, floor)-max(a.Mean, floor))/max(height, 1e-300))
		if length > longest {
			end, longest = i+1, length
		}
	}
	return end
}

// choices is the deterministic rules, or a sample of them.
type choices struct {
	rules  []shannon.Choice
	all    bool
	stairs []shannon.Choice // those that beat every one with less information, in order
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
	slices.SortStableFunc(c.rules, func(a, b shannon.Choice) int { return cmp.Or(cmp.Compare(a.Info, b.Info), cmp.Compare(b.Mean, a.Mean)) })
	for _, rule := range c.rules {
		if c.stairs == nil || rule.Mean > c.stairs[len(c.stairs)-1].Mean {
			c.stairs = append(c.stairs, rule)
		}
	}
	return c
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
