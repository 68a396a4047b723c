package trace_test

import (
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/trace"
)

// dots is a cloud or an average.
type dots interface {
	Keyframes() []int
	Points(agent, keyframe int) []trace.Dot
}

func checkSameDots(t *testing.T, a, b dots, agents, runs int) {
	t.Helper()
	for agent := range agents {
		for keyframe, cycle := range a.Keyframes() {
			got, want := a.Points(agent, keyframe), b.Points(agent, keyframe)
			if len(got) != runs || !slices.Equal(got, want) {
				t.Fatalf("agent %d has %d dots at cycle %d, or other ones", agent, len(got), cycle)
			}
		}
	}
}

func TestACloudIsTheSameOnGoroutinesAsInSlices(t *testing.T) {
	t.Parallel()
	const runs = 200
	for _, kind := range []lens.Kind{lens.Reward, lens.Joint, lens.Choice} {
		c := banditConfig(t, bandit.Coins(0.2, 0.6, 0.8), 2000, "noisy", "ucb")
		c.Lens = lens.Config{Kind: kind, Window: 300}
		sliced, err := trace.NewCloud(c, runs)
		if err != nil {
			t.Fatal(err)
		}
		for sliced.Progress() < 1 {
			sliced.Work()
		}
		shared, _ := trace.NewCloud(c, runs)
		if err := shared.Run(t.Context(), 5, nil); err != nil {
			t.Fatal(err)
		}
		checkSameDots(t, shared, sliced, len(c.Agents), runs)
	}
}

func TestAnAverageIsTheSameOnGoroutinesAsInSlices(t *testing.T) {
	t.Parallel()
	const runs = trace.MaxCloud + 50 // Some have no dots.
	c := banditConfig(t, bandit.Coins(0.2, 0.6, 0.8), 1500, "max", "egreedy")
	sliced := finishedAverage(t, c, runs)
	shared, _ := trace.NewAverage(c, runs)
	if err := shared.Run(t.Context(), 5, nil); err != nil {
		t.Fatal(err)
	}
	checkSameDots(t, shared, sliced, len(c.Agents), trace.MaxCloud)
	for agent := range c.Agents {
		if !slices.Equal(shared.Trail(agent), sliced.Trail(agent)) {
			t.Errorf("agent %d has another trail", agent)
		}
	}
}
