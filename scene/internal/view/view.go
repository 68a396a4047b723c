// Package view is the contract between the scene and its views.
package view

import (
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// Input is all that a view is made from.
type Input struct {
	Spec spec.Spec
	Data *table.Data // imported data, or nil

	// OnScreen is, in an export, the panels of the picture that it is taken
	// from, so that one panel alone can show what it shows among the others.
	OnScreen spec.Set

	// Models holds the models of this view and of recent ones, for [model.Get].
	Models *model.Cache
}

// View shows one spec: it is a model, a list of panels, and words. A drag or an
// edit changes the spec, and the scene then makes a new view. So a view must be
// quick to make. If its model has long work, the view is also a [model.Job].
type View interface {
	// Arrange returns the panels to show. It may be called several times for one
	// picture, each time on an empty frame, so it leaves costly work to the panels' Paint.
	Arrange(f *panel.Frame) layout.Arrangement

	// Caption tells a newcomer in a sentence or two what they are seeing.
	Caption() string
	// Bar returns the few keys that deserve a control beneath the picture.
	Bar() []*spec.Field
	// Describe says in words, and in a short table, what is shown at a cycle.
	Describe(cycle int) (string, report.Table)
	// Data returns the numbers behind the picture at a cycle, in full precision.
	Data(cycle int) report.Table
}

// Timeline is a view that plays.
type Timeline interface {
	// Cycles is the last cycle, and Done the last one computed so far.
	Cycles() int
	Done() int
	// Stride is the number of cycles between checkpoints, at which a frame is cheap to make.
	Stride() int
	// Toward is the given cycle if the next frame can show it in good time, and
	// otherwise an earlier one on the way to it.
	Toward(cycle int) int
}

// Drafted is a timeline that can show a cycle before its numbers are final.
type Drafted interface {
	IsDraft() bool
}

// Staged is a timeline whose layout or handles change at some cycles.
type Staged interface {
	// Stage numbers the stretch of the run that holds a cycle. The view is laid
	// out again whenever the shown cycle enters another.
	Stage(cycle int) int
}

// Sweep is a view with no timeline that can still make a clip.
type Sweep interface {
	// Sweep returns the changes that give the clip's frame at t, from 0 to 1.
	Sweep(t float64) []spec.Change
}

// Reader is a view with outcomes, and perhaps agents, to read out.
type Reader interface {
	Readout(cycle int) report.Readout
}

// Units returns a theme for writing a spec's numbers away from any picture.
func Units(s spec.Spec) *plot.Theme { return plot.NewTheme("", spec.Units.Of(s), false) }
