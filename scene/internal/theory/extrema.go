package theory

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/solver"
)

func init() {
	addStep("extrema", paintExtrema, "Where they touch: best and worst utility", "Where they touch")
}

// paintExtrema paints a simplex with a few level lines of information, each with the
// two level lines of utility that touch it.
func paintExtrema(p figure, f *panel.Frame, r draw.Rect) *widget.Simplex {
	t := f.Theme
	best := t.Ring(t.Ink)
	worst := plot.Mark{Shape: draw.Square, Style: best.Style, Radius: 0.9 * best.Radius}
	p.Keys = []plot.Key{
		{Text: "equal U", Stroke: levelStroke(t)},
		{Text: "equal I", Stroke: ringStroke(t)},
		{Text: "best", Mark: best},
		{Text: "worst", Mark: worst},
	}
	s := widget.NewSimplex(f, r, p.Figure)
	if p.model.Varies() {
		middleCorner := [][]float64{{0, 1, 0}}
		amounts := p.paintRings(f, s, middleCorner, 0.036, 0.14, 0.3)
		s.Mark(best, p.paintTouching(t, s, amounts, solver.Upper)...)
		s.Mark(worst, p.paintTouching(t, s, amounts, solver.Lower)...)
	}
	return s
}

// paintTouching paints the level line of utility that touches each ring on one
// branch, and returns where they touch.
func (p figure) paintTouching(
	t *plot.Theme, s *widget.Simplex, amounts []float64, branch solver.Branch,
) (touches []draw.Point) {
	for _, info := range amounts {
		if point, err := p.Family.AtInfo(info, branch); err == nil {
			paintLevel(t, s, point.Mean, levelStroke(t))
			touches = append(touches, p.optimalAt(s, point.Beta))
		}
	}
	return touches
}
