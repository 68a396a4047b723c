package learn

import (
	"fmt"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/lens"
)

// This file has the words that depend on the settings, so that the picture, its
// caption and its description say the same.

// Caption tells a newcomer what they are seeing.
func (v *View) Caption() string {
	const setting = "Each agent has its own world and cannot see the prizes."
	m := v.model
	switch {
	case m.MidGame:
		return "Your turn: move left, stay or move right to find the prizes. Like every agent, " +
			"you have your own world and see only where you are and what you collect."
	case v.isGameOver():
		return v.gameResult()
	case m.IsRecorded():
		const origin = "These rewards are from your file."
		return prose.Sentences(origin, v.recordCaption("Each learner's"), v.boundCaption())
	case m.UsesChoiceLens():
		return prose.Sentences(setting, v.choiceCaption())
	case v.showsDots():
		const dots = "Runs vary, so each dot is one run: click it to follow it."
		return prose.Sentences(setting, dots, v.boundCaption())
	case m.Simulation.Lens.Horizon > 1 || m.Simulation.Lens.Window > 0: // these need the room
		return prose.Sentences(setting, v.recordCaption("Its"), v.boundCaption())
	}
	const vary = "Runs vary: try New run."
	return prose.Sentences(setting, v.recordCaption("Its"), v.boundCaption(), vary)
}

// recordCaption says what a record counts and how it is drawn, if it is.
func (v *View) recordCaption(whose string) string {
	shapes := [...]string{
		"a point", "a point on the segment", "a point in the triangle",
		"a point in the tetrahedron", "a row of bars",
	}
	record := whose + " record of " + v.counted() + " is "
	switch has := spec.Panels.Of(v.spec).Has; {
	case has("simplex"):
		return record + shapes[min(len(v.model.Outcomes.Prior), len(shapes))-1] + "."
	case has("plane"):
		return record + "a point on the chart."
	}
	return ""
}

func (v *View) boundCaption() string {
	if has := spec.Panels.Of(v.spec).Has; !has("simplex") && !has("plane") {
		return ""
	}
	return "None beats the bound: the most reward at each " + v.distance() + "."
}

func (v *View) choiceCaption() string {
	switch has := spec.Panels.Of(v.spec).Has; {
	case has("simplex"):
		return "Each triangle holds its record of " + v.counted() + " in one cell: left, stay or " +
			"right. A cell where it has not chosen shows nothing."
	case has("plane"):
		return fmt.Sprintf("Its record of %s in cell %d is a point on the chart.",
			v.counted(), v.model.ChosenCell()+1)
	}
	return ""
}

// counted says what a record counts, as in "2-cycle totals over the last 300 cycles".
func (v *View) counted() string {
	what := map[lens.Kind]string{
		lens.Reward: "rewards", lens.Joint: "rewards, cells and actions", lens.Choice: "choices",
	}
	return v.overTime(what[v.model.Simulation.Lens.Kind], " over the ")
}

// recordLabel is counted in the few words of a legend.
func (v *View) recordLabel(t *plot.Theme) string {
	return v.overTime(t.Wording("an agent's record", "record"), ", ")
}

// overTime says over which cycles something is counted. joint leads into a window.
func (v *View) overTime(what, joint string) string {
	l := v.model.Simulation.Lens
	if l.Horizon > 1 {
		what = fmt.Sprint(l.Horizon, "-cycle totals")
	}
	switch l.Window {
	case 0:
		return what + " so far"
	case 1:
		return what + joint + "last cycle"
	}
	return what + joint + "last " + plot.Count(l.Window) + " cycles"
}

// distance says what information is here. The prior is what chance gives only
// where it is the random walk's.
func (v *View) distance() string {
	if m := v.model; m.IsRecorded() || m.Simulation.Lens.Flat && !m.UsesChoiceLens() {
		return "distance from the prior"
	}
	return "distance from chance"
}

// gameResult says how the user did in a finished game, against the other agents.
func (v *View) gameResult() string {
	player, _ := v.model.Player()
	return view.GameResult(v.names, v.model.Trace, player)
}
