package bandit

import (
	"math"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/run"
	"github.com/infotrail/infotrail/solver/sim"
)

// playRuns returns the machines at the end of each run of the first agent.
func playRuns(t *testing.T, s *run.Setup, runs, cycles int) []*Machines {
	ends := make([]*Machines, runs)
	for run := range ends {
		ends[run] = play(t, sim.NewRun(s.Start(0, run)), cycles)
	}
	return ends
}

// sharesOf returns the share of the pulls of one run that went to each arm.
func sharesOf(m *Machines) []float64 {
	var pulls int
	for _, p := range m.Places() {
		pulls += p.Pulls
	}
	shares := make([]float64, len(m.Places()))
	for _, p := range m.Places() {
		shares[p.Arm] = float64(p.Pulls) / float64(pulls)
	}
	return shares
}

// meanShares returns q, the shares of the arms averaged over runs.
func meanShares(ends []*Machines) []float64 {
	q := make([]float64, len(ends[0].Places()))
	for _, m := range ends {
		for arm, share := range sharesOf(m) {
			q[arm] += share / float64(len(ends))
		}
	}
	return q
}

// knowledge returns I = KL(q‖flat).
func knowledge(t *testing.T, c Config, q []float64) float64 {
	t.Helper()
	family, err := c.Family()
	if err != nil {
		t.Fatal(err)
	}
	return family.Info(q)
}

func TestAlwaysTheFirstPlaceHasNoKnowledge(t *testing.T) {
	t.Parallel()
	const blocks, cycles = 3, 20
	for _, arms := range []int{1, 2, 3, 10, MaxArms} {
		c := staircase(arms, 3)
		s := setUp(t, c, agent.Options{Moves: make([]int, cycles)}, "you")
		if got := knowledge(t, c, meanShares(playRuns(t, s, blocks*arms, cycles))); got > 1e-15 {
			t.Errorf("with %d arms it has the knowledge %v", arms, got)
		}
	}
}

// allOrders returns every order of so many arms.
func allOrders(arms int) (orders [][]int) {
	if arms == 0 {
		return [][]int{{}}
	}
	for _, order := range allOrders(arms - 1) {
		for place := range arms {
			orders = append(orders, slices.Insert(slices.Clone(order), place, arms-1))
		}
	}
	return orders
}

// tally is what a learner has seen of three coins, by place.
type tally struct{ pulls, wins [3]float64 }

// rule returns a learner's chance of pulling each place next.
type rule func(seen tally) [3]float64

// pastPull returns the exact chance that a past pull, taken at random, was at each place. It
// follows every sequence of choices and rewards, for coins with the given chance at each place.
func pastPull(learner rule, chances [3]float64, cycles int) (byPlace [3]float64) {
	var follow func(seen tally, cycle int, probability float64)
	follow = func(seen tally, cycle int, probability float64) {
		if cycle == cycles {
			for place, pulls := range seen.pulls {
				byPlace[place] += probability * pulls / float64(cycles)
			}
			return
		}
		for place, choice := range learner(seen) {
			if choice == 0 {
				continue
			}
			next := seen
			next.pulls[place]++
			follow(next, cycle+1, probability*choice*(1-chances[place]))
			next.wins[place]++
			follow(next, cycle+1, probability*choice*chances[place])
		}
	}
	follow(tally{}, 0, 1)
	return byPlace
}

// greedyRule takes the best mean, after one imagined win and one loss. It breaks ties in
// proportion to its liking for each place.
func greedyRule(liking [3]float64) rule {
	return func(seen tally) (choices [3]float64) {
		var means [3]float64
		for place := range means {
			means[place] = (seen.wins[place] + 1) / (seen.pulls[place] + 2)
		}
		var total float64
		for place, mean := range means {
			if mean == slices.Max(means[:]) {
				choices[place] = liking[place]
				total += liking[place]
			}
		}
		for place := range choices {
			choices[place] /= total
		}
		return choices
	}
}

// enumerate returns, for a learner on three coins, the exact shares q of the arms and the
// mutual information between the hidden order and the place of a past pull.
func enumerate(learner rule, coins [3]float64, cycles int) (q []float64, mutual float64) {
	orders := allOrders(3)
	each := 1 / float64(len(orders))
	q = make([]float64, 3)
	var overall [3]float64 // P(place)
	var given [][3]float64 // P(place | order)
	for _, order := range orders {
		chances := [3]float64{coins[order[0]], coins[order[1]], coins[order[2]]}
		byPlace := pastPull(learner, chances, cycles)
		given = append(given, byPlace)
		for place, p := range byPlace {
			overall[place] += each * p
			q[order[place]] += each * p
		}
	}
	for _, byPlace := range given {
		for place, p := range byPlace {
			mutual += each * p * math.Log(p/overall[place])
		}
	}
	return q, mutual
}

func TestKnowledgeIsMutualInformation(t *testing.T) {
	t.Parallel()
	const rounding = 1e-12
	coins := [3]float64{0.2, 0.6, 0.8}
	c := Coins(coins[:]...)
	for cycles := 2; cycles <= 6; cycles++ {
		q, mutual := enumerate(greedyRule([3]float64{1, 1, 1}), coins, cycles)
		if got := knowledge(t, c, q); math.Abs(got-mutual) > rounding || mutual < rounding {
			t.Errorf("after %d cycles with no favourite, I is %v, want %v", cycles, got, mutual)
		}
		q, mutual = enumerate(greedyRule([3]float64{9, 3, 1}), coins, cycles)
		if got := knowledge(t, c, q); got > mutual-rounding || got < rounding {
			t.Errorf("after %d cycles with a favourite, I is %v, want below %v", cycles, got, mutual)
		}
	}
}

// Greedy with a starting count on each level is the learner that is enumerated above.
func TestRunsAgreeWithTheEnumeration(t *testing.T) {
	t.Parallel()
	const runs, cycles = 30000, 6
	coins := [3]float64{0.2, 0.6, 0.8}
	want, _ := enumerate(greedyRule([3]float64{1, 1, 1}), coins, cycles)
	s := setUp(t, Coins(coins[:]...), agent.Options{Memory: 1}, "max")
	for arm, share := range meanShares(playRuns(t, s, runs, cycles)) {
		// A share, being from 0 to 1, varies no more than a coin with its mean.
		checkCount(t, "a run's worth of an arm's pulls", int(share*runs), runs, want[arm])
	}
}
