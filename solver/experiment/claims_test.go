package experiment

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

func TestCompareRuns(t *testing.T) {
	t.Parallel()
	for _, freedom := range []float64{1, 2, 29, 9999} {
		want := distuv.StudentsT{Sigma: 1, Nu: freedom}.Quantile(0.975)
		if got := studentQuantile(freedom); math.Abs(got-want) > 1e-8 {
			t.Errorf("t with %v degrees of freedom is %v, want %v", freedom, got, want)
		}
	}
	// The values 1, 2, 3 have a standard error of 1/√3, and tables give t = 4.3027.
	reach := 4.3027 / math.Sqrt(3)
	for shift, want := range map[float64]Verdict{1: TooClose, 2: Holds, -4: Fails} {
		c := CompareRuns([]float64{shift, shift + 1, shift + 2})
		if c.Verdict != want || c.Estimate != shift+1 || math.Abs(c.High-c.Estimate-reach) > 1e-4 {
			t.Errorf("shift %v gives %+v, want %v", shift, c, want)
		}
	}
}

func TestEqualDifferencesHaveNoSpread(t *testing.T) {
	t.Parallel()
	c := CompareRuns([]float64{0.1, 0.1, 0.1}) // Their sum is not three tenths.
	if c.Estimate != 0.1 || c.Low != 0.1 || c.High != 0.1 {
		t.Errorf("got %+v", c)
	}
}

func TestAnyAgentsCanBeCompared(t *testing.T) {
	t.Parallel()
	c := Config{Worlds: pattern(0.1, 0.5), Agents: agents("ucb,thompson"), Runs: 12, Cycles: 200}
	j := finish(t, c)
	first := Pair{More: j.Result(0, 0), Less: j.Result(0, 1)}
	second := Pair{More: j.Result(1, 0), Less: j.Result(1, 1)}
	for _, q := range []Quantity{Reward, Percent, Info} {
		lead := func(p Pair) float64 { return p.More.Stat(q).Mean - p.Less.Stat(q).Mean }
		want := (lead(first) + lead(second)) / 2
		if got := Compare(q, first, second); got.Runs != 12 || math.Abs(got.Estimate-want) > 1e-9 {
			t.Errorf("quantity %d gives %+v, want a mean of %v", q, got, want)
		}
	}

	// Another job has the same luck, so an agent differs from itself in no run.
	c.Agents = c.Agents[:1]
	c.Runs = 5
	itself := Pair{More: j.Result(0, 0), Less: finish(t, c).Result(0, 0)}
	if got := Compare(Reward, itself); got != (Comparison{Runs: 5}) {
		t.Errorf("against itself an agent has %+v", got)
	}
}

func TestClaims(t *testing.T) {
	t.Parallel()
	c := Config{
		Worlds: pattern(0.02, 0.5), Agents: agents("uniform,max,noisy,randml"),
		Seed: 1, Runs: 100, Cycles: 1000,
	}
	for _, q := range []Quantity{Reward, Percent, Info} {
		if claims := begin(t, c).Claims(q); len(claims) != 2 || claims[0].Verdict != TooClose {
			t.Errorf("quantity %d before any run: %+v", q, claims)
		}
	}
	// The reference values have the ranking reversed at p = 0.5, and the greedy
	// agent with the least information.
	j := finish(t, c)
	for _, claim := range j.Claims(Percent) {
		if claim.Each[0].Verdict != Holds || claim.Each[1].Verdict != Fails {
			t.Errorf("%+v", claim)
		}
	}
	info := j.Claims(Info)
	if info[0].Verdict != Holds || info[1].Verdict != Fails || len(info[0].Worlds) != 1 {
		t.Errorf("%+v", info)
	}
	c.Agents = c.Agents[:3]
	if claims := begin(t, c).Claims(Reward); claims != nil {
		t.Errorf("without randml: %+v", claims)
	}
}

func Example() {
	learners := agents("max,noisy,randml")
	job, err := New(Config{Worlds: pattern(0.1), Agents: learners, Seed: 1, Runs: 30, Cycles: 3000})
	if err != nil {
		panic(err)
	}
	if err := job.Run(context.Background(), runtime.NumCPU(), nil); err != nil {
		panic(err)
	}
	for _, c := range job.Claims(Reward) {
		if c.Verdict == Holds {
			fmt.Printf("%s collects more than %s, by %.0f (%.0f to %.0f)\n",
				learners[c.Better].Label(), learners[c.Worse].Label(), c.Estimate, c.Low, c.High)
		}
	}
	// Output:
	// Sampling collects more than Noisy, by 41 (34 to 49)
	// Noisy collects more than Greedy, by 131 (126 to 136)
}
