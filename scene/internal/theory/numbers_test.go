package theory_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/spec"
)

// tilt returns U and I of the flat prior tilted by exp(βx), from their definitions.
func tilt(utility []float64, beta float64) (mean, info float64) {
	var total float64
	for _, x := range utility {
		total += math.Exp(beta * (x - utility[0]))
	}
	for _, x := range utility {
		mass := math.Exp(beta*(x-utility[0])) / total
		mean += mass * x
		info += mass * math.Log(mass*float64(len(utility)))
	}
	return mean, info
}

func TestWrittenNumbersAreCorrectlyRounded(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 1))
	for range 400 {
		scale := math.Pow(10, 6*random.Float64()-3)
		offset := scale * []float64{0, -0.5, 30, -1000}[random.IntN(4)]
		utility := []float64{offset, offset + scale*random.Float64(), offset + scale}
		beta := (0.1 + 3*random.Float64()) / scale
		mean, info := tilt(utility, beta)
		base, _ := tilt(utility, 0)

		keys := "utility=" + spec.Format(utility...) + "&beta=" + spec.Format(beta)
		s := scenetest.Open(t, "view=theory&units=bits&"+keys)
		words := s.Words()
		description, _ := s.Describe()
		s.Rounded("β", s.Value("beta-value"), beta)
		s.Rounded("I", s.Value("info-value"), info/math.Ln2)
		s.Rounded("U", s.Value("mean-value"), mean)
		s.Rounded("U on the simplex", s.After(words, "\nU = "), mean)
		s.Rounded("U in words", s.After(description, "an expected utility of "), mean)
		s.Rounded("the worth", s.After(description, "is worth "), mean-base)
		s.Rounded("the free measure's U", s.After(words, "for utility "), s.Row("measure")["mean"])
		s.Rounded("its shortfall", s.After(description, "shortfall is "), s.Row("measure")["shortfall"])
	}
}

func TestMeaningfulDigitsAreKept(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"beta=1":                             "\n1.58\n",       // 1.5752
		"measure=0.2,0.8,0":                  "shortfall 1.02", // 1.020
		"utility=-1,0,1&beta=0.0001":         "0.0000667",      // ⅔β
		"utility=-1,0,1&mean=0":              "\nU = 0\n",      // and no error of computing
		"utility=1000.1,1000.2,1000.3":       "1,000.3",        // a corner
		"utility=2001,2002,2003,2004,2005.5": "2,005.5",        // a bar
	} {
		if words := scenetest.Open(t, "view=theory&"+keys).Words(); !strings.Contains(words, want) {
			t.Errorf("%s lacks %q:\n%s", keys, want, words)
		}
	}
}

func TestEachOfTheThreeCanBeTyped(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		link, id, text, column string
		want                   float64
		lower                  bool
	}{
		{"preset=three", "beta", "-2", "beta", -2, true},
		{"preset=three", "mean", "1,25", "mean", 1.25, false},
		{"preset=three&units=bits", "info", "0.5", "info", math.Ln2 / 2, false},
		{"preset=three&beta=-1", "info", "0.3", "info", 0.3, true},
		{"preset=three&mean=0.5", "info", "0.3", "info", 0.3, true},
		{"preset=three&info=0&branch=lower", "info", "0.3", "info", 0.3, true},
		{"preset=three&beta=1&branch=lower", "info", "0.3", "info", 0.3, false},
		{"preset=gaussian", "info", "-0.5", "info", -0.5, false},
		{"preset=interval", "mean", "-0.25", "mean", -0.25, true},
	} {
		s := scenetest.Open(t, c.link)
		s.Must(s.Commit(c.id+"-value", []string{c.text}))
		row := s.Row("optimum")
		s.Near(c.column, row[c.column], c.want, 1e-9)
		if row["beta"] < 0 != c.lower {
			t.Errorf("%s is on the wrong branch", s.Spec())
		}
	}
	err := scenetest.Open(t, "view=theory").Commit("info-value", []string{"-0.2"})
	if !strings.Contains(fmt.Sprint(err), "type 0 or more") {
		t.Errorf("a negative I gives %v", err)
	}
}

func TestAFormLeftAsItWasMovesNothing(t *testing.T) {
	t.Parallel()
	for _, link := range []string{
		"beta=1", "info=9", "mean=0.123456789", "family=gaussian&beta=inf",
	} {
		for _, id := range []string{"beta-value", "info-value", "mean-value"} {
			s := scenetest.Open(t, "view=theory&units=bits&"+link)
			before := s.Row("optimum")["mean"]
			form, err := s.Form(id)
			s.Must(err)
			s.Must(s.Commit(id, []string{form.Fields[0].Value}))
			s.Near("U after "+id, s.Row("optimum")["mean"], before, 1e-9)
		}
	}
}

func TestAValueNeitherCoversAKnobNorMovesOne(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]float64{{1280, 560}, {600, 310}, {360, 400}} {
		s := scenetest.Open(t, "view=theory&beta=inf")
		s.Resize(size[0], size[1], 1)
		before := s.Spec().String()
		for _, id := range []string{"beta", "info", "mean"} {
			for handle, want := range map[string]string{id: "grab", id + "-value": "pointer"} {
				s.PointerMove(s.At(handle))
				if got := s.Cursor(); got != want {
					t.Errorf("at %v the cursor on %s is %s", size, handle, got)
				}
			}
			s.PointerDown(s.At(id + "-value"))
			s.Must(s.PointerUp(s.At(id + "-value")))
		}
		if s.Spec().String() != before {
			t.Errorf("at %v a click on a value gave %s", size, s.Spec())
		}
	}
}

func TestThePointerShowsTheNumbersUnderIt(t *testing.T) {
	t.Parallel()
	const besideHandle = 20 // pixels, which is out of its reach
	for _, c := range []struct{ link, handle, want string }{
		{"preset=die&beta=0", "prior-3", "ω₃ · utility 3\nprior ν\n16.7%\noptimum\n16.7%"},
		{"preset=three&beta=0", "mean-point", "On the curve\ninverse temperature β\n"},
	} {
		s := scenetest.Open(t, c.link)
		s.PointerMove(s.At(c.handle).Sub(draw.Pt(0, besideHandle)))
		if !strings.Contains(s.Words(), c.want) {
			t.Errorf("%s does not say %q:\n%s", c.link, c.want, s.Words())
		}
	}
}
