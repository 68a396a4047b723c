package simplex_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/solver"
)

var utility, prior = []float64{0, 1, 3, 2}, []float64{0.5, 0.3, 0.2, 0.25}

// diagram lays out a figure on the first n outcomes.
func diagram(t *testing.T, n int, alpha float64, figure simplex.Figure) *simplex.Diagram {
	t.Helper()
	family, err := solver.NewAlpha(utility[:n], prior[:n], alpha)
	if err != nil {
		t.Fatal(err)
	}
	figure.Family, figure.Names, figure.Turn = family, []string{"a", "b", "c", "d"}[:n], []float64{
		20,
		18,
	}
	var b simplex.Diagram
	b.Layout(
		&panel.Frame{Theme: plot.NewTheme("light", "nats", false)},
		draw.Rect{W: 600, H: 560},
		figure,
	)
	return &b
}

func TestMeasureInvertsAt(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	zoomed := &simplex.Window{{Min: 0.4, Max: 0.6}, {Min: 0.2, Max: 0.4}, {Min: 0.1, Max: 0.3}}
	for _, b := range []*simplex.Diagram{
		diagram(t, 2, 1, simplex.Figure{}), diagram(t, 3, 1, simplex.Figure{}),
		diagram(t, 3, 1, simplex.Figure{Right: true}), diagram(t, 3, 1, simplex.Figure{Window: zoomed}),
	} {
		for range 200 {
			want := make([]float64, len(b.Names))
			for i := range want {
				want[i] = random.ExpFloat64()
			}
			floats.Scale(1/floats.Sum(want), want)
			if got, on := b.Measure(
				b.At(want),
			); !floats.EqualApprox(got, want, 1e-9) ||
				on != b.Area.Contains(b.At(want)) {
				t.Fatalf("%v comes back as %v, %v", want, got, on)
			}
		}
	}
}

func TestAPointOffTheTriangleGivesTheNearestMeasure(t *testing.T) {
	t.Parallel()
	b, want := diagram(t, 3, 1, simplex.Figure{}), []float64{0.25, 0, 0.75}
	if got, on := b.Measure(
		b.At(want).Add(draw.Pt(0, 40)),
	); on ||
		!floats.EqualApprox(got, want, 1e-9) {
		t.Errorf("got %v, %v; want %v", got, on, want)
	}
}

func TestASlideInTheTetrahedronFollowsThePointer(t *testing.T) {
	t.Parallel()
	b := diagram(t, 4, 1, simplex.Figure{})
	to := b.At(b.Family.Prior()).Add(draw.Pt(17, -11))
	if got := b.Slide(
		b.Family.Prior(),
		to,
	); b.At(got).Sub(to).Len() > 1e-9 ||
		math.Abs(floats.Sum(got)-1) > 1e-12 {
		t.Errorf("%v is drawn at %v, want %v", got, b.At(got), to)
	}
}

func TestAContourHasItsInformation(t *testing.T) {
	t.Parallel()
	terms := map[float64]func(mu, nu float64) float64{
		0: func(mu, nu float64) float64 { return nu * math.Log(nu/mu) },
		1: func(mu, nu float64) float64 { return mu * math.Log(mu/nu) },
		2: func(mu, nu float64) float64 { return (mu - nu) * (mu - nu) / nu / 2 },
	}
	for alpha, term := range terms {
		for _, right := range []bool{false, true} {
			b := diagram(t, 3, alpha, simplex.Figure{Right: right})
			centre := b.At(b.Family.Prior())
			infoAt := func(p draw.Point) (info float64) {
				measure, _ := b.Measure(p)
				for i, mass := range measure {
					info += term(mass, prior[i])
				}
				return info
			}
			for _, want := range []float64{0.002, 0.03, 0.1} {
				outline := b.Contour(want)
				if len(outline) < 12 {
					t.Fatalf("the contour is %v", outline)
				}
				for _, p := range outline { // the true contour passes within a quarter of a pixel
					step := p.Sub(centre).Unit().Mul(0.25)
					if inner, outer := infoAt(p.Sub(step)), infoAt(p.Add(step)); !(inner < want && want < outer) {
						t.Fatalf("α = %g: the contour of %g passes between %g and %g", alpha, want, inner, outer)
					}
				}
			}
		}
	}
}

func TestALevelLineHasItsUtility(t *testing.T) {
	t.Parallel()
	b := diagram(t, 3, 1, simplex.Figure{})
	ends := b.Level(1.5)
	if len(ends) != 2 {
		t.Fatalf("the line is %v", ends)
	}
	for _, p := range ends {
		if measure, _ := b.Measure(p); math.Abs(floats.Dot(measure, utility[:3])-1.5) > 1e-9 {
			t.Errorf("it ends at %v", measure)
		}
	}
}

// On the family, ln(μ/ν) is βx less a constant.
func TestTheTrajectoryLiesOnTheExponentialFamily(t *testing.T) {
	t.Parallel()
	b := diagram(t, 3, 1, simplex.Figure{})
	for branch, end := range map[solver.Branch][]float64{
		solver.Upper: {0, 0, 1}, solver.Lower: {1, 0, 0},
	} {
		path, checked := b.Trajectory(b.Family, branch), 0
		if path[0].Sub(b.At(prior)).Len() > 1e-9 || path[len(path)-1].Sub(b.At(end)).Len() > 1e-9 {
			t.Errorf("it runs from %v to %v", path[0], path[len(path)-1])
		}
		for _, p := range path[1:] {
			if m, _ := b.Measure(p); floats.Min(m) > 1e-6 {
				beta := func(i int) float64 { return math.Log(m[i]/prior[i]*prior[0]/m[0]) / utility[i] }
				if checked++; math.Abs(beta(1)-beta(2)) > 1e-6 || beta(1) > 0 != (branch == solver.Upper) {
					t.Fatalf("%v has β = %g and %g", m, beta(1), beta(2))
				}
			}
		}
		if checked < 10 {
			t.Errorf("only %d points lie inside the triangle", checked)
		}
	}
}

func TestALevelOfATetrahedronIsAConvexPolygon(t *testing.T) {
	t.Parallel()
	b := diagram(t, 4, 1, simplex.Figure{})
	for mean, corners := range map[float64]int{0.5: 3, 1: 3, 1.5: 4, 2.5: 3} {
		polygon, turns := b.Level(mean), 0.0
		for i, p := range polygon {
			u, v := polygon[(i+1)%len(polygon)].Sub(p), polygon[(i+2)%len(polygon)].Sub(p)
			turns += math.Copysign(1, u.X*v.Y-u.Y*v.X)
		}
		if len(polygon) != corners || math.Abs(turns) != float64(corners) {
			t.Errorf("the level of %g is %v", mean, polygon)
		}
	}
}
