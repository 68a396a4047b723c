package agent_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
)

func TestEveryParameterHasRoundStopsWithItsDefaultAmongThem(t *testing.T) {
	t.Parallel()
	for _, kind := range agent.Kinds() {
		for _, p := range append(kind.Params, agent.Forget) {
			stops := p.Stops()
			if p.Label == "" || !slices.IsSorted(stops) || !slices.Contains(stops, p.Default) ||
				stops[0] != p.Min || stops[len(stops)-1] != p.Useful.To {
				t.Errorf("%s's %s has the label %q and the stops %v", kind.Name, p.Name, p.Label, stops)
			}
			for _, stop := range stops {
				rounded := fmt.Sprintf("%s:%s=%.2g", kind.Name, p.Name, stop)
				exact := fmt.Sprintf("%s:%s=%g", kind.Name, p.Name, stop)
				a, _ := agent.Parse(rounded)
				if b, err := agent.Parse(exact); err != nil || a != b {
					t.Errorf("%s is not round, or is refused: %v", exact, err)
				}
			}
		}
	}
}

func TestNamedWritesTheNameOfEachParameterThatIsGiven(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"egreedy":              "egreedy",
		"egreedy:0.3:forget=0": "egreedy:epsilon=0.3:forget=0",
		"anneal:2:50":          "anneal:temperature=2:cooling=50",
	} {
		if c, err := agent.Parse(text); err != nil || c.Named() != want {
			t.Errorf("%s: got %s and %v, want %s", text, c.Named(), err, want)
		}
	}
}
