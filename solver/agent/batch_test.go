package agent

import (
	"testing"

	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/sim"
)

func TestABatchIsActStepAndLearnInTurn(t *testing.T) {
	t.Parallel()
	changing := prizes
	changing.Flip, changing.Avoid, changing.Under = 500, 0.5, false
	for _, w := range []sim.World{paper, prizes, changing, worldtest.Bandit(4)} {
		start, err := w.Prepare()
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{"max", "noisy", "randml"} {
			for _, options := range []Options{{}, {Memory: 1}, {Forget: 0.05}} {
				p := prepare(t, name, start(1, 0), options)
				quick := sim.NewRun(p.Start(2), start(1, 0))
				// The wrappers hide all the optional methods.
				learner := struct{ sim.Learner }{p.Start(2)}
				environment := struct{ sim.Environment }{start(1, 0)}
				plain := sim.NewRun(learner, environment)
				for cycles := 1; cycles < 100; cycles++ {
					play(t, quick, cycles)
					play(t, plain, cycles)
					if quick.Last() != plain.Last() || quick.Reward() != plain.Reward() {
						t.Fatalf("%s with %+v differs by cycle %d", name, options, plain.Cycle())
					}
				}
			}
		}
	}
}
