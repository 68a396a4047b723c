// Package worldtest makes worlds and learners for tests.
package worldtest

import (
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/world"
)

// Row makes a world under the default rules from rates and prizes in turn.
func Row(values ...float64) world.Config {
	c := world.Config{Under: true}
	for pair := range slices.Chunk(values, 2) {
		c.Cells = append(c.Cells, world.Cell{Rate: pair[0], Prize: pair[1]})
	}
	return c
}

// Prizes is the opening scene's world, with two sizes of prize.
var Prizes = Row(0.8, 1, 0.8, 1, 0, 1, 0.4, 2, 0.9, 2)

// Paper returns the paper's pattern p, 0, p, 0, p.
func Paper(p float64) world.Config { return Row(p, 1, 0, 1, p, 1, 0, 1, p, 1) }

// Start returns the environment of a world's first run.
func Start(t testing.TB, w sim.World) sim.Environment {
	t.Helper()
	start, err := w.Prepare()
	if err != nil {
		t.Fatal(err)
	}
	return start(1, 0)
}
