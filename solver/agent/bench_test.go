package agent

import (
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/world"
)

// benchmarkKinds times whole runs of 3,000 cycles, from the start.
func benchmarkKinds(b *testing.B, w sim.World) {
	const cycles = 3000
	start, err := w.Prepare()
	if err != nil {
		b.Fatal(err)
	}
	for _, k := range Kinds() {
		if k.check != nil && k.check(start(1, 0)) != nil {
			continue // it cannot play in this world
		}
		b.Run(k.Name, func(b *testing.B) {
			p := prepare(b, k.Name, start(1, 0), Options{})
			run := 0
			for ; b.Loop(); run++ {
				learner := p.Start(random.Stream(2).Child(uint64(run)))
				play(b, sim.NewRun(learner, start(1, run)), cycles)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(run*cycles), "ns/cycle")
		})
	}
}

func BenchmarkCycle(b *testing.B) { benchmarkKinds(b, paper) }

func BenchmarkThreeLevels(b *testing.B) { benchmarkKinds(b, prizes) }

// BenchmarkBandit times ten actions, in an environment that plays single steps.
func BenchmarkBandit(b *testing.B) { benchmarkKinds(b, worldtest.Bandit(10)) }

// BenchmarkBestRoute times patrol's planning in the world with the most routes.
func BenchmarkBestRoute(b *testing.B) {
	largest := ring(cells(slices.Repeat([]float64{0.01, 1}, world.MaxCells)...))
	for b.Loop() {
		bestRoute(largest)
	}
}
