package bandit

import (
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/sim"
)

// BenchmarkLearners times whole runs of 1,000 cycles on three coins, from the start.
// testdata/baseline.py does the same in NumPy.
func BenchmarkLearners(b *testing.B) {
	const cycles = 1000
	for _, kind := range agent.Kinds() {
		if kind.Name == "patrol" {
			continue // it needs a row of cells
		}
		b.Run(kind.Name, func(b *testing.B) {
			s := setUp(b, Coins(0.2, 0.6, 0.8), agent.Options{}, kind.Name)
			var regret float64
			for run := 0; b.Loop(); run++ {
				regret += play(b, sim.NewRun(s.Start(0, run)), cycles).Regret()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*cycles), "ns/cycle")
			b.ReportMetric(regret/float64(b.N), "regret")
		})
	}
}
