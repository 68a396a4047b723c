package agent

import (
	"testing"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/world"
)

// benchmarkKinds times whole runs of 3,000 cycles, from the start.
func benchmarkKinds(b *testing.B, c world.Config) {
	const cycles = 3000
	for _, k := range Kinds() {
		b.Run(k.Name, func(b *testing.B) {
			p := prepare(b, k.Name, c, Options{})
			var a Agent
			var run uint64
			for ; b.Loop(); run++ {
				a.Start(p, random.Stream(1).Child(run), random.Stream(2).Child(run))
				play(&a, cycles)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(run*cycles), "ns/cycle")
		})
	}
}

func BenchmarkCycle(b *testing.B) { benchmarkKinds(b, paper) }

func BenchmarkThreeLevels(b *testing.B) { benchmarkKinds(b, prizes) }
