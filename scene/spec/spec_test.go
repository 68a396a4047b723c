package spec_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/spec"
)

func parse(t *testing.T, link string) spec.Spec {
	t.Helper()
	s, err := spec.Parse(link)
	if err != nil {
		t.Fatalf("%s: %v", link, err)
	}
	return s
}

const start = "v=1&view=learn&preset=prizes"

func TestTypedValuesReadAsCleanOnes(t *testing.T) {
	t.Parallel()
	for typed, clean := range map[string]string{
		"":                                  "",
		"https://example.org/a/?x=1#seed=7": "&seed=7",
		"https://example.org/a/":            "",
		"https://example.org/?view=learn&seed=7&utm=x": "&seed=7",
		"https://example.org/?title=Week&action=raw":   "",
		"https://example.org/a/?seed=7":                "&seed=7",
		"https://example.org/a/?p=123&v=2":             "",
		"?seed=7":                                      "&seed=7",
		"site/index.html#seed=7":                       "&seed=7",
		" #SEED = 7 &amp;Ends=RING&&":                  "&ends=ring&seed=7",
		"cycles=10,000":                                "&cycles=10000",
		"cycles=1e+6":                                  "&cycles=1000000",
		"cycles=10%20000":                              "&cycles=10000",
		"under=No":                                     "&under=0",
		"world=80%,P X 2,1/4*-1":                       "&world=0.8,px2,0.25x-1",
		"world=0,8;0,4×2":                              "&world=0.8,0.4x2",
		"world=0.8 0.4x2":                              "&world=0.8,0.4x2",
		"strength=2,5":                                 "&strength=2.5",
		"memory=-0":                                    "&memory=0",
		"agents=MAX, egreedy:0.30":                     "&agents=max,egreedy:epsilon=0.3",
		"title=50% of+it%26more#1":                     "&title=50%25%20of%2Bit%2526more%231",
		"title=a+b%26c%0A%3Cd%3E":                      "&title=a%20b%26c%20%3Cd%3E",
		"seed=1&seed=2":                                "&seed=2",
		"layers=-Trails":                               "&layers=-trails",
		"utility=1 0%0A0 1%0A%0A&prior=[.3, .7]":       "&prior=0.3,0.7&utility=1,0;0,1",
	} {
		want := parse(t, start+clean).String()
		if got := parse(t, typed).String(); got != want {
			t.Errorf("%q reads as %s, want %s", typed, got, want)
		}
	}
}

func TestBadValuesNameTheKeyAndWhatIsAllowed(t *testing.T) {
	t.Parallel()
	for link, words := range map[string][]string{
		"sead=7":                   {"sead", "no such key", "seed"},
		"seed":                     {"seed", "no value"},
		"v=2":                      {"v:", "one of 1"},
		"view=lern":                {"view", "lern", "learn, bandit, theory"},
		"cycles=10000001":          {"cycles", "1 to 10000000"},
		"cycles=2.5":               {"cycles", "whole number"},
		"runs=10001":               {"runs", "10000"},
		"horizon=5":                {"horizon", "1 to 4"},
		"strength=NaN":             {"strength", "not a number"},
		"strength=1,500":           {"strength", "1500 or 1.500"},
		"world=0.5,1.2":            {"world", "cell 2", "between 0 and 1"},
		"world=0.5,,0.5":           {"world", "cell 2"},
		"world=0.5xinf":            {"world", "prize"},
		"agents=max,greed":         {"agents", "greed", "randml"},
		"utility=1,2;3":            {"utility", "row 2"},
		"utility=1,inf":            {"utility", "not finite"},
		"prior=1,-1":               {"prior", "weights from 0"},
		"beta=1&info=1":            {"only one of beta, info and mean"},
		"panels=plain":             {"panels", "plain", "plane"},
		"panels=none":              {"panels", "at least one"},
		"moves=LRX":                {"moves", "L, S and R"},
		"axes=1,2,2":               {"axes", "three numbers"},
		"lesson=99":                {"lesson", "from 1 to"},
		"agents=" + many("max", 9): {"agents", "up to 8"},
		"world=" + many("1", 65):   {"world", "1 to 64"},
	} {
		_, err := spec.Parse(link)
		for _, word := range words {
			if err == nil || !strings.Contains(err.Error(), word) {
				t.Errorf("%.40s: the error %q lacks %q", link, err, word)
			}
		}
	}
}

func TestABadParameterIsExplainedWithoutTheListOfAgents(t *testing.T) {
	t.Parallel()
	_, err := spec.Parse("agents=max,egreedy:2")
	if err == nil || !strings.Contains(err.Error(), "from 0 to 1") ||
		strings.Contains(err.Error(), "randml") {
		t.Errorf("the error is %v", err)
	}
}

func many(item string, n int) string { return strings.Repeat(item+",", n-1) + item }

func TestLimitsAdmitTheirOwnValue(t *testing.T) {
	t.Parallel()
	parse(t, "cycles=1e7&runs=1e4&horizon=4&agents="+many("max", 8)+"&world="+many("1", 64))
	moves := start + "&moves="
	parse(t, moves+strings.Repeat("L", spec.MaxLength-len(moves)))
	if _, err := spec.Parse(
		moves + strings.Repeat("L", spec.MaxLength-len(moves)+1),
	); !errors.Is(
		err,
		spec.ErrTooLong,
	) {
		t.Errorf("a spec one byte too long gives %v", err)
	}
}

func TestChangesReachOnlyAsFarAsTheySay(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ from, change, want string }{
		{"seed=7&ends=ring", "cycles=5", "ends=ring&seed=7&cycles=5"},
		{"seed=7&ends=ring", "seed=", "ends=ring"},
		{"seed=7&world=1&horizon=3", "preset=paper", "preset=paper&seed=7"},
		{"preset=cloud&names=A,B&run=40&at=90&axes=1,0,2", "preset=mice", "preset=mice"},
		{"view=theory&info=0.1&branch=lower", "preset=die", "preset=die"},
		{"lesson=3&theme=dark", "preset=die", "preset=die&theme=dark"},
		{"preset=paper&p=0.3", "preset=paper", "preset=paper&p=0.3"},
		{"seed=7&theme=dark&layers=trails", "view=theory", "view=theory&theme=dark"},
		{"seed=7", "view=learn", "seed=7"},
		{"seed=7", "preset=trajectory-fig2", "view=experiment&preset=trajectory-fig2"},
		{"view=theory&beta=2", "info=0.1", "view=theory&info=0.1"},
	} {
		changes, _ := spec.Changes(c.change)
		before := parse(t, c.from)
		text := before.String()
		got, err := before.With(changes...)
		if want := parse(t, c.want); err != nil || got.String() != want.String() {
			t.Errorf("%s with %s is %s (%v), want %s", c.from, c.change, got, err, want)
		}
		if before.String() != text {
			t.Errorf("%s was changed in place", c.from)
		}
	}
}

func TestAGivenTableDropsThePresetsPrior(t *testing.T) {
	t.Parallel()
	if s := parse(
		t,
		"view=channel&utility=3,0;0,1",
	); spec.Prior.Of(s).Weights != nil ||
		spec.States.In(s) {
		t.Errorf("it kept the prior %s and the states %s", spec.Prior.Text(s), spec.States.Text(s))
	}
}

func TestAnExperimentsKeysHoldTheValuesThatItUses(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]string{
		"view=experiment":                           "30 p,0,0,0,p",
		"view=experiment&preset=cloud":              "30 none",
		"view=experiment&preset=cloud&runs=7":       "7 none",
		"view=experiment&world=0.5,0":               "30 none",
		"view=experiment&world=0.5,0&versus=0,0.25": "30 0,0.25",
	} {
		s := parse(t, link)
		if got := spec.Runs.Text(s) + " " + spec.Versus.Text(s); got != want {
			t.Errorf("%s has the runs and second world %s, want %s", link, got, want)
		}
	}
}

func TestOnlyAnotherProblemMakesASceneEdited(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]bool{
		"preset=safe":                         false,
		"preset=safe&beta=3&theme=dark":       false,
		"preset=safe&prior=1,2":               true,
		"view=channel&utility=2,0;0,1":        true,
		"preset=paper&seed=1&at=7&p=0.1":      false,
		"preset=paper&world=1,0":              true,
		"view=experiment&preset=cloud&runs=5": false,
		"data=mine.csv":                       true,
	} {
		if got := parse(t, link).Edited(); got != want {
			t.Errorf("%s is edited: %v, want %v", link, got, want)
		}
	}
}

func TestSetsExpandByView(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]spec.Set{
		"":                  {"world", "simplex", "plane"},
		"panels=-world":     {"simplex", "plane"},
		"panels=beta,world": {"world", "beta"},
		"panels=all,-plane": {"world", "simplex", "rate", "beta", "bounds"},
	} {
		if got := spec.Panels.Of(parse(t, text)); !slices.Equal(got, want) {
			t.Errorf("%q shows %v, want %v", text, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"world=0.8,px2,0,1/4x-1&p=0.1,0.2", "agents=max,egreedy:0.1:forget=0.02&names=a,,b",
		"utility=1,0;0,1&prior=1,2&beta=inf",
		"title=%E2%88%92+x&layers=-trails&lesson=1", "http://a/#moves=lsr&axes=1,0,2&turn=1,2",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, link string) {
		s, err := spec.Parse(link)
		if err != nil {
			return
		}
		again := parse(t, s.String())
		if again.String() != s.String() || !again.Same(s, s.View().Fields()...) {
			t.Errorf("%q is written as %s, which reads as %s", link, s, again)
		}
	})
}

func Example() {
	s, _ := spec.Parse("https://example.org/infotrail/#preset=paper&seed=7")
	s, _ = s.With(spec.P.To("1/5"))
	fmt.Println(s)
	fmt.Println(spec.Horizon.Of(s), spec.World.Of(s))
	// Output:
	// v=1&view=learn&preset=paper&p=0.2&seed=7
	// 2 p,0,p,0,p
}

func TestEveryKeyTakesItsOwnDefault(t *testing.T) {
	t.Parallel()
	for _, view := range spec.Views {
		for _, key := range view.Fields() {
			if _, err := spec.Parse("view=" + view.Name + "&" + key.Name + "=" + key.Default); err != nil {
				t.Error(err)
			}
		}
	}
}
