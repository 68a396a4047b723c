package plot_test

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
)

func TestSampleFollowsACurveHoweverItsParameterRuns(t *testing.T) {
	t.Parallel()
	shapes := map[string]func(x float64) float64{
		"a parabola": func(x float64) float64 { return x * x },
		"a corner":   func(x float64) float64 { return math.Abs(x - 0.37) },
		"an S":       func(x float64) float64 { return math.Tanh(40*(x-0.5625)) / 2 },
	}
	paces := map[string]func(t float64) float64{
		"evenly":          func(t float64) float64 { return t },
		"all at the end":  func(t float64) float64 { return math.Pow(t, 1e6) },
		"all at once":     func(t float64) float64 { return min(1e9*t, 1) },
		"in a sudden run": func(t float64) float64 { return (1 + math.Tanh(1e5*(t-0.3))) / 2 },
	}
	const size = 500
	for shape, y := range shapes {
		at := func(x float64) draw.Point { return draw.Pt(size*x, size*y(x)) }
		for pace, x := range paces {
			path := plot.Sample(0, 1, 8, func(t float64) draw.Point { return at(x(t)) })
			var worst float64
			for i := range 2001 {
				worst = max(worst, scenetest.Off(at(float64(i)/2000), path))
			}
			if worst > 0.5 || len(path) > 400 {
				t.Errorf("%s, run %s: %d points miss it by %.2f pixels", shape, pace, len(path), worst)
			}
		}
	}
}

func TestSampleEndsOnACurveThatIsNowhereSmooth(t *testing.T) {
	t.Parallel()
	for name, y := range map[string]func(float64) float64{
		"noise":        func(t float64) float64 { return 100 * math.Sin(1e18*t) },
		"not a number": func(float64) float64 { return math.NaN() },
	} {
		path := plot.Sample(0, 1, 8, func(t float64) draw.Point { return draw.Pt(t, y(t)) })
		if len(path) > 2048 || path[0].X != 0 || path[len(path)-1].X != 1 {
			t.Errorf("%s has %d points, from %v to %v", name, len(path), path[0], path[len(path)-1])
		}
	}
}
