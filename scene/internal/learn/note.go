package learn

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/trace"
)

// This file words which cycle and which runs the picture has.

// stamp returns the text that says which cycle is shown.
func (v *View) stamp(cloud trail.Cloud) *panel.Stamp {
	run := ""
	if cloud != nil {
		run = "run " + plot.Count(spec.Run.Of(v.spec)) + ", "
	}
	return trail.Stamp(run, v.model.Trace.Cycles(), cloud)
}

// note returns the footer that says which runs the picture has and lacks, or nil.
func (v *View) note(f *panel.Frame) panel.Panel {
	const mostLines = 2
	t, dots, gaps := f.Theme, v.dotsNote(), v.gapsNote()
	if gaps != "" && len(t.Small.Wrap(prose.Sentences(dots, gaps), f.Area.W)) > mostLines {
		gaps = "Not every agent has all of this run."
	}
	note := widget.Paragraph{Style: t.Quiet(draw.Left), Text: prose.Sentences(dots, gaps)}
	if note.Text == "" {
		return nil
	}
	if !v.shows.trails { // the dots are hidden, and their note keeps its room
		note.Text, note.RoomFor = gaps, note.Text
	}
	return note
}

// hasDots reports whether a panel has a place for the cloud.
func (v *View) hasDots() bool {
	has := spec.Panels.Of(v.spec).Has
	return v.model.Cloud != nil && (has("plane") || has("simplex") && v.hasLargeSimplex())
}

// showsDots reports whether the cloud is drawn.
func (v *View) showsDots() bool { return v.hasDots() && v.shows.trails }

// dotsNote says how many runs the cloud has, or is empty.
func (v *View) dotsNote() string {
	m := v.model
	if !v.hasDots() {
		return ""
	}
	runs := plot.Count(m.Cloud.Runs())
	switch {
	case m.Cloud.Ready() < m.Cloud.Runs():
		return "Dots: only " + plot.Count(m.Cloud.Ready()) + " of " + runs + " runs are computed."
	case m.UsesChoiceLens():
		dots := fmt.Sprintf("Dots: those of each agent's %s runs that chose in cell %d.",
			runs, m.ChosenCell()+1)
		if spec.Panels.Of(v.spec).Has("plane") {
			return prose.Sentences(dots, "Each has its own means, and so its own bound.")
		}
		return dots
	}
	fewest, uneven := m.Runs, ""
	for _, recorded := range m.Recording.Rewards {
		fewest = min(fewest, len(recorded))
		if slices.ContainsFunc(recorded, func(s trace.Series) bool { return len(s) < m.Trace.Cycles() }) {
			uneven = "A short run stays where it ended."
		}
	}
	switch {
	case m.Runs > trace.MaxCloud:
		runs = "no more than the first " + runs
	case fewest < m.Runs:
		runs = plot.Count(fewest) + " to " + runs
	}
	return prose.Sentences("Dots: "+runs+" runs of each agent.", uneven)
}

// gapsNote says what an imported file lacks of the run that is followed, or is empty.
func (v *View) gapsNote() string {
	var gaps []string
	for agent, name := range v.names {
		switch end := v.model.Length(agent); {
		case v.model.IsAbsent(agent):
			gaps = append(gaps, name+" has no run "+plot.Count(spec.Run.Of(v.spec))+".")
		case end < v.model.Trace.Cycles():
			gaps = append(gaps, name+" ends at cycle "+plot.Count(end)+".")
		}
	}
	return prose.Sentences(gaps...)
}
