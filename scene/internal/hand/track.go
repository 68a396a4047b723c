package hand

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
)

// Track is a dial drawn as a rail with a knob, under its name and value. A
// click on those opens a form in which the value can be typed.
type Track struct {
	*Dial
	Entry Entry
	Color draw.Color
	Ticks []chart.Tick
	Given bool   // it is held, and others follow it
	Note  string // beside the name

	rail      draw.Rect
	clickable draw.Rect // what opens the form
}

// leastTarget is the height, in pixels, that a finger needs.
const leastTarget = 24

func (k *Track) layOut(f *panel.Frame, r draw.Rect) {
	t, l := f.Theme, &f.Back
	line, radius, gap := t.Text.Size*1.25, 7.0, 4.0
	if r.H < 50 {
		radius, gap = 5, 1.5
	}
	ticked := r.H >= line+2*radius+t.Small.Size*1.35+gap
	y := r.Y + line + radius + gap
	k.caption(f, draw.Rect{X: r.X, Y: r.Y, W: r.W, H: line})
	k.clickable = draw.Rect{X: r.X, Y: r.Y + line - leastTarget, W: r.W, H: leastTarget}
	k.rail = draw.Rect{X: r.X + radius + 2, Y: y, W: max(r.W-2*radius-4, 1)}

	origin, knob := k.at(k.Origin), k.at(k.Value)
	l.Line(t.Worst(), origin, draw.Pt(k.rail.X, y))
	l.Line(t.Line(t.Rule, 3), origin, draw.Pt(k.rail.Right(), y))
	l.Line(t.Line(k.Color, 4), origin, knob)
	free := math.Inf(-1)
	for _, tick := range k.Ticks {
		x, half := k.at(tick.Value).X, t.Small.Width(tick.Text)/2
		at := min(max(x, r.X+half), r.Right()-half)
		if ticked && at-half > free && 2*half < r.W {
			l.Line(t.Line(t.Muted, 1), draw.Pt(x, y+3), draw.Pt(x, y+radius))
			l.Text(t.Quiet(draw.Centre), draw.Pt(at, y+radius+2+t.Small.Size*0.6), tick.Text)
			free = at + half + 5
		}
	}
	mark := t.Ring(k.Color).Sized(radius - 1)
	if k.Given {
		mark = plot.Mark{Style: draw.Style{Fill: k.Color, Stroke: t.Line(t.Paper, 1.5)}, Radius: radius + 1}
	}
	mark.Draw(l, knob)
	if k.Lo < k.Hi {
		f.Add(panel.Handle{ID: k.ID, Label: k.Name + " " + k.Symbol, Value: k.Text, Rect: draw.Around(knob, panel.GripRadius), Drag: k.drag, Nudge: k.Nudge})
	}
}

// valueHandle returns the handle that opens the form.
func (k *Track) valueHandle(t *plot.Theme) panel.Handle {
	return panel.Handle{
		ID: k.ID + "-value", Label: "Type the " + k.Name + " " + k.Symbol, Value: k.Text,
		Rect: k.clickable, Edit: k.form(t),
	}
}

// caption writes the name, the note and the value on one line.
func (k *Track) caption(f *panel.Frame, r draw.Rect) {
	t, l, y := f.Theme, &f.Back, r.Centre().Y
	value := t.Name.Fit(k.Text, r.W-14)
	strong, end := t.Strong(draw.Right), draw.Pt(r.Right(), y)
	l.Text(strong, end, value)
	widget.Underline(f, strong.Bounds(end, value))
	room, note := r.W-t.Name.Width(value)-6, t.Small.Width(k.Note)+t.Pick(12, 8)
	name := plot.First(t.Text, max(room-note-6, 12), k.Name+" "+k.Symbol, k.Symbol)
	l.Text(t.Plain(draw.Left), draw.Pt(r.X, y), name)
	badge := draw.Rect{X: r.X + t.Text.Width(name) + t.Pick(7, 4), Y: r.Y, W: note, H: r.H}
	if k.Note == "" || badge.Right() > r.X+room {
		return
	}
	style := t.Quiet(draw.Centre)
	if k.Given {
		l.Box(draw.Style{Fill: t.Ink}, badge, r.H/2)
		style.Color = t.Paper
	}
	l.Text(style, badge.Centre(), k.Note)
}

func (k *Track) at(value float64) draw.Point {
	return draw.Pt(k.rail.X+k.rail.W*k.Fraction(value), k.rail.Y)
}

func (k *Track) drag(to draw.Point) []spec.Change { return k.To((to.X - k.rail.X) / k.rail.W) }
