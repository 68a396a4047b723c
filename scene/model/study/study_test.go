package study_test

import (
	"testing"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/experiment"
)

func plan(t *testing.T, cache *model.Cache, link string, judging study.Judging) *study.Plan {
	t.Helper()
	s, err := spec.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	if s, err = config.AsExperiment(s); err != nil {
		t.Fatal(err)
	}
	c, err := config.Experiment(s, spec.Panels.Of(s), judging)
	if err != nil {
		t.Fatal(err)
	}
	p, err := study.New(cache, c)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestASpecOfAnotherViewFollowsTheExperimentsRules(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]struct{ runs, worlds int }{
		"preset=cloud":                                {30, 1},
		"preset=cloud&runs=7":                         {7, 1},
		"view=learn&preset=trajectory-fig2":           {30, 2},
		"view=learn&preset=trajectory-fig2&world=p,p": {30, 1},
		"world=p,p&versus=p,0&panels=simplex":         {30, 2},
	} {
		p := plan(t, nil, link, study.Never)
		if p.Common.Runs != want.runs || len(p.Studies) != want.worlds || len(p.Claimed) != 3 {
			t.Errorf("%s gives %+v, want %+v and every claim", link, p.Config, want)
		}
	}
}

func TestAWalkRunsJustBesideRewardsThatCanBeJudgedAtOneRate(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		keys    string
		judging study.Judging
		jobs    int
	}{
		{"", study.AtPaperSettings, 2},
		{"", study.Never, 1},
		{"&cycles=50", study.AtPaperSettings, 1},
		{"&cycles=50", study.AtAnySettings, 2},
		{"&p=0.1,0.2", study.AtAnySettings, 1},
		{"&agents=max", study.AtAnySettings, 1},
	} {
		cache := model.NewCache()
		plan(t, cache, "preset=trajectory-fig2&versus=none"+c.keys, c.judging)
		if got := len(cache.Jobs()); got != c.jobs {
			t.Errorf("%+v has %d jobs", c, got)
		}
	}
}

func TestAnotherSecondWorldKeepsTheRunsOfTheFirst(t *testing.T) {
	t.Parallel()
	const link = "view=experiment&runs=2&cycles=20&world=p,0&versus="
	cache := model.NewCache()
	first := plan(t, cache, link+"p,p", study.Never)
	if err := first.Run(t.Context(), 1, nil, func(float64) {}); err != nil {
		t.Fatal(err)
	}
	if got := plan(t, model.NewCache(cache), link+"0,p", study.Never).Progress(); got != 0.5 {
		t.Errorf("the new plan starts at %v", got)
	}
}

func TestARangeOnlyGrowsUntilTheLastRun(t *testing.T) {
	t.Parallel()
	p := plan(t, nil, "preset=trajectory-fig3", study.Never)
	var last study.Range
	for ; p.Progress() < 1; p.Work() {
		now := p.Range(experiment.Percent)
		if now.Low > last.Low || now.High < last.High {
			t.Fatalf("the range shrinks from %v to %v", last, now)
		}
		last = now
	}
	if last.High == 0 {
		t.Error("no range was seen on the way")
	}
}
