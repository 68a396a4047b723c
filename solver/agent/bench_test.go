package agent

import (
	"testing"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// benchmarkKinds times whole runs of 3,000 cycles, from the start.
func benchmarkKinds(b *testing.B, w sim.World) {
	const cycles = 3000
	start, err := w.Prepare()
	if err != nil {
		b.Fatal(err)
	}
	for _, k := range Kinds() {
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
