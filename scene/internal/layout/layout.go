// Package layout places a view's panels, and never squeezes one. Where they do not
// all fit, the picture grows, or they take turns, or the minor ones leave.
package layout

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
)

// Arrangement is the panels of a view, and how it would like them placed.
type Arrangement struct {
	// Slots are in the order of reading, in which a narrow picture stacks them.
	Slots []Slot
	// Lead names the slot that matters most. It is on the first turn, and never leaves.
	Lead string
	// Wide nests some of the slots in rows and columns, for a wide picture. It
	// must place all that it is given. If it is nil, they simply flow.
	Wide func(shown Shown) panel.Panel
	// Footer lies beneath the slots, on every turn. It may be nil.
	Footer panel.Panel
}

// Slot is a panel with the names by which it is known.
type Slot struct {
	Name  string // unique in its view
	Label string // a word or two for the tab of its turn
	Panel panel.Panel
}

// Shown is the slots that share a picture.
type Shown []Slot

// Panel returns the panel of the named slot, or nil if that is not shown.
func (s Shown) Panel(name string) panel.Panel {
	for _, slot := range s {
		if slot.Name == name {
			return slot.Panel
		}
	}
	return nil
}

// Except returns the panels of all but the named slots.
func (s Shown) Except(names ...string) (panels []panel.Panel) {
	for _, slot := range s {
		if !slices.Contains(names, slot.Name) {
			panels = append(panels, slot.Panel)
		}
	}
	return panels
}

func (s Shown) panels() []panel.Panel { return s.Except() }

// Plan is a way to place an arrangement, ready to paint.
type Plan struct {
	Area    draw.Rect // the room that it takes
	Fits    bool      // every panel that it shows has its least size
	LeftOut []Slot    // the panels that it does not show

	root panel.Panel
}

// Paint paints the panels. If they have no use for all the height, they are centred in it.
func (p Plan) Paint(f *panel.Frame) {
	f.Area = p.Area
	spare := max(0, p.Area.H-maxHeight(p.root.Limits(f, p.Area.W)))
	p.root.Paint(f, p.Area.Inset(0, spare/2, 0, spare/2))
}

// Grow plans all the panels in the width of f.Area, and in more than its height
// if they need that.
func Grow(f *panel.Frame, a Arrangement) Plan {
	a = a.measured()
	plan := a.plan(f, f.Area, a.Slots)
	if plan.Fits {
		return plan
	}
	endless := f.Area
	endless.H = math.Inf(1)
	plan = a.plan(f, endless, a.Slots)
	if first, rest := a.firstScreen(f); first != nil {
		plan.root = Column(first, rest, a.Footer)
	}
	// A picture that scrolls anyway can afford more than the least.
	const comfort = 0.15 // the most that is added, as a share of the least height
	limits := plan.root.Limits(f, f.Area.W)
	extra := min(limits.MinHeight-f.Area.H, comfort*limits.MinHeight)
	plan.Area.H = max(f.Area.H, min(limits.MinHeight+extra, maxHeight(limits)))
	return plan
}

// firstScreen stacks the slots of a tall picture in two parts. The first ends with the
// lead, and keeps within f.Area, so that the lead is whole before any scrolling. It is nil
// if that cannot be done.
func (a Arrangement) firstScreen(f *panel.Frame) (first, rest panel.Panel) {
	count := a.leadIn(a.Slots) + 1
	if !isTall(f.Area) || count >= len(a.Slots) {
		return nil, nil
	}
	first, rest = a.flow(f, a.Slots[:count], 1), a.flow(f, a.Slots[count:], 1)
	if !first.Limits(f, f.Area.W).Fit(f.Area) {
		return nil, nil
	}
	first = Weight(float64(count-1)+leadWeight, capped{first, f.Area.H})
	return first, Weight(float64(len(a.Slots)-count), rest)
}

// leadIn returns the index of the lead among some slots, or 0 if it is not there.
func (a Arrangement) leadIn(slots Shown) int {
	return max(0, slices.IndexFunc(slots, func(s Slot) bool { return s.Name == a.Lead }))
}

// leadWeight is the lead's part of a column, where any other slot has 1.
const leadWeight = 1.4

// isTall reports whether panels are best stacked in r.
func isTall(r draw.Rect) bool { return r.W < 1.05*r.H }

// Trim plans the lead in f.Area, with as many of the other panels as fit.
func Trim(f *panel.Frame, a Arrangement) Plan {
	a = a.measured()
	return a.fill(f, f.Area, a.Slots)
}

// fill plans the most important of some slots in r, with as many of the others as fit.
func (a Arrangement) fill(f *panel.Frame, r draw.Rect, slots Shown) Plan {
	if all := a.plan(f, r, slots); all.Fits {
		return all
	}
	lead := a.leadIn(slots)
	best := a.plan(f, r, slots[lead:lead+1])
	var kept, leftOut Shown
	for i, slot := range slots {
		trial := append(slices.Clone(kept), slot)
		if i < lead { // The lead is still to come, and must have room too.
			trial = append(trial, slots[lead])
		}
		switch plan := a.plan(f, r, trial); {
		case i == lead:
			kept = trial
		case plan.Fits:
			kept, best = append(kept, slot), plan
		default:
			leftOut = append(leftOut, slot)
		}
	}
	best.LeftOut = leftOut
	return best
}

// plan returns the first way to nest some slots that fits r, or else the narrowest.
// The shape of f.Area decides which ways come first.
func (a Arrangement) plan(f *panel.Frame, r draw.Rect, shown Shown) Plan {
	stacked, paired := a.flow(f, shown, 1), a.flow(f, shown, 2)
	wide := paired
	if a.Wide != nil {
		wide = a.Wide(shown)
	}
	ways := []panel.Panel{wide, paired, a.flow(f, shown, 3), stacked}
	if isTall(f.Area) {
		ways = []panel.Panel{stacked, paired, wide}
	}
	for _, way := range ways {
		if root := Column(way, a.Footer); root.Limits(f, r.W).Fit(r) {
			return Plan{Area: r, Fits: true, root: root}
		}
	}
	return Plan{Area: r, root: Column(stacked, a.Footer)}
}

// flow puts slots in rows, in their order, with at most abreast in a row, and fewer
// where the width does not allow that.
func (a Arrangement) flow(f *panel.Frame, shown Shown, abreast int) panel.Panel {
	var rows []panel.Panel
	for len(shown) > 0 {
		count := min(abreast, len(shown))
		for count > 1 && Row(shown[:count].panels()...).Limits(f, f.Area.W).MinWidth > f.Area.W {
			count--
		}
		next := Row(shown[:count].panels()...)
		if shown[:count].Panel(a.Lead) != nil {
			next = Weight(leadWeight, next)
		}
		rows, shown = append(rows, next), shown[count:]
	}
	return Column(rows...)
}
