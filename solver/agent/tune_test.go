package agent_test

import (
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
)

func TestATunedLearnerIsTheOneThatIsTyped(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		from, param    string
		value          float64
		tuned, untuned string // tuned is empty where it is refused
	}{
		{"egreedy:0.3", "epsilon", 0.5, "egreedy:0.5", "egreedy"},
		{"anneal:2:50", "cooling", 7, "anneal:2:cooling=7", "anneal:2"},
		{"max:forget=0.1", "forget", 0, "max:forget=0", "max"},
		{"egreedy", "epsilon", 2, "", "egreedy"},
		{"ucb:3", "epsilon", 0.5, "", "ucb:3"},
	} {
		from, err := agent.Parse(c.from)
		if err != nil {
			t.Fatal(err)
		}
		want, _ := agent.Parse(c.tuned)
		if got, ok := from.Tuned(c.param, c.value); ok != (c.tuned != "") || ok && got != want {
			t.Errorf("%s with %s = %v is %s, %v", c.from, c.param, c.value, got, ok)
		}
		if got := from.Untuned(c.param).String(); got != c.untuned {
			t.Errorf("%s without %s is %s", c.from, c.param, got)
		}
	}
}
