package trace

import (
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

var update = flag.Bool("update", false, "rewrite testdata/golden.txt; lines may be added, never changed")

// TestGolden pins the runs that links show. Each line has a digest of every
// move, prize and belief, and of each bit of the policy's β.
func TestGolden(t *testing.T) {
	const path, cycles = "testdata/golden.txt", 1500
	variants := map[string]func(c *Config){
		"prizes":    func(*Config) {},
		"paper":     func(c *Config) { c.World = paper },
		"memory":    func(c *Config) { c.World.Under, c.Memory = false, 0.3 },
		"ring":      func(c *Config) { c.World = row(0.3, -0.7, 0.6, 0.1, 1, 0.2, 0.05, 3.3); c.World.Ring = true },
		"fractions": func(c *Config) { c.World = row(0.3, 1./3, 0.6, -2./7, 0.2, 5./9) },
		"mice":      func(c *Config) { c.World.Avoid = 0.8 },
		"flip":      func(c *Config) { c.World.Flip, c.Forget = 700, 0.02 },
		"largest":   func(c *Config) { c.World, c.Seed, c.Run = largest(), math.MaxUint64, 9999 },
	}
	var got []string
	for _, name := range slices.Sorted(maps.Keys(variants)) {
		for _, k := range agent.Kinds() {
			c := Config{World: prizes, Agents: agents(k.Name), Seed: 1, Cycles: cycles}
			for i := range cycles {
				c.Moves = append(c.Moves, world.Action(i*i%7%3))
			}
			variants[name](&c)
			tr, digest := finish(t, c), fnv.New64a()
			for cycle := range cycles + 1 {
				s := tr.At(0, cycle)
				mean, count := s.Belief(s.From, s.Action)
				fmt.Fprintf(digest, "%d %d %x %x %x %x;", s.Cell, s.Action, s.Before, mean, count, s.PolicyBeta)
			}
			got = append(got, fmt.Sprintf("%s %s %v %016x", name, k.Name, tr.At(0, cycles).Reward, digest.Sum64()))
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
