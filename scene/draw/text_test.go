package draw

import (
	"math"
	"slices"
	"testing"
)

//nolint:paralleltest // AllocsPerRun counts the allocations of all goroutines.
func TestWidth(t *testing.T) {
	f := Font{Size: 2816} // Inter's own em
	if got := f.Width("Hx"); got != 2084+1520 {
		t.Errorf("Hx is %v wide, not the sum of Inter's advances", got)
	}
	if f.Width("AV") >= f.Width("A")+f.Width("V") {
		t.Error("AV is not kerned")
	}
	for _, f := range []Font{f, {Size: 12, Bold: true}} {
		for _, d := range "123456789" {
			if f.Width("T"+string(d)+".") != f.Width("T0.") {
				t.Errorf("%c is not as wide as 0", d)
			}
		}
	}
	if f.Width("a\x00\x1b\u200d\u202eb\tc") != f.Width("ab c") {
		t.Error("controls take room")
	}
	if n := testing.AllocsPerRun(10, func() { f.Width("β = 0.5 漢") }); n > 0 {
		t.Errorf("Width allocates %v times", n)
	}
}

func TestCovers(t *testing.T) {
	t.Parallel()
	const covered = "azAZ~éŁỹợĐư₫ßβΨνЖя−×·–—…‘’“”≤≥≠≈±∞∫√∑∂′″←→↑↓✓✗½‖⟨⟩⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉∈"
	for _, r := range covered {
		if !Covers(r) {
			t.Errorf("%c is missing", r)
		}
	}
	for _, r := range "\x00\n漢\uFFFD" {
		if Covers(r) {
			t.Errorf("%q is covered", r)
		}
	}
}

func TestBounds(t *testing.T) {
	t.Parallel()
	f := Font{Size: 10}
	w := f.Width("prior")
	for style, want := range map[TextStyle]Rect{
		{Font: f}:                               {0, -6, w, 12},
		{Font: f, Align: Centre}:                {-w / 2, -6, w, 12},
		{Font: f, Align: Right}:                 {-w, -6, w, 12},
		{Font: f, Vertical: true}:               {-6, -w, 12, w},
		{Font: f, Vertical: true, Align: Right}: {-6, 0, 12, w},
	} {
		if got := style.Bounds(Point{}, "prior"); got != want {
			t.Errorf("%+v: got %v, want %v", style, got, want)
		}
	}
}

func TestWrapAndFit(t *testing.T) {
	t.Parallel()
	f := Font{Size: 10}
	got := f.Wrap("one two  three\n\nfour", f.Width("one two"))
	if want := []string{"one two", "three", "", "four"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := f.Fit("optimal trajectory", f.Width("optimal t…")-0.1); got != "optimal…" {
		t.Errorf("got %q", got)
	}
}

func TestShapesWeighAlike(t *testing.T) {
	t.Parallel()
	for s := Square; s <= Cross; s++ {
		area, c := 0.0, s.Corners()
		for i, p := range c {
			q := c[(i+1)%len(c)]
			area += (p.X*q.Y - q.X*p.Y) / 2
			if p.Len() > s.Reach()+1e-9 {
				t.Errorf("shape %d passes its reach", s)
			}
		}
		if area < 0.75*math.Pi || area > math.Pi {
			t.Errorf("shape %d has area %.2f", s, area)
		}
	}
}
