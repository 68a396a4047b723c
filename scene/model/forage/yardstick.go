package forage

import (
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/trace"
	"github.com/infotrail/infotrail/solver/world"
)

// The yardsticks that the agents' rewards are held against.
const (
	Patrol = iota
	RandomWalk
	yardstickCount
)

// Yardsticks says what a patrol and a random walk collect in the agents' world.
//
// Both have an exact mean in the long run. A flip changes neither, since the best patrol
// of the mirrored row is the mirrored patrol. Prizes that avoid the hunter change both,
// so there they are simulated, with the luck of the run that is followed.
type Yardsticks struct {
	means     [yardstickCount]float64
	simulated *trace.Trace // nil if the means are exact
}

// newYardsticks returns the yardsticks of one run in a row of cells, which lasts so many cycles.
func newYardsticks(c trace.Config, row world.Config, cycles int) (*Yardsticks, error) {
	y := &Yardsticks{}
	if row.Avoid > 0 {
		agents, err := yardstickAgents()
		if err != nil {
			return nil, err
		}
		y.simulated, err = trace.New(trace.Config{
			World: row, Agents: agents, Seed: c.Seed, Run: c.Run, Cycles: cycles,
			Lens: lens.Config{Kind: lens.Reward, Horizon: 1},
		})
		return y, err
	}
	start, err := row.Prepare()
	if err != nil {
		return nil, err
	}
	y.means[Patrol] = agent.PatrolMean(row)
	start(0, 0).(sim.RandomWalker).RandomWalk(1, func(span []sim.Step, probability float64) {
		y.means[RandomWalk] += float64(probability * span[0].Reward)
	})
	return y, nil
}

func yardstickAgents() (agents []agent.Config, err error) {
	agents = make([]agent.Config, yardstickCount)
	for i, name := range [yardstickCount]string{Patrol: "patrol", RandomWalk: "uniform"} {
		if agents[i], err = agent.Parse(name); err != nil {
			return nil, err
		}
	}
	return agents, nil
}

// IsExact reports whether the yardsticks are exact long-run means, and not one simulated run.
func (y *Yardsticks) IsExact() bool { return y.simulated == nil }

// Total returns what a yardstick collects in so many cycles.
func (y *Yardsticks) Total(yardstick, cycles int) float64 {
	if y.IsExact() {
		return y.means[yardstick] * float64(cycles)
	}
	return y.simulated.At(yardstick, cycles).Reward
}

// Mean returns a yardstick's reward a cycle: in the long run, or else over all of its run
// that is computed.
func (y *Yardsticks) Mean(yardstick int) float64 {
	if y.IsExact() {
		return y.means[yardstick]
	}
	samples := y.simulated.Trail(yardstick)
	last := samples[len(samples)-1]
	return last.Reward / float64(max(last.Cycle, 1))
}

// catchUp computes simulated yardsticks at least as far as a cycle.
func (y *Yardsticks) catchUp(cycle int) {
	for !y.IsExact() && y.simulated.Done() < cycle {
		y.simulated.Work()
	}
}

// Yardsticks returns nil for a recording, which has no world, and in the middle of
// a game, where they would tell of the prizes.
func (m *Model) Yardsticks() *Yardsticks {
	if m.MidGame {
		return nil
	}
	return m.yardsticks
}
