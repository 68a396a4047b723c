package theory

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/solver"
)

func init() { panels["psi"] = newPsiPanel }

// psiPanel is the graph of Ψ(β), whose tangent has the slope U and meets β = 0 at −I.
type psiPanel struct {
	graph
	offset            float64 // taken from every utility
	symbol, slopeName string
}

func newPsiPanel(v *View, f *panel.Frame) panel.Panel {
	m := v.model
	// Utilities that are far from 0, for their range, would flatten the curve into a line.
	if m.Varies() && min(math.Abs(m.Lo), math.Abs(m.Hi)) > 2*m.Span() {
		shifted := func(p solver.Point) (x, y float64) {
			return p.Beta, solver.NewPoint(p.Beta, p.Mean-m.PriorMean, p.Info, p.Status).Psi
		}
		return psiPanel{newGraph(v, f, "psi", shifted), m.PriorMean, "Ψ − βU₀", "slope (U − U₀)"}
	}
	values := func(p solver.Point) (x, y float64) { return p.Beta, p.Psi }
	return psiPanel{newGraph(v, f, "psi", values), 0, "Ψ", "slope U"}
}

func (p psiPanel) Paint(f *panel.Frame, r draw.Rect) {
	t, m := f.Theme, p.model
	r = f.Head(r, p.headings("One tangent of Ψ(β) gives U and I", "Potential Ψ(β)")...)
	x := betaAxis(m)
	// The axis must hold every intercept −I, and the lowest are those of the two ends.
	y := p.valueAxis(x, 0, -m.At(x.Max).Info, min(0, -m.At(x.Min).Info))
	y.Unit = t.PerNat
	c := chart.New(f, r, x, namedAxis(y, "potential", p.symbol+" ("+t.InfoUnit+")"))
	c.RuleX(0)
	c.RuleY(0)
	p.paintCurves(t, c)
	if slope := m.Point.Mean - p.offset; p.hasTangent(c, slope) {
		p.paintTangent(t, c, slope, widget.UtilityColor(t), slopeName(t, p.slopeName, " / ln 2"))
		minusInfo, color := -m.Point.Info, widget.InfoColor(t)
		c.Line(t.Line(color, 3.5), c.At(0, 0), c.At(0, minusInfo))
		intercept{minusInfo, color, "−I", plot.Number(minusInfo*t.PerNat, 3)}.paint(t, c)
	}
	p.finish(f, c)
}
