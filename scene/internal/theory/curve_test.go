package theory_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
)

const lopsidedProblem = "alpha=3&prior=0.9,0.095,0.005"

// randomProblem returns the keys of three or four outcomes, with priors down to a millionth.
func randomProblem(random *rand.Rand) string {
	n := 3 + random.IntN(2)
	utility, prior := make([]float64, n), make([]float64, n)
	scale := math.Pow(10, 4*random.Float64()-2)
	for i := range n {
		utility[i] = scale * random.NormFloat64()
		prior[i] = math.Pow(10, -6*random.Float64()*random.Float64())
	}
	alpha := []float64{0, 0.5, 1, 1, 2, 3, 6}[random.IntN(7)]
	return fmt.Sprintf("utility=%s&prior=%s&alpha=%v",
		spec.Format(utility...), spec.Format(prior...), alpha)
}

// The optimum is solved by itself, so it marks where the true curve is.
func TestEveryOptimumIsOnTheDrawnCurves(t *testing.T) {
	t.Parallel()
	const problems, means, tolerance = 60, 24, 0.5
	theme := plot.NewTheme("light", "nats", false)
	random := rand.New(rand.NewPCG(9, 5))
	links := []string{lopsidedProblem}
	for range problems {
		links = append(links, randomProblem(random))
	}
	handles := map[string]string{
		"mean": "mean-point", "info": "info-point", "psi": "psi-point", "phi": "phi-point",
		"trajectory": "trajectory-optimum",
	}
	var worst float64
	for _, link := range links {
		for _, panel := range []string{"mean", "info", "psi", "phi", "trajectory"} {
			s := scenetest.Open(t, "view=theory&layers=curve,optimum&panels="+panel+"&"+link)
			utility := s.Readout().Utility
			lo, hi := slices.Min(utility), slices.Max(utility)
			for i := range means {
				s.Must(s.Set("mean=" + spec.Format(lo+(hi-lo)*(float64(i)+random.Float64())/means)))
				at := s.At(handles[panel])
				onPrior := panel == "trajectory" && at == s.At("trajectory-prior")
				if onPrior || strings.Contains(s.Words(), "off the chart") {
					continue
				}
				curves := s.Curves(theme.Curve(), theme.Worst(),
					theme.Line(theme.Ink, 2.2), theme.Dashed(theme.Muted, 1.4))
				off := scenetest.Off(at, curves...)
				s.Near("the optimum's distance from the curve", off, 0, tolerance)
				worst = max(worst, off)
			}
		}
	}
	t.Logf("the farthest optimum is %.2f pixels from its curve", worst)
}

func TestEveryOptimumIsOnItsRingOfInformation(t *testing.T) {
	t.Parallel()
	theme := plot.NewTheme("light", "nats", false)
	random := rand.New(rand.NewPCG(9, 6))
	for range 200 {
		s := scenetest.Open(t, "view=theory&layers=optimum,tangent&panels=simplex&"+randomProblem(random))
		utility := s.Readout().Utility
		lo, hi := slices.Min(utility), slices.Max(utility)
		s.Must(s.Set("mean=" + spec.Format(lo+(hi-lo)*random.Float64())))
		if at := s.At("optimum"); len(utility) == 3 && at != s.At("prior") {
			off := scenetest.Off(at, s.Lines(widget.InfoColor(theme))...)
			s.Near("the optimum's distance from its ring", off, 0, 0.5)
		}
	}
}

func TestTheExportedCurveHasNoLongChord(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "view=theory&mean=1.6&"+lopsidedProblem)
	var curve []draw.Point
	for row := range s.Table().Rows {
		if row[0] == "curve" {
			curve = append(curve, draw.Pt(row[4].(float64), row[3].(float64)))
		}
	}
	i := slices.IndexFunc(curve, func(p draw.Point) bool { return p.X >= 1.6 })
	a, b := curve[i-1], curve[i]
	// The measure is (0, 0.4, 0.6), and I is (Σ μ³/ν² − 1)/6.
	want := (0.4*0.4*0.4/(0.095*0.095) + 0.6*0.6*0.6/(0.005*0.005) - 1) / 6
	s.Near("I between two rows", a.Lerp(b, (1.6-a.X)/(b.X-a.X)).Y, want, want/1000)
}

func TestOutOfReachIsWrittenOnlyUnderTheCurve(t *testing.T) {
	t.Parallel()
	theme := plot.NewTheme("light", "nats", false)
	for _, link := range []string{
		lopsidedProblem + "&mean=1.6", "preset=three", "preset=two", "preset=gaussian", "prior=1,1,90",
	} {
		s := scenetest.Open(t, "view=theory&"+link)
		picture, _ := s.Frame()
		isLabel := func(op draw.Op) bool { return op.Text == "out of reach" }
		i := slices.IndexFunc(picture.Back.Ops, isLabel)
		if i < 0 {
			t.Errorf("%s has no such label", link)
			continue
		}
		label := picture.Back.Ops[i]
		box := label.TextStyle.Bounds(label.At, label.Text)
		for _, path := range s.Curves(theme.Line(theme.Ink, 2.2), theme.Dashed(theme.Muted, 1.4)) {
			for _, p := range path {
				if p.X > box.X && p.X < box.Right() && p.Y > box.Centre().Y && p.Y < box.Bottom()+10 {
					t.Fatalf("%s: the curve passes under the label, at %v", link, p)
				}
			}
		}
	}
}

func TestAHiddenCurveHasNoTangentAndNoLabel(t *testing.T) {
	t.Parallel()
	others := []string{"optimum", "tangent", "measure", "compare"}
	ofCurves := []string{
		"slope", "tangent", "−I", "−U", "out of reach", "worst, β", "optimal trajectory",
		"equal information I", "x = c ± d",
	}
	for _, preset := range []string{"three", "binary", "gaussian"} {
		for chosen := range 1 << len(others) {
			var layers []string
			for i, layer := range others {
				if chosen>>i&1 == 1 {
					layers = append(layers, layer)
				}
			}
			s := scenetest.Open(t, "panels=simplex,mean,info,psi,phi,contours&preset="+preset+
				"&layers="+cmp.Or(strings.Join(layers, ","), "none"))
			for _, words := range ofCurves {
				if strings.Contains(s.Words(), words) {
					t.Errorf("%s says %q", s.Spec(), words)
				}
			}
		}
	}
}

func TestKeptCurvesAreThoseOfAFreshScene(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "preset=binary&panels=mean,info,psi,phi")
	width := 1280.0
	for _, change := range []string{"beta=-2", "units=bits", "layers=all", "halfwidth=3", "mean=1"} {
		for _, narrower := range []float64{0, 50} {
			width -= narrower
			s.Must(s.Set(change))
			s.Resize(width, 560, 1)
			fresh := scenetest.Open(t, s.Spec().String())
			fresh.Resize(width, 560, 1)
			ink := plot.NewTheme("light", "nats", false).Ink
			if !slices.EqualFunc(s.Lines(ink), fresh.Lines(ink), slices.Equal) {
				t.Errorf("%s at a width of %v keeps an old curve", s.Spec(), width)
			}
		}
	}
}
