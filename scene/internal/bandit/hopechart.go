package bandit

import (
	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
)

// hopeChart shows the Optimist's hopes along the reward, for any number of levels and
// machines. There a ring of information is the range of the means within it.
type hopeChart struct{ *optimist }

func (hopeChart) Limits(f *panel.Frame, _ float64) panel.Limits {
	return panel.Limits{MinWidth: f.Theme.Pick(260, 200), MinHeight: f.Theme.Pick(170, 125)}
}

func (p hopeChart) Paint(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	x := chart.Axis{Min: 0.5, Max: float64(len(p.laws)) + 0.5, Label: "machine"}
	for place := range p.laws {
		x.Ticks = append(x.Ticks, chart.Tick{Value: float64(place + 1), Text: plot.Count(place + 1)})
	}
	y := chart.Axis{Min: p.pay.least, Max: p.pay.most, Label: "reward a pull", Percent: p.pay.isCoin}
	c := chart.New(f, r.Inset(0, t.Small.Size, 0, 0), x, y.Pad(0.03, 0.03))
	c.PaintAxes()
	slot := c.Area.W / float64(len(p.laws))
	for place, law := range p.laws {
		truth := c.At(float64(place+1), floats.Dot(law, p.levels))
		const besideRing = 22
		truth.X -= min(slot/3, besideRing)
		mark := truthMark(t)
		mark.Sized(min(mark.Radius, slot/3)).Draw(&f.Back, truth)
		f.OnDraw(func(f *panel.Frame) { p.drawHope(f, c, place, slot) })
	}
	c.OnHover(func(f *panel.Frame) {
		p.explain(f, min(int((f.Pointer.X-c.Area.X)/slot), len(p.laws)-1))
	})
}

// drawHope paints one machine's hope, in a slot of some width.
func (p hopeChart) drawHope(f *panel.Frame, c *chart.Chart, place int, slot float64) {
	t, l, h := f.Theme, &f.Front, &p.hopes[place]
	at := func(mean float64) draw.Point { return c.At(float64(place+1), mean) }
	record, best := at(h.Family.Mean(h.Family.Prior())), at(h.Best.Mean)
	const widestHalf, fullSizeSlot = 12, 24
	half := min(slot/4, widestHalf)    // of the ring's width
	scale := min(1, slot/fullSizeSlot) // marks shrink in a narrow slot
	ring := draw.Between(best, at(h.Worst.Mean)).Inset(-half, 0, -half, 0)
	style := draw.Style{Fill: p.ringFill(t), Stroke: t.Line(t.Muted, 1.6*scale)}
	l.Box(style, ring, half/2)
	if p.isNext(place) {
		level := t.Dashed(t.Colors[p.index], 1.2)
		c.Stroke(l, level, c.At(c.X.Min, h.Best.Mean), c.At(c.X.Max, h.Best.Mean))
	}
	l.Line(t.Line(t.Ink, 2.6*scale), record, best)
	drawScaled := func(mark plot.Mark, at draw.Point) {
		mark.Style.Stroke.Width *= scale
		mark.Sized(mark.Radius*scale).Draw(l, at)
	}
	drawScaled(widget.OptimumMark(t), best)
	drawScaled(p.recordMark(t), record)
	if text := p.valueText(h); t.Small.Width("100.0%")+4 < slot {
		label := t.Fine(draw.Centre)
		label.Halo = t.Paper.Fade(0.7)
		l.Text(label, best.Sub(draw.Pt(0, 1.2*t.Small.Size)), text)
	}
}
