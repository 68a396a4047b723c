package script

import (
	"errors"
	"testing"

	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

var coins = bandit.Coins(0.2, 0.6, 0.8)

// newRun puts a script in the first run of a world.
func newRun(t testing.TB, in *Interpreter, source string, w sim.World) *sim.Run {
	t.Helper()
	start, err := w.Prepare()
	if err != nil {
		t.Fatal(err)
	}
	environment := start(random.Stream(1), 0)
	code := agent.Code{Name: "mine", Source: source}
	return sim.NewRun(in.Start(code, environment.Shape(), random.Stream(2)), environment)
}

// play plays a script on three coins, and returns what it printed and why it stopped.
func play(t testing.TB, source string, cycles int) (string, *agent.ScriptError) {
	t.Helper()
	return finish(t, newRun(t, new(Interpreter), source, coins), cycles)
}

func finish(t testing.TB, r *sim.Run, cycles int) (string, *agent.ScriptError) {
	t.Helper()
	err := r.Play(cycles)
	failure, ok := errors.AsType[*agent.ScriptError](err)
	if err != nil && !ok {
		t.Fatalf("not a script's error: %v", err)
	}
	return r.Learner().(agent.Printer).Printed(), failure
}

func TestStartersPlayInEveryWorld(t *testing.T) {
	t.Parallel()
	for _, starter := range assets.Starters() {
		for _, w := range []sim.World{coins} {
			if _, err := finish(t, newRun(t, new(Interpreter), starter.Source, w), 1000); err != nil {
				t.Errorf("%s: %v", starter.Name, err)
			}
		}
	}
}
