package duality_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
)

var theme = plot.NewTheme("light", "nats", false)

func value(s scenetest.Scene, name string) float64 { return s.Row(name)["value"] }

// With α = 2 a small ball is an ellipse: h(x) = √(2I·Var x) and p(v) = √(Σ v²/ν / 2I).
func TestTheChiSquareBallHasItsClosedForms(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "preset=chi-square&info=0.1&measure=0.2,0.5,0.3")
	gauge := math.Sqrt((3*(0.04+0.25+0.09) - 1) / 0.2)
	s.Near("h", value(s, "support"), math.Sqrt(0.2*2/3), 1e-9)
	s.Near("p(v)", value(s, "there"), gauge, 1e-9)
	s.Near("p(−v)", value(s, "back"), gauge, 1e-9)
	s.Near("⟨x, v⟩", value(s, "gain"), 0.1, 1e-12)
	s.Near("the dual point", s.Row("dual")["outcome3"], 1/math.Sqrt(0.2*2/3), 1e-9)
}

func TestTheWayBackDiffers(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "view=duality")
	prior, measure := s.Row("prior"), s.Row("measure")
	for name, sign := range map[string]float64{"there": 1, "back": -1} {
		var info float64
		for outcome, nu := range prior {
			edge := nu + sign*(measure[outcome]-nu)/value(s, name)
			info += edge * math.Log(edge/nu)
		}
		s.Near("the information one radius "+name, info, 0.2, 1e-9)
	}
	if there, back := value(s, "there"), value(s, "back"); back < 1.2*there {
		t.Errorf("the opening scene hardly shows it: %v there and %v back", there, back)
	}
}

func TestTheInequalityHoldsAndIsMetAtTheOptimum(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	three := func() string {
		return spec.Format(random.Float64()+0.05, random.Float64()+0.05, random.Float64()+0.05)
	}
	for range 100 {
		s := scenetest.Open(t, fmt.Sprintf("view=duality&utility=%s&prior=%s&measure=%s&alpha=%v&info=%v",
			three(), three(), three(), 3*random.Float64(), random.Float64()))
		if value(s, "gain") > value(s, "bound")+1e-12 {
			t.Errorf("%s: the gain %v passes the bound %v", s.Spec(), value(s, "gain"), value(s, "bound"))
		}
		best := s.Row("optimum")
		s.Must(s.Set("measure=" + spec.Format(best["outcome1"], best["outcome2"], best["outcome3"])))
		s.Near("the gain at the optimum", value(s, "gain"), value(s, "bound"), 1e-7)
	}
}

func TestTurningKeepsBothLinesSupporting(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{"", "triangle=right", "alpha=0.5", "alpha=2&info=0.1"} {
		s := scenetest.Open(t, "view=duality&layers=sets,tangent&"+keys)
		for range 8 {
			s.Must(s.Nudge("turn", draw.Pt(15, 0)))
			// The red are the compass, the ball's line and its arrow, and the polar set.
			// The blue are the ball, and the polar's line.
			red, blue := s.Lines(widget.UtilityColor(theme)), s.Lines(widget.InfoColor(theme))
			s.Touches(red[1], blue[0], red[1][0])
			s.Touches(blue[1], red[len(red)-2], s.At("dual"))
		}
	}
}

func TestDragsLand(t *testing.T) {
	t.Parallel()
	for id, by := range map[string]draw.Point{
		"prior": {X: 14, Y: -20}, "measure": {X: -20, Y: 9}, "info": {X: 60},
	} {
		s := scenetest.Open(t, "view=duality")
		to := s.At(id).Add(by)
		s.Drag(id, to)
		s.Near(id+"'s distance from the pointer", s.At(id).Sub(to).Len(), 0, 1)
	}
	for _, id := range []string{"turn", "dual"} {
		to := scenetest.Open(t, "view=duality&utility=1,2,0").At(id)
		s := scenetest.Open(t, "view=duality")
		s.Drag(id, to)
		if spec.Utility.Text(s.Spec()) != "1,2,0" && s.At(id).Sub(to).Len() > 1 {
			t.Errorf("dragging %s gave %s", id, s.Spec())
		}
	}
}

func TestAWholeTurnByKeysComesBack(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "view=duality")
	for range 12 {
		s.Must(s.Nudge("turn", draw.Pt(10, 0)))
	}
	for i, x := range s.Readout().Utility {
		s.Near("a utility", x, float64(i), 0.05)
	}
}

func TestTheTrajectoryHitsTheEdgeOnlyAboveAlphaOne(t *testing.T) {
	t.Parallel()
	for alpha, hits := range map[string]bool{"0": false, "1": false, "2": true} {
		s := scenetest.Open(t, "preset=chi-square&info=0.5&alpha="+alpha)
		if worst := s.Row("optimum")["outcome1"]; (worst == 0) != hits {
			t.Errorf("α = %s leaves %v on the worst outcome", alpha, worst)
		}
	}
}

func TestDegenerateBalls(t *testing.T) {
	t.Parallel()
	for keys, support := range map[string]float64{
		"info=0": 0, "utility=4,4,4": 0, "prior=flat&info=9": 1,
		"prior=1,0,1&measure=auto&info=9": 1, "prior=1,0,0&measure=auto": 0,
		"prior=flat&info=9&utility=1e14,100000000000001,100000000000002": 1,
	} {
		s := scenetest.Open(t, "view=duality&"+keys)
		s.Near("h", value(s, "support"), support, 1e-12)
		if !(value(s, "gain") <= value(s, "bound")+1e-12) {
			t.Errorf("%s: the gain is %v and its bound %v", keys, value(s, "gain"), value(s, "bound"))
		}
		s.Must(s.Nudge("dual", draw.Pt(1, 0)))
	}
}

func TestErrorsNameTheKey(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"utility=0,1": "utility", "prior=1,2": "prior", "measure=1,2,3,4": "measure", "info=-1": "info",
	} {
		var refused *spec.Error
		_, err := scene.Open("view=duality&"+keys, nil)
		if !errors.As(err, &refused) || refused.Key != want {
			t.Errorf("%s: got %v, want an error about %s", keys, err, want)
		}
	}
}

func TestTheRadiusIsTypedInTheUnitShown(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "view=duality&units=bits")
	s.Must(s.Commit("info-value", []string{"0.5"}))
	s.Near("the radius", value(s, "info"), math.Ln2/2, 1e-15)
}

// These are the closed forms of the χ² ball, while it is clear of the edges.
func TestWrittenNumbersAreCorrectlyRounded(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 3))
	for range 200 {
		info := 0.05 * random.Float64()
		top := math.Pow(10, 6*random.Float64()-3)
		shift := 0.3 * random.Float64()
		s := scenetest.Open(t, fmt.Sprintf("preset=chi-square&info=%v&utility=%s&measure=%s",
			info, spec.Format(-top, 0, top), spec.Format(1.0/3-shift, 1.0/3, 1.0/3+shift)))
		words := s.Words()
		s.Rounded("I", s.Value("info-value"), info)
		s.Rounded("h", s.After(words, "h(x) = "), top*math.Sqrt(2*info*2/3))
		s.Rounded("p", s.After(strings.ReplaceAll(words, "\n", " "), "p(v) = "), shift*math.Sqrt(3/info))
	}
}

func BenchmarkDrag(b *testing.B) {
	b.Run("turn", func(b *testing.B) { scenetest.Bench(b, "view=duality", "turn") })
	b.Run("alpha", func(b *testing.B) { scenetest.Bench(b, "view=duality&alpha=0.5", "info") })
}

func TestAHiddenSetHasNoSupportingLine(t *testing.T) {
	t.Parallel()
	for layers, want := range map[string]int{
		"sets,tangent": 2, "tangent": 0, "curve,tangent,measure": 0,
	} {
		words := scenetest.Open(t, "view=duality&layers="+layers).Words()
		if got := strings.Count(words, "supporting"); got != want {
			t.Errorf("the layers %s have %d supporting lines, want %d", layers, got, want)
		}
	}
}
