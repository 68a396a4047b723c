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

	leftOut       []layout.Slot // the panels that have no room
	isTypeReduced bool          // even one panel had no room at the least type that was wanted
	stage         int           // of the run, at the cycle that the layout was made for
}

// Camera returns a camera on the present scene, having finished the work that
// it needs unless the shot is Unfinished. progress, which may be nil, is called with
// the fraction of that work done, and with 1 between the steps of laying out the picture.
func (s *Scene) Camera(ctx context.Context, shot Shot, progress func(float64)) (*Camera, error) {
	if err := draw.CheckSize(shot.Width, shot.Height); err != nil {
		return nil, err
	}
	if err := s.Unready(); err != nil {
		return nil, err
	}
	clone := s.copied()
	clone.onScreen = spec.Panels.Of(s.spec)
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
	c.layOut(clone.clock.cycle, func() {
		if progress != nil {
			progress(1)
		}
	})
	return c, nil
}

// finish does the work that the picture still needs, unless that is held.
func (c *Camera) finish(ctx context.Context, progress func(float64)) error {
	if c.scene.work.waiting {
		return nil
	}
	return c.scene.Finish(ctx, progress)
}

// Note says what the picture has no room for, and whether its size seems to lack a unit. It
// is empty if all is well.
func (c *Camera) Note() string {
	var labels []string
	for _, slot := range c.leftOut {
		labels = append(labels, "“"+slot.Label+"”")
	}
	var panels, typeSize string
	if labels != nil {
		panels = "This size has no room for " + prose.List(slices.Compact(labels)) +
			". Choose a larger size, or export a panel alone."
	}
	if c.isTypeReduced && c.shot.TypeSize > 0 {
		typeSize = "The type is " + decimal(c.TypeSize(), 1) + " pt, since this size has no room for " +
			decimal(c.shot.TypeSize, 1) + " pt."
	}
	return prose.Sentences(panels, typeSize, c.shot.unitHint)
}

// TypeSize returns the size that ordinary text has in the picture, in points.
func (c *Camera) TypeSize() float64 {
	return c.frame.Theme.Text.Size * c.frame.Scale / c.shot.pixelsPerPoint()
}

// Dimensions gives the picture's size and type in a line, for users to check.
func (c *Camera) Dimensions() string {
	pair := func(sides draw.Point, decimals int, unit string) string {
		return decimal(sides.X, decimals) + " × " + decimal(sides.Y, decimals) + " " + unit
	}
	sides, dpi := c.shot.sides(), c.shot.DPI
	typeSize := ", with " + decimal(c.TypeSize(), 1) + " pt type"
	if dpi == 0 {
		return pair(sides, 0, "px") + typeSize
	}
	return pair(sides.Mul(1/dpi), 2, "in") + " (" + pair(sides.Mul(mmPerInch/dpi), 0, "mm") + "), " +
		pair(sides, 0, "px") + " at " + decimal(dpi, 0) + " dpi" + typeSize
}

// take draws the picture at a cycle. phase and elapsed are as in [panel.Frame].
func (c *Camera) take(cycle int, phase, elapsed float64) *draw.Picture {
	if c.stage != c.scene.stageAt(cycle) {
		c.layOut(cycle, nil)
	}
	f := &c.frame
	f.Cycle, f.Phase, f.Elapsed = cycle, phase, elapsed
	f.Background = f.Theme.Paper
	f.Draw()
	return &f.Picture
}

// Still returns the picture, with its title, description and spec.
func (c *Camera) Still() *draw.Picture {
	s := c.scene
	p := c.take(s.clock.cycle, 1, 0)
	if c.shot.Transparent {
		p.Background = draw.Color{}
	}
	p.Title, p.Spec = s.Title(), s.Spec().String()
	p.Description, _ = s.Describe()
	return p
}

// Table returns the numbers behind the still.
func (c *Camera) Table() report.Table { return c.scene.Table() }
