package solver_test

import (
	_ "embed"
	"encoding/json"
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver"
)

// referenceJSON holds results computed independently, to 50 digits or more.
//
//go:embed testdata/solver.json
var referenceJSON []byte

type referenceCase struct {
	Name           string
	Utility, Prior []float64
	Alpha, C, D    float64
	Given          struct{ Beta, Info, Mean *float64 }
	Want           struct {
		Beta, Psi, Mean, Info *float64
		Measure               []float64
	}
}

func reference(t *testing.T, section string) []referenceCase {
	t.Helper()
	var sections map[string]json.RawMessage
	var cases []referenceCase
	if err := json.Unmarshal(referenceJSON, &sections); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(sections[section], &cases); err != nil || len(cases) == 0 {
		t.Fatalf("no %s cases: %v", section, err)
	}
	return cases
}

// must unwraps the result of a call that has valid input.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// near checks got against want, to a relative and an absolute tolerance.
func near(t *testing.T, what string, got, want, relative, absolute float64) {
	t.Helper()
	if got != want &&
		(math.IsInf(want, 0) || !(math.Abs(got-want) <= relative*math.Abs(want)+absolute)) {
		t.Errorf("%s = %.17g, want %.17g", what, got, want)
	}
}

func (c referenceCase) check(t *testing.T, f solver.Family) {
	t.Helper()
	var p solver.Point
	switch g := c.Given; {
	case g.Beta != nil:
		p = must(f.AtBeta(*g.Beta))
	case g.Info != nil:
		p = must(f.AtInfo(*g.Info, solver.Upper))
	default:
		p = must(f.AtMean(*g.Mean))
	}
	for _, field := range []struct {
		name string
		got  float64
		want *float64
	}{
		{"beta", p.Beta, c.Want.Beta}, {"psi", p.Psi, c.Want.Psi},
		{"mean", p.Mean, c.Want.Mean}, {"info", p.Info, c.Want.Info},
	} {
		if field.want != nil {
			near(t, field.name, field.got, *field.want, 1e-9, 0)
		}
	}
	for i, want := range c.Want.Measure {
		near(t, "measure", f.(solver.Discrete).Measure(nil, p.Beta)[i], want, 1e-9, 0)
	}
}

func TestReferenceFinite(t *testing.T) {
	t.Parallel()
	for _, c := range reference(t, "family") {
		t.Run(c.Name, func(t *testing.T) { c.check(t, must(solver.NewFinite(c.Utility, c.Prior))) })
	}
}

func TestReferenceInterval(t *testing.T) {
	t.Parallel()
	for _, c := range reference(t, "interval") {
		c.check(t, solver.Interval{C: c.C, D: c.D})
	}
}

func TestReferenceAlpha(t *testing.T) {
	t.Parallel()
	for _, c := range reference(t, "alpha") {
		c.check(t, must(solver.NewAlpha(c.Utility, c.Prior, c.Alpha)))
	}
}
