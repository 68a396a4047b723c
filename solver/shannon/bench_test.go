package shannon_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/infotrail/infotrail/solver/shannon"
)

// scatter is a number in [0, 1) that ../testdata/baseline.py also computes.
func scatter(i int) float64 {
	h := uint64(i+1) * 0x9e3779b97f4a7c15
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return float64(h>>11) / (1 << 53)
}

func scattered(n int) *shannon.Problem {
	return must(shannon.New(table(n, n, func(s, a int) float64 { return scatter(s*n + a) }), nil))
}

// estimation is squared error on a grid over ±4, with a standard normal prior.
// Its columns are so alike that the Hessian is singular to rounding.
func estimation(n int) *shannon.Problem {
	at := func(i int) float64 { return 8*float64(i)/float64(n-1) - 4 }
	prior := make([]float64, n)
	for s := range prior {
		prior[s] = math.Exp(-at(s) * at(s) / 2)
	}
	return must(shannon.New(table(n, n, func(s, a int) float64 {
		return -(at(s) - at(a)) * (at(s) - at(a))
	}), prior))
}

// sweep solves at 50 values of β from 0.1 to 100, as the baseline does.
func sweep(b *testing.B, problem func(int) *shannon.Problem) {
	for _, n := range []int{64, 512} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			p, iterations := problem(n), 0
			for b.Loop() {
				s := p.NewSolver()
				for i := range 50 {
					r := must(s.Solve(shannon.Beta, 0.1*math.Pow(1000, float64(i)/49)))
					if iterations += r.Iterations; !r.Converged {
						b.Fatalf("gap %g at β = %g", r.Gap, r.Beta)
					}
				}
			}
			b.ReportMetric(float64(iterations)/float64(b.N), "iterations/op")
		})
	}
}

func BenchmarkCurve(b *testing.B)      { sweep(b, scattered) }
func BenchmarkEstimation(b *testing.B) { sweep(b, estimation) }

// BenchmarkTrace runs a Curve to its end, and reports its longest Step.
func BenchmarkTrace(b *testing.B) {
	for _, c := range []struct {
		name    string
		problem *shannon.Problem
	}{
		{"3", scattered(3)}, {"64", scattered(64)}, {"512", scattered(512)},
		{"estimation64", estimation(64)}, {"estimation512", estimation(512)},
	} {
		b.Run(c.name, func(b *testing.B) {
			var longest time.Duration
			var curve *shannon.Curve
			for b.Loop() {
				curve = c.problem.NewCurve()
				for done := false; !done; {
					start := time.Now()
					done = curve.Step()
					longest = max(longest, time.Since(start))
				}
			}
			b.ReportMetric(longest.Seconds()*1e3, "ms/longest-step")
			b.ReportMetric(float64(len(curve.Points())), "points")
		})
	}
}

func BenchmarkAtInfo(b *testing.B) {
	for _, n := range []int{3, 64, 512} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			p := scattered(n)
			for b.Loop() {
				must(p.AtInfo(0.1 * math.Log(float64(n))))
			}
		})
	}
}

// BenchmarkLargestTable times the calls that do not come in steps.
func BenchmarkLargestTable(b *testing.B) {
	p := scattered(shannon.MaxSize)
	r := must(p.AtBeta(10))
	for _, c := range []struct {
		name string
		call func()
	}{
		{"New", func() { must(shannon.New(p.Utility(), nil)) }},
		{"NewCurve", func() { p.NewCurve() }},
		{"Rule", func() { r.Rule() }},
		{"Gibbs", func() { must(p.Gibbs(10)) }},
		{"Deterministic", func() { p.Deterministic(500, 1) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.call()
			}
		})
	}
}
