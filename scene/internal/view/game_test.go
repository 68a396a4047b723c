package view

import "testing"

func TestTotalsThatDifferOnlyByRoundingAreLevel(t *testing.T) {
	t.Parallel()
	a, b, c := 0.1, 0.2, 0.3
	totals := []float64{c + b + a, a + b + c, 0.5, 0.7}
	got := standing([]string{"You", "Twin", "Low", "High"}, totals, 0)
	want := "You collected 0.6: more than Low (0.5); as much as Twin; less than High (0.7)."
	if totals[0] == totals[1] || got != want {
		t.Errorf("the totals %v give %q", totals, got)
	}
}
