package learn

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// betas is the chart of β against time: the β that each measure's information
// implies, as a line, and each policy's own, as dots.
type betas struct {
	*View
	chart    *chart.Chart
	fixed    plot.Labels
	marks    marks
	policies []trail // not thinned: each point is a dot
	top      float64 // where infinity is drawn
}

func newBetas(v *View, f *panel.Frame, r draw.Rect) *betas {
	b, t := &betas{View: v}, f.Theme
	r = v.head(f, r, "Inverse temperature β against time", "β against time")
	y, hasPolicy := b.axis()
	keys := []plot.Key{{Text: "implied by its information", Stroke: t.Line(anyAgent(t), 1.5)}}
	if hasPolicy {
		keys = append(keys, plot.Key{Text: "the policy's own", Mark: plot.Mark{Style: draw.Style{Fill: anyAgent(t)}, Radius: 1.9}})
	}
	b.chart = chart.New(f, t.Foot(&f.Back, r, keys...), cycleAxis(v.Cycles()), y)
	b.fixed.Reset(t, b.chart.Area.Inset(2, 0, -6, 0))
	b.chart.Stroke(&f.Back, t.Line(t.Rule, 1), b.at(1, math.Inf(1)), b.at(int(b.chart.X.Max), math.Inf(1)))
	b.chart.PaintAxes()
	for agent := range v.agents {
		var implied, policy trail
		for _, m := range v.history.of(agent) {
			if m.cycle > v.lengths[agent] {
				break
			}
			implied.points, implied.cycles = append(implied.points, b.at(m.cycle, m.implied)), append(implied.cycles, m.cycle)
			if p := b.at(m.cycle, m.policy); !math.IsNaN(m.policy) && (policy.points == nil || p.X > policy.points[len(policy.points)-1].X+3) {
				policy.points, policy.cycles = append(policy.points, p), append(policy.cycles, m.cycle)
			}
		}
		implied.thin()
		b.marks.add(implied, &b.fixed)
		b.policies = append(b.policies, policy)
	}
	return b
}

// axis returns a logarithmic axis of up to four decades, with infinity above them.
func (b *betas) axis() (y chart.Axis, hasPolicy bool) {
	lo, hi := math.Inf(1), 0.0
	for agent := range b.agents {
		for _, m := range b.history.of(agent) {
			hasPolicy = hasPolicy || !math.IsNaN(m.policy)
			for _, beta := range [2]float64{m.implied, m.policy} {
				if beta > 0 && beta < 1e100 {
					lo, hi = min(lo, beta), max(hi, beta)
				}
			}
		}
	}
	if hi == 0 {
		lo, hi = 0.1, 10
	}
	last := int(math.Ceil(math.Log10(hi)))
	first := min(max(int(math.Floor(math.Log10(lo))), last-4), last-1)
	b.top = math.Pow10(last) * math.Pow(10, 0.2*float64(last-first))
	y = chart.Axis{Min: math.Pow10(first), Max: b.top, Log: true, Label: "β"}.Pad(0.04, 0.05)
	for power := first; power <= last; power++ {
		y.Ticks = append(y.Ticks, chart.Tick{Value: math.Pow10(power), Text: plot.Number(math.Pow10(power), 1)})
	}
	y.Ticks = append(y.Ticks, chart.Tick{Value: b.top, Text: "∞"})
	return y, hasPolicy
}

func (b *betas) at(cycle int, beta float64) draw.Point {
	return b.chart.At(float64(max(cycle, 1)), min(max(beta, b.chart.Y.Min), b.top))
}

func policyDot(t *plot.Theme, agent int) plot.Mark {
	return plot.Mark{Shape: t.Agent(agent).Shape, Style: draw.Style{Fill: t.Colors[agent].Fade(0.55)}, Radius: 1.9}
}

func (b *betas) draw(f *panel.Frame) {
	if !b.trails {
		return
	}
	for i := range b.agents {
		b.marks.heads[i] = b.at(min(f.Cycle, b.lengths[i]), b.agents[i].bound.Beta)
		policyDot(f.Theme, i).Draw(&f.Front, b.policies[i].until(f.Cycle)...)
	}
	b.marks.drawTrails(b.View, f, b.chart.Area)
	for _, i := range b.placed {
		f.Theme.Agent(i).Sized(5).Draw(&f.Front, b.marks.heads[i])
	}
	b.marks.drawNames(b.View, f, &b.fixed, f.Theme.Small)
}

func (b *betas) explain(f *panel.Frame) {
	if !f.Hover(b.chart.Area) || !b.history.finished(b.model) {
		return
	}
	x, _ := b.chart.Values(f.Pointer)
	cycle := b.history.at(0, min(int(math.Round(x)), f.Cycle)).cycle
	rows := [][]string{{"", "implied", "policy"}}
	for i, name := range b.names {
		if b.agents[i].blank || cycle > b.lengths[i] {
			continue
		}
		m := b.history.at(i, cycle)
		rows = append(rows, []string{f.Theme.Text.Fit(name, 120), plot.Number(m.implied, 3), plot.Number(m.policy, 3)})
	}
	f.Front.Line(f.Theme.Line(f.Theme.Muted, 1), b.at(cycle, 0), b.at(cycle, math.Inf(1)))
	f.Tooltip("β at cycle "+plot.Count(cycle), rows...)
}
