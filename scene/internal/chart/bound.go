package chart

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver"
)

// This file draws a family's bounds on a plane, for the records that move between them.

// Bound returns one branch of a family's curve, across the whole chart.
func (c *Chart) Bound(family solver.Discrete, branch solver.Branch) []draw.Point {
	const leastSteps = 8
	end := min(c.X.Max, family.MaxInfo(branch))
	path := plot.Sample(0, 1, leastSteps, func(s float64) draw.Point {
		info := end * s * s // U rises as the root of I, so it is about level in s
		return c.At(info, solver.Implied(family, info, branch).Mean)
	})
	return append(path, draw.Pt(c.Area.Right(), path[len(path)-1].Y))
}

// PaintBest paints the best utility, and shades what lies beyond it.
func (c *Chart) PaintBest(family solver.Discrete) {
	t, best := c.frame.Theme, c.Bound(family, solver.Upper)
	c.Region(t.Beyond(), c.Above(best)...)
	c.Line(t.Curve(), best...)
	c.Label(c.OutOfReach(t, best), plot.Label{
		Text: "bound U(I)", Or: []string{"U(I)"}, Style: t.Strong(draw.Left),
		Near: plot.Along(best, 0.4, 0.33, 0.48, 0.25, 0.18, 0.6, 0.92),
		Gap:  8, Toward: draw.Pt(-5, -10),
	})
}

// PaintWorst does the same for the worst utility.
func (c *Chart) PaintWorst(family solver.Discrete) {
	t, worst := c.frame.Theme, c.Bound(family, solver.Lower)
	c.Region(t.Beyond(), c.Below(worst)...)
	c.Guide(t.Worst(), worst...)
	if worst = plot.Inside(c.Area, worst); len(worst) > 1 {
		c.Label(plot.Label{
			Text: "worst", Style: t.Quiet(draw.Left), Near: plot.Along(worst, 0.9, 0.7, 0.5),
			Gap: 4, Toward: draw.Pt(0.9, -0.4), Minor: true,
		})
	}
}

// ExplainBound shows the best utility at the information under the pointer.
func (c *Chart) ExplainBound(family solver.Discrete) {
	f := c.frame
	info, _ := c.Values(c.Clamp(f.Pointer))
	best := solver.Implied(family, info, solver.Upper)
	f.Theme.Ring(f.Theme.Ink).Draw(&f.Front, c.Clamp(c.At(info, best.Mean)))
	f.Tooltip("The bound",
		[]string{f.Theme.InfoName + " I", f.Theme.Info(info)},
		[]string{"best utility U(I)", plot.Number(best.Mean, 4)},
		[]string{"β", plot.Number(best.Beta, 3)})
}
