package experiment

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

func TestAnyLearnerInAnyWorld(t *testing.T) {
	t.Parallel()
	const runs, cycles, last = 200, 500, 100
	tiring := agent.Custom("tiring", func(sim.Shape, random.Stream) sim.Learner {
		return &worldtest.Tiring{Cycles: last}
	})
	j := finish(t, Config{
		Worlds: []sim.World{worldtest.Bandit(7)}, Agents: append(agents("uniform"), tiring),
		Runs: runs, Cycles: cycles,
	})
	// The arms' means are ½, 1, … 3½. The tiring learner pulls the first.
	for a, want := range []float64{2 * cycles, 0.5 * last} {
		r := j.Result(0, a)
		if math.Abs(r.Reward.Mean-want) > 4*r.Reward.SD/math.Sqrt(runs) || r.Runs != runs {
			t.Errorf("agent %d collects %+v in %d runs, want %v", a, r.Reward, r.Runs, want)
		}
		if r.Percent.Mean != 0 || r.Info.Mean > 1e-15 {
			t.Errorf("one state and no offer give %v%% and %v nats", r.Percent.Mean, r.Info.Mean)
		}
	}
	err := j.Result(0, 1).Err
	if j.Result(0, 0).Err != nil || !errors.Is(err, worldtest.ErrTired) ||
		!strings.HasPrefix(err.Error(), "in run 1, in cycle 101, ") {
		t.Errorf("errors %v and %v", j.Result(0, 0).Err, err)
	}
}
