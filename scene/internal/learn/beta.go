package learn

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/forage"
)

func init() { panels["beta"] = newBetaPanel }

// betaPanel is the chart of β against time: the β that each record's information
// implies, as a line, and each policy's own, as dots.
type betaPanel struct {
	agents  *trail.Agents
	moments []forage.Moments // by agent
	cycles  int
	keys    []plot.Key

	y        chart.Axis
	infinity float64 // the value at which it is drawn
}

const policyDotRadius = 1.9

func newBetaPanel(s *source, f *panel.Frame) panel.Panel {
	t := f.Theme
	p := betaPanel{agents: s.agents, moments: s.model.Moments(), cycles: s.model.Trace.Cycles()}
	p.keys = []plot.Key{{Text: "implied by its information", Stroke: t.Line(trail.AnyAgent(t), 1.5)}}
	betas, hasPolicy := model.NoRange, false
	for agent, moments := range p.moments {
		for _, m := range moments {
			hasPolicy = hasPolicy || !math.IsNaN(m.PolicyBeta)
			holdBeta(&betas, m.ImpliedBeta)
			holdBeta(&betas, m.PolicyBeta)
		}
		if s.agents.Samples[agent] == nil { // its trail is a secret
			p.moments[agent] = nil
		}
	}
	if hasPolicy {
		dot := plot.Mark{Style: draw.Style{Fill: trail.AnyAgent(t)}, Radius: policyDotRadius}
		p.keys = append(p.keys, plot.Key{Text: "the policy's own", Mark: dot})
	}
	p.y, p.infinity = betaAxis(betas)
	return layout.Headed(p, "Inverse temperature β against time", "β against time")
}

// holdBeta widens a range to hold a β, if a logarithmic axis has a place for it.
func holdBeta(r *model.Range, beta float64) {
	const asGoodAsInfinite = 1e100
	if beta > 0 && beta < asGoodAsInfinite {
		r.Hold(beta)
	}
}

// betaAxis returns a logarithmic axis of a few decades, with infinity above them.
func betaAxis(betas model.Range) (y chart.Axis, infinity float64) {
	const mostDecades = 4
	if betas == model.NoRange {
		betas = model.Range{Min: 0.1, Max: 10}
	}
	last := int(math.Ceil(math.Log10(betas.Max)))
	first := min(max(int(math.Floor(math.Log10(betas.Min))), last-mostDecades), last-1)
	infinity = math.Pow(10, float64(last)+0.2*float64(last-first))
	y = chart.Axis{Min: math.Pow10(first), Max: infinity, Log: true, Label: "β"}.Pad(0.04, 0.05)
	for power := first; power <= last; power++ {
		value := math.Pow10(power)
		y.Ticks = append(y.Ticks, chart.Tick{Value: value, Text: plot.Number(value, 1)})
	}
	y.Ticks = append(y.Ticks, chart.Tick{Value: infinity, Text: "∞"})
	return y, infinity
}

func (p betaPanel) Limits(f *panel.Frame, width float64) panel.Limits {
	return chart.Limits(f).Taller(plot.NewLegend(f.Theme, width, p.keys...).H)
}

func (p betaPanel) Paint(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	c := chart.New(f, t.PaintLegend(&f.Back, r, p.keys...), trail.CycleAxis(p.cycles), p.y)
	c.RuleY(p.infinity)
	c.PaintAxes()
	at := func(cycle int, beta float64) draw.Point {
		return c.At(float64(max(cycle, 1)), min(max(beta, c.Y.Min), p.infinity))
	}
	marks := trail.NewMarks(t, p.agents, c.Canvas)
	marks.AgainstTime = true
	marks.Head = func(p *model.Position) draw.Point { return at(p.Cycle, p.Bound.Beta) }
	for agent, moments := range p.moments {
		const dotSpacing = 3
		var implied, policy trail.Path
		free := math.Inf(-1) // where the next dot may go
		for _, m := range moments {
			implied.Add(m.Cycle, at(m.Cycle, m.ImpliedBeta))
			if dot := at(m.Cycle, m.PolicyBeta); !math.IsNaN(m.PolicyBeta) && dot.X > free {
				policy.Add(m.Cycle, dot)
				free = dot.X + dotSpacing
			}
		}
		implied.Thin()
		marks.Add(implied)
		if mark := t.Agent(agent); p.agents.Shown {
			style := draw.Style{Fill: mark.Style.Fill.Fade(0.55)}
			f.OnDraw(func(f *panel.Frame) {
				f.Front.Marker(style, mark.Shape, policyDotRadius, policy.Until(f.Cycle)...)
			})
		}
	}
	f.OnDraw(marks.Draw)
	c.OnHover(func(f *panel.Frame) { p.explain(f, c) })
}

// explain lists each agent's two values of β at the last sample before the pointer.
func (p betaPanel) explain(f *panel.Frame, c *chart.Chart) {
	rows, cycle := p.agents.RowsAtPointer(f, c, func(agent, cycle int) ([]string, int) {
		if len(p.moments[agent]) == 0 || p.agents.Positions[agent].Blank {
			return nil, 0
		}
		m := p.moments[agent].At(cycle)
		return []string{plot.Number(m.ImpliedBeta, 3), plot.Number(m.PolicyBeta, 3)}, m.Cycle
	})
	if rows != nil {
		head := []string{"", "implied", "policy"}
		f.Tooltip("β at cycle "+plot.Count(cycle), slices.Insert(rows, 0, head)...)
	}
}
