package agent

import (
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"MAX":                                "max",
		"max:forget=-0":                      "max:forget=0",
		"egreedy:0.10":                       "egreedy",
		"egreedy:epsilon=2e-1:forget=0.02":   "egreedy:0.2:forget=0.02",
		"anneal:2:1e9":                       "anneal:2:cooling=1000000000",
		"egreedy:10%":                        "egreedy",
		"egreedy:1,1%":                       "egreedy:0.011",
		"egreedy:1/4":                        "egreedy:0.25",
		"egreedy:0,2,forget=0,02":            "egreedy:0.2:forget=0.02",
		"anneal:temperature=2, cooling=50":   "anneal:2:cooling=50",
		"anneal:temperature = 2 cooling = 5": "anneal:2:cooling=5",
		"anneal:2,5, 50":                     "anneal:2.5:cooling=50",
		"anneal : Cooling = 5":               "anneal:cooling=5",
		"anneal:cooling=5:temperature=0.25":  "anneal:0.25:cooling=5",
	} {
		if c, err := Parse(text); err != nil || c.String() != want {
			t.Errorf("%q gives %q, %v; want %q", text, c, err, want)
		}
	}
	for text, want := range map[string]string{
		"":                        "unknown agent “”",
		"max:0.1":                 "it takes forget",
		"egreedy:eps=1":           "it takes epsilon=…, forget=…",
		"egreedy:2":               "from 0 to 1",
		"anneal:cooling=1,000":    "“1,000” could mean",
		"anneal:2 100":            "cannot take “2 100”",
		"anneal:2, Colling=5,5":   "cannot take “Colling=5,5”",
		"anneal:Hot, cooling=5":   "for temperature, “Hot” is not a number",
		"egreedy:nan":             "for epsilon, “nan” is not a number",
		"egreedy:0.1:epsilon=0.2": "epsilon twice",
		"ucb:forget=":             "for forget, “” is not a number",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives error %v, want one with %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, k := range Kinds() {
		f.Add(k.Name)
		f.Add(k.Name + ":1:forget=1")
		for _, p := range k.Params {
			f.Add(k.Name + ":" + p.Name + "=" + number(p.Min))
			f.Add(k.Name + ":" + p.Name + "=" + number(p.Max))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(c.String()); err != nil || again != c {
			t.Fatalf("%q is written %q, which gives %q, %v", text, c, again, err)
		}
		play(t, start(t, text, prizes, Options{}), 100)
	})
}
