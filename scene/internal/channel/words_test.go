package channel_test

import (
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
)

// A right guess of two states earns a prize:
// U = prize·(1 − e), I = H(p) − H(e), β = ln((1 − e)/e)/prize.
func TestWrittenNumbersAreCorrectlyRounded(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 4))
	for range 200 {
		prize, p := math.Pow(10, 6*random.Float64()-3), 0.1+0.4*random.Float64()
		e := p * (0.05 + 0.9*random.Float64())
		utility := [][]float64{{prize, 0}, {0, prize}}
		s := scenetest.Open(t, "view=channel&utility="+spec.FormatRows(utility)+
			"&prior="+spec.Format(p, 1-p)+"&info="+spec.Format(entropy(p)-entropy(e)))
		description, _ := s.Describe()
		s.Rounded("β", s.Value("beta-value"), math.Log((1-e)/e)/prize)
		s.Rounded("I", s.Value("info-value"), entropy(p)-entropy(e))
		s.Rounded("U", s.Value("mean-value"), prize*(1-e))
		s.Rounded("a chance", strings.TrimSuffix(s.Value("chance-1"), "%"), 100*p)
		s.Rounded("the worth", s.After(s.Words(), "U(I) − U(0) = "), prize*(p-e))
		s.Rounded("the worth in words", s.After(description, "U(I) − U(0) = "), prize*(p-e))
		s.Rounded("the deterministic rule's U",
			s.After(description, "deterministic rule earns "), prize*(1-p))

		// Above the optimum, the pointer asks for the curve at the same I.
		s.PointerMove(s.At("optimum").Sub(draw.Pt(0, 15)))
		_, tooltip, _ := strings.Cut(s.Words(), "Value of information\ninformation I")
		s.Rounded("β under the pointer", s.After(tooltip, "\nβ\n"), math.Log((1-e)/e)/prize)
	}
}

func TestTheGainFromRandomisingIsExactOrSaysThatItIsNot(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "preset=estimation&info=0.7")
	description, _ := s.Describe()
	for _, text := range []string{s.Words(), description} {
		if got := s.After(text, "the best deterministic rule earns "); got != "−0.5" {
			t.Errorf("the best deterministic rule earns %s", got)
		}
	}

	utility := spec.FormatRows(guessing(12).Matrix.Utility)
	large := scenetest.Open(t, "view=channel&info=0.2&utility="+utility)
	for _, size := range [][2]float64{{1280, 560}, {600, 310}, {360, 400}} {
		large.Resize(size[0], size[1], 1)
		words := large.Words()
		hedged := regexp.MustCompile("a better one may exist|or more|at most").MatchString(words)
		if !hedged || strings.Contains(words, "gain from randomising") ||
			strings.Contains(words, "\n+0") {
			t.Errorf("at %v a search reads as exact:\n%s", size, words)
		}
	}
}

func TestBothRulesAreOnTheirDrawnCurves(t *testing.T) {
	t.Parallel()
	theme := plot.NewTheme("light", "nats", false)
	random := rand.New(rand.NewPCG(9, 8))
	for range 40 {
		utility, prior := make([][]float64, 2+random.IntN(4)), []float64{}
		for s := range utility {
			prior = append(prior, math.Pow(10, -3*random.Float64()))
			for range 3 {
				utility[s] = append(utility[s], random.NormFloat64()*math.Pow(10, 3*random.Float64()))
			}
		}
		s := scenetest.Open(t, "view=channel&panels=plane&utility="+spec.FormatRows(utility)+
			"&prior="+spec.Format(prior...))
		for range 30 {
			s.Must(s.Set("beta=" + spec.Format(math.Pow(10, 5*random.Float64()-4))))
			off := scenetest.Off(s.At("optimum"), s.Curves(theme.Curve())...)
			s.Near("the optimum's distance from its curve", off, 0, 0.5)
			picture, _ := s.Frame()
			for _, op := range picture.Back.Ops {
				if op.Kind == draw.MarkerOp && op.Shape == draw.Diamond {
					off = scenetest.Off(op.Points[0], s.Curves(theme.Dashed(theme.Colors[0], 1.8))...)
					s.Near("Gibbs's distance from its curve", off, 0, 0.5)
				}
			}
		}
	}
}

// unfinished returns the words of an export, its description and its series of data,
// with no more work done.
func unfinished(t *testing.T, s *scene.Scene) (words, description string, series []any) {
	camera, err := s.Camera(t.Context(), scene.Shot{Width: 1280, Height: 560, Unfinished: true}, nil)
	must(t, err)
	picture := camera.Still()
	for _, op := range picture.Back.Ops {
		if op.Kind == draw.TextOp && op.TextStyle.Color.A > 0 {
			words += op.Text + "\n"
		}
	}
	for row := range camera.Table().Rows {
		series = append(series, row[0])
	}
	return words, picture.Description, slices.Compact(series)
}

func TestAPartlySolvedTableSaysOnlyWhatIsKnown(t *testing.T) {
	t.Parallel()
	const n = 70
	s := openData(t, "mean=0.8", guessing(n))
	// By Fano's equality, and its slope.
	info := plot.Number(math.Log(n)-entropy(0.2)-0.2*math.Log(n-1), 3) + " nats"
	beta := plot.Number(math.Log(4*(n-1)), 3)
	for s.Progress() < 1 {
		words, description, series := unfinished(t, s)
		if !strings.Contains(description, "unfinished") || series[0] != "unfinished" {
			t.Fatalf("at %v the export seems finished: %v\n%s", s.Progress(), series, description)
		}
		for id, truth := range map[string]string{
			"beta-value": beta, "info-value": info, "mean-value": "0.8",
		} {
			i := slices.IndexFunc(s.Handles(), func(h panel.Handle) bool { return h.ID == id })
			if text := s.Handles()[i].Value; text != truth && text != "?" && !strings.HasPrefix(text, "≈") {
				t.Fatalf("at %v %s is %s, not %s", s.Progress(), id, text, truth)
			}
		}
		if strings.Contains(words, "reached so far") == strings.Contains(words, "out of reach") {
			t.Fatalf("at %v the curve is both or neither unfinished and a bound:\n%s", s.Progress(), words)
		}
		s.View().(model.Job).Work()
	}

	// The old rules stay on show while a new point is solved, under their own β.
	must(t, s.Set("beta=2"))
	words, description, series := unfinished(t, s)
	if !strings.Contains(words, "β = "+beta) || strings.Contains(words, "β = 2") ||
		strings.Contains(description, "At β") || slices.Contains(series, "optimal") {
		t.Errorf("the old rules pass for the new: %v\n%s\n%s", series, description, words)
	}
}
