package simplex

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver"
)

// Contour returns the closed outline of the measures with at most the given
// information: for a tetrahedron, their silhouette. The outline's farthest
// point in any direction is the optimal measure for the utility "distance that
// way on the screen", so the solver draws it.
func (b *Diagram) Contour(info float64) []draw.Point {
	var tilted solver.Alpha
	utility, measure := make([]float64, len(b.corners)), make([]float64, len(b.corners))
	prior := b.At(b.Family.Prior())
	return plot.Convex(func(way draw.Point) draw.Point {
		for i, corner := range b.corners {
			utility[i] = corner.Sub(prior).Dot(way)
		}
		if tilted.Reset(utility, b.Family.Prior(), b.alpha()) != nil {
			return prior
		}
		point, err := tilted.AtInfo(info, solver.Upper)
		if err != nil {
			return prior
		}
		return b.At(tilted.Measure(measure, point.Beta))
	})
}

// alpha returns the α of the family's measure of information.
func (b *Diagram) alpha() float64 {
	if family, ok := b.Family.(*solver.Alpha); ok {
		return family.Alpha()
	}
	return 1
}

// Level returns the measures with the given expected utility: the ends of a
// line in a triangle, a polygon in a tetrahedron, a point on a segment. It is
// empty where there are none.
func (b *Diagram) Level(mean float64) []draw.Point {
	x := b.Family.Utility()
	var points []draw.Point
	var above []int
	for i, corner := range b.corners {
		if x[i] == mean {
			points = append(points, corner)
		} else if x[i] > mean {
			above = append(above, i)
		}
	}
	for i, corner := range b.corners {
		if x[i] < mean {
			for _, j := range above {
				points = append(points, corner.Lerp(b.corners[j], (mean-x[i])/(x[j]-x[i])))
			}
			slices.Reverse(above) // so that a quadrilateral goes round, not across
		}
	}
	return points
}

// levels returns round amounts of information, in rising order, that lie about
// evenly along the way from the prior to a measure.
func (b *Diagram) levels(far []float64, count int) []float64 {
	var levels []float64
	measure := make([]float64, len(far))
	for k := 1; k <= count; k++ {
		const lastGap = 0.8 // of a step, from the last level to the far measure
		way := float64(k) / (float64(count) + lastGap)
		for i, prior := range b.Family.Prior() {
			measure[i] = max(0, prior+way*(far[i]-prior))
		}
		const least, most = 1e-12, 1e12 // beyond these it is as good as 0, or infinite
		if info := b.Family.Info(measure); info > least && info < most {
			levels = append(levels, plot.Nice(info*b.theme.PerNat)/b.theme.PerNat)
		}
	}
	return slices.Compact(levels)
}

// contours shades the visible part of a triangle in bands of information.
func (b *Diagram) contours(l *draw.List, visible []draw.Point) {
	t, prior := b.theme, b.At(b.Family.Prior())
	if len(visible) == 0 {
		return
	}
	l.Polygon(draw.Style{Fill: t.Tint}, visible...)
	// The bands are spaced along the way to the farthest visible corner.
	far, reach := b.Family.Prior(), 0.0
	for _, p := range visible {
		measure, _ := b.Measure(p)
		isReachable := !math.IsInf(b.Family.Info(midpoint(measure, b.Family.Prior())), 1)
		if distance := p.Sub(prior).Len(); distance > reach && isReachable {
			far, reach = measure, distance
		}
	}
	const bandWidth, fewestBands, mostBands = 42, 2, 5
	levels := b.levels(far, int(min(max(reach/bandWidth, fewestBands), mostBands)))
	for k, level := range slices.Backward(levels) {
		outline := b.Contour(level)
		depth := math.Pow(float64(k)/float64(len(levels)), 1.2)
		fill := t.Paper.Mix(t.Tint, 0.08+0.92*depth)
		l.Polygon(draw.Style{Fill: fill}, plot.ClipPolygon(b.Area, outline)...)
		b.contourLine(l, contour{outline, level, fill})
	}
}

// midpoint returns the measure halfway between two.
func midpoint(p, q []float64) []float64 {
	half := make([]float64, len(p))
	for i := range p {
		half[i] = (p[i] + q[i]) / 2
	}
	return half
}

// shells paints the silhouettes of a tetrahedron's information balls.
func (b *Diagram) shells(l *draw.List) {
	prior := b.Family.Prior()
	far := make([]float64, len(prior))
	rarest := slices.Index(prior, slices.Max(prior))
	for i, mass := range prior {
		if mass > 0 && mass < prior[rarest] {
			rarest = i
		}
	}
	far[rarest] = 1
	for _, level := range slices.Backward(b.levels(far, 2)) {
		outline := b.Contour(level)
		l.Polygon(draw.Style{Fill: b.theme.Paper.Fade(0.45)}, outline...)
		b.contourLine(l, contour{outline, level, b.theme.Wash})
	}
}

// contour is a line of equal information that has been drawn, on a ground of some colour.
type contour struct {
	outline []draw.Point
	level   float64
	ground  draw.Color
}

// contourLine strokes a contour, and keeps it for labelContours. The innermost comes last.
func (b *Diagram) contourLine(l *draw.List, c contour) {
	b.Stroke(l, b.theme.Line(b.theme.Rule, 1), c.outline...)
	b.Labels.Avoid(plot.Faint, c.outline...)
	b.drawn = append(b.drawn, c)
}

// labelContours writes the levels along one ray from the prior, like the numbers of a
// scale. None stands by the prior's name, where it would seem to be the prior's own.
func (b *Diagram) labelContours(priorName draw.Rect) {
	t := b.theme
	byName := priorName.Inset(-3*t.Small.Size, -2*t.Small.Size, -3*t.Small.Size, -2*t.Small.Size)
	var rows [][]plot.Label
	for _, ray := range b.rays() {
		var row []plot.Label
		for _, c := range slices.Backward(b.drawn) {
			label := plot.Label{
				Text: plot.Number(c.level*t.PerNat, 2), Style: t.Quiet(draw.Left), Minor: true,
			}
			label.Style.Halo = c.ground
			at, crosses := b.crossing(ray, c.outline)
			if crosses && !b.nearEdge(at) && !byName.Contains(at) {
				label.Near = []draw.Point{at}
			}
			row = append(row, label)
		}
		rows = append(rows, row)
	}
	b.Labels.PlaceOneRow(rows)
}

// rays returns the directions from the prior in which contours may be labelled, the best first.
func (b *Diagram) rays() []draw.Point {
	rays := []draw.Point{
		{Y: -1}, {X: -0.87, Y: 0.5}, {X: -0.5, Y: 0.87}, {Y: 1}, {X: -1},
		{X: -0.7, Y: -0.7}, {X: 0.5, Y: 0.87}, {X: 0.5, Y: -0.87}, {X: 0.87, Y: 0.5},
	}
	if b.chart == nil && len(b.drawn) > 0 { // towards the corners, where they lie furthest apart
		prior := b.At(b.Family.Prior())
		rays[0] = b.corners[1].Sub(prior)
		rays[1] = b.corners[0].Sub(prior).Add(draw.Pt(0, 22))
		rays = append(rays, b.corners[2].Sub(prior))
	}
	return rays
}

// crossing returns where a ray from the prior crosses an outline, if that is in view.
func (b *Diagram) crossing(ray draw.Point, outline []draw.Point) (draw.Point, bool) {
	prior := b.At(b.Family.Prior())
	for i := 1; i < len(outline); i++ {
		// The sign of each says on which side of the ray that end of the piece lies.
		from, to := ray.Cross(outline[i-1].Sub(prior)), ray.Cross(outline[i].Sub(prior))
		if from <= 0 && to > 0 {
			at := outline[i-1].Lerp(outline[i], from/(from-to))
			return at, b.Area.Contains(at)
		}
	}
	return draw.Point{}, false
}

// nearEdge reports whether a label at p would touch an edge.
func (b *Diagram) nearEdge(p draw.Point) bool {
	for i, corner := range b.corners {
		for _, other := range b.corners[:i] {
			if plot.Distance(p, corner, other) < b.theme.Small.Size*0.8 {
				return true
			}
		}
	}
	return false
}
