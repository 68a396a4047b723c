// Package bandit is the view in which agents pull machines whose pay they are not told,
// while their knowledge carries them along the optimal trajectory.
package bandit

import (
	"strconv"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/machines"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

// View shows one run of each agent at the machines, and the average of many.
type View struct {
	model.Job     // the model's long work
	view.Timeline // the run that is followed

	spec  spec.Spec
	model *machines.Model
	names []string
	pay   payWords
	shows layers
}

// layers says which marks are shown.
type layers struct{ curve, contours, trails, dots bool }

// New returns the view of a spec.
func New(in view.Input) (view.View, error) {
	m, err := config.Bandit(in.Spec, in.Models)
	if err != nil {
		return nil, err
	}
	has := spec.Layers.Of(in.Spec).Has
	v := &View{
		Job: m, Timeline: m.Trace, spec: in.Spec, model: m,
		names: plot.IsolateNames(config.AgentNames(in.Spec)), pay: newPayWords(in.Spec, m),
		shows: layers{
			curve: has("curve"), contours: has("contours"), trails: has("trails"), dots: has("dots"),
		},
	}
	if v.MoveNames() != nil {
		view.ComputeShortGame(m)
	}
	return v, nil
}

// Done returns the last cycle at which both the followed run and the average are computed.
func (v *View) Done() int { return v.model.Done() }

// IsDraft reports whether the average still lacks some of its runs.
func (v *View) IsDraft() bool { return v.model.IsDraft() }

// MoveNames returns the machines' numbers, if the user is one of the agents.
func (v *View) MoveNames() (names []string) {
	if _, plays := v.model.Player(); plays {
		for place := range v.model.Average.Arms {
			names = append(names, strconv.Itoa(place+1))
		}
	}
	return names
}

// Bar returns the keys for the bar beneath the picture.
func (v *View) Bar() []*spec.Field { return view.PlayBar(v.model.MidGame) }

// Uses reports whether a key can change the picture.
func (v *View) Uses(key *spec.Field) bool {
	has := spec.Panels.Of(v.spec).Has
	if v.model.MidGame { // only the machines are shown
		has = spec.Set{"world"}.Has
	}
	switch key {
	case spec.Runs.Field:
		return v.MoveNames() == nil && (has("simplex") || has("plane") || has("regret") || has("best"))
	case spec.Run.Field:
		return has("world") || has("optimist") || v.MoveNames() != nil
	case spec.Triangle.Field:
		return has("simplex") && len(v.model.Average.Arms) == 3
	case spec.Axes.Field:
		return has("plane")
	}
	return true
}

// hasDots reports whether the picture has a dot for each run.
func (v *View) hasDots() bool {
	onSimplex := spec.Panels.Of(v.spec).Has("simplex") && v.model.Average.Runs() > 1
	return onSimplex && v.shows.dots && v.shows.trails
}

func (v *View) report() report.Bandit {
	names := plot.BareNames(v.names)
	return report.Bandit{Model: v.model, Names: names, WithNames: spec.Names.In(v.spec)}
}

// Data returns a row for each agent at each sample of its trail up to a cycle.
func (v *View) Data(cycle int) report.Table { return v.report().Table(cycle) }

// Readout returns where every agent stands after a cycle.
func (v *View) Readout(cycle int) report.Readout { return v.report().Readout(cycle) }
