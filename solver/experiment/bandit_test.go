package experiment

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// stubborn always pulls the first place.
type stubborn struct{}

func (stubborn) Act(int) int     { return 0 }
func (stubborn) Learn(*sim.Step) {}

// In a block of three runs each arm is first once, so the regrets a pull are 0.6, 0.2 and 0.
func TestAFavouritePlaceHasRegretButNoKnowledge(t *testing.T) {
	t.Parallel()
	first := agent.Custom("first", func(sim.Shape, random.Stream) sim.Learner { return stubborn{} })
	j := finish(t, Config{
		Worlds: []sim.World{bandit.Coins(0.2, 0.6, 0.8)}, Agents: []agent.Config{first},
		Runs: 3, Cycles: 90,
	})
	for mark, cycle := range j.Marks() {
		regret, knowledge := j.Result(0, 0).StatAt(Regret, mark), j.Result(0, 0).StatAt(Knowledge, mark)
		mean, sd := float64(cycle)*0.8/3, float64(cycle)*math.Sqrt(0.28/3)
		if math.Abs(regret.Mean-mean) > 1e-9 || math.Abs(regret.SD-sd) > 1e-9 || knowledge.Mean > 1e-15 {
			t.Errorf("at cycle %d the regret is %v and the knowledge %v", cycle, regret, knowledge)
		}
	}
}

// The differences are 1, 2, 3 and 6, with the mean 3 and the variance 14/3. Tables give
// Student's t for three degrees of freedom as 3.1824, so the interval reaches 3.4374 each way.
func TestAgainstGivesAnIntervalWorkedByHand(t *testing.T) {
	t.Parallel()
	resultOf := func(onBandit bool, values ...float64) *Result {
		r := &Result{Curve: make([]Stat, 1)}
		for _, x := range values {
			if onBandit {
				const reward, pulls, info = 0, 1, 0
				r.add(outcome{numbers: []float64{reward, -x, pulls, info}, arms: 1})
			} else {
				r.add(outcome{numbers: []float64{x, 0}})
			}
		}
		return r
	}
	for _, onBandit := range []bool{false, true} {
		better, worse := resultOf(onBandit, 11, 52, 33, 96), resultOf(onBandit, 10, 50, 30, 90)
		c := better.Against(worse)
		if c.Estimate != 3 || math.Abs(c.High-6.4374) > 1e-4 || math.Abs(c.Low+0.4374) > 1e-4 ||
			c.Verdict != TooClose || better.Score() <= worse.Score() {
			t.Errorf("on a bandit: %v; got %+v", onBandit, c)
		}
	}
}
