package world

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func start(t *testing.T, c Config) *Row {
	t.Helper()
	starter, err := c.Prepare()
	if err != nil {
		t.Fatal(err)
	}
	return starter(1, 0).(*Row)
}

// act plays one cycle and returns what it collects.
func act(r *Row, action int) float64 {
	reward, _ := r.Step(action)
	return reward
}

func TestRules(t *testing.T) {
	t.Parallel()
	cells := []Cell{{1, 5}, {1, -2}, {0, 9}}
	moves := []int{Stay, Left, Left, Right, Right, Right}
	for name, c := range map[string]struct {
		config Config
		want   []float64
	}{
		"walls":     {Config{Under: true}, []float64{-2, 5, 5, -2, 0, 0}},
		"ring":      {Config{Under: true, Ring: true}, []float64{-2, 5, 0, 5, -2, 0}},
		"not under": {Config{}, []float64{0, 5, 0, -2, 0, 0}},
		"flip":      {Config{Under: true, Flip: 2}, []float64{-2, 5, 0, -2, 5, 5}},
	} {
		c.config.Cells = cells
		w := start(t, c.config)
		var got []float64
		for _, z := range moves {
			got = append(got, act(w, z))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: collected %v, want %v", name, got, c.want)
		}
	}
}

func TestPrizesStayAndArrivalsAreShared(t *testing.T) {
	t.Parallel()
	c := Config{Cells: []Cell{{0.02, 1}, {0.3, 1}, {0.02, 1}}, Under: true}
	sitter, hunter := start(t, c), start(t, c)
	act(sitter, Stay)
	collected := act(hunter, Left) > 0
	for cycle := 2; cycle < 1000; cycle++ {
		act(sitter, Stay)
		collected = act(hunter, Stay) > 0 || collected
		if full := sitter.Full(); (full&1 == 1) != collected || full&2 != 0 || full&4 != hunter.Full()&4 {
			t.Fatalf("cycle %d: full cells %03b and %03b", cycle, full, hunter.Full())
		}
	}
	if !collected {
		t.Error("no prize ever came")
	}
}

func TestAvoidance(t *testing.T) {
	t.Parallel()
	w := start(t, Config{Cells: []Cell{{0.5, 1}, {0.5, 1}, {0.5, -1}}, Under: true, Avoid: 0.8})
	for _, wariness := range []float64{0, 0.5, 0.75, 0.875} {
		for range Period {
			act(w, Stay)
		}
		got := w.Present(1).Rate
		if math.Abs(got-0.5*(1-0.8*wariness)) > 1e-15 || w.Present(0).Rate != 0.5 {
			t.Fatalf("rate %v at wariness %v", got, wariness)
		}
	}
	const cycles = 100000
	var total float64
	for range cycles {
		total += act(w, Stay)
	}
	if math.Abs(total-0.1*cycles) > 4*math.Sqrt(0.09*cycles) {
		t.Errorf("collected %v, want about %v", total, 0.1*cycles)
	}
	for range 40 * Period {
		act(w, Right)
	}
	if w.Present(1).Rate < 0.4999 || w.Present(2).Rate != 0.5 {
		t.Errorf("the prize should return and the penalty stay: %v, %v", w.Present(1), w.Present(2))
	}
}

func TestLevels(t *testing.T) {
	t.Parallel()
	w := start(t, Config{Cells: []Cell{{1, 0.3}, {0, 7}, {0.5, -0.25}, {1, 0.3}, {1, 0}}})
	units, _ := w.Shape().Units()
	if !slices.Equal(w.levels, []float64{-0.25, 0, 0.3}) ||
		!slices.Equal(units, []float64{-25, 0, 30}) || w.nothing != 1 {
		t.Errorf("levels %v, units %v", w.levels, units)
	}
}

func TestValidate(t *testing.T) {
	t.Parallel()
	one := []Cell{{0.5, 1}}
	for want, c := range map[string]Config{
		"at least one cell":   {},
		"65 cells":            {Cells: make([]Cell, 65)},
		"cell 2 has rate NaN": {Cells: []Cell{{}, {math.NaN(), 1}}},
		"prize +Inf":          {Cells: []Cell{{1, math.Inf(1)}}},
		"avoid is 2":          {Cells: one, Avoid: 2},
		"flip is -1":          {Cells: one, Flip: -1},
	} {
		if err := c.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}
