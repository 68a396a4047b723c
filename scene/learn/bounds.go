package learn

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// bounds shows each agent's two path integrals as bars, against the bounds of
// the papers' Theorem 3.
type bounds struct {
	*View
	gauges []gauge
}

// gauge is one integral: a track for each agent.
type gauge struct {
	axis     chart.Axis
	tracks   []draw.Rect
	numbers  float64 // the X at which each track's numbers end
	font     draw.Font
	decimals int
	unit     float64 // multiplies the numbers written
}

var relations = [2]string{" ≤ ", " ≥ "}

func newBounds(v *View, f *panel.Frame, r draw.Rect) *bounds {
	b, t, l := &bounds{View: v}, f.Theme, &f.Back
	r = v.head(f, r, "Path bounds")
	if v.cell >= 0 {
		plot.Paragraph(l, t.Quiet(draw.Left), r, "The bounds need fixed utilities. Under the choice lens they are each agent's own means, which move.")
		return b
	}
	if !v.history.finished(v.model) {
		plot.Paragraph(l, t.Quiet(draw.Left), r, "These are not computed yet.")
		return b
	}
	r.H = min(r.H, 2*t.Small.Size*(2.4*float64(len(v.agents))+3))
	r = t.Foot(l, r, plot.Key{Text: "integral along its path", Fill: anyAgent(t)}, plot.Key{Text: "bound", Stroke: t.Line(t.Ink, 2)})
	halves := plot.Rows(r, t.Pick(8, 3), 1, 1)
	if r.W > 300 && (halves[0].H < t.Small.Size*1.25*float64(len(v.agents)+1) || r.W > 3.5*r.H) {
		halves = plot.Columns(r, 12, 1, 1)
	}
	for k, half := range halves {
		b.gauges = append(b.gauges, b.newGauge(f, half, k))
	}
	return b
}

func (b *bounds) newGauge(f *panel.Frame, r draw.Rect, k int) gauge {
	t, l := f.Theme, &f.Back
	// The first integral is an amount of information, and the second of utility.
	g, words, formula, unit := gauge{unit: t.PerNat}, "utility, summed over β: ", "∫ U dβ ≤ Ψ(β₂) − Ψ(β₁)", " ("+t.InfoUnit+")"
	if k == 1 {
		g.unit, words, formula, unit = 1, "information, summed over T: ", "∫ I dT ≥ Φ(T₁) − Φ(T₂)", ""
	}
	l.Text(t.Plain(draw.Left), draw.Pt(r.X, r.Y+t.Text.Size*0.6), plot.First(t.Text, r.W, words+formula+unit, formula+unit, formula))
	r = r.Inset(0, t.Text.Size*1.45, 0, 0)
	for agent := range b.agents {
		for _, m := range b.history.of(agent) {
			g.axis.Min, g.axis.Max = min(g.axis.Min, m.integral[k], m.bound[k]), max(g.axis.Max, m.integral[k], m.bound[k])
		}
	}
	size := g.unit * max(g.axis.Max, -g.axis.Min)
	line := r.H / float64(len(b.agents))
	g.axis, g.decimals, g.numbers, g.font = g.axis.Pad(0, 0.02), plot.Decimals(size), r.Right(), draw.Font{Size: min(t.Small.Size, line/1.2)}
	numbers, names := 2*g.font.Width(plot.Fixed(-size, g.decimals))+g.font.Width(relations[k]), 0.0
	for _, name := range b.names {
		names = max(names, min(g.font.Width(name), r.W*0.22))
	}
	if r.W < names+numbers+70 {
		names = 0 // the markers will do
	}
	for i, name := range b.names {
		y := r.Y + line*(float64(i)+0.5)
		t.Agent(i).Sized(min(4.5, line/2.4)).Draw(l, draw.Pt(r.X+5, y))
		if names > 0 {
			l.Text(draw.TextStyle{Font: g.font, Color: t.Ink}, draw.Pt(r.X+14, y), g.font.Fit(name, names+0.01))
		}
		height := min(line*0.55, 12)
		track := draw.Rect{X: r.X, Y: y - height/2, W: r.W, H: height}.Inset(20+names, 0, numbers+2, 0)
		l.Box(draw.Style{Fill: t.Wash}, track, 2)
		g.tracks = append(g.tracks, track)
	}
	return g
}

func (b *bounds) draw(f *panel.Frame) {
	t, l := f.Theme, &f.Front
	for k := range b.gauges {
		g := &b.gauges[k]
		for i, track := range g.tracks {
			if b.lacksRun(i) {
				continue
			}
			m := b.history.at(i, f.Cycle)
			x := func(value float64) float64 { return track.X + track.W*g.axis.Fraction(value) }
			from, to := x(min(m.integral[k], 0)), x(max(m.integral[k], 0))
			l.Box(draw.Style{Fill: t.Colors[i]}, draw.Rect{X: from, Y: track.Y, W: to - from, H: track.H}, 2)
			l.Line(t.Line(t.Ink, 2), draw.Pt(x(m.bound[k]), track.Y-2), draw.Pt(x(m.bound[k]), track.Bottom()+2))
			l.Text(draw.TextStyle{Font: g.font, Color: t.Ink, Align: draw.Right}, draw.Pt(g.numbers, track.Centre().Y),
				plot.Fixed(g.unit*m.integral[k], g.decimals)+relations[k]+plot.Fixed(g.unit*m.bound[k], g.decimals))
		}
	}
}

func (b *bounds) explain(*panel.Frame) {}
