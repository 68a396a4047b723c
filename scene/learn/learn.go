// Package learn is the view in which agents forage while their measures cross
// the simplex.
package learn

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver/agent"
)

// View shows one run of each agent, and perhaps a cloud of others.
type View struct {
	*model
	spec  spec.Spec
	data  *table.Data
	names []string
	cell  int // the chosen cell under the choice lens, else −1

	// playing is set while the user is in the middle of a run of their own, and
	// so must see no more of the world than an agent does.
	playing bool

	curve, contours, trails, shortfall bool // the layers

	agents []standing // in the frame being drawn
	placed []int      // those of them that have a measure to draw
	swarm  swarm
	dry    drying
	panels []part
	stamp  *draw.Point // where the cycle is written, from its right end
}

// panel is a part of the view that has been laid out. It is no interface,
// which would keep every method that the panels embed in the engine's download.
type part struct {
	draw    func(f *panel.Frame)
	explain func(f *panel.Frame) // shows the detail under the pointer, over all the panels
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
		model: m, spec: in.Spec, data: in.Data, names: in.Spec.AgentNames(m.labels), cell: -1,
		curve: layers.Has("curve"), contours: layers.Has("contours"), trails: layers.Has("trails"), shortfall: layers.Has("shortfall"),
		agents: make([]standing, len(m.ids)), playing: in.Data == nil && in.Spec.MidGame(),
	}
	if spec.Lens.Of(in.Spec) == "choice" {
		v.cell = chosenCell(in.Spec)
	}
	if v.hasPlayer() && !v.playing {
		v.finishGame()
	}
	return v, nil
}

// finishGame computes a finished game at once, so that its first caption has
// the result. One that takes longer than a moment is left to Work.
func (v *View) finishGame() {
	const mostSlices = 30
	for range mostSlices {
		if v.trace.Work() {
			return
		}
	}
}

// Cycles returns the length of the run.
func (v *View) Cycles() int { return v.trace.Cycles() }

// Ready returns the last cycle computed.
func (v *View) Ready() int { return v.trace.Done() }

// Stride returns the cycles between checkpoints.
func (v *View) Stride() int { return v.trace.Stride() }

// Toward returns the last cycle, up to the given one, that the next frame can reach.
func (v *View) Toward(cycle int) int { return v.trace.Toward(cycle) }

// Stage returns 1 once the world has flipped, which puts other cells under the
// handles, and 0 before.
func (v *View) Stage(cycle int) int {
	if v.flipped(cycle) {
		return 1
	}
	return 0
}

// flipped reports whether the row of cells is mirrored at a cycle.
func (v *View) flipped(cycle int) bool {
	flip := spec.Flip.Of(v.spec)
	return v.data == nil && flip > 0 && cycle > flip
}

func (v *View) shows(name string) bool { return spec.Panels.Of(v.spec).Has(name) }

func (v *View) wantsHistory() bool { return v.shows("beta") || v.shows("bounds") }

// Work computes the trace, then its history if a panel shows that, then the cloud.
func (v *View) Work() {
	switch {
	case v.Ready() < v.Cycles():
		v.trace.Work()
	case v.wantsHistory() && !v.history.finished(v.model):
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
	if v.playing {
		return nil
	}
	return []*spec.Field{spec.Speed.Field}
}

// Uses reports whether a key can change the picture.
func (v *View) Uses(key *spec.Field) bool {
	simulated := v.data == nil
	triangle := v.shows("simplex") && len(v.outcomes.Prior) == 3
	switch key {
	case spec.P.Field:
		return simulated && spec.World.Of(v.spec).UsesP()
	case spec.Horizon.Field:
		return spec.Lens.Of(v.spec) == "reward"
	case spec.Prior.Field:
		return v.cell < 0
	case spec.ChosenCell.Field:
		return v.cell >= 0 && (v.shows("simplex") || v.shows("plane") || v.shows("beta"))
	case spec.Run.Field:
		return simulated || v.cloud != nil
	case spec.Triangle.Field:
		// A zoomed triangle is always right-angled.
		return triangle && (v.cell < 0 || spec.ChosenCell.In(v.spec)) && v.window() == nil
	case spec.Zoom.Field:
		freeAxes := v.shows("plane") && spec.Axes.Of(v.spec).MaxInfo == 0
		return !v.playing && (freeAxes || triangle && v.cell < 0)
	case spec.Axes.Field:
		return v.shows("plane")
	case spec.Runs.Field:
		return simulated && (v.shows("plane") || v.shows("simplex"))
	case spec.Strength.Field, spec.Window.Field:
		return true
	}
	return simulated || !slices.Contains(cloudKeys, key)
}

func (v *View) hasPlayer() bool { return v.player() >= 0 }

// player returns the agent that the user moves, or −1.
func (v *View) player() int {
	if v.data != nil {
		return -1
	}
	return slices.IndexFunc(spec.Agents.Of(v.spec), agent.Config.IsYou)
}

// hidden reports whether an agent's whereabouts would tell the user what they have to find out.
func (v *View) hidden(agent int) bool { return v.playing && !spec.Agents.Of(v.spec)[agent].IsYou() }

// zooms reports whether the axes may close in on the trails.
func (v *View) zooms() bool { return spec.Zoom.Of(v.spec) == "auto" && !v.playing }

// Draw paints what moves.
func (v *View) Draw(f *panel.Frame) {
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
func (v *View) head(f *panel.Frame, r draw.Rect, headings ...string) draw.Rect {
	t, room := f.Theme, r.W
	if v.stamp == nil {
		v.stamp = &draw.Point{X: r.Right(), Y: r.Y + t.Heading.Size*0.6}
		room -= t.Small.Width(v.stampText(v.Cycles(), v.Cycles()-1)) + 8
	}
	return f.Head(r, plot.First(t.Heading, room, headings...))
}

// Arrange returns the panels.
func (v *View) Arrange(*panel.Frame) layout.Arrangement { return view.Whole(v) }

// Open returns the view of a spec, for the command.
func Open(s spec.Spec) (*View, error) {
	v, err := New(view.Input{Spec: s})
	if err != nil {
		return nil, err
	}
	return v.(*View), nil
}
