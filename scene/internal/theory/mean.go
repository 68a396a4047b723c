package theory

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/solver"
)

func init() { panels["mean"] = newMeanPanel }

// meanPanel is the graph of U(β).
type meanPanel struct{ graph }

func newMeanPanel(v *View, f *panel.Frame) panel.Panel {
	values := func(p solver.Point) (x, y float64) { return p.Beta, p.Mean }
	return meanPanel{newGraph(v, f, "mean", values)}
}

func (p meanPanel) Paint(f *panel.Frame, r draw.Rect) {
	t, m := f.Theme, p.model
	r = f.Head(r, "Utility rises with β: U(β)", "Utility U(β)")
	c := chart.New(f, r, betaAxis(m), meanAxis(m))
	if m.Kind.HasPrior() {
		c.RuleX(0)
		c.RuleY(m.PriorMean)
		right, left := c.At(0.95*c.X.Max, m.PriorMean), c.At(0.95*c.X.Min, m.PriorMean)
		c.Label(widget.QuietNote(t, "prior's mean", draw.Pt(-1, 1.7), right, left))
	}
	p.paintCurves(t, c)
	if at := p.place(c, m.Point); c.Holds(at) && p.shows.optimum && p.shows.tangent {
		onAxis := draw.Pt(c.Area.X, at.Y)
		c.Line(t.Line(widget.UtilityColor(t), 1.6), onAxis, at)
		text := "U = " + utilityText(m, m.Point.Mean)
		c.Label(widget.Note(t, text, draw.Pt(0.5, -0.85), onAxis.Lerp(at, 0.1), onAxis.Lerp(at, 0.5)))
	}
	p.finish(f, c)
}
