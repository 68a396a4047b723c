package chart

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver"
)

// This file draws a family's bounds on a plane, for the records that move between them.

// Bound returns one branch of a family's curve, across the whole chart.
func (p *Plane) Bound(family solver.Discrete, branch solver.Branch) []draw.Point {
	const leastSteps = 8
	end := min(p.X.Max, family.MaxInfo(branch))
	path := plot.Sample(0, 1, leastSteps, func(s float64) draw.Point {
		info := end * s * s // U rises as the root of I, so it is about level in s
		return p.At(info, solver.Implied(family, info, branch).Mean)
	})
	return append(path, draw.Pt(p.Area.Right(), path[len(path)-1].Y))
}

// PaintBest paints the best utility, and shades what lies beyond it.
func (p *Plane) PaintBest(family solver.Discrete) {
	t, best := p.frame.Theme, p.Bound(family, solver.Upper)
	p.Region(t.Beyond(), p.Above(best)...)
	p.Line(t.Curve(), best...)
	p.Label(p.OutOfReach(t, best), plot.Label{
		Text: "bound U(I)", Or: []string{"U(I)"}, Style: t.Strong(draw.Left),
		Near: plot.Along(best, 0.4, 0.33, 0.48, 0.25, 0.18, 0.6, 0.92),
		Gap:  8, Toward: draw.Pt(-5, -10),
	})
}

// PaintWorst does the same for the worst utility.
func (p *Plane) PaintWorst(family solver.Discrete) {
	t, worst := p.frame.Theme, p.Bound(family, solver.Lower)
	p.Region(t.Beyond(), p.Below(worst)...)
	p.Guide(t.Worst(), worst...)
	if worst = plot.Inside(p.Area, worst); len(worst) > 1 {
		p.Label(plot.Label{
			Text: "worst", Style: t.Quiet(draw.Left), Near: plot.Along(worst, 0.9, 0.7, 0.5),
			Gap: 4, Toward: draw.Pt(0.9, -0.4), Minor: true,
		})
	}
}

// ExplainBound shows the best utility at the information under the pointer.
func (p *Plane) ExplainBound(family solver.Discrete) {
	f := p.frame
	info, _ := p.Values(p.Clamp(f.Pointer))
	best := solver.Implied(family, info, solver.Upper)
	f.Theme.Ring(f.Theme.Ink).Draw(&f.Front, p.Clamp(p.At(info, best.Mean)))
	f.Tooltip("The bound",
		[]string{f.Theme.InfoName + " I", f.Theme.Info(info)},
		[]string{"best utility U(I)", plot.Number(best.Mean, 4)},
		[]string{"β", plot.Number(best.Beta, 3)})
}
