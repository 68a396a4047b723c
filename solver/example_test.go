package solver_test

import (
	"fmt"
	"log"

	"github.com/infotrail/infotrail/solver"
)

// Half a nat of information about three equally likely prizes.
func Example() {
	f, err := solver.NewFinite([]float64{0, 1, 2}, nil)
	if err != nil {
		log.Fatal(err)
	}
	p, err := f.AtInfo(0.5, solver.Upper)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("β = %.4f, U = %.4f, μ = %.3f\n", p.Beta, p.Mean, f.Measure(nil, p.Beta))
	// Output: β = 1.5578, U = 1.7615, μ = [0.035 0.168 0.797]
}

// The least biased die that averages 4.5.
func ExampleFinite_loadedDie() {
	die, _ := solver.NewFinite([]float64{1, 2, 3, 4, 5, 6}, nil)
	p, _ := die.AtMean(4.5)
	fmt.Printf("%.3f\n", die.Measure(nil, p.Beta))

	p, _ = die.AtMean(6)
	fmt.Printf("%v at β = %g, I = %.4f\n", p.Status, p.Beta, p.Info)

	_, err := die.AtMean(7)
	fmt.Println(err)
	// Output:
	// [0.054 0.079 0.114 0.165 0.240 0.347]
	// saturated at β = +Inf, I = 1.7918
	// no measure has the mean 7; choose one within the possible utilities, 1 to 6
}

// A learner that settled on the middle prize is as far from chance as one that
// found the best, and has gained nothing by it.
func ExampleAssessment() {
	f, _ := solver.NewFinite([]float64{0, 1, 2}, nil)
	a, _ := f.Assess([]float64{0, 40, 0})
	fmt.Printf("U = %g of %g, wasting %.4f of %.4f nats\n", a.Mean, a.Bound, a.Waste, a.Info)
	// Output: U = 1 of 2, wasting 1.0986 of 1.0986 nats
}

// Under χ²/2 the worst outcome drops out at a finite β.
func ExampleAlpha() {
	f, _ := solver.NewAlpha([]float64{0, 1, 2}, []float64{2, 1, 1}, 2)
	fmt.Printf("%.4f\n", f.Measure(nil, 1.5))
	// Output: [0.0000 0.3125 0.6875]
}

func ExampleInterval() {
	p, _ := solver.Interval{C: 0, D: 1}.AtBeta(1)
	fmt.Printf("Ψ = %.4f, U = %.4f, I = %.4f\n", p.Psi, p.Mean, p.Info)
	// Output: Ψ = 0.1614, U = 0.3130, I = 0.1516
}

// The way there is not as long as the way back.
func ExampleBall() {
	f, _ := solver.NewFinite([]float64{0, 1, 2}, nil)
	ball, _ := f.Ball(0.1)
	mu := []float64{0.1, 0.1, 0.8}
	there, _ := ball.Distance(mu, f.Prior())
	back, _ := ball.Distance(f.Prior(), mu)
	fmt.Printf("%.2f there, %.2f back\n", there, back)
	// Output: 2.14 there, 2.39 back
}

func ExamplePath() {
	f, _ := solver.NewFinite([]float64{0, 1, 2}, nil)
	path := solver.NewPath(f)
	for _, mu := range [][]float64{{0.3, 0.35, 0.35}, {0.15, 0.45, 0.4}, {0.1, 0.2, 0.7}} {
		if err := path.Add(f.Mean(mu), f.Info(mu)); err != nil {
			log.Fatal(err)
		}
	}
	integral, bound := path.MeanIntegral()
	fmt.Printf("∫ U dβ = %.2f ≤ %.2f\n", integral, bound)
	// Output: ∫ U dβ = 1.14 ≤ 1.33
}
