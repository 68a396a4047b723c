package chart

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/internal/plot"
)

func TestTicks(t *testing.T) {
	t.Parallel()
	for want, axis := range map[string]Axis{
		"0 0.2 0.4 0.6 0.8 1":             {Max: 1},
		"−5 −2.5 0 2.5 5":                 {Min: -6, Max: 6},
		"20% 25% 30% 35% 40%":             {Min: 0.18, Max: 0.41, Percent: true},
		"1 10 100 1,000":                  {Min: 1, Max: 3000, Log: true},
		"0 0.5 1 1.5":                     InfoAxis(plot.NewTheme("", "bits", false), 0, math.Log(3)),
		"1,000.1 1,000.2 1,000.3 1,000.4": {Min: 1000.05, Max: 1000.45},
	} {
		var got []string
		for _, tick := range axis.ticks(5) {
			got = append(got, tick.Text)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%+v has the ticks %q, want %s", axis, got, want)
		}
	}
}

func TestRoundTicksSayWhereTheyStand(t *testing.T) {
	t.Parallel()
	random, plain := rand.New(rand.NewPCG(1, 2)), strings.NewReplacer("−", "-", ",", "")
	for range 2000 {
		span, unit := math.Pow(10, 6*random.Float64()-2), []float64{1, math.Log2E}[random.IntN(2)]
		lo := span * 40 * random.NormFloat64()
		ticks := RoundTicks(lo, lo+span, 6, unit)
		if len(ticks) < 3 || len(ticks) > 7 {
			t.Fatalf("%g to %g has the ticks %v", lo, lo+span, ticks)
		}
		for _, tick := range ticks {
			read, err := strconv.ParseFloat(plain.Replace(tick.Text), 64)
			if err != nil || math.Abs(read/unit-tick.Value) > 1e-9*span ||
				math.Abs(tick.Value-lo-span/2) > span*0.500001 {
				t.Fatalf("%g to %g has the tick %v", lo, lo+span, tick)
			}
		}
	}
}

func TestAnAxisNeverHasJustOneTick(t *testing.T) {
	t.Parallel()
	for _, ends := range [][2]float64{{-3, 3}, {-1.8, 1.8}, {0.1, 0.9}, {-4e9, 4e9}, {101, 109}} {
		if ticks := RoundTicks(ends[0], ends[1], 2, 1); len(ticks) < 2 {
			t.Errorf("from %v to %v the ticks are %v", ends[0], ends[1], ticks)
		}
	}
}
