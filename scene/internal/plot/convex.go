package plot

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// Convex returns the closed outline of a convex set, clockwise from its right,
// given its farthest point in any direction. Each such point also gives a
// tangent, so parabolas join a few of them more closely than chords would many.
func Convex(farthest func(way draw.Point) draw.Point) []draw.Point {
	const steps = 12
	// The directions start a little askew, off the normals of a simplex's edges,
	// where the farthest points would tie.
	const askew = 0.013
	o := outline{farthest: farthest}
	first := o.touchAt(askew)
	o.points = append(make([]draw.Point, 0, 128), first.at)
	from := first
	for i := 1; i <= steps; i++ {
		to := first
		to.angle += 2 * math.Pi * float64(i) / steps
		if i < steps {
			to = o.touchAt(to.angle)
		}
		o.addBetween(from, to, 0)
		from = to
	}
	return o.points
}

// outline is the points that Convex has found so far.
type outline struct {
	farthest func(way draw.Point) draw.Point
	points   []draw.Point
}

func (o *outline) touchAt(angle float64) touch {
	way := draw.Direction(angle)
	return touch{angle, way, o.farthest(way)}
}

// addBetween adds the outline from a to b, and halves it until a parabola fits each part.
func (o *outline) addBetween(a, b touch, halvings int) {
	const mostHalvings = 5
	// Looking square to the chord finds a straight edge at once.
	share := 0.5
	if chord := b.at.Sub(a.at); chord.Len() > arcTolerance {
		outwards := chord.Perpendicular().Mul(-1).Angle()
		share = math.Remainder(outwards-a.angle, 2*math.Pi) / (b.angle - a.angle)
	}
	const leastShare, mostShare = 0.02, 0.98 // so that neither part is empty
	share = min(max(share, leastShare), mostShare)
	middle := o.touchAt(a.angle + (b.angle-a.angle)*share)
	// The two halves are drawn, and each misses by much less than the whole.
	if halvings < mostHalvings && middle.missedBy(a, b) > 4*arcTolerance {
		o.addBetween(a, middle, halvings+1)
		o.addBetween(middle, b, halvings+1)
		return
	}
	o.points = appendArc(appendArc(o.points, a, middle), middle, b)
}

// arcTolerance is how far, in pixels, an outline may stray from its set's.
const arcTolerance = 0.1

// touch is a convex set's farthest point one way.
type touch struct {
	angle   float64
	way, at draw.Point
}

// height returns how far p lies beyond the tangent at t.
func (t touch) height(p draw.Point) float64 { return p.Sub(t.at).Dot(t.way) }

// corner returns where the tangents at two touches meet. Where rounding has put
// one touch beyond the other's tangent it returns a, so that a chord joins them.
func corner(a, b touch) draw.Point {
	if a.height(b.at) > 0 || b.height(a.at) > 0 {
		return a.at
	}
	along := min(-b.height(a.at)/math.Sin(b.angle-a.angle), b.at.Sub(a.at).Len())
	return a.at.Add(a.way.Perpendicular().Mul(along))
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
	// A parabola bulges half as far as its control point, and n pieces miss by 1/n² of that.
	const mostPieces = 64
	bulge := Distance(control, a.at, b.at) / 2
	pieces := min(math.Ceil(math.Sqrt(bulge/arcTolerance)), mostPieces)
	for k := 1.0; k < pieces; k++ {
		points = append(points, draw.Bezier(a.at, control, b.at, k/pieces))
	}
	return append(points, b.at)
}
