package learn

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/trace"
)

// layOutNote says, along the bottom of r, which runs the picture has and which
// it lacks, and returns the room above.
func (v *View) layOutNote(f *panel.Frame, r draw.Rect) draw.Rect {
	const mostLines = 2
	t := f.Theme
	dots, gaps := v.dotsNote(), v.gapsNote()
	if len(t.Small.Wrap(prose.Sentences(dots, gaps), r.W)) > mostLines && gaps != "" {
		gaps = "Not every agent has all of this run."
	}
	text := prose.Sentences(dots, gaps)
	if text == "" {
		return r
	}
	height := plot.ParagraphHeight(t.Small, r.W, text) + 1
	if !v.trails { // the dots are hidden, and their note keeps its room
		text = gaps
	}
	plot.Paragraph(&f.Back, t.Quiet(draw.Left), r.Inset(0, r.H-height, 0, 0), text)
	return r.Inset(0, 0, 0, height+t.Pick(4, 1))
}

// hasDots reports whether a panel has a place for the cloud.
func (v *View) hasDots() bool {
	onBoard := len(v.outcomes.Prior) <= simplex.MaxCorners && (v.cell < 0 || spec.ChosenCell.In(v.spec))
	return v.cloud != nil && (v.shows("plane") || v.shows("simplex") && onBoard)
}

// showsDots reports whether the cloud is drawn.
func (v *View) showsDots() bool { return v.hasDots() && v.trails }

// dotsNote says how many runs the cloud has, or is empty.
func (v *View) dotsNote() string {
	if !v.hasDots() {
		return ""
	}
	runs := plot.Count(v.cloud.Runs())
	if v.cloud.Ready() < v.cloud.Runs() {
		return "Dots: only " + plot.Count(v.cloud.Ready()) + " of " + runs + " runs are computed."
	}
	switch {
	case v.cell >= 0:
		return fmt.Sprintf("Dots: those of each agent's %s runs that chose in cell %d.", runs, v.cell+1)
	case v.data == nil:
		return "Dots: " + runs + " runs of each agent."
	}
	var counts []int
	var uneven string
	for _, learner := range v.data.Rewards {
		counts = append(counts, len(learner.Runs))
		if slices.ContainsFunc(learner.Runs, func(rewards []float64) bool { return len(rewards) < v.Cycles() }) {
			uneven = "A short run stays where it ended."
		}
	}
	switch least, most := slices.Min(counts), slices.Max(counts); {
	case most > trace.MaxCloud:
		return prose.Sentences("Dots: no more than the first "+runs+" runs of each agent.", uneven)
	case least < most:
		return prose.Sentences("Dots: "+plot.Count(least)+" to "+runs+" runs of each agent.", uneven)
	}
	return prose.Sentences("Dots: "+runs+" runs of each agent.", uneven)
}

// gapsNote says what an imported file lacks of the run that is followed, or is empty.
func (v *View) gapsNote() string {
	var gaps []string
	for agent, name := range v.names {
		switch end := v.lengths[agent]; {
		case v.lacksRun(agent):
			gaps = append(gaps, name+" has no run "+plot.Count(spec.Run.Of(v.spec))+".")
		case end < v.Cycles():
			gaps = append(gaps, name+" ends at cycle "+plot.Count(end)+".")
		}
	}
	return prose.Sentences(gaps...)
}
