package channel_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openData(t testing.TB, link string, data *table.Data) *scene.Scene {
	t.Helper()
	if data != nil {
		data.Name = "table.csv"
		link += "&data=table.csv"
	}
	s, err := scene.Open("view=channel&"+link, data)
	must(t, err)
	s.Resize(1280, 560, 1)
	return s
}

func open(t testing.TB, link string) *scene.Scene { return openData(t, link, nil) }

func optimum(s *scene.Scene) report.AgentReadout { return s.Readout().Agents[0] }

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func entropy(p float64) float64 { return -p*math.Log(p) - (1-p)*math.Log(1-p) }

func series(s *scene.Scene, name string) (rows [][]any) {
	for row := range s.Table().Rows {
		if row[0] == name {
			rows = append(rows, slices.Clone(row))
		}
	}
	return rows
}

func texts(s *scene.Scene) string {
	p, _ := s.Frame()
	var all []string
	for _, op := range slices.Concat(p.Back.Ops, p.Front.Ops) {
		if op.Kind == draw.TextOp && op.TextStyle.Color.A > 0 {
			all = append(all, op.Text)
		}
	}
	return strings.Join(all, "\n")
}

func handle(t testing.TB, s *scene.Scene, id string) draw.Rect {
	t.Helper()
	for _, h := range s.Handles() {
		if h.ID == id {
			return h.Rect
		}
	}
	t.Fatalf("no handle %q", id)
	return draw.Rect{}
}

func drag(t *testing.T, s *scene.Scene, id string, by draw.Point) {
	t.Helper()
	from := handle(t, s, id).Centre()
	s.PointerDown(from)
	s.PointerMove(from.Add(by))
	must(t, s.PointerUp(from.Add(by)))
}

// The binary decision is Hamming distortion: I = H(0.3) − H(1 − U), at β = ln(U/(1 − U)).
func TestBinaryDecisionFollowsItsClosedForm(t *testing.T) {
	t.Parallel()
	beta, info := spec.Format(math.Log(9)), spec.Format(entropy(0.3)-entropy(0.1))
	for _, link := range []string{"mean=0.9", "beta=" + beta, "info=" + info} {
		s := open(t, link)
		near(t, link+": U", optimum(s).Mean, 0.9, 1e-8)
		near(t, link+": I", optimum(s).Info, entropy(0.3)-entropy(0.1), 1e-8)
		near(t, link+": P(umbrella)", optimum(s).Measure[0], (0.3-0.1)/0.8, 1e-6)
		near(t, link+": Gibbs chance", series(s, "gibbs")[0][9].(float64), 0.9, 1e-7)
	}
	s := open(t, "")
	for _, row := range series(s, "curve") {
		if mean := row[3].(float64); mean < 1 {
			near(t, "I on the curve", row[2].(float64), entropy(0.3)-entropy(1-mean), 1e-7)
		}
	}
	var means []float64
	for _, row := range series(s, "deterministic") {
		means = append(means, spec.Round(row[3].(float64), 9))
	}
	if !slices.Equal(means, []float64{0.7, 0.3, 1, 0}) {
		t.Errorf("the deterministic rules earn %v", means)
	}
}

func TestSafeActionGivesAStraightPiece(t *testing.T) {
	t.Parallel()
	s := open(t, "preset=safe")
	// A bet breaks even with saving where (e^10β + 1)/2 = e^7β, and the piece has the slope 1/β.
	beta := series(s, "optimal")[0][1].(float64)
	near(t, "the bet's advantage", (math.Exp(10*beta)+1)/2-math.Exp(7*beta), 0, 1e-6)
	near(t, "U", optimum(s).Mean, 7+0.15/beta, 1e-6)
	text := texts(s)
	if !strings.Contains(text, "straight piece") ||
		!strings.Contains(text, "best deterministic rule earns 7.") {
		t.Errorf("the picture says:\n%s", text)
	}
}

func TestEveryWayOfMovingThePointStaysOnTheCurve(t *testing.T) {
	t.Parallel()
	for _, id := range []string{"beta", "info", "mean", "optimum"} {
		s := open(t, "")
		last := optimum(s).Mean
		for _, move := range []func(){
			func() { drag(t, s, id, draw.Pt(20, 0)) },
			func() { must(t, s.Nudge(id, draw.Pt(1, 0))) },
		} {
			move()
			got := optimum(s)
			near(t, id+": I", got.Info, entropy(0.3)-entropy(1-got.Mean), 1e-8)
			if got.Mean <= last {
				t.Errorf("%s: U went from %v to %v", id, last, got.Mean)
			}
			last = got.Mean
		}
		drag(t, s, id, draw.Pt(2000, 0))
		near(t, id+": U at the end", optimum(s).Mean, 1, 1e-12)
		drag(t, s, id, draw.Pt(-2000, 100))
		near(t, id+": U at the start", optimum(s).Mean, 0.7, 1e-12)
	}
}

func TestClickOnARailMovesThePoint(t *testing.T) {
	t.Parallel()
	s := open(t, "")
	at := handle(t, s, "mean").Centre().Add(draw.Pt(40, 0))
	s.PointerDown(at)
	must(t, s.PointerUp(at))
	near(t, "the knob", handle(t, s, "mean").Centre().X, at.X, 2)
}

func TestTypedInformationIsInTheUnitShown(t *testing.T) {
	t.Parallel()
	s := open(t, "units=bits")
	must(t, s.Commit("info-value", []string{"0,5"}))
	near(t, "I", optimum(s).Info, math.Ln2/2, 1e-9)
}

func TestPriorBars(t *testing.T) {
	t.Parallel()
	s := open(t, "preset=safe&utility=1,0;0,1;0,0&prior=2,1,1&mean=0.7")
	must(t, s.Nudge("prior-1", draw.Pt(10, 0)))
	if got := s.Readout().Prior; !slices.Equal(got, []float64{0.6, 0.2, 0.2}) {
		t.Errorf("the prior is %v", got)
	}
	drag(t, s, "prior-3", draw.Pt(1000, 0)) // no rule now has the mean 0.7
	near(t, "P(3)", s.Readout().Prior[2], 1, 0)
	must(t, s.Nudge("prior-3", draw.Pt(-20, 0)))
	near(t, "P(1)", s.Readout().Prior[0], 0.1, 1e-12)
}

func TestEditsLeaveNoKeyBehind(t *testing.T) {
	t.Parallel()
	s := open(t, "mean=0.95")
	commit := func(id string, values ...string) func() error {
		return func() error { return s.Commit(id, values) }
	}
	press := func(id string) func() error { return func() error { return s.Nudge(id, draw.Point{}) } }
	for _, step := range []struct {
		do   func() error
		want string
	}{
		{commit("cell-2-2", "0,5"), "1,0;0,0.5 0.3,0.7 rain,dry umbrella,sun hat"},
		{press("add-state"), "1,0;0,0.5;0,0 0.3,0.7,0.5 rain,dry umbrella,sun hat"},
		{press("add-action"), "1,0,0;0,0.5,0;0,0,0 0.3,0.7,0.5 rain,dry umbrella,sun hat"},
		{
			commit("state-3", "snow, ice", "50%", "1 2 3"),
			"1,0,0;0,0.5,0;1,2,3 0.2,0.3,0.5 rain,dry,snow; ice umbrella,sun hat",
		},
		{commit("action-1", "umbrella", ""), "0,0;0.5,0;2,3 0.2,0.3,0.5 rain,dry,snow; ice sun hat"},
		{commit("state-1", "rain", "0.2", ""), "0.5,0;2,3 0.3,0.5 dry,snow; ice sun hat"},
		{press("remove-state"), "0.5,0 0.3 dry sun hat"},
		{commit("table", "1\t2\n3\t4\n5\t6", "0.3", "dry", "a,b"), "1,2;3,4;5,6 0.3,0.3,0.3 dry a,b"},
		{press("remove-action"), "1;3;5 0.3,0.3,0.3 dry a"},
	} {
		must(t, step.do())
		now := s.Spec()
		if got := spec.Utility.Text(now) + " " + priorAndNames(now); got != step.want {
			t.Fatalf("got %q, want %q", got, step.want)
		}
		if again := open(t, now.String()); texts(again) != texts(s) {
			t.Fatalf("%s reopens as another picture", now)
		}
	}
	if err := s.Commit("action-1", []string{"a", ""}); err == nil {
		t.Error("the last action was removed")
	}
}

func TestMismatchedLinksNameTheKey(t *testing.T) {
	t.Parallel()
	for link, key := range map[string]string{
		"prior=1,2,3": "prior", "states=a,b,c": "states", "actions=a,b,c": "actions",
		"mean=2": "mean", "beta=-1": "beta", "info=-1": "info",
	} {
		var refusal *spec.Error
		_, err := scene.Open("view=channel&"+link, nil)
		if !errors.As(err, &refusal) || refusal.Key != key {
			t.Errorf("%s: got %v, want an error that names %s", link, err, key)
		}
	}
}

func TestEdgeTables(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		link       string
		info, mean float64
	}{
		{"utility=2,2;2,2&beta=3", 0, 2},
		{"utility=1,3,2&info=1", 0, 3},
		{"utility=1;2;6", 0, 3},
		{"utility=1,1,0;0,1,1&beta=inf", 0, 1},
		{"utility=1,0;0,1;9,-9&prior=1,1,0&info=5", math.Ln2, 1},
		{"utility=1e15,0;0,1e15&prior=flat&mean=9e14", math.Ln2 - entropy(0.1), 9e14},
		{"utility=1e-15,0;0,1e-15&prior=flat&mean=9e-16", math.Ln2 - entropy(0.1), 9e-16},
	} {
		s := open(t, c.link)
		near(t, c.link+": I", optimum(s).Info, c.info, 1e-8)
		near(t, c.link+": U", optimum(s).Mean/c.mean, 1, 1e-8)
		if text := texts(s); !strings.Contains(text, "converged: duality gap") {
			t.Errorf("%s says:\n%s", c.link, text)
		}
	}
}

func TestHoverNamesADeterministicRule(t *testing.T) {
	t.Parallel()
	s := open(t, "")
	s.PointerMove(handle(t, s, "deterministic-1").Centre())
	if text := texts(s); !strings.Contains(text, "rain\n→ umbrella\ndry\n→ sun hat") {
		t.Errorf("the picture says:\n%s", text)
	}
	if text := texts(open(t, "preset=estimation")); !strings.Contains(text, "a sample") {
		t.Errorf("a sample is not called one:\n%s", text)
	}
}

func TestLayersMoveNothing(t *testing.T) {
	t.Parallel()
	all := open(t, "preset=safe")
	for _, layer := range []string{"curve", "gibbs", "deterministic"} {
		s := open(t, "preset=safe&layers=-"+layer)
		if handle(t, s, "optimum") != handle(t, all, "optimum") || texts(s) == texts(all) {
			t.Errorf("hiding %s moved the point, or hid nothing", layer)
		}
	}
}

func TestSweepRunsAlongTheCurve(t *testing.T) {
	t.Parallel()
	s := open(t, "")
	for _, at := range []float64{0, 0.5, 1} {
		must(t, s.Change(s.View().(view.Sweep).Sweep(at)...))
		near(t, "I", optimum(s).Info, at*entropy(0.3), 2e-3)
	}
}

// guessing is the table that pays 1 for naming the one of n states.
func guessing(n int) *table.Data {
	m := &table.Matrix{}
	for s := range n {
		m.Utility = append(m.Utility, make([]float64, n))
		m.Utility[s][s] = 1
	}
	return &table.Data{Name: "guessing.csv", Matrix: m}
}

func TestLargeTableIsAJobThatKeepsItsCurve(t *testing.T) {
	t.Parallel()
	const n = 100
	s := openData(t, "", guessing(n))
	if s.Progress() == 1 || !strings.Contains(texts(s), "not yet solved") {
		t.Fatal("a large table was solved as it opened")
	}
	must(t, s.Finish(context.Background(), nil))
	before := handle(t, s, "optimum")
	must(t, s.Set("mean=0.8"))
	if s.Progress() < 0.9 || handle(t, s, "optimum").X <= before.X {
		t.Errorf("at progress %v the point has not moved at once", s.Progress())
	}
	must(t, s.Finish(context.Background(), nil))
	near(t, "I, by Fano's equality", optimum(s).Info, math.Log(n)-entropy(0.2)-0.2*math.Log(n-1), 1e-7)
	must(t, s.Set("theme=dark&units=bits"))
	if s.Progress() != 1 {
		t.Error("a change of theme lost the results")
	}
}

// squaredError is the table of estimating one of n evenly spaced states.
func squaredError(n int) [][]float64 {
	utility := make([][]float64, n)
	for s := range n {
		for a := range n {
			utility[s] = append(utility[s], float64(-(s-a)*(s-a)))
		}
	}
	return utility
}

func BenchmarkDrag(b *testing.B) {
	guessingTen := spec.FormatRows(guessing(10).Matrix.Utility)
	for _, c := range []struct {
		name, link, id string
		data           *table.Data
	}{
		{"point", "", "optimum", nil}, {"prior", "", "prior-1", nil},
		{"estimation point", "preset=estimation", "optimum", nil},
		{"estimation prior", "preset=estimation", "prior-4", nil},
		{"512 point", "", "optimum", guessing(512)},
		{"10 by 10 prior", "utility=" + spec.FormatRows(squaredError(10)), "prior-4", nil},
		{"10 by 10 guessing prior", "utility=" + guessingTen, "prior-4", nil},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := openData(b, c.link, c.data)
			must(b, s.Finish(context.Background(), nil))
			from := handle(b, s, c.id).Centre()
			s.PointerDown(from)
			for i := 0; b.Loop(); i++ {
				s.PointerMove(from.Add(draw.Pt(float64(i%20*2), 0)))
				s.Frame()
			}
		})
	}
}

func BenchmarkFigure(b *testing.B) {
	for b.Loop() {
		open(b, "preset=estimation").Frame()
	}
}
