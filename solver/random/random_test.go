package random

import (
	"math"
	"math/bits"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

func TestStreamIsSplitMix64(t *testing.T) {
	t.Parallel()
	var s Stream
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := s.Uint64(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestChildrenDiffer(t *testing.T) {
	t.Parallel()
	seen := map[Stream]bool{}
	for seed := range Stream(40) {
		for run := range uint64(40) {
			for _, name := range []string{"", "max", "xam", "max\x00"} {
				seen[seed.Named(name).Child(run)] = true
			}
		}
	}
	if len(seen) != 40*40*4 {
		t.Errorf("only %d different streams", len(seen))
	}
}

func TestTrials(t *testing.T) {
	t.Parallel()
	const words = 20000
	for _, p := range []float64{0, 1e-4, 0.1, 0.5, 0.9, 1} {
		var set, pairs float64
		for i := range uint64(words) {
			s := Stream(1).Child(i)
			word := s.Trials(p)
			set += float64(bits.OnesCount64(word))
			pairs += float64(bits.OnesCount64(word & (word >> 1) & 0x5555555555555555))
			if s.Trials(0.7*p)&^word != 0 {
				t.Fatalf("a lower rate than %v sets other bits", p)
			}
		}
		for _, c := range [][3]float64{{set, 64 * words, p}, {pairs, 32 * words, p * p}} {
			if got, n, q := c[0], c[1], c[2]; math.Abs(got-n*q) > 4*math.Sqrt(n*q*(1-q)) {
				t.Errorf("p = %v: %v of %v, want a share of %v", p, got, n, q)
			}
		}
	}
}

// distance returns the largest gap between the values' CDF and another.
func distance(values []float64, cdf func(float64) float64) (worst float64) {
	slices.Sort(values)
	for i, x := range values {
		worst = max(worst, math.Abs(cdf(x)-(float64(i)+0.5)/float64(len(values))))
	}
	return worst
}

func TestNormal(t *testing.T) {
	t.Parallel()
	all := make([]float64, 1<<20)
	var squares float64
	for i := range all {
		all[i] = Normal(uint64(i))
		squares += all[i] * all[i] / float64(len(all))
	}
	d := distance(all, distuv.UnitNormal.CDF)
	if d > 6e-4 || math.Abs(squares-1) > 1e-5 || all[0] < -4.8 {
		t.Errorf("CDF off by %v, variance %v, least value %v", d, squares, all[0])
	}
	for i, x := range sliceMeans() {
		if _, part := math.Modf(math.Abs(x) * normalGrain); math.Abs(part-0.5) < 1e-5 {
			t.Errorf("entry %d could round either way on another platform", i)
		}
	}
}

func TestBeta(t *testing.T) {
	t.Parallel()
	s := Stream(1)
	draws := make([]float64, 20000)
	for _, law := range []distuv.Beta{{Alpha: 1, Beta: 1}, {Alpha: 0.1, Beta: 2},
		{Alpha: 3, Beta: 0.5}, {Alpha: 900, Beta: 70}} {
		for i := range draws {
			draws[i] = s.Beta(law.Alpha, law.Beta)
		}
		// Kolmogorov's limit at one in a thousand.
		if d := distance(draws, law.CDF); d > 1.95/math.Sqrt(float64(len(draws))) {
			t.Errorf("Beta(%v, %v): CDF off by %v", law.Alpha, law.Beta, d)
		}
	}
}

func TestExpAndLog(t *testing.T) {
	t.Parallel()
	s := Stream(1)
	for i := range 100000 {
		x := (2*s.Float64() - 1) * []float64{1e-9, 1, 690}[i%3]
		y := math.Exp(x)
		if math.Abs(Exp(x)/y-1) > 1e-15 || math.Abs(Log(y)-math.Log(y)) > 1e-15*math.Abs(x) {
			t.Fatalf("Exp(%v) = %v, want %v; its Log is %v", x, Exp(x), y, Log(y))
		}
	}
	if Exp(0) != 1 || Exp(math.Inf(-1)) != 0 || Log(1) != 0 {
		t.Error("an exact case is not exact")
	}
}

func TestDrawsAreThirdsOfTheStreamsWords(t *testing.T) {
	t.Parallel()
	for n := range 70 {
		s, plain := Stream(n), Stream(n)
		draws := s.Draws(n)
		var word uint64
		for i := range n {
			if i%3 == 0 {
				word = plain.Uint64()
			}
			if got := draws.At(i); got != word {
				t.Fatalf("draw %d of %d is %#x, want %#x", i, n, got, word)
			}
			word >>= 21
		}
		if s != plain {
			t.Errorf("%d draws leave the stream in the wrong place", n)
		}
	}
}

func TestUniformTakesTheMiddleOfEachSlice(t *testing.T) {
	t.Parallel()
	const count = 1 << 21
	for _, i := range []uint64{0, 1, 12345, count - 1} {
		if got, want := Uniform(7*count+i), (float64(i)+0.5)/count; got != want {
			t.Errorf("slice %d gives %v, want %v", i, got, want)
		}
	}
}

func TestIntNScalesAUniformNumber(t *testing.T) {
	t.Parallel()
	s := Stream(1)
	for i := range 10000 {
		n, plain := 1+i%100, s
		want := int(float64(plain.Uint64()>>32) / (1 << 32) * float64(n))
		if got := s.IntN(n); got != want {
			t.Fatalf("IntN(%d) is %d, want %d", n, got, want)
		}
	}
}
