package plot_test

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

func TestConvexKeepsToTheEdgeOfACutDisc(t *testing.T) {
	t.Parallel()
	const radius = 200
	for _, cut := range []float64{radius, 190, 120, 7} { // the disc ends at x = cut
		calls := 0
		outline := plot.Convex(func(way draw.Point) draw.Point {
			if calls++; radius*way.X > cut {
				return draw.Pt(cut, math.Copysign(math.Sqrt(radius*radius-cut*cut), way.Y))
			}
			return way.Mul(radius)
		})
		if outline[0] != outline[len(outline)-1] || calls > 100 {
			t.Errorf(
				"cut at %v: %d calls gave a path from %v to %v",
				cut,
				calls,
				outline[0],
				outline[len(outline)-1],
			)
		}
		for i := 1; i < len(outline); i++ {
			for _, p := range []draw.Point{outline[i], outline[i].Lerp(outline[i-1], 0.5)} {
				if off := max(p.Len()-radius, p.X-cut); math.Abs(off) > 0.3 {
					t.Errorf("cut at %v: %v is %v off the edge", cut, p, off)
				}
			}
		}
	}
}
