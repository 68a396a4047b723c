package plot

import (
	"slices"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
)

func TestCutNamesStayDifferent(t *testing.T) {
	t.Parallel()
	font := draw.Font{Size: 12}
	for _, names := range [][]string{
		{"build large plant", "build small plant", "wait"},
		{"An agent of a long kind 1", "An agent of a long kind 2", "An agent of a long kind 12"},
		{"learningrate0.01", "learningrate0.02"},
		{"Ωμέγα ένα δύο", "Ωμέγα ένα τρία"},
		{"学习率很小的算法甲", "学习率很小的算法乙"},
		IsolateNames([]string{"סוכן מסוג ארוך 1", "סוכן מסוג ארוך 2"}),
	} {
		for width := 36.0; width < 200; width++ {
			fitted := FitDistinct(font, width, names)
			for i, text := range fitted {
				if font.Width(text) > width+0.01 || slices.Index(fitted, text) != i {
					t.Fatalf("in %g pixels %q become %q", width, names, fitted)
				}
			}
		}
		if fitted := FitDistinct(font, 200, names); !slices.Equal(fitted, names) {
			t.Errorf("names that fit became %q", fitted)
		}
	}
}

func TestEqualNamesAreCutAlike(t *testing.T) {
	t.Parallel()
	font := draw.Font{Size: 12}
	want := font.Fit("the same long name", 60)
	fitted := FitDistinct(font, 60, []string{"the same long name", "the same long name"})
	if fitted[0] != want || fitted[1] != want {
		t.Errorf("got %q, want %q twice", fitted, want)
	}
}
