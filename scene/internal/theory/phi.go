package theory

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/solver"
)

func init() { panels["phi"] = newPhiPanel }

// phiPanel is the graph of Φ(T), whose tangent has the slope I and meets T = 0 at −U.
type phiPanel struct{ graph }

func newPhiPanel(v *View, f *panel.Frame) panel.Panel {
	g := newGraph(v, f, "phi", func(p solver.Point) (x, y float64) { return 1 / p.Beta, p.Phi() })
	g.reciprocal = true
	return phiPanel{g}
}

func (p phiPanel) Paint(f *panel.Frame, r draw.Rect) {
	t, m := f.Theme, p.model
	r = f.Head(r, p.headings("Free energy Φ(T) swaps their roles", "Free energy Φ(T)")...)
	hottest := plot.Nice(8 / chartedBeta(m))
	x := namedAxis(signedAxis(m, hottest), "temperature", "T = 1/β")
	y := namedAxis(p.valueAxis(x, -m.Lo, -m.Hi), "free energy", "Φ")
	c := chart.New(f, r, x, y)
	c.RuleX(0)
	p.paintCurves(t, c)
	if slope := m.Point.Info; p.hasTangent(c, slope) {
		p.paintTangent(t, c, slope, widget.InfoColor(t), slopeName(t, "slope I", " · ln 2"))
		minusMean := -m.Point.Mean
		intercept{minusMean, widget.UtilityColor(t), "−U", utilityText(m, minusMean)}.paint(t, c)
	}
	p.finish(f, c)
}
