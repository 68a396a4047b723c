package experiment_test

import (
	"context"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t testing.TB, link string) *scene.Scene {
	t.Helper()
	s, err := scene.Open("view=experiment&"+link, nil)
	must(t, err)
	s.Resize(1280, 560, 1)
	return s
}

func open(t testing.TB, link string) *scene.Scene {
	t.Helper()
	s := start(t, link)
	must(t, s.Finish(context.Background(), nil))
	return s
}

func rows(table report.Table) (all [][]any) {
	for row := range table.Rows {
		all = append(all, slices.Clone(row))
	}
	return all
}

func texts(s *scene.Scene) string {
	p, _ := s.Frame()
	var all []string
	for _, op := range slices.Concat(p.Back.Ops, p.Front.Ops) {
		if op.Kind == draw.TextOp {
			all = append(all, op.Text)
		}
	}
	return strings.Join(all, "\n")
}

func says(t *testing.T, s *scene.Scene, want string) {
	t.Helper()
	if text := texts(s); !strings.Contains(text, want) {
		t.Errorf("%s does not say %q:\n%s", s.Spec(), want, text)
	}
}

func TestPageAndCommandGiveTheSameNumbers(t *testing.T) {
	t.Parallel()
	const link = "preset=paper&p=0.1,0.5&cycles=200"
	parsed, err := spec.Parse(link)
	must(t, err)
	parsed, err = config.AsExperiment(parsed)
	must(t, err)
	c, err := config.Experiment(parsed, spec.Panels.Of(parsed), study.Never)
	must(t, err)
	plan, err := study.New(nil, c)
	must(t, err)
	must(t, plan.Run(t.Context(), 3, nil, func(float64) {}))
	table := report.Experiment(plan, report.ExperimentLabels(plan), false)
	got := rows(table)
	const want = "agent,p,runs,cycles,reward_mean,reward_sd,percent_mean,percent_sd," +
		"info_mean,info_sd,against,margin,margin_low,margin_high,verdict"
	if head := strings.Join(table.Head, ","); head != want {
		t.Errorf("the header is %s", head)
	}
	if len(got) != 6 || got[0][2] != 30 || !reflect.DeepEqual(got, rows(open(t, link).Table())) {
		t.Errorf("the plan gives %v, which the view does not", got)
	}
}

func TestGivenWorldWinsOverThePatterns(t *testing.T) {
	t.Parallel()
	both := open(t, "cycles=10").Table()
	if all := rows(both); both.Head[10] != "world" || len(all) != 6 || all[5][10] != "p,0,0,0,p" {
		t.Errorf("the preset gives %v", all)
	}
	// One cell that is always refilled pays its prize in every cycle, whatever the agent does.
	s := open(t, "preset=trajectory-fig3&world=1x2&agents=max&baseline=1&panels=all")
	want := [][]any{
		{"max", "", 30, 1000, 2000.0, 0.0, 100.0, 0.0, 0.0, 0.0, "", "", "", "", ""},
		{
			"uniform", "", 30, 1000, 2000.0, 0.0, 100.0, 0.0, 0.0, 0.0,
			"max", 0.0, 0.0, 0.0, "too close to call",
		},
	}
	if got := rows(s.Table()); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	says(t, s, "Random walk")
	says(t, s, "100.0%")
}

func TestOneCellPaysItsRate(t *testing.T) {
	t.Parallel()
	s := open(t, "world=p&p=0.2,0.5&agents=noisy&cycles=400&runs=100")
	for _, row := range rows(s.Table()) {
		p := row[1].(float64)
		sd := math.Sqrt(400 * p * (1 - p))
		if math.Abs(row[4].(float64)-400*p) > 4*sd/10 || math.Abs(row[5].(float64)/sd-1) > 0.3 {
			t.Errorf("%v is not binomial", row)
		}
	}
}

func TestVerdictsNeedThePapersSetting(t *testing.T) {
	t.Parallel()
	for link, why := range map[string]string{
		"world=p,p":        "about the cells",
		"agents=max,noisy": "all three must run",
		"cycles=100":       "Figure 2.2 has 3,000 cycles",
		"p=0.2":            "p = 0.1",
		"runs=9":           "at least 10 runs",
		"flip=5":           "does not change",
	} {
		s := open(t, link)
		says(t, s, why)
		if strings.Contains(texts(s), "holds") {
			t.Errorf("%s has a verdict", link)
		}
	}
}

func TestVerdictsFollowTheRuns(t *testing.T) {
	t.Parallel()
	says(t, open(t, ""), "Noisy collects more than Greedy\n✓ holds")
	says(t, open(t, "names=A,B"), "B collects more than A\n✓ holds")
	// Greedy sits still, so its cell tells nothing.
	says(t, open(t, "preset=trajectory-fig4"), "than Greedy\n✗ fails")
	for _, link := range []string{"layers=-verdicts", "reveal=0.5"} {
		if strings.Contains(texts(open(t, link)), "holds") {
			t.Errorf("%s shows a verdict", link)
		}
	}
}

func TestOtherReadingIsOnePressAway(t *testing.T) {
	t.Parallel()
	s := open(t, "cycles=10")
	must(t, s.Nudge("reading", draw.Point{}))
	if now := s.Spec(); spec.Under.Of(now) || spec.Memory.Of(now) != 1 {
		t.Errorf("the spec is %s", now)
	}
	says(t, s, "No prizes appear under the agent")
	must(t, s.Nudge("reading", draw.Point{}))
	says(t, s, "Prizes can appear under the agent")
}

func TestPresentationKeepsTheResults(t *testing.T) {
	t.Parallel()
	s := open(t, "preset=trajectory-fig3")
	for _, change := range []string{
		"theme=dark", "preset=trajectory-fig4", "panels=all&units=bits&names=A", "follow=0.5",
	} {
		must(t, s.Set(change))
		if s.Progress() != 1 {
			t.Errorf("%s lost the results", change)
		}
	}
	must(t, s.Nudge("percent-0-0", draw.Point{}))
	says(t, s, "p = 1/100")
	must(t, s.Set("seed=2"))
	if s.Progress() != 0 {
		t.Error("another seed kept the results")
	}
}

func TestResultsStreamInAndEndAtTheSamePicture(t *testing.T) {
	t.Parallel()
	s := start(t, "preset=trajectory-fig3")
	says(t, s, "0 of 30 runs")
	job := s.View().(model.Job)
	for width := 1281.0; job.Progress() < 1; width++ {
		job.Work()
		s.Resize(width, 560, 1)
		s.Frame()
	}
	s.Resize(1280, 560, 1)
	if texts(s) != texts(open(t, "preset=trajectory-fig3")) {
		t.Error("the picture depends on what was drawn on the way")
	}
}

func TestHoverGivesTheNumbers(t *testing.T) {
	t.Parallel()
	s := open(t, "world=1x2&agents=max&cycles=60")
	s.Focus("reward-0-30")
	p, _ := s.Frame()
	var tooltip []string
	for _, op := range p.Front.Ops {
		if op.Kind == draw.TextOp {
			tooltip = append(tooltip, op.Text)
		}
	}
	slices.Sort(tooltip)
	if !slices.Equal(tooltip, []string{"0", "120", "Cycle 60", "Greedy", "mean", "st. dev."}) {
		t.Errorf("the tooltip says %q", tooltip)
	}
}

func TestAClickOnARateFollowsItOnAPhoneToo(t *testing.T) {
	t.Parallel()
	s := open(t, "preset=trajectory-fig3&versus=none&runs=2&cycles=50&panels=reward,percent")
	s.Resize(320, 600, 1)
	handles := s.Handles()
	first := slices.IndexFunc(handles, func(h scene.Handle) bool { return h.ID == "percent-0-0" })
	at := handles[first].Rect.Centre()
	s.PointerDown(at)
	must(t, s.PointerUp(at))
	if got := spec.Follow.Of(s.Spec()); got != 0.01 {
		t.Errorf("the rate followed is %v", got)
	}
}

func TestHiddenLayersMoveNoHandle(t *testing.T) {
	t.Parallel()
	places := func(link string) map[string]draw.Rect {
		found := map[string]draw.Rect{}
		for _, handle := range open(t, link).Handles() {
			found[handle.ID] = handle.Rect
		}
		return found
	}
	shown := places("runs=10")
	for id, place := range places("runs=10&layers=none") {
		if place != shown[id] {
			t.Errorf("%s moves from %v to %v", id, shown[id], place)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	for link, key := range map[string]string{
		"agents=you": "agents:",
		"baseline=1&agents=max,max,max,max,max,max,max,max": "baseline:",
		"runs=10000&cycles=200000":                          "limit",
	} {
		_, err := scene.Open("view=experiment&"+link, nil)
		if err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%s: got %v", link, err)
		}
	}
}

func BenchmarkFigure(b *testing.B) {
	for b.Loop() {
		open(b, "preset=trajectory-fig3").Frame()
	}
}

func BenchmarkReveal(b *testing.B) {
	s := open(b, "preset=trajectory-fig3")
	for i := 0; b.Loop(); i++ {
		must(b, s.Change(s.View().(view.Sweep).Sweep(float64(i%50)/50)...))
		s.Frame()
	}
}

func TestTheDescriptionIsInTheUnitShown(t *testing.T) {
	t.Parallel()
	s := open(t, "preset=trajectory-fig4&runs=10&units=bits")
	text, table := s.Describe()
	all := text + strings.Join(table.Head, " ")
	if strings.Contains(all, "nats") || !strings.Contains(text, "bits") {
		t.Errorf("in bits the description is %q", all)
	}
	nats := rows(s.Table())[1][slices.Index(s.Table().Head, "info_mean")].(float64)
	got, want := rows(table)[1][4].(string), plot.Number(nats/math.Ln2, 3)
	if !strings.HasPrefix(got, want+" ±") {
		t.Errorf("I(x; y) is %s, want %s", got, want)
	}
}

func TestNoChangeLeavesStaleResults(t *testing.T) {
	t.Parallel()
	changes := map[*spec.Field]string{
		spec.Agents.Field: "max,gibbs,noisy", spec.Baseline.Field: "1", spec.Names.Field: "A",
		spec.Memory.Field: "1", spec.Forget.Field: "0.2",
		spec.World.Field: "p,p,0", spec.Versus.Field: "0,p", spec.P.Field: "0.4",
		spec.Ends.Field: "ring", spec.Under.Field: "0",
		spec.Avoid.Field: "0.8", spec.Flip.Field: "20",
		spec.Seed.Field: "2", spec.Cycles.Field: "70", spec.Runs.Field: "4",
		spec.Follow.Field: "1", spec.Reveal.Field: "0.5",
		spec.Kind.Field: "bandit", spec.Arms.Field: "0.1,0.9", spec.Levels.Field: "0,2",
		spec.Against.Field: "noisy", spec.Bars.Field: "ci",
		spec.Vary.Field: "forget", spec.Values.Field: "0.1,0.3",
	}
	for _, link := range []string{
		"runs=3&cycles=80&p=0.3&world=p,0,0,p,0&versus=p,0,0",
		"runs=3&cycles=80&arms=0.3,0.5&agents=egreedy,noisy&vary=epsilon&values=0.1,0.2",
	} {
		checkChanges(t, link, changes)
	}
}

// checkChanges makes each change to a finished scene, and compares it with its link opened anew.
func checkChanges(t *testing.T, link string, changes map[*spec.Field]string) {
	for _, key := range start(t, link).Spec().View().Keys {
		if changes[key] == "" {
			t.Fatalf("no change of %s is tried", key.Name)
		}
		s := open(t, link)
		must(t, s.Change(key.To(changes[key])))
		must(t, s.Finish(t.Context(), nil))
		if !reflect.DeepEqual(rows(s.Table()), rows(open(t, s.Spec().String()).Table())) {
			t.Errorf("after a change of %s the results are not those of its link", key.Name)
		}
	}
}
