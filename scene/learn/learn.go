// Package learn is the view in which agents forage while their measures cross
// the simplex.
package learn

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/scene/view"
)

// View shows one run of each agent, and perhaps a cloud of others.
type View struct {
	*model
	spec   spec.Spec
	data   *table.Data
	names  []string
	length int // of the whole run; the trace is shorter while the user is still moving
	cell   int // the chosen cell under the choice lens, else −1

	curve, contours, trails, shortfall bool // the layers

	agents []standing // in the frame being drawn
	swarm  swarm
	dry    drying
	panels []panel
	stamp  *draw.Point // where the cycle is written, from its right end
}

// panel is a part of the view that has been laid out. It is no interface,
// which would keep every method that the panels embed in the engine's download.
type panel struct {
	draw    func(f *view.Frame)
	explain func(f *view.Frame) // shows the detail under the pointer, over all the panels
}

// New returns the view of a spec.
func New(in view.Input) (view.View, error) {
	old, _ := in.Previous.(*View)
	m, err := newModel(in.Spec, in.Data, old)
	if err != nil {
		return nil, err
	}
	layers := spec.Layers.Of(in.Spec)
	v := &View{
		model: m, spec: in.Spec, data: in.Data, names: in.Spec.AgentNames(m.labels), cell: -1, length: spec.Cycles.Of(in.Spec),
		curve: layers.Has("curve"), contours: layers.Has("contours"), trails: layers.Has("trails"), shortfall: layers.Has("shortfall"),
		agents: make([]standing, len(m.ids)),
	}
	if spec.Lens.Of(in.Spec) == "choice" {
		v.cell = chosenCell(in.Spec)
	}
	return v, nil
}

// Cycles returns the length of the run.
func (v *View) Cycles() int { return v.trace.Cycles() }

// Ready returns the last cycle computed.
func (v *View) Ready() int { return v.trace.Done() }

// Stride returns the cycles between checkpoints.
func (v *View) Stride() int { return v.trace.Stride() }

// Toward returns the last cycle, up to the given one, that the next frame can reach.
func (v *View) Toward(cycle int) int { return v.trace.Toward(cycle) }

func (v *View) wantsHistory() bool {
	panels := spec.Panels.Of(v.spec)
	return panels.Has("beta") || panels.Has("bounds")
}

// Work computes the trace, then its history if a panel shows that, then the cloud.
func (v *View) Work() {
	switch {
	case v.Ready() < v.Cycles():
		v.trace.Work()
	case v.wantsHistory() && v.history.progress(v.model) < 1:
		v.history.work(v.model, v.cell)
	case v.cloud != nil:
		v.cloud.Work()
	}
}

// Progress returns the fraction of the work that is done, counted in runs.
func (v *View) Progress() float64 {
	done, all := float64(v.Ready()+1)/float64(v.Cycles()+1), 1.0
	if v.wantsHistory() {
		done, all = done+v.history.progress(v.model)/8, all+1.0/8
	}
	if v.cloud != nil {
		done, all = done+v.cloud.Progress()*float64(v.cloud.Runs()), all+float64(v.cloud.Runs())
	}
	return done / all
}

// Bar returns the keys for the bar beneath the picture.
func (v *View) Bar() []*spec.Field {
	if v.playing() {
		return nil
	}
	return []*spec.Field{spec.Speed.Field}
}

// Heeds reports whether a key can change the picture.
func (v *View) Heeds(key *spec.Field) bool {
	panels, simulated := spec.Panels.Of(v.spec), v.data == nil
	switch key {
	case spec.P.Field:
		return simulated && spec.World.Of(v.spec).UsesP()
	case spec.Horizon.Field:
		return spec.Lens.Of(v.spec) == "reward"
	case spec.Prior.Field:
		return v.cell < 0
	case spec.ChosenCell.Field:
		return v.cell >= 0
	case spec.Run.Field:
		return simulated || v.cloud != nil
	case spec.Triangle.Field:
		return panels.Has("simplex") && len(v.outcomes.Prior) == 3 && (v.cell < 0 || spec.ChosenCell.In(v.spec))
	case spec.Axes.Field:
		return panels.Has("plane")
	case spec.Strength.Field, spec.Window.Field:
		return true
	}
	return simulated || !slices.Contains(cloudKeys, key)
}

// playing reports whether the user is in the middle of a run of their own, and
// so must see no more of the world than an agent does.
func (v *View) playing() bool { return v.data == nil && v.Cycles() < v.length }

// zooms reports whether the axes may close in on the trails.
func (v *View) zooms() bool { return spec.Zoom.Of(v.spec) == "auto" && !v.playing() }

// Draw paints what moves.
func (v *View) Draw(f *view.Frame) {
	v.stand(f.Cycle, f.Phase)
	v.swarm.place(v.cloud, f)
	v.dry.next(f)
	for _, p := range v.panels {
		p.draw(f)
	}
	if v.stamp != nil {
		dots := f.Cycle
		if v.cloud != nil && f.Elapsed == 0 {
			dots = v.cloud.Keyframes()[v.swarm.keyframe]
		}
		f.Front.Text(f.Theme.Quiet(draw.Right), *v.stamp, v.stampText(f.Cycle, dots))
	}
	if f.Hovering {
		for _, p := range v.panels {
			p.explain(f)
		}
	}
}

// stampText says which cycle is shown, and which the cloud's dots are from if that is another.
func (v *View) stampText(cycle, dots int) string {
	if v.cloud != nil && dots != cycle {
		return v.stampText(cycle, cycle) + " (dots: " + plot.Count(dots) + ")"
	}
	if v.cloud != nil {
		return "run " + plot.Count(spec.Run.Of(v.spec)) + ", cycle " + plot.Count(cycle)
	}
	return "cycle " + plot.Count(cycle)
}

// head writes the first of a panel's headings that fits, and returns the room
// beneath. The first panel to have a heading also shows the cycle.
func (v *View) head(f *view.Frame, r draw.Rect, headings ...string) draw.Rect {
	t, room := f.Theme, r.W
	if v.stamp == nil {
		v.stamp = &draw.Point{X: r.Right(), Y: r.Y + t.Heading.Size*0.6}
		room -= t.Small.Width(v.stampText(v.Cycles(), v.Cycles()-1)) + 8
	}
	return f.Head(r, plot.First(t.Heading, room, headings...))
}
