package scene

import (
	"context"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

// Camera takes settled pictures, in which nothing is halfway through a move. It works on a
// copy of the scene, so the screen can play on. The picture that it returns is reused.
type Camera struct {
	scene *Scene
	shot  Shot
	frame panel.Frame
	laidOut
}

// Camera returns a camera on the present scene, having finished the work that
// it needs unless the shot is Unfinished. progress, which may be nil, is called with
// the fraction done.
func (s *Scene) Camera(ctx context.Context, shot Shot, progress func(float64)) (*Camera, error) {
	if err := draw.CheckSize(shot.Width, shot.Height); err != nil {
		return nil, err
	}
	if err := s.Missing(); err != nil {
		return nil, err
	}
	clone := &Scene{
		spec: s.spec, data: s.data, view: s.view, models: s.models, clock: s.clock,
		onScreen: spec.Panels.Of(s.spec),
	}
	changes := []spec.Change{spec.Controls.To("")}
	if _, plays := s.Playback(); plays {
		changes = append(changes, spec.Play.To("0"))
	}
	if shot.Panel != "" {
		changes = append(changes, spec.Panels.To(shot.Panel))
	}
	if err := clone.Change(changes...); err != nil {
		return nil, err
	}
	c := &Camera{scene: clone, shot: shot}
	if s.Progress() < 1 {
		defer func() { s.screen.stale = true }() // the clone shares its work
	}
	if shot.Unfinished && s.Progress() < 1 {
		clone.Cancel()
		clone.Seek(s.shown())
	}
	if err := c.finish(ctx, progress); err != nil {
		return nil, err
	}
	c.layOut(clone.clock.cycle)
	return c, nil
}

// finish does the work that the picture still needs, unless that is held.
func (c *Camera) finish(ctx context.Context, progress func(float64)) error {
	if c.scene.work.waiting {
		return nil
	}
	return c.scene.Finish(ctx, progress)
}

func (c *Camera) layOut(cycle int) {
	f := &c.frame
	on := surface{
		width: float64(c.shot.Width), height: float64(c.shot.Height), ratio: 1, plan: layout.Trim,
	}
	on.zoom = zoomFor(c.scene.spec, on.width, on.height)
	if c.shot.LayoutWidth > 0 {
		layoutWidth := min(max(c.shot.LayoutWidth, leastWidth), mostWidth)
		on.zoom = min(on.width/layoutWidth, on.height/leastHeight)
	}
	// Type may be a little smaller to keep every panel, while it has the pixels to stay sharp.
	const smallestType = 0.7
	on.leastZoom = max(smallestType*on.zoom, 1)

	f.Cycle = cycle
	c.laidOut = c.scene.layOut(f, on)
	if c.shot.Transparent {
		f.Background = draw.Color{}
	}
}

// Note says which panels have no room in the picture, or is empty if all have.
func (c *Camera) Note() string {
	var labels []string
	for _, slot := range c.leftOut {
		labels = append(labels, "“"+slot.Label+"”")
	}
	if labels == nil {
		return ""
	}
	return "This size has no room for " + prose.List(slices.Compact(labels)) +
		". Choose a larger size, or export a panel alone."
}

// take draws the picture at a cycle. phase and elapsed are as in [panel.Frame].
func (c *Camera) take(cycle int, phase, elapsed float64) *draw.Picture {
	if c.stage != c.scene.stageAt(cycle) {
		c.layOut(cycle)
	}
	f := &c.frame
	f.Cycle, f.Phase, f.Elapsed = cycle, phase, elapsed
	f.Draw()
	return &f.Picture
}

// Still returns the picture, with its title, description and spec.
func (c *Camera) Still() *draw.Picture {
	s := c.scene
	p := c.take(s.clock.cycle, 1, 0)
	p.Title, p.Spec = s.Title(), s.Spec().String()
	p.Description, _ = s.Describe()
	return p
}

// Table returns the numbers behind the still.
func (c *Camera) Table() report.Table { return c.scene.Table() }
