package layout_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// box is a panel with fixed limits, which paints nothing.
type box panel.Limits

func (b box) Limits(*panel.Frame, float64) panel.Limits { return panel.Limits(b) }
func (box) Paint(*panel.Frame, draw.Rect)               {}

// In the compact theme, columns are 12 pixels apart and rows 8.
func newFrame(width, height float64) *panel.Frame {
	return &panel.Frame{Area: draw.Rect{W: width, H: height}, Theme: plot.NewTheme("", "nats", true)}
}

// slots names some panels a, b, c and so on.
func slots(boxes ...box) (all []layout.Slot) {
	for i, b := range boxes {
		name := string(rune('a' + i))
		all = append(all, layout.Slot{Name: name, Label: name, Panel: b})
	}
	return all
}

// paint returns where a plan puts each panel, as text in whole pixels.
func paint(f *panel.Frame, plan layout.Plan) string {
	f.Clear()
	plan.Paint(f)
	var text string
	for _, p := range f.Placed {
		text += fmt.Sprintf("%s %.0f,%.0f %.0f×%.0f; ", p.Name, p.Rect.X, p.Rect.Y, p.Rect.W, p.Rect.H)
	}
	return text
}

func TestRoomIsSharedByWeightWithinTheLimits(t *testing.T) {
	t.Parallel()
	wide := func(shown layout.Shown) panel.Panel {
		left := layout.Column(shown.Panel("a"), shown.Panel("b"), shown.Panel("absent"))
		return layout.Row(left, layout.Weight(3, shown.Panel("c")))
	}
	for want, boxes := range map[string][]box{
		"a 0,0 200×200; b 0,208 200×200; c 212,0 600×408; ": {{}, {}, {}},
		"a 0,0 300×50; b 0,58 300×350; c 312,0 500×408; ":   {{MaxHeight: 50}, {MinWidth: 300}, {}},
		"a 0,0 200×100; b 0,108 200×300; c 212,0 600×90; ":  {{}, {MinHeight: 300}, {MaxHeight: 90}},
	} {
		f := newFrame(812, 408)
		plan := layout.Trim(f, layout.Arrangement{Slots: slots(boxes...), Wide: wide})
		if got := paint(f, plan); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestPanelsThatDoNotFitGrowLeaveOrTakeTurns(t *testing.T) {
	t.Parallel()
	large := box{MinWidth: 200, MinHeight: 100}
	a := layout.Arrangement{Slots: slots(large, large, large), Lead: "c"}

	f := newFrame(300, 250)
	grown := layout.Grow(f, a)
	if least := 3*100 + 2*8.0; !grown.Fits || grown.Area.H < least || grown.LeftOut != nil {
		t.Errorf("it grew to %+v", grown)
	}

	trimmed := layout.Trim(f, a)
	if len(trimmed.LeftOut) != 1 || trimmed.LeftOut[0].Name != "b" {
		t.Errorf("it left out %v, and not the last before the lead", trimmed.LeftOut)
	}

	var chosen string
	first := paint(f, layout.TakeTurns(f, a, &chosen))
	if first != "a 0,0 300×100; c 0,108 300×110; " || len(f.Handles) != 2 {
		t.Fatalf("the first turn is %s with %d tabs", first, len(f.Handles))
	}
	f.Handles[1].Press()
	if second := paint(f, layout.TakeTurns(f, a, &chosen)); second != "b 0,0 300×218; " {
		t.Errorf("the second turn is %s", second)
	}
}

func TestNoPanelIsSqueezedOrLost(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	between := func(lo, hi float64) float64 { return lo + (hi-lo)*random.Float64() }
	wide := func(shown layout.Shown) panel.Panel {
		return layout.Row(shown.Panel("a"), layout.Grid(1.3, shown.Except("a")...))
	}
	for range 2000 {
		boxes := make([]box, 1+random.IntN(8))
		for i := range boxes {
			boxes[i] = box{MinWidth: between(0, 300), MinHeight: between(10, 200)}
			if random.IntN(3) == 0 {
				boxes[i].MaxHeight = boxes[i].MinHeight * between(1, 2)
			}
		}
		a := layout.Arrangement{Slots: slots(boxes...), Lead: "b", Wide: wide}
		width, height := between(300, 1400), between(240, 900)

		f := newFrame(width, height)
		if placed := checkPlan(t, f, layout.Grow(f, a)); len(placed) != len(boxes) {
			t.Fatalf("a page shows %v of %v", placed, boxes)
		}
		f = newFrame(width, height)
		trimmed := layout.Trim(f, a)
		if placed := checkPlan(t, f, trimmed); len(placed)+len(trimmed.LeftOut) != len(boxes) {
			t.Fatalf("an export shows %v and leaves out %v of %v", placed, trimmed.LeftOut, boxes)
		}
		for _, slot := range a.Slots {
			f = newFrame(width, height)
			placed := checkPlan(t, f, layout.TakeTurns(f, a, &slot.Name))
			if !slices.Contains(placed, slot.Name) {
				t.Fatalf("the turn of %s shows %v", slot.Name, placed)
			}
		}
	}
}

// checkPlan paints a plan, checks each panel's place, and returns their names.
func checkPlan(t *testing.T, f *panel.Frame, plan layout.Plan) (names []string) {
	t.Helper()
	text := paint(f, plan)
	for i, p := range f.Placed {
		isInside := math.Abs(p.Rect.Overlap(plan.Area)-p.Rect.W*p.Rect.H) < 1e-3
		overlapsEarlier := slices.ContainsFunc(f.Placed[:i], func(other panel.Placement) bool {
			return p.Rect.Overlap(other.Rect) > 0
		})
		if !plan.Fits || !p.Limits.Fit(p.Rect) || !isInside || overlapsEarlier {
			t.Fatalf("%s, with the limits %v, is misplaced in %v: %s", p.Name, p.Limits, plan.Area, text)
		}
		names = append(names, p.Name)
	}
	return names
}
