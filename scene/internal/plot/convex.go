package plot

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// Convex returns the closed outline of a convex set, clockwise from its right,
// given its farthest point in any direction. Each such point also gives a
// tangent, so parabolas join a few of them more closely than chords would many.
func Convex(farthest func(way draw.Point) draw.Point) []draw.Point {
	const (
		steps, deepest = 12, 5
		askew          = 0.013 // keeps the directions off the normals of a simplex's edges, where the farthest points tie
	)
	touchAt := func(angle float64) touch {
		sin, cos := math.Sincos(angle)
		return touch{angle, draw.Pt(cos, sin), farthest(draw.Pt(cos, sin))}
	}
	first := touchAt(askew)
	points := append(make([]draw.Point, 0, 128), first.at)
	var divide func(a, b touch, depth int)
	divide = func(a, b touch, depth int) {
		// Look square to the chord, which finds a straight edge at once.
		chord, share := b.at.Sub(a.at), 0.5
		if chord.Len() > arcTolerance {
			share = math.Remainder(math.Atan2(-chord.X, chord.Y)-a.angle, 2*math.Pi) / (b.angle - a.angle)
		}
		mid := touchAt(a.angle + (b.angle-a.angle)*min(max(share, 0.02), 0.98))
		if depth < deepest && mid.missedBy(a, b) > 4*arcTolerance { // the two halves are closer still
			divide(a, mid, depth+1)
			divide(mid, b, depth+1)
			return
		}
		points = appendArc(appendArc(points, a, mid), mid, b)
	}
	from := first
	for i := 1; i <= steps; i++ {
		to := first
		if to.angle += 2 * math.Pi * float64(i) / steps; i < steps {
			to = touchAt(to.angle)
		}
		divide(from, to, 0)
		from = to
	}
	return points
}

// arcTolerance is how far, in pixels, an outline may stray from its set's.
const arcTolerance = 0.1

// touch is a convex set's farthest point one way.
type touch struct {
	angle   float64
	way, at draw.Point
}

func (t touch) height(p draw.Point) float64 { return p.Sub(t.at).Dot(t.way) }

// corner returns where the tangents at two touches meet. Where rounding has put
// one touch beyond the other's tangent it returns a, so that a chord joins them.
func corner(a, b touch) draw.Point {
	if a.height(b.at) > 0 || b.height(a.at) > 0 {
		return a.at
	}
	return a.at.Add(draw.Pt(-a.way.Y, a.way.X).Mul(min(-b.height(a.at)/math.Sin(b.angle-a.angle), b.at.Sub(a.at).Len())))
}

// missedBy returns how far the parabola from a to b is from reaching t's tangent.
func (t touch) missedBy(a, b touch) float64 {
	from, top, to := t.height(a.at), t.height(corner(a, b)), t.height(b.at)
	bend := 2*top - from - to
	if bend <= arcTolerance {
		return 0
	}
	return math.Abs(from + (top-from)*(top-from)/bend)
}

// appendArc appends the parabola from a to b, without its first point.
func appendArc(points []draw.Point, a, b touch) []draw.Point {
	control := corner(a, b)
	pieces := min(math.Ceil(math.Sqrt(Distance(control, a.at, b.at)/2/arcTolerance)), 64)
	for k := 1.0; k < pieces; k++ {
		points = append(points, a.at.Lerp(control, k/pieces).Lerp(control.Lerp(b.at, k/pieces), k/pieces))
	}
	return append(points, b.at)
}
