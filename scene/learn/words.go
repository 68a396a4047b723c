package learn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/spec"
)

// This file has the words that depend on the settings, so that the picture, its
// caption and its description say the same.

// Caption tells a newcomer what they are seeing.
func (v *View) Caption() string {
	switch {
	case v.playing:
		return "Your turn: move left, stay or move right to find the prizes. " +
			"Like every agent, you have your own world and see only where you are and what you collect."
	case v.hasPlayer():
		return v.gameResult()
	case v.data != nil:
		return prose.Sentences("These rewards are from your file.", v.recordCaption("Each learner's"), v.boundCaption())
	}
	const setting = "Each agent has its own world and cannot see the prizes."
	switch {
	case v.cell >= 0:
		return prose.Sentences(setting, v.choiceCaption())
	case v.showsDots():
		return prose.Sentences(setting, "Runs vary, so each dot is one run: click it to follow it.", v.boundCaption())
	case v.horizon() > 1 || spec.Window.Of(v.spec) > 0: // these need the room
		return prose.Sentences(setting, v.recordCaption("Its"), v.boundCaption())
	}
	return prose.Sentences(setting, v.recordCaption("Its"), v.boundCaption(), "Runs vary: try New run.")
}

// recordCaption says what a record counts and how it is drawn, if it is.
func (v *View) recordCaption(whose string) string {
	shapes := [simplex.MaxCorners]string{
		"a point", "a point on the segment", "a point in the triangle", "a point in the tetrahedron",
	}
	var shape string
	switch outcomes := len(v.outcomes.Prior); {
	case v.shows("simplex") && outcomes > simplex.MaxCorners:
		shape = "a row of bars"
	case v.shows("simplex"):
		shape = shapes[outcomes-1]
	case v.shows("plane"):
		shape = "a point on the chart"
	default:
		return ""
	}
	return whose + " record of " + v.counted() + " is " + shape + "."
}

func (v *View) boundCaption() string {
	if !v.shows("simplex") && !v.shows("plane") {
		return ""
	}
	return "None beats the bound: the most reward at each " + v.distance() + "."
}

func (v *View) choiceCaption() string {
	const unvisited = " A cell where it has not chosen shows nothing."
	switch {
	case v.shows("simplex"):
		return "Each triangle holds its record of " + v.counted() + " in one cell: left, stay or right." + unvisited
	case v.shows("plane"):
		return fmt.Sprintf("Its record of %s in cell %d is a point on the chart.", v.counted(), v.cell+1)
	}
	return ""
}

// counted says what a record counts, as in "2-cycle totals over the last 300 cycles".
func (v *View) counted() string {
	what := "rewards"
	switch {
	case v.cell >= 0:
		what = "choices"
	case spec.Lens.Of(v.spec) == "joint":
		what = "rewards, cells and actions"
	case v.horizon() > 1:
		what = v.totals()
	}
	if spec.Window.Of(v.spec) > 0 {
		return what + " over the " + v.lastCycles()
	}
	return what + " so far"
}

// recordLabel is counted in the few words of a legend.
func (v *View) recordLabel(t *plot.Theme) string {
	what := t.Say("an agent's record", "record")
	if v.horizon() > 1 {
		what = v.totals()
	}
	if spec.Window.Of(v.spec) > 0 {
		return what + ", " + v.lastCycles()
	}
	return what + " so far"
}

func (v *View) horizon() int { return lensOf(v.spec).Horizon }

func (v *View) totals() string { return fmt.Sprint(v.horizon(), "-cycle totals") }

func (v *View) lastCycles() string {
	if window := spec.Window.Of(v.spec); window > 1 {
		return "last " + plot.Count(window) + " cycles"
	}
	return "last cycle"
}

// distance says what information is here. The prior is what chance gives only
// where it is the random walk's.
func (v *View) distance() string {
	if v.data != nil || v.cell < 0 && spec.Prior.Of(v.spec).Flat {
		return "distance from the prior"
	}
	return "distance from chance"
}

// gameResult says how the user did in a finished game, against the other agents.
func (v *View) gameResult() string {
	const over = "The game is over."
	if v.Ready() < v.Cycles() {
		return over
	}
	final := func(agent int) float64 {
		samples := v.trace.Trail(agent)
		return samples[len(samples)-1].Reward
	}
	you := v.player()
	var others []int
	for agent := range v.agents {
		if agent != you {
			others = append(others, agent)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int { return cmp.Compare(final(b), final(a)) })
	var less, same, more []string
	for _, agent := range others {
		score := v.names[agent] + " (" + total(final(agent)) + ")"
		switch {
		case final(you) < final(agent):
			less = append(less, score)
		case final(you) > final(agent):
			more = append(more, score)
		default:
			same = append(same, v.names[agent])
		}
	}
	text := over + " You collected " + total(final(you))
	separator := ": "
	compare := func(relation string, names []string) {
		if len(names) > 0 {
			text += separator + relation + strings.Join(names, ", ")
			separator = "; "
		}
	}
	compare("more than ", more)
	compare("as much as ", same)
	compare("less than ", less)
	return text + "."
}
