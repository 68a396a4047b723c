package theory

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver"
)

// This file paints the level sets of information and of utility on a simplex.

// paintBall paints the measures with at most some information, and returns places for its
// label. weight says how much labels mind lying on its outline.
func (p figure) paintBall(
	f *panel.Frame, s *widget.Simplex, info float64, stroke draw.Stroke, weight uint8,
) []draw.Point {
	if info <= 0 {
		return nil
	}
	if p.model.Outcomes() == 2 { // the ball is a stretch of the segment, which a bracket shows
		best, _ := p.Family.AtInfo(info, solver.Upper)
		worst, _ := p.Family.AtInfo(info, solver.Lower)
		from, to := p.optimalAt(s, best.Beta), p.optimalAt(s, worst.Beta)
		down := draw.Pt(0, f.Theme.Pick(44, 30))
		s.Line(stroke, from, from.Add(down), to.Add(down), to)
		return []draw.Point{from.Lerp(to, 0.5).Add(down)}
	}
	outline := s.Contour(info)
	f.Back.Polygon(draw.Style{Fill: stroke.Color.Fade(0.06)}, outline...)
	f.Back.Line(stroke, outline...)
	s.Labels.Avoid(weight, outline...)
	return plot.Along(outline, 0.58, 0.64, 0.52, 0.7, 0.42, 0.27, 0.2, 0.85)
}

// paintLevel paints the measures with some expected utility, and returns places for its label.
func paintLevel(t *plot.Theme, s *widget.Simplex, mean float64, stroke draw.Stroke) []draw.Point {
	path := s.Level(mean)
	switch {
	case len(path) == 0:
		return nil
	case len(s.Names) == 2: // a point of the segment, which an upright line shows
		path = []draw.Point{path[0].Add(draw.Pt(0, -t.Pick(30, 22))), path[0]}
	case len(path) > 2: // a slice of the tetrahedron
		s.Region(draw.Style{Fill: stroke.Color.Fade(0.13)}, path...)
		path = append(path, path[0])
	case len(path) == 2 && path[0].Y > path[1].Y: // the upper end is the best place for a label
		slices.Reverse(path)
	}
	s.Line(stroke, path...)
	return append(path, plot.Along(path, 0.25, 0.8)...)
}

// The strokes of level lines, where there are several of them.
func levelStroke(t *plot.Theme) draw.Stroke { return t.Line(widget.UtilityColor(t), 1.5) }
func ringStroke(t *plot.Theme) draw.Stroke  { return t.Line(widget.InfoColor(t), 1.5) }

// paintRings paints level lines at round amounts of information, near some shares
// of the most there is, and returns the amounts. In a triangle each is labelled
// where it comes nearest to one of the given corners.
func (p figure) paintRings(
	f *panel.Frame, s *widget.Simplex, corners [][]float64, shares ...float64,
) (amounts []float64) {
	const tiny = 1e-300 // only positive numbers have round ones near them
	t, most := f.Theme, slices.Max(p.model.MaxInfo[:])
	for i, share := range shares {
		inUnits := plot.Nice(max(share*most, tiny) * t.PerNat)
		info := inUnits / t.PerNat
		amounts = append(amounts, info)
		near := p.paintBall(f, s, info, ringStroke(t), plot.Faint)
		label := widget.Note(t, plot.Number(inUnits, 2), draw.Point{}, near...)
		if p.model.Outcomes() != 3 {
			s.Label(label)
			continue
		}
		// The label lies on its ring, with a halo in the shade that the rings add up to there.
		label.Gap = 0
		label.Style.Halo = t.Wash.Mix(widget.InfoColor(t), 0.04*float64(len(shares)-i))
		label.Near = nearestTo(s, info, corners)
		s.Labels.Place(label)
	}
	return amounts
}

// nearestTo returns where a ring of information comes nearest to each of some corners.
func nearestTo(s *widget.Simplex, info float64, corners [][]float64) []draw.Point {
	ball, _ := s.Family.Ball(info)
	return xslices.Map(corners, func(corner []float64) draw.Point {
		nearest, _ := ball.Optimum(nil, corner)
		return s.At(nearest)
	})
}
