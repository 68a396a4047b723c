package learn_test

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
)

func finished(t *testing.T, link string) scenetest.Scene {
	t.Helper()
	s := scenetest.Open(t, link+"&cycles=200&at=200&play=0")
	s.Must(s.Finish(t.Context(), nil))
	return s
}

func TestTheDescriptionIsInTheUnitShown(t *testing.T) {
	t.Parallel()
	s := finished(t, "units=bits&agents=max&prior=flat")
	_, table := s.Describe()
	row := slices.Collect(table.Rows)[0]
	want := math.Log2(3)
	for _, share := range row[len(row)-3:] {
		want += share.(float64) * math.Log2(share.(float64))
	}
	s.Near("I", row[slices.Index(table.Head, "Information I (bits)")].(float64), want, 1e-12)
}

func TestHidingALayerMovesNothing(t *testing.T) {
	t.Parallel()
	// The outcomes' names and the axes' labels say where the panels stand.
	landmarks := func(s scenetest.Scene) (at []draw.Point) {
		picture, _ := s.Frame()
		for _, op := range picture.Back.Ops {
			if strings.Contains(op.Text, "utility") || strings.HasPrefix(op.Text, "information I") {
				at = append(at, op.At)
			}
		}
		return at
	}
	for _, link := range []string{
		"preset=prizes", "preset=paper", "preset=paper&horizon=1", "horizon=3", "triangle=right",
		"runs=3", "lens=choice&cell=1",
	} {
		s := finished(t, link)
		for _, size := range []draw.Point{{X: 1280, Y: 560}, {X: 600, Y: 310}, {X: 390, Y: 640}} {
			s.Resize(size.X, size.Y, 1)
			s.Must(s.Set("layers=all"))
			want := landmarks(s)
			for _, layers := range []string{"none", "curve", "trails", "-shortfall"} {
				s.Must(s.Set("layers=" + layers))
				if got := landmarks(s); len(got) == 0 || !slices.Equal(got, want) {
					t.Errorf("%s at %v: the labels moved from %v to %v", s.Spec(), size, want, got)
				}
			}
		}
	}
}

func TestOnlyTheBoundOfPsiChangesWithTheUnit(t *testing.T) {
	t.Parallel()
	bounds := func(unit string) (both []float64) {
		words := finished(t, "panels=bounds&agents=randml&units="+unit).Words()
		for _, match := range regexp.MustCompile(`(?m)[≤≥] ([\d.]+)$`).FindAllStringSubmatch(words, -1) {
			x, _ := strconv.ParseFloat(match[1], 64)
			both = append(both, x)
		}
		if len(both) != 2 || slices.Min(both) == 0 || !strings.Contains(words, "("+unit+")") {
			t.Fatalf("in %s the panel says:\n%s", unit, words)
		}
		return both
	}
	if nats, bits := bounds(
		"nats",
	), bounds(
		"bits",
	); math.Abs(bits[0]*math.Ln2-nats[0]) > 0.01 ||
		bits[1] != nats[1] {
		t.Errorf("the bounds are %v in nats and %v in bits", nats, bits)
	}
}
