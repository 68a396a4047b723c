package spec_test

import (
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/spec"
)

func TestKeysReadNumbersAlike(t *testing.T) {
	t.Parallel()
	for typed, clean := range map[string]string{
		"forget=12,50%":      "forget=0.125",
		"strength=1.234,5":   "strength=1234.5",
		"cycles=1,000":       "cycles=1000",
		"cycles=1,5e3":       "cycles=1500",
		"prior=12,50%;7/8":   "prior=0.125,0.875",
		"world=12,50%x2;0,5": "world=0.125x2,0.5",
	} {
		if got, want := parse(t, typed).String(), parse(t, clean).String(); got != want {
			t.Errorf("%s gives %s, want %s", typed, got, want)
		}
	}
}

func TestAgentsAsTyped(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"egreedy:10%,ucb":                  "egreedy,ucb",
		"anneal:temperature=2, cooling=50": "anneal:2:cooling=50",
		"egreedy:0,2,max":                  "egreedy:0.2,max",
		"max, forget=0.1, ucb":             "max:forget=0.1,ucb",

		"max;egreedy:0,2;anneal:temperature=2, cooling=50": "max,egreedy:0.2,anneal:2:cooling=50",

		// The page's editor ends each row with a semicolon.
		"egreedy:0,2;":                          "egreedy:0.2",
		"max:;":                                 "max",
		"anneal:temperature=0,5, cooling=50;":   "anneal:0.5:cooling=50",
		"anneal: temperature = 2 cooling = 50;": "anneal:2:cooling=50",
		"anneal:temperature=2; cooling=50;max;": "anneal:2:cooling=50,max",

		// Lists that links of format 1 may hold.
		"max,ucb;":             "max,ucb",
		"max egreedy:0.2 UCB":  "max,egreedy:0.2,ucb",
		"[max,+egreedy : 0.2]": "max,egreedy:0.2",
	} {
		if got := spec.Agents.Text(parse(t, "agents="+typed)); got != want {
			t.Errorf("%s gives %s, want %s", typed, got, want)
		}
	}
}

func TestRefusalsQuoteWhatWasTyped(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]string{
		"strength=1,000/4":                         "“1,000” in “1,000/4” could mean",
		"agents=anneal:temperature=2, Colling=50;": "“Colling=50”",
		"agents=egreedy:1,5;":                      "epsilon is “1,5”",
		"agents=egreedy:very small;":               "“very small” is not a number",
		"agents=egreedy:0.2,Greed":                 "unknown agent “Greed”",
		"agents=max,,ucb":                          "unknown agent “”",
	} {
		if _, err := spec.Parse(link); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", link, err, want)
		}
	}
}
