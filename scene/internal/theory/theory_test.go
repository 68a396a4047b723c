package theory_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
)

// closedForms give Ψ and U at β, by preset.
var closedForms = map[string]func(b float64) (psi, mean float64){
	"three": func(b float64) (float64, float64) {
		return b + math.Log((1+2*math.Cosh(b))/3), 1 + 2*math.Sinh(b)/(1+2*math.Cosh(b))
	},
	"interval": func(b float64) (float64, float64) {
		return math.Log(math.Sinh(b) / b), 1/math.Tanh(b) - 1/b
	},
	"binary":   func(b float64) (float64, float64) { return math.Log(math.Cosh(b)), math.Tanh(b) },
	"gaussian": func(b float64) (float64, float64) { return math.Log(math.Pi/b) / 2, -1 / (2 * b) },
}

func onCurve(s scenetest.Scene, form string, row map[string]float64) {
	psi, mean := closedForms[form](row["beta"])
	s.Near("Ψ", row["psi"], psi, 1e-9)
	s.Near("U", row["mean"], mean, 1e-9)
	s.Near("I", row["info"], row["beta"]*mean-psi, 1e-9)
	s.Near("Φ", row["phi"], -psi/row["beta"], 1e-9)
}

func TestDragsLandAndTheOthersFollow(t *testing.T) {
	t.Parallel()
	holds := map[string]*spec.Field{
		"beta": spec.Beta.Field, "info": spec.Info.Field, "mean": spec.Mean.Field,
		"mean-point": spec.Beta.Field, "info-point": spec.Mean.Field,
		"psi-point": spec.Beta.Field, "phi-point": spec.Beta.Field,
	}
	for preset := range closedForms {
		for id, key := range holds {
			for _, dx := range []float64{-17, 13} {
				s := scenetest.Open(t, "panels=tracks,mean,info,psi,phi&preset="+preset)
				to := s.At(id).Add(draw.Pt(dx, 0))
				s.Drag(id, to)
				s.Near(id+"'s place", s.At(id).X, to.X, 1)
				if text := key.Text(s.Spec()); !key.Given(s.Spec()) || len(text) > 6 {
					t.Errorf("dragging %s wrote %s", id, s.Spec())
				}
				onCurve(s, preset, s.Row("optimum"))
			}
		}
	}
}

func TestTracksReachBothEnds(t *testing.T) {
	t.Parallel()
	for _, id := range []string{"beta", "info", "mean"} {
		for _, sign := range []float64{-1, 1} {
			s := scenetest.Open(t, "view=theory")
			s.Drag(id, s.At(id).Add(draw.Pt(400*sign, 0)))
			row := s.Row("optimum")
			s.Near("β", row["beta"], math.Inf(int(sign)), 0)
			s.Near("I", row["info"], math.Log(3), 1e-12)
			s.Near("U", row["mean"], 1+sign, 0)
			s.Must(s.Nudge(id, draw.Pt(-sign, 0)))
			if math.IsInf(s.Row("optimum")["beta"], 0) {
				t.Errorf("a key does not bring %s back from %s", id, s.Spec())
			}
		}
	}
}

func TestAClickOnARailMovesItsKnob(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "view=theory")
	to := s.At("mean").Sub(draw.Pt(150, 0))
	s.PointerDown(to)
	s.Must(s.PointerUp(to))
	s.Near("the knob", s.At("mean").X, to.X, 1)
}

func TestMeasuresFollowThePointer(t *testing.T) {
	t.Parallel()
	for link, ids := range map[string][]string{
		"preset=three": {"prior", "measure"}, "preset=four": {"prior", "measure"},
		"preset=three&triangle=right&alpha=2": {"prior", "measure"},
		"preset=two":                          {"prior", "measure"},
		"preset=die":                          {"prior-2", "measure-5"},
	} {
		for _, id := range ids {
			s, by := scenetest.Open(t, link), draw.Pt(-12, 9)
			switch link {
			case "preset=two":
				by.Y = 0
			case "preset=die":
				by.X = 0
			}
			to := s.At(id).Add(by)
			s.Drag(id, to)
			s.Near(id+"'s distance from the pointer", s.At(id).Sub(to).Len(), 0, 1)
		}
	}
}

func TestTheOptimumSlidesAlongTheTrajectory(t *testing.T) {
	t.Parallel()
	for _, beta := range []float64{-2, -0.4, 0.3, 2.5} {
		to := scenetest.Open(t, fmt.Sprint("view=theory&beta=", beta)).At("optimum")
		s := scenetest.Open(t, "view=theory")
		s.Drag("optimum", to)
		s.Near("β", s.Row("optimum")["beta"], beta, 0.011)
	}
}

func TestAPriorDraggedOffTheSimplexKeepsEveryOutcome(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "view=theory&mean=1.9&measure=1,3,1")
	s.Drag("prior", draw.Pt(-500, 900))
	if got := spec.Prior.Text(s.Spec()); got != "0.99,0.005,0.005" {
		t.Errorf("the prior is %s", got)
	}
}

func TestEveryDragHasAKey(t *testing.T) {
	t.Parallel()
	for _, preset := range spec.Views[1].Presets() {
		link := "preset=" + preset.Value
		for _, h := range scenetest.Open(t, link).Handles() {
			if h.Drag == nil {
				continue
			}
			s := scenetest.Open(t, link)
			before := s.Spec().String()
			s.Must(s.Nudge(h.ID, draw.Pt(1, 0)))
			if s.Spec().String() == before {
				t.Errorf("%s: a key does not move %s", link, h.ID)
			}
			if moved := s.At(h.ID).Sub(h.Rect.Centre()); h.ID != "turn" && moved.Len() > 15 {
				t.Errorf("%s: one key moves %s by %v", link, h.ID, moved)
			}
		}
	}
}

func TestTheLevelLinesTouchAtTheOptimum(t *testing.T) {
	t.Parallel()
	theme := plot.NewTheme("light", "nats", false)
	for _, keys := range []string{
		"", "beta=-0.7", "prior=5,2,1&utility=3,-1,4&info=0.2",
		"alpha=0.3&triangle=right", "alpha=2&beta=0.5",
	} {
		s := scenetest.Open(t, "view=theory&panels=simplex&"+keys)
		level, ring := s.Lines(widget.UtilityColor(theme))[0], s.Lines(widget.InfoColor(theme))[0]
		s.Touches(level, ring, s.At("optimum"))
	}
}

func TestTheTangentOfPsiMeetsTheAxisAtMinusI(t *testing.T) {
	t.Parallel()
	theme := plot.NewTheme("light", "nats", false)
	s := scenetest.Open(t, "preset=binary&panels=psi")
	tangent, drop := s.Lines(widget.UtilityColor(theme))[0], s.Lines(widget.InfoColor(theme))[0]
	at := s.At("psi-point")
	s.Touches(tangent, s.Lines(theme.Ink)[0], at)
	s.Near("the intercept's distance from the tangent",
		plot.Distance(drop[1], tangent[0], tangent[1]), 0, 1e-6)
	psi, mean := closedForms["binary"](1)
	s.Near("I over Ψ, in pixels", (drop[1].Y-drop[0].Y)/(drop[0].Y-at.Y), (mean-psi)/psi, 1e-9)
}

func TestWasteIsTheDivergenceFromTheOptimumWithTheSameMean(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "view=theory&measure=0.1,0.5,0.4&mean=1.3")
	free, best, waste := s.Row("measure"), s.Row("optimum"), 0.0
	for _, p := range []string{"p1", "p2", "p3"} {
		waste += free[p] * math.Log(free[p]/best[p])
	}
	s.Near("the waste", free["waste"], waste, 1e-12)
	s.Must(s.Set(fmt.Sprint("info=", free["info"])))
	s.Near("the shortfall", free["shortfall"], s.Row("optimum")["mean"]-1.3, 1e-12)
}

func TestTheFiguresCurvesAreTheClosedForms(t *testing.T) {
	t.Parallel()
	for preset, want := range map[string]int{
		"duality-fig1": 2, "trajectory-fig1": 2, "duality-fig2": 1, "duality-fig3": 1,
	} {
		s, families := scenetest.Open(t, "preset="+preset), map[string]bool{}
		for row := range s.Table().Rows {
			if beta, _ := row[2].(float64); row[0] == "curve" && beta != 0 && math.Abs(beta) < 100 {
				form := strings.Replace(row[1].(string), "finite", "three", 1)
				families[form] = true
				onCurve(s, form, map[string]float64{
					"beta": beta, "info": row[3].(float64), "mean": row[4].(float64),
					"psi": row[5].(float64), "phi": row[6].(float64),
				})
			}
		}
		if len(families) != want {
			t.Errorf("%s has the curves of %v", preset, families)
		}
	}
}

func TestEdgeCases(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string][2]float64{ // I and U
		"utility=1,1,1":                 {0, 1},
		"utility=7":                     {0, 7},
		"utility=0,2,2&info=9":          {math.Log(1.5), 2},
		"prior=1,1,0&beta=inf":          {math.Ln2, 1},
		"prior=0,1,0":                   {0, 1},
		"beta=-inf":                     {math.Log(3), 0},
		"info=9&branch=lower":           {math.Log(3), 0},
		"utility=1e12,2e12&beta=1":      {math.Ln2, 2e12},
		"utility=-1e-200,1e-200":        {0, 0},
		"alpha=2&beta=9":                {1, 2},
		"family=gaussian&beta=inf":      {math.Inf(1), 0},
		"family=interval&beta=-inf":     {math.Inf(1), -1},
		"family=binary&centre=3&mean=4": {math.Ln2, 4},
	} {
		s := scenetest.Open(t, "view=theory&panels=all&"+keys)
		s.Near("I", s.Row("optimum")["info"], want[0], 1e-12)
		s.Near("U", s.Row("optimum")["mean"], want[1], 1e-12)
		for _, h := range s.Handles() {
			if at := h.Rect.Centre(); !(draw.Rect{W: 1280, H: 560}).Contains(at) {
				t.Errorf("%s: %s is at %v", keys, h.ID, at)
			}
		}
	}
}

func TestErrorsNameTheKey(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"prior=1,2": "prior", "measure=1,2": "measure", "prior=1,0,1&measure=1,1,1": "measure",
		"utility=1,2;3,4": "utility", "family=cauchy": "family",
		"mean=2.5": "mean", "prior=1,1,0&mean=1.5": "mean", "info=-1": "info", "halfwidth=0": "halfwidth",
		"family=gaussian&beta=0": "beta", "family=gaussian&mean=1": "mean",
		"family=interval&mean=1.5": "mean",
	} {
		var refused *spec.Error
		_, err := scene.Open("view=theory&"+keys, nil)
		if !errors.As(err, &refused) || refused.Key != want {
			t.Errorf("%s: got %v, want an error about %s", keys, err, want)
		}
	}
}

func TestNoLeftoverKeyBlocksAFamilyOrAPreset(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{
		"beta=-1", "beta=0", "mean=1.9&prior=1,2,3&measure=3,2,1", "info=0.3&branch=lower",
		"family=gaussian&info=-1", "family=gaussian&mean=-1.5", "family=binary&measure=1,3",
		"utility=1,2,3,4,5&prior=5,4,3,2,1&measure=1,1,1,1,2",
	} {
		for _, family := range spec.Family.Options {
			s := scenetest.Open(t, "view=theory&"+keys)
			s.Must(s.Nudge("family-"+family.Value, draw.Point{}))
			if spec.Family.Of(s.Spec()) != family.Value {
				t.Errorf("%s did not become %s", s.Spec(), family.Value)
			}
			scenetest.Open(t, s.Spec().String())
		}
		for _, preset := range spec.Views[1].Presets() {
			s := scenetest.Open(t, "view=theory&"+keys)
			s.Must(s.Set("preset=" + preset.Value))
		}
	}
}

func TestFormsCarryTheOtherKeys(t *testing.T) {
	t.Parallel()
	const link = "view=theory&prior=1,2,3&measure=3,2,1&mean=1.9"
	for _, c := range []struct{ own, all, prior, want string }{
		{"5", "0,1,2", "1,2,3", "utility=0,1,5&prior=1,2,3&measure=3,2,1&mean=1.9"},
		{"1,5", "0,1,2", "1,2,3", "utility=0,1,1.5&prior=1,2,3&measure=3,2,1&beta=1"},
		{"2", "0 1 2 3", "1,2,3", "utility=0,1,2,3&prior=1,2,3,2&measure=3,2,1,2&mean=1.9"},
		{"2", "0,1", "1,3", "utility=0,1&prior=1,3&measure=3,2&beta=1"},
	} {
		s := scenetest.Open(t, link)
		s.Must(s.Commit("utility-3", []string{c.own, c.all, c.prior}))
		if !strings.HasSuffix(s.Spec().String(), c.want) {
			t.Errorf("%v gave %s", c, s.Spec())
		}
	}
	for _, values := range [][]string{
		{"two", "0,1,2", "1,2,3"}, {"2", "0,1,2", "1,2"}, {"5", "0,1", "1,2,3"},
	} {
		if s := scenetest.Open(t, link); s.Commit("utility-3", values) == nil {
			t.Errorf("%v gave %s", values, s.Spec())
		}
	}
	s := scenetest.Open(t, "preset=interval&mean=0.5")
	s.Must(s.Commit("utilities", []string{"10", "2"}))
	s.Near("U", s.Row("optimum")["mean"], 10+2/math.Tanh(2)-1, 1e-12)
}

func TestLayersAndTheOptimumMoveNothingElse(t *testing.T) {
	t.Parallel()
	for _, size := range []draw.Point{{X: 1280, Y: 560}, {X: 600, Y: 310}, {X: 390, Y: 640}} {
		for _, link := range []string{
			"preset=three", "preset=three&triangle=right", "preset=four", "preset=two",
		} {
			s := scenetest.Open(t, link)
			s.Resize(size.X, size.Y, 1)
			s.ScrollIn(size.Y) // so that all the panels are shown at once
			prior, point := s.At("prior"), s.At("mean-point")
			s.Must(s.Set("layers=optimum"))
			s.Near("the prior's shift", s.At("prior").Sub(prior).Len(), 0, 0)
			s.Near("the chart's shift", s.At("mean-point").Sub(point).Len(), 0, 0)
			s.Must(s.Set("beta=-30"))
			s.Near("the prior's shift", s.At("prior").Sub(prior).Len(), 0, 0)
		}
	}
}

func TestASweepRisesAlongTheBestBranch(t *testing.T) {
	t.Parallel()
	for preset := range closedForms {
		s, last := scenetest.Open(t, "preset="+preset), math.Inf(-1)
		for i := range 6 {
			s.Must(s.Change(s.View().(view.Sweep).Sweep(float64(i) / 5)...))
			mean := s.Row("optimum")["mean"]
			if mean <= last {
				t.Errorf("%s: U fell from %v to %v", s.Spec(), last, mean)
			}
			last = mean
		}
	}
}

func TestAPhoneShowsTheSlidersWithTheSimplex(t *testing.T) {
	t.Parallel()
	for _, size := range []draw.Point{{X: 360, Y: 380}, {X: 390, Y: 404}, {X: 600, Y: 332}} {
		s := scenetest.Open(t, "preset=three")
		s.Resize(size.X, size.Y, 1)
		s.Drag("mean", s.At("mean").Sub(draw.Pt(10, 0)))
		if got := s.Value("optimum"); strings.HasPrefix(got, "β = 1.2;") {
			t.Errorf("at %v a slider left the optimum at %s", size, got)
		}
		s.PointerDown(s.At("family-gaussian"))
		s.Must(s.PointerUp(s.At("family-gaussian")))
		if spec.Family.Of(s.Spec()) != "gaussian" {
			t.Errorf("at %v a tap on the Gaussian gave %s", size, s.Spec())
		}
	}
}

func TestThePapersFiguresAreExportedWhole(t *testing.T) {
	t.Parallel()
	page := slices.IndexFunc(scene.Sizes, func(size scene.Size) bool { return size.Name == "page" })
	for _, preset := range []string{
		"duality-fig1", "duality-fig2", "duality-fig3", "trajectory-fig1", "three", "ball",
	} {
		for _, shot := range []scene.Shot{scene.DefaultShot, scene.Sizes[page].Shot} {
			s := scenetest.Open(t, "preset="+preset)
			camera, err := s.Camera(t.Context(), shot, nil)
			s.Must(err)
			if note := camera.Note(); note != "" {
				t.Errorf("%s at %v: %s", preset, shot, note)
			}
		}
	}
}

func BenchmarkDrag(b *testing.B) {
	long := "view=theory&utility=" + strings.Repeat("0,1,2,3,4,5,6,7,8,9,", 3000) + "9"
	for _, c := range [][3]string{
		{"beta", "preset=three", "beta"}, {"prior", "preset=three", "prior"},
		{"optimum", "preset=three", "optimum"},
		{"alpha", "preset=three&alpha=0.5", "prior"}, {"four", "preset=four", "prior"},
		{"interval", "preset=interval", "mean"}, {"30001 outcomes", long, "info"},
	} {
		b.Run(c[0], func(b *testing.B) { scenetest.Bench(b, c[1], c[2]) })
	}
}

func TestTheWorstMeasureIsNeverCalledTheOptimum(t *testing.T) {
	t.Parallel()
	for _, link := range []string{
		"preset=three", "preset=die", "preset=two", "preset=interval", "preset=three&panels=mean,info",
	} {
		words := scenetest.Open(t, link+"&beta=-1").Words()
		if strings.Contains(words, "optimum") || !strings.Contains(words, "worst measure") {
			t.Errorf("%s at β = −1 says:\n%s", link, words)
		}
	}
}

func TestAMeasureUnderTheOptimumTakesTheDrag(t *testing.T) {
	t.Parallel()
	for link, id := range map[string]string{
		"preset=three&beta=0": "prior", "preset=three&beta=0.01": "prior",
		"preset=three&beta=0&alpha=2&prior=1,2,4": "prior",
		"preset=two&beta=0":                       "prior", "preset=four&beta=0": "prior",
		"preset=duality-fig3&beta=0":                   "trajectory-prior",
		"preset=three&beta=1&measure=0.09,0.245,0.665": "measure",
	} {
		for _, off := range []draw.Point{{}, {X: 5}, {X: -5}, {Y: 5}, {Y: -5}} {
			s := scenetest.Open(t, link)
			before, from := s.Spec(), s.At(id)
			s.PointerDown(from.Add(off))
			s.PointerMove(from.Add(draw.Pt(30, 0)))
			if !before.Same(s.Spec(), spec.Beta.Field) || s.At(id) == from {
				t.Errorf("%s: a drag from %v off the %s gave %s", link, off, id, s.Spec())
			}
		}
	}
}

// A phone's window of 360 × 640 leaves the picture this much of a page that scrolls.
func TestOnAPhoneNoRailRunsThroughTextAndTheGaussianTakesATap(t *testing.T) {
	t.Parallel()
	const width, window = 360, 380
	s := scenetest.Open(t, "preset=three")
	s.Resize(width, window, 1)
	s.ScrollIn(window)
	s.Resize(width, s.MinHeight(), 1)
	picture, _ := s.Frame()
	for _, slider := range []string{"beta", "info", "mean"} {
		rail := draw.Rect{Y: s.At(slider).Y, W: width}.Grow(2)
		for _, op := range picture.Back.Ops {
			if op.Kind == draw.TextOp && op.TextStyle.Bounds(op.At, op.Text).Overlap(rail) > 0 {
				t.Errorf("the rail of %s runs through %q", slider, op.Text)
			}
		}
	}
	for _, caption := range []string{"β = 1.2", "I = 0.352 nats", "U = 1.65"} {
		if !strings.Contains(s.Words(), caption) {
			t.Errorf("no slider says %q", caption)
		}
	}
	s.PointerDown(s.At("family-gaussian"))
	s.Must(s.PointerUp(s.At("family-gaussian")))
	if spec.Family.Of(s.Spec()) != "gaussian" {
		t.Errorf("a tap on the Gaussian gave %s", s.Spec())
	}
}

func TestTheBracketOnASegmentGivesItsInformation(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "preset=two&panels=simplex")
	if !strings.Contains(s.Words(), "within this information\nI = 0.233 nats") {
		t.Errorf("the picture says:\n%s", s.Words())
	}
}
