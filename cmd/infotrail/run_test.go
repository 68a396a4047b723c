package main

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/table"
)

func TestRunIsTheScenesRun(t *testing.T) {
	t.Parallel()
	const link = "https://example.org/course/#preset=paper&seed=7&cycles=20000&run=2&at=20000"
	rows := records(t, printed(t, "run "+link))
	s, err := scene.Open(link, nil)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.Finish(t.Context(), nil); err != nil || len(rows) != 60000 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for i, row := range rows {
		if row["cycle"] != fmt.Sprint(i/3+1) {
			t.Fatalf("row %d is %v", i, row)
		}
	}
	for i, want := range s.Readout().Agents {
		row := rows[len(rows)-3+i]
		if row["agent"] != want.Agent || value(t, row["total"]) != want.Reward ||
			value(t, row["info"]) != want.Info || !near(value(t, row["bound"]), want.Bound) {
			t.Errorf("got %v, want %+v", row, want)
		}
	}
}

// The totals of run's output, read as data, are the experiment's.
func TestRunLoadsAgainAndMatchesExperiment(t *testing.T) {
	t.Parallel()
	const link = "world=0.3,0,0.6x2.5,0.2x-1&agents=max,max,egreedy:0.2&runs=4&cycles=150"
	learners, _, err := table.ReadColumn(strings.NewReader(printed(t, "run "+link)), "reward",
		table.Columns{})
	if err != nil || len(learners) != 3 {
		t.Fatalf("%d learners, %v", len(learners), err)
	}
	for i, want := range records(t, printed(t, "experiment "+link)) {
		totals := make([]float64, 4)
		for run, rewards := range learners[i].Runs {
			for _, x := range rewards {
				totals[run] += x
			}
		}
		mean, sd := stat.MeanStdDev(totals, nil)
		if !near(mean, value(t, want["reward_mean"])) || !near(sd, value(t, want["reward_sd"])) {
			t.Errorf("%s has %v ± %v, but the experiment has %v", learners[i].Name, mean, sd, want)
		}
	}
}

func TestExperimentInACertainWorld(t *testing.T) {
	t.Parallel()
	const want = "agent,p,runs,cycles,reward_mean,reward_sd,percent_mean,percent_sd," +
		`info_mean,info_sd,against,margin,margin_low,margin_high,verdict
max,1,30,10,20,0,100,0,0,0,,,,,
uniform,1,30,10,20,0,100,0,0,0,max,0,0,0,too close to call
`
	if got := printed(t, "experiment world=px2&p=1&agents=max,uniform&cycles=10"); got != want {
		t.Errorf("got\n%s", got)
	}
}

// One arm always pays and the other never does. UCB1 with no bonus tries each once and
// then keeps to the first, so its regret is 1. With a huge bonus it pulls them in turn.
func TestExperimentStudiesACertainBandit(t *testing.T) {
	t.Parallel()
	const line = "experiment view=bandit&arms=1,0&cycles=10&agents=ucb&vary=bonus&values=0,1000000"
	rows := strings.Split(printed(t, line), "\n")
	const head = "agent,runs,cycles,reward_mean,reward_sd,regret_mean,regret_sd,knowledge," +
		"mean,bound,parameter,value,best,against,margin,margin_low,margin_high,verdict"
	if rows[0] != head ||
		!strings.HasPrefix(rows[1], "ucb:0,600,10,9,0,1,0,0.368064") || // ln 2 − H(0.1)
		!strings.HasSuffix(rows[1], ",bonus,0,1,,,,,") ||
		!strings.HasPrefix(rows[2], "ucb:1000000,600,10,5,0,5,0,0,0.5,0.5,bonus,") ||
		!strings.HasSuffix(rows[2], ",0,ucb:0,-4,-4,-4,worse") {
		t.Errorf("got %q", rows)
	}

	const want = `world,p,runs,cycles,agent,against,margin,margin_low,margin_high,verdict
"1,0",,600,10,ucb:0,ucb:1000000,4,4,4,better
`
	got := printed(t, "experiment view=bandit&arms=1,0&cycles=10&agents=ucb:1e6,ucb:0 --pairs")
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestExperimentIsTheSameOnAnyCores(t *testing.T) {
	t.Parallel()
	const line = "experiment preset=paper&runs=30&p=0.1,0.5&cycles=1000"
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := printed(t, line)
	runtime.GOMAXPROCS(5)
	if five := printed(t, line); one != five || len(records(t, one)) != 6 {
		t.Errorf("one core gave\n%sand five gave\n%s", one, five)
	}
}

// A claim's margin is a difference between the experiment's means.
func TestClaims(t *testing.T) {
	t.Parallel()
	const line = "experiment preset=trajectory-fig2&versus=none"
	means := records(t, printed(t, line))
	margin := value(t, means[2]["reward_mean"]) - value(t, means[1]["reward_mean"])
	found := false
	for _, c := range records(t, printed(t, line+" --claims")) {
		found = found || near(value(t, c["margin"]), margin)
		if c["figure"] != "Figure 2.2" || (c["verdict"] == "holds") != (value(t, c["low"]) > 0) {
			t.Errorf("got %v", c)
		}
	}
	if !found {
		t.Errorf("no claim has the margin %v", margin)
	}
}

func BenchmarkRun(b *testing.B) {
	for _, cycles := range []int{3000, 300_000} {
		b.Run(fmt.Sprint(cycles, " cycles"), func(b *testing.B) {
			for b.Loop() {
				if execute(b.Context(), []string{"run", fmt.Sprint("cycles=", cycles)},
					console{nil, io.Discard, io.Discard}) != 0 {
					b.Fatal("it failed")
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*cycles*3), "ns/row")
		})
	}
}

// In the reference runs of the first pattern, the walk collects 466 against 475, 430 and 300.
func TestClaimsSayThatARandomWalkBeatsTwoLearners(t *testing.T) {
	t.Parallel()
	verdicts := map[string]string{}
	for _, c := range records(t,
		printed(t, "experiment preset=trajectory-fig2&versus=none&runs=400 --claims")) {
		verdicts[c["claim"]] = c["verdict"]
	}
	for learner, want := range map[string]string{
		"Sampling": "fails", "Noisy": "holds", "Greedy": "holds",
	} {
		if got := verdicts["A random walk collects more than "+learner]; got != want {
			t.Errorf("against %s the walk's claim is %q, want %q", learner, got, want)
		}
	}
}

func TestRunOfABanditListsEachPull(t *testing.T) {
	t.Parallel()
	// Sure machines pay their means, so each row follows from its arm.
	pays := map[string]float64{"1": 1, "2": 0, "3": 1}
	rows := records(t, printed(t, "run view=bandit&arms=1,0,1&agents=uniform&cycles=50"))
	var total float64
	armAt := map[string]string{}
	for i, row := range rows {
		total += pays[row["arm"]]
		if value(t, row["total"]) != total || value(t, row["regret"]) != float64(i+1)-total {
			t.Fatalf("after collecting %v, row %d is %v", total, i+1, row)
		}
		if arm, known := armAt[row["machine"]]; known && arm != row["arm"] {
			t.Fatalf("the arms have moved by row %d: %v", i+1, row)
		}
		armAt[row["machine"]] = row["arm"]
	}
	if len(rows) != 50 || len(armAt) != 3 {
		t.Errorf("there are %d rows, with the machines %v", len(rows), armAt)
	}
}
