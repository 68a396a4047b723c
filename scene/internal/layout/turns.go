package layout

import (
	"slices"
	"strconv"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
)

// TakeTurns plans the panels in f.Area. If they do not all fit, it splits them
// into groups that do, called turns. One turn is shown, with a tab for each beneath
// the picture. chosen points to the
// name of a slot whose turn is shown, and a press on a tab sets it.
func TakeTurns(f *panel.Frame, a Arrangement, chosen *string) Plan {
	a = a.measured()
	if all := a.plan(f, f.Area, a.Slots); all.Fits || len(a.Slots) == 1 {
		return all
	}
	tabsHeight := panel.MinTarget + rowGap(f)
	room := f.Area.Inset(0, 0, 0, tabsHeight)

	var shown Plan
	var tabs widget.Tabs
	for waiting := Shown(a.Slots); len(waiting) > 0; {
		plan := a.fill(f, room, waiting)
		turn := slices.DeleteFunc(slices.Clone(waiting), func(s Slot) bool {
			return Shown(plan.LeftOut).Panel(s.Name) != nil
		})
		if len(tabs.Options) == 0 || turn.Panel(*chosen) != nil {
			shown, tabs.Chosen = plan, len(tabs.Options)
		}
		tabs.Options = append(tabs.Options, tabOf(turn, len(tabs.Options)+1, chosen))
		waiting = plan.LeftOut
	}
	shown.root = turns{shown.root, tabs}
	shown.Area = f.Area
	return shown
}

// tabOf returns the tab of a turn, which is counted from 1.
func tabOf(turn Shown, number int, chosen *string) widget.Option {
	var labels []string
	for _, slot := range turn {
		labels = append(labels, slot.Label)
	}
	labels = slices.Compact(labels)
	all := prose.List(labels)
	brief := labels[0]
	if len(labels) > 1 {
		brief += " + " + strconv.Itoa(len(labels)-1)
	}
	return widget.Option{
		ID:       "turn-" + strconv.Itoa(number),
		Label:    "Show " + all,
		Wordings: []string{all, brief, strconv.Itoa(number)},
		Press: func() []spec.Change {
			*chosen = turn[0].Name
			return nil
		},
	}
}

// turns is the panels of one turn, above the tabs. The tabs stay in one place
// however much room the turn takes.
type turns struct {
	panels panel.Panel
	tabs   widget.Tabs
}

func (t turns) Limits(f *panel.Frame, width float64) panel.Limits {
	limits := Column(t.panels, t.tabs).Limits(f, width)
	limits.MaxHeight = 0
	return limits
}

func (t turns) Paint(f *panel.Frame, r draw.Rect) {
	t.panels.Paint(f, r.Inset(0, 0, 0, panel.MinTarget+rowGap(f)))
	t.tabs.Paint(f, r.Inset(0, r.H-panel.MinTarget, 0, 0))
}
