package trace_test

import (
	"fmt"
	"log"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/trace"
	"github.com/infotrail/infotrail/solver/world"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// Two agents forage, and each one's measure is held against the bound.
func Example() {
	c := trace.Config{
		World: world.Config{Under: true, Cells: []world.Cell{
			{Rate: 0.8, Prize: 1}, {Rate: 0.8, Prize: 1}, {}, {Rate: 0.4, Prize: 2}, {Rate: 0.9, Prize: 2},
		}},
		Agents: []agent.Config{must(agent.Parse("max")), must(agent.Parse("randml"))},
		Lens:   lens.Config{Strength: 30},
		Seed:   43,
		Cycles: 3000,
	}
	t := must(trace.New(c))
	for done := false; !done; {
		done = t.Work()
	}
	family := must(solver.NewFinite(t.Outcomes().Utility, t.Outcomes().Prior))
	for i, a := range c.Agents {
		s := t.At(i, t.Cycles())
		bound := must(family.AtInfo(s.Info, solver.Upper))
		fmt.Printf("%s: reward %v, shortfall %.2f\n", a.Label(), s.Reward, bound.Mean-s.Mean)
	}
	// Output:
	// Greedy: reward 2433, shortfall 0.97
	// Sampling: reward 5312, shortfall 0.12
}

func ExampleNewData() {
	mine := []trace.Series{{0, 1, 1, 1}}
	t := must(trace.NewData([][]trace.Series{mine}, nil, lens.Config{})).Trace(0)
	for done := false; !done; {
		done = t.Work()
	}
	fmt.Printf("%q %v\n", t.Outcomes().Names, t.At(0, 4).Measure)
	// Output: ["reward 0" "reward 1"] [0.25 0.75]
}
