package trace

import (
	"testing"

	"github.com/infotrail/infotrail/solver/lens"
)

var scenes = map[string]Config{
	"usual": {World: prizes, Agents: agents("max,noisy,randml"), Lens: lens.Config{Strength: 30}, Cycles: 1e6},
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
