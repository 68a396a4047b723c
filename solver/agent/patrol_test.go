package agent

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/world"
)

func ring(c world.Config) world.Config {
	c.Ring = true
	return c
}

func notUnder(c world.Config) world.Config {
	c.Under = false
	return c
}

// fills returns the chance that a cell fills within so many cycles.
func fills(rate, cycles float64) float64 { return 1 - math.Pow(1-rate, cycles) }

func TestPatrolsKnownRoutes(t *testing.T) {
	t.Parallel()
	even := cells(0.1, 1, 0.1, 1, 0.1, 1, 0.1, 1)
	for name, c := range map[string]struct {
		world world.Config
		route route
		mean  float64
	}{
		"prizes":           {prizes, route{4}, 1.8},
		"paper":            {paper, route{0, 1, 2, 3, 4, 3, 2, 1}, 0.22836},
		"round a ring":     {ring(even), route{0, 1, 2, 3}, fills(0.1, 4)},
		"round, not under": {notUnder(ring(even)), route{0, 1, 2, 3}, fills(0.1, 3)},
		"not under":        {notUnder(prizes), route{3, 4}, (0.8 + 1.8) / 2},
		"across the ends":  {ring(cells(0.5, 1, 1, -1, 1, -1, 0.5, 1)), route{3, 0}, 0.75},
		"penalties":        {cells(0.5, -2, 0.5, -1, 0.5, -3), route{1}, -0.5},
		"one cell":         {ring(cells(0.3, 2)), route{0}, 0.6},
		"nothing to get":   {notUnder(cells(0.3, 2)), route{0}, 0},
	} {
		got := bestRoute(c.world)
		mean := got.mean(c.world, fillChances(c.world))
		if !slices.Equal(got, c.route) || math.Abs(mean-c.mean) > 5e-6 {
			t.Errorf("%s: route %v with mean %v, want %v with %v", name, got, mean, c.route, c.mean)
		}
	}
}

// longRunMean plays many cycles, and returns their mean reward and its standard
// error, by batch means.
func longRunMean(t *testing.T, r *sim.Run) (mean, standardError float64) {
	t.Helper()
	const batches, cycles = 50, 1000
	play(t, r, cycles) // to reach the route, and empty what has piled up
	var squares float64
	for range batches {
		before := r.Reward()
		play(t, r, cycles)
		x := (r.Reward() - before) / cycles
		mean += x / batches
		squares += x * x / batches
	}
	return mean, math.Sqrt(max(squares-mean*mean, 0) / (batches - 1))
}

// In each world, patrol must earn what its route promises. No route may earn
// more, and each must earn what it promises, when a patrol is made to follow it.
func TestPatrolsMeansAgainstSimulation(t *testing.T) {
	t.Parallel()
	stream := random.Stream(1)
	for trial := range 24 {
		w := world.Config{Ring: trial%2 == 0, Under: trial/2%2 == 0}
		for range 1 + trial/4 {
			rate := stream.Float64()
			w.Cells = append(w.Cells, world.Cell{Rate: rate * rate, Prize: float64(stream.IntN(5) - 1)})
		}
		chances := fillChances(w)
		best := bestRoute(w).mean(w, chances)
		check := func(r *sim.Run, want float64) {
			// The last term allows for laps cut short, where rewards hardly vary.
			if got, e := longRunMean(t, r); math.Abs(got-want) > 5*e+1e-3 || want > best+1e-9 {
				t.Errorf("%+v: %v earns %v ± %v, want %v, and at most %v",
					w, r.Learner().(*patrol).route, got, e, want, best)
			}
		}
		check(start(t, "patrol", w, Options{}), best)
		for other := range routes(w) {
			r := start(t, "patrol", w, Options{})
			l := r.Learner().(*patrol)
			l.route, l.stop = other, 0
			check(r, other.mean(w, chances))
		}
	}
}

func TestPatrolTakesTheShortWayToItsRoute(t *testing.T) {
	t.Parallel()
	// It starts in cell 3, from 0, and the prizes are in cells 5 and 0.
	r := start(t, "patrol", ring(cells(0.5, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0.5, 1)), Options{})
	var path []int
	for range 5 {
		play(t, r, 1)
		path = append(path, r.Last().Next)
	}
	if want := []int{4, 5, 0, 5, 0}; !slices.Equal(path, want) {
		t.Errorf("it walks %v, want %v", path, want)
	}
}

func TestPatrolNeedsARow(t *testing.T) {
	t.Parallel()
	c, _ := Parse("patrol")
	_, err := NewPolicy(c, worldtest.Start(t, worldtest.Bandit(3)), Options{})
	if err == nil || !strings.Contains(err.Error(), "needs a row of cells") {
		t.Errorf("got the error %v", err)
	}
}
