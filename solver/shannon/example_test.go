package shannon_test

import (
	"fmt"
	"log"

	"github.com/infotrail/infotrail/solver/shannon"
)

// Guess a coin, or take a safe 0.7. With little information the best rule
// mixes the two.
func Example() {
	p, err := shannon.New([][]float64{{1, 0, 0.7}, {0, 1, 0.7}}, nil)
	if err != nil {
		log.Fatal(err)
	}
	r, err := p.AtInfo(0.2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("U = %.4f, converged: %v\n%.2f\n", r.Mean, r.Converged, r.Rule())
	// Output:
	// U = 0.8110, converged: true
	// [[0.60 0.10 0.30] [0.10 0.60 0.30]]
}

// A page would take a few steps between frames, and draw the points so far.
func ExampleCurve() {
	p, _ := shannon.New([][]float64{{1, 0, 0.7}, {0, 1, 0.7}}, nil)
	curve := p.NewCurve()
	for done := false; !done; {
		done = curve.Step()
	}
	points := curve.Points()
	for i, r := range points {
		if curve.Straight(i) {
			fmt.Printf("straight from I = %.3f to %.3f, at β = %.3f\n", r.Info, points[i+1].Info, r.Beta)
		}
	}
	// Output: straight from I = 0.000 to 0.285, at β = 1.801
}

func ExampleProblem_Deterministic() {
	p, _ := shannon.New([][]float64{{1, 0}, {0, 1}}, []float64{0.3, 0.7})
	rules, _ := p.Deterministic(100, 1)
	for _, c := range rules {
		fmt.Printf("%v I = %.3f, U = %.1f\n", c.Action, c.Info, c.Mean)
	}
	// Output:
	// [0 0] I = 0.000, U = 0.3
	// [1 0] I = 0.611, U = 0.0
	// [0 1] I = 0.611, U = 1.0
	// [1 1] I = 0.000, U = 0.7
}
