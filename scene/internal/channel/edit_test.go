package channel_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/spec"
)

// fill sends a handle's form with some fields, by index, changed.
func fill(s scenetest.Scene, id string, changed map[int]string) {
	form, err := s.Form(id)
	s.Must(err)
	var values []string
	for _, field := range form.Fields {
		values = append(values, field.Value)
	}
	for i, text := range changed {
		values[i] = text
	}
	s.Must(s.Commit(id, values))
}

// priorAndNames returns the texts of the keys that go with a table's rows and columns.
func priorAndNames(s spec.Spec) string {
	return spec.Prior.Text(s) + " " + spec.States.Text(s) + " " + spec.Actions.Text(s)
}

const threeStates = "view=channel&utility=1,0;0,1;2,3&states=rain,dry,snow&actions=stay,go"

func TestThreeChancesStayAsTyped(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, threeStates)
	for i, chance := range []string{"0.2", "0.7", "0.1"} {
		fill(s, fmt.Sprint("state-", i+1), map[int]string{1: chance})
	}
	if got := spec.Prior.Text(s.Spec()); got != "0.2,0.7,0.1" {
		t.Errorf("the prior is %s", got)
	}
}

func TestChancesCanBeTypedInAnyOrderAndAgain(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 2))
	for states := 2; states <= 7; states++ {
		s := scenetest.Open(t, "view=channel&utility="+strings.Repeat("1,0;", states))
		for range 20 {
			percents := make([]float64, states)
			for range 10 {
				percents[random.IntN(states)] += 10
			}
			for _, state := range random.Perm(states) {
				fill(s, fmt.Sprint("chance-", state+1), map[int]string{0: fmt.Sprint(percents[state], "%")})
			}
			for state, percent := range percents {
				s.Near(fmt.Sprint("chance ", state+1), s.Readout().Prior[state], percent/100, 1e-12)
			}
		}
	}
}

func TestTheFormNamesTheStateThatGivesWay(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, threeStates+"&prior=0.3,0.3,0.4")
	names := spec.States.Of(s.Spec())
	for _, state := range []int{2, 0, 1, 1, 2} {
		id, before := fmt.Sprint("chance-", state+1), s.Readout().Prior
		form, err := s.Form(id)
		s.Must(err)
		fill(s, id, map[int]string{0: spec.Format(before[state] + 0.01)})
		for other, now := range s.Readout().Prior {
			moved := other != state && spec.Round(now, 6) != spec.Round(before[other], 6)
			if label := form.Fields[0].Label; moved != strings.Contains(label, names[other]) {
				t.Errorf("%q took %v to %v", label, before, s.Readout().Prior)
			}
		}
	}
}

func TestTheWholeTableKeepsNamesAndWeightsWithTheirRows(t *testing.T) {
	t.Parallel()
	const utilities, prior, states = 0, 1, 2
	const weighted = threeStates + "&prior=1,2,3"
	for _, c := range []struct {
		link    string
		changed map[int]string
		want    string
	}{
		{weighted, map[int]string{utilities: "1,0\n2,3"}, "1,3 rain,snow stay,go"},
		{weighted, map[int]string{utilities: "0\n1\n3"}, "1,2,3 rain,dry,snow go"},
		{weighted, map[int]string{utilities: "1,0\n2,3", prior: "4,5"}, "4,5 rain,snow stay,go"},
		{"preset=decision", map[int]string{utilities: "2,0\n0,1"}, "0.3,0.7 rain,dry umbrella,sun hat"},
		{"preset=decision", map[int]string{prior: "", states: ""}, "flat , umbrella,sun hat"},
		{"view=channel&utility=1,2&states=one", map[int]string{states: ""}, "auto , "},
	} {
		s := scenetest.Open(t, c.link)
		fill(s, "table", c.changed)
		if got := priorAndNames(s.Spec()); got != c.want {
			t.Errorf("%s with %v gives %q, want %q", c.link, c.changed, got, c.want)
		}
	}
}

func TestAnEditOfTheTableLeavesAGivenMean(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "view=channel&mean=0.9")
	fill(s, "cell-1-1", map[int]string{0: "1.5"})
	fill(s, "state-1", map[int]string{0: "storm"})
	if spec.Mean.Text(s.Spec()) != "0.9" || !slices.Equal(s.Readout().Prior, []float64{0.3, 0.7}) {
		t.Errorf("the edits gave %s", s.Spec())
	}
}
