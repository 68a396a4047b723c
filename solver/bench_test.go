package solver_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver"
)

// scatter is a number in [0, 1) that testdata/baseline.py also computes.
func scatter(i int) float64 {
	h := uint64(i+1) * 0x9e3779b97f4a7c15
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return float64(h>>11) / (1 << 53)
}

func scattered(n int) (utility, prior []float64) {
	for i := range n {
		utility, prior = append(utility, scatter(2*i)), append(prior, 0.5+scatter(2*i+1))
	}
	return utility, prior
}

// betaFromInfo goes from raw utilities and weights to β, as the baseline does:
// checking and copying them are part of the time.
func betaFromInfo(b *testing.B, utility, prior []float64, info float64) {
	f := must(solver.NewFinite(utility, prior))
	var p solver.Point
	for b.Loop() {
		must(0, f.Reset(utility, prior))
		p = must(f.AtInfo(info, solver.Upper))
	}
	b.ReportMetric(float64(p.Evals), "evals/op")
}

func BenchmarkBetaFromInfo(b *testing.B) {
	for _, n := range []int{3, 100_000, 1_000_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			utility, prior := scattered(n)
			betaFromInfo(b, utility, prior, 0.5)
		})
	}
}

// shapes turn an even spread of utilities into other ones.
var shapes = []struct {
	name string
	info float64
	of   func(u float64) float64
}{
	{"normal", 2, func(u float64) float64 { return math.Erfinv(2*u - 1) }},
	{"jackpots", 1, func(u float64) float64 { return 1 / u }},
	{"disasters", 1, func(u float64) float64 { return -1 / u }},
	{"saturating", 8, func(u float64) float64 { return u }},
}

func shaped(n int, shape func(float64) float64) (utility, prior []float64) {
	utility, prior = scattered(n)
	for i, u := range utility {
		utility[i] = shape(u)
	}
	return utility, prior
}

// BenchmarkShapes is β from I at 100,000 outcomes that are not evenly spread.
func BenchmarkShapes(b *testing.B) {
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			utility, prior := shaped(100_000, shape.of)
			betaFromInfo(b, utility, prior, shape.info)
		})
	}
}

func BenchmarkAssess(b *testing.B) {
	f, measure := must(solver.NewFinite(scattered(3))), []float64{0.6, 0.1, 0.3}
	for b.Loop() {
		must(f.Assess(measure))
	}
}

func forEachAlpha(b *testing.B, run func(b *testing.B, f *solver.Alpha)) {
	utility, prior := scattered(3)
	for _, alpha := range []float64{0, 0.5, 1, 2, 4} {
		b.Run(fmt.Sprint(alpha), func(b *testing.B) {
			run(b, must(solver.NewAlpha(utility, prior, alpha)))
		})
	}
}

// aroundTriangle sets v to the i-th of 200 directions in a triangle's plane.
func aroundTriangle(v []float64, i int) []float64 {
	v[0], v[1] = math.Sincos(2 * math.Pi * float64(i) / 200)
	v[2] = -v[0] - v[1]
	return v
}

// BenchmarkContour draws 200 points of an information ball's boundary.
func BenchmarkContour(b *testing.B) {
	forEachAlpha(b, func(b *testing.B, f *solver.Alpha) {
		ball, v, dst := must(f.Ball(0.3)), make([]float64, 3), make([]float64, 3)
		for b.Loop() {
			for i := range 200 {
				if _, _, err := ball.Boundary(dst, aroundTriangle(v, i)); err != nil {
					b.Fatal(err)
				}
			}
		}
	})
}

// BenchmarkPolar draws 200 points of the polar set's boundary.
func BenchmarkPolar(b *testing.B) {
	forEachAlpha(b, func(b *testing.B, f *solver.Alpha) {
		ball, x, dst := must(f.Ball(0.3)), make([]float64, 3), make([]float64, 3)
		for b.Loop() {
			for i := range 200 {
				must(ball.Polar(dst, aroundTriangle(x, i)))
			}
		}
	})
}
