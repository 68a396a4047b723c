package learn

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/solver"
)

func init() { panels["bounds"] = newBoundsPanel }

// newBoundsPanel shows each agent's two path integrals as bars, against the bounds
// of the papers' Theorem 3.
func newBoundsPanel(s *source, f *panel.Frame) panel.Panel {
	const heading = "Path bounds"
	const gaugeAspect = 2.5
	t := f.Theme
	switch {
	case s.model.UsesChoiceLens():
		return layout.Headed(widget.Paragraph{Style: t.Quiet(draw.Left), Text: "The bounds need " +
			"fixed utilities. Under the choice lens they are each agent's own means, which move."}, heading)
	case !s.model.HasHistory():
		text := "These are not computed yet."
		return layout.Headed(widget.Paragraph{Style: t.Quiet(draw.Left), Text: text}, heading)
	}
	// The first integral is an amount of information, and the second of utility.
	const psi, phi = "∫ U dβ ≤ Ψ(β₂) − Ψ(β₁)", "∫ I dT ≥ Φ(T₁) − Φ(T₂)"
	unit := " (" + t.InfoUnit + ")"
	ofMean := gauge{
		titles:   []string{"utility, summed over β: " + psi + unit, psi + unit, psi},
		integral: func(m *forage.Moment) solver.Integral { return m.MeanIntegral },
		relation: " ≤ ", unit: t.PerNat, agents: s.agents, moments: s.model.Moments(),
	}
	ofInfo := gauge{
		titles:   []string{"information, summed over T: " + phi, phi},
		integral: func(m *forage.Moment) solver.Integral { return m.InfoIntegral },
		relation: " ≥ ", unit: 1, agents: s.agents, moments: s.model.Moments(),
	}
	legend := widget.Legend{
		{Text: "integral along its path", Fill: trail.AnyAgent(t)},
		{Text: "bound", Stroke: t.Line(t.Ink, 2)},
	}
	return layout.Headed(layout.Column(layout.Grid(gaugeAspect, ofMean, ofInfo), legend), heading)
}

// gauge shows one integral, with a bar for each agent.
type gauge struct {
	titles   []string // from the fullest
	relation string   // between the integral and its bound
	unit     float64  // multiplies the numbers written

	agents   *trail.Agents
	moments  []forage.Moments // by agent
	integral func(*forage.Moment) solver.Integral
}

func titleHeight(t *plot.Theme) float64 { return 1.45 * t.Text.Size }

func (g gauge) Limits(f *panel.Frame, _ float64) panel.Limits {
	t := f.Theme
	lines := float64(len(g.moments)) * t.Small.Size
	limits := panel.Limits{MinWidth: t.Pick(200, 140), MinHeight: 1.3 * lines, MaxHeight: 2.4 * lines}
	return limits.Taller(titleHeight(t))
}

func (g gauge) Paint(f *panel.Frame, r draw.Rect) {
	const shortestBar, gap = 50, 5
	t := f.Theme
	title := plot.First(t.Text, r.W, g.titles...)
	f.Back.Text(t.Plain(draw.Left), draw.Pt(r.X, r.Y+0.6*t.Text.Size), title)
	r = r.Inset(0, titleHeight(t), 0, 0)

	axis := g.axis()
	largest := g.unit * max(axis.Max, -axis.Min)
	text := func(i solver.Integral) string {
		decimals := plot.Decimals(largest)
		return plot.Fixed(g.unit*i.Value, decimals) + g.relation + plot.Fixed(g.unit*i.Bound, decimals)
	}
	numbers := t.Small.Width(text(solver.Integral{Value: -largest / g.unit, Bound: -largest / g.unit}))
	roster := plot.NewRoster(t, t.Small, g.agents.Names, 0.22*r.W)
	if r.W < roster.Width+shortestBar+numbers {
		roster = plot.NewRoster(t, t.Small, g.agents.Names, 0)
	}
	for agent, row := range plot.Rows(r, 0, plot.Equal(len(g.moments))...) {
		y, margin := row.Centre().Y, max(0.22*row.H, row.H/2-6)
		roster.Draw(&f.Back, agent, draw.Pt(r.X, y))
		track := row.Inset(roster.Width+gap, margin, numbers+2, margin)
		f.Back.Box(draw.Style{Fill: t.Wash}, track, 2)
		f.OnDraw(func(f *panel.Frame) {
			if g.agents.Positions[agent].Absent {
				return
			}
			now := g.integral(g.moments[agent].At(f.Cycle))
			fill := draw.Style{Fill: t.Colors[agent]}
			widget.Bar(&f.Front, fill, track, axis.Fraction(0), axis.Fraction(now.Value))
			x := track.X + track.W*axis.Fraction(now.Bound)
			f.Front.Line(t.Line(t.Ink, 2), draw.Pt(x, track.Y-2), draw.Pt(x, track.Bottom()+2))
			f.Front.Text(t.Fine(draw.Right), draw.Pt(r.Right(), y), text(now))
		})
	}
}

// axis returns an axis that holds 0, and every integral and bound of the run.
func (g gauge) axis() chart.Axis {
	var all model.Range
	for _, moments := range g.moments {
		for i := range moments {
			all.Hold(g.integral(&moments[i]).Value)
			all.Hold(g.integral(&moments[i]).Bound)
		}
	}
	return chart.Axis{Min: all.Min, Max: all.Max}.Pad(0, 0.02)
}
