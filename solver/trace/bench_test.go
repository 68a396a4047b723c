package trace

import (
	"testing"

	"github.com/infotrail/infotrail/solver/lens"
)

var scenes = map[string]Config{
	"usual": {World: prizes, Agents: agents("max,noisy,randml"), Lens: lens.Config{Strength: 30},
		Cycles: 1e6},
	"largest": {
		World: largest(), Agents: agents("randml,gibbs,entropy,egreedy,softmax,anneal,ucb,thompson"),
		Forget: 0.01, Lens: lens.Config{Strength: 30, Horizon: 4, Window: 1000}, Cycles: 1e5,
	},
}

func BenchmarkWork(b *testing.B) {
	for name, c := range scenes {
		b.Run(name, func(b *testing.B) {
			var tr *Trace
			for b.Loop() {
				if tr == nil || tr.Work() {
					b.StopTimer()
					tr, _ = New(c)
					b.StartTimer()
				}
			}
		})
	}
}

func BenchmarkAt(b *testing.B) {
	tr := finish(b, scenes["usual"])
	for name, step := range map[string]int{"next": 1, "far": 377_777} {
		b.Run(name, func(b *testing.B) {
			for cycle := 0; b.Loop(); cycle = (cycle + step) % tr.Cycles() {
				tr.At(2, cycle)
			}
		})
	}
}

// BenchmarkCycle times a whole trace, with its lens, trail and checkpoints, on
// the world of the JavaScript baseline.
func BenchmarkCycle(b *testing.B) {
	const cycles = 1e6
	for _, name := range []string{"max", "noisy", "randml"} {
		b.Run(name, func(b *testing.B) {
			c := Config{World: paper, Agents: agents(name), Lens: lens.Config{Horizon: 2, Strength: 30},
				Cycles: cycles}
			for ; b.Loop(); c.Seed++ {
				finish(b, c)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/cycles, "ns/cycle")
		})
	}
}

// BenchmarkCloud times many short runs, where keyframes count.
func BenchmarkCloud(b *testing.B) {
	const cycles, runs = 3000, 100
	c := Config{World: paper, Agents: agents("max,noisy,randml"),
		Lens: lens.Config{Horizon: 2, Strength: 30}, Cycles: cycles}
	for ; b.Loop(); c.Seed++ {
		cloud, err := NewCloud(c, runs)
		if err != nil {
			b.Fatal(err)
		}
		for done := false; !done; {
			done = cloud.Work()
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/(3*runs*cycles), "ns/cycle")
}
