// Package learn is the view in which agents forage while their measures cross the simplex.
package learn

import (
	"slices"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/world"
)

// View shows one run of each agent, and perhaps a cloud of others.
type View struct {
	model.Job     // the model's long work
	view.Timeline // the run that is followed

	spec  spec.Spec
	model *forage.Model
	names []string
	shows layers
}

// layers says which marks are shown.
type layers struct{ curve, contours, trails, shortfall, beliefs bool }

// New returns the view of a spec.
func New(in view.Input) (view.View, error) {
	c, err := config.Learn(in.Spec, in.Data)
	if err != nil {
		return nil, err
	}
	m, err := forage.New(in.Models, c)
	if err != nil {
		return nil, err
	}
	has := spec.Layers.Of(in.Spec).Has
	v := &View{
		Job: m, Timeline: m.Trace, spec: in.Spec, model: m,
		names: plot.IsolateNames(config.LearnNames(in.Spec, c)),
		shows: layers{has("curve"), has("contours"), has("trails"), has("shortfall"), has("beliefs")},
	}
	if v.isGameOver() {
		view.ComputeShortGame(m.Run)
	}
	return v, nil
}

// Stage returns 1 once the world has flipped, which puts other cells under the
// handles, and 0 before.
func (v *View) Stage(cycle int) int {
	if v.model.Row().IsFlipped(cycle) {
		return 1
	}
	return 0
}

// MoveNames returns left, stay and right, if the user is one of the agents.
func (v *View) MoveNames() []string {
	if _, plays := v.model.Player(); plays {
		return world.ActionNames[:]
	}
	return nil
}

func (v *View) isGameOver() bool { return v.MoveNames() != nil && !v.model.MidGame }

// Bar returns the keys for the bar beneath the picture.
func (v *View) Bar() []*spec.Field { return view.PlayBar(v.model.MidGame) }

// Uses reports whether a key can change the picture.
func (v *View) Uses(key *spec.Field) bool {
	m, has := v.model, spec.Panels.Of(v.spec).Has
	simulated, choices := !m.IsRecorded(), m.UsesChoiceLens()
	triangle := has("simplex") && len(m.Outcomes.Prior) == 3
	switch key {
	case spec.P.Field:
		return simulated && spec.World.Of(v.spec).UsesP()
	case spec.Lens.Field:
		return simulated
	case spec.Horizon.Field:
		return m.Simulation.Lens.Kind == lens.Reward
	case spec.Prior.Field:
		return !choices
	case spec.ChosenCell.Field:
		return choices && (has("simplex") || has("plane") || has("beta"))
	case spec.Run.Field:
		return simulated || m.Cloud != nil
	case spec.Triangle.Field: // a zoomed triangle is always right-angled
		return triangle && v.hasLargeSimplex() && v.window(m.Extent()) == nil
	case spec.Zoom.Field:
		freeAxes := has("plane") && spec.Axes.Of(v.spec).MaxInfo == 0
		return !m.MidGame && (freeAxes || triangle && !choices)
	case spec.Axes.Field:
		return has("plane")
	case spec.Runs.Field:
		return simulated && (has("plane") || has("simplex"))
	}
	return simulated || !slices.Contains(spec.SimulationKeys, key)
}

// zooms reports whether the axes may close in on the trails.
func (v *View) zooms() bool { return spec.Zoom.Of(v.spec) == "auto" && !v.model.MidGame }

// hasLargeSimplex reports whether the simplex panel has one large figure, and not
// only bars or small triangles.
func (v *View) hasLargeSimplex() bool {
	if v.model.UsesChoiceLens() {
		return spec.ChosenCell.In(v.spec)
	}
	return len(v.model.Outcomes.Prior) <= simplex.MaxCorners
}

func (v *View) report() report.Learn {
	names := plot.BareNames(v.names)
	return report.Learn{Model: v.model, Names: names, WithNames: spec.Names.In(v.spec)}
}

// Data returns a row for each agent at each sample of its trail up to a cycle.
func (v *View) Data(cycle int) report.Table { return v.report().Table(cycle) }

// Readout returns where every agent that has this run stands after a cycle.
func (v *View) Readout(cycle int) report.Readout { return v.report().Readout(cycle) }
