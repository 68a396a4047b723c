package chart

import (
	"slices"
	"testing"
)

func TestEndLabelsMoveNoMoreThanTheyMust(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ ys, want []float64 }{
		{[]float64{20, 50, 80}, []float64{20, 50, 80}},
		{[]float64{50, 50, 50}, []float64{40, 50, 60}},
		{[]float64{10, 48, 52}, []float64{10, 45, 55}},
		{[]float64{0, 0, 0}, []float64{0, 10, 20}},
		{[]float64{30, 100, 100}, []float64{30, 90, 100}},
	} {
		got := slices.Clone(c.ys)
		separate(got, 10, 0, 100)
		if !slices.Equal(got, c.want) {
			t.Errorf("%v becomes %v, want %v", c.ys, got, c.want)
		}
	}
}
