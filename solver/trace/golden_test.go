package trace

import (
	"cmp"
	"flag"
	"fmt"
	"hash/fnv"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/world"
)

var update = flag.Bool("update", false,
	"rewrite testdata/golden.txt; lines may be added, never changed")

// TestGolden pins the runs that links show. Each line has a digest of every
// move, prize and belief, and of each bit of the policy's β.
func TestGolden(t *testing.T) {
	t.Parallel()
	const path, cycles = "testdata/golden.txt", 1500
	with := func(w world.Config, change func(w *world.Config)) world.Config {
		change(&w)
		return w
	}
	ring := row(0.3, -0.7, 0.6, 0.1, 1, 0.2, 0.05, 3.3)
	variants := map[string]Config{
		"prizes":    {World: prizes},
		"paper":     {World: paper},
		"memory":    {World: with(prizes, func(w *world.Config) { w.Under = false }), Memory: 0.3},
		"ring":      {World: with(ring, func(w *world.Config) { w.Ring = true })},
		"fractions": {World: row(0.3, 1./3, 0.6, -2./7, 0.2, 5./9)},
		"mice":      {World: with(prizes, func(w *world.Config) { w.Avoid = 0.8 })},
		"flip":      {World: with(prizes, func(w *world.Config) { w.Flip = 700 }), Forget: 0.02},
		"largest":   {World: largest(), Seed: math.MaxUint64, Run: 9999},
	}
	var got []string
	for _, name := range slices.Sorted(maps.Keys(variants)) {
		for _, k := range agent.Kinds() {
			c := variants[name]
			c.Agents, c.Seed, c.Cycles = agents(k.Name), cmp.Or(c.Seed, 1), cycles
			for i := range cycles {
				c.Moves = append(c.Moves, i*i%7%3)
			}
			tr, digest := finish(t, c), fnv.New64a()
			for cycle := range cycles + 1 {
				s := tr.At(0, cycle)
				mean, count := s.Belief(s.From, s.Action)
				fmt.Fprintf(digest, "%d %d %x %x %x %x;", s.Cell, s.Action, s.Before, mean, count, s.PolicyBeta)
			}
			got = append(got,
				fmt.Sprintf("%s %s %v %016x", name, k.Name, tr.At(0, cycles).Reward, digest.Sum64()))
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(got, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Split(strings.TrimSpace(string(text)), "\n")
	if len(got) != len(want) {
		t.Fatalf("%d runs, but %d are pinned", len(got), len(want))
	}
	for i := range got {
		if got[i] != want[i] {
			t.Errorf("got %s, want %s", got[i], want[i])
		}
	}
}
