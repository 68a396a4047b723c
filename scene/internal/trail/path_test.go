package trail_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
)

func TestAThinnedPathPassesWithinHalfAPixelOfEveryPoint(t *testing.T) {
	t.Parallel()
	const cycles = 2000
	random := rand.New(rand.NewPCG(1, 2))
	var path trail.Path
	var whole []draw.Point
	var at draw.Point
	for cycle := range cycles {
		at = at.Add(draw.Pt(random.NormFloat64(), random.NormFloat64()).Mul(0.2))
		whole = append(whole, at)
		path.Add(cycle, at)
	}
	path.Thin()
	thin := path.Until(cycles)
	if len(thin) > cycles/3 || thin[0] != whole[0] || thin[len(thin)-1] != at {
		t.Fatalf("it keeps %d points, from %v to %v", len(thin), thin[0], thin[len(thin)-1])
	}
	for cycle, p := range whole {
		// The point belongs to the piece that starts at the last one kept before it.
		from := len(path.Until(cycle)) - 1
		off := plot.Distance(p, thin[from], thin[min(from+1, len(thin)-1)])
		if math.IsNaN(off) || off > 0.5 {
			t.Fatalf("the point of cycle %d is %v pixels off the path", cycle, off)
		}
	}
}
