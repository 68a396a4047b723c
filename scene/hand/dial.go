package hand

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
)

// Dial is a quantity that can be dragged through a range.
type Dial struct {
	ID           string
	Name, Symbol string  // in words, and as a letter
	Text         string  // its present value, with any unit
	Value        float64 // the same, as a number
	Lo, Hi       float64
	Origin       float64 // where the worst branch meets the best
	Bend         float64 // if positive, the range is bent beyond about this size so that it can reach ±∞
	Set          func(value float64) []spec.Change
}

func (d *Dial) warp(value float64) float64 {
	if d.Bend > 0 {
		return math.Atan(value / d.Bend)
	}
	return value
}

// Fraction returns how far along the range a value lies, from 0 to 1.
func (d *Dial) Fraction(value float64) float64 {
	if d.Lo == d.Hi {
		return 0.5
	}
	return min(max((d.warp(value)-d.warp(d.Lo))/(d.warp(d.Hi)-d.warp(d.Lo)), 0), 1)
}

// Exact is the inverse of Fraction.
func (d *Dial) Exact(fraction float64) float64 {
	switch {
	case fraction <= 0:
		return d.Lo
	case fraction >= 1:
		return d.Hi
	}
	value := d.warp(d.Lo) + fraction*(d.warp(d.Hi)-d.warp(d.Lo))
	if d.Bend > 0 {
		return d.Bend * math.Tan(value)
	}
	return value
}

// To returns the changes that set the dial to a short number near a fraction of its range.
func (d *Dial) To(fraction float64) []spec.Change {
	const grain = 0.003
	value := d.Exact(fraction)
	if fraction > 0 && fraction < 1 {
		inwards := fraction + math.Copysign(grain, 0.5-fraction)
		value = min(max(Snap(value, math.Abs(d.Exact(inwards)-value)), d.Lo), d.Hi)
	}
	return d.Set(value)
}

// Nudge turns the dial by a hundredth of its range for each step right or up.
func (d *Dial) Nudge(steps draw.Point) []spec.Change {
	return d.To(d.Fraction(d.Value) + (steps.X-steps.Y)/100)
}

// RoundTicks returns about n round ticks over the range. Values are multiplied
// by unit and written by text.
func (d *Dial) RoundTicks(n, unit float64, text func(float64) string) []plot.Tick {
	if d.Lo == d.Hi {
		return nil
	}
	var ticks []plot.Tick
	step := plot.RoundStep((d.Hi - d.Lo) * unit / n)
	first := math.Ceil(d.Lo*unit/step - 1e-9)
	for i := 0.0; i <= n+1 && (first+i)*step <= d.Hi*unit+step*1e-9; i++ {
		ticks = append(ticks, plot.Tick{Value: (first + i) * step / unit, Text: text((first + i) * step)})
	}
	return ticks
}

// Track is a dial drawn as a rail with a knob, under its name and value.
type Track struct {
	*Dial
	Color draw.Color
	Ticks []plot.Tick
	Given bool   // it is held, and others follow it
	Note  string // beside the name

	rail draw.Rect
}

// Layout paints the track into r and adds its handle.
func (k *Track) Layout(f *view.Frame, r draw.Rect) {
	t, l := f.Theme, &f.Back
	line, radius, gap := t.Text.Size*1.25, 7.0, 4.0
	if r.H < 50 {
		radius, gap = 5, 1.5
	}
	ticked := r.H >= line+2*radius+t.Small.Size*1.35+gap
	y := r.Y + line + radius + gap
	k.caption(f, draw.Rect{X: r.X, Y: r.Y, W: r.W, H: line})
	k.rail = draw.Rect{X: r.X + radius + 2, Y: y, W: max(r.W-2*radius-4, 1)}

	origin, knob := k.at(k.Origin), k.at(k.Value)
	l.Line(t.Dashed(t.Muted, 1.2), origin, draw.Pt(k.rail.X, y))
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
		f.Add(view.Handle{ID: k.ID, Label: k.Name + " " + k.Symbol, Value: k.Text, Rect: draw.Around(knob, view.GripRadius), Drag: k.drag, Nudge: k.Nudge})
	}
}

// caption writes the name, the note and the value on one line.
func (k *Track) caption(f *view.Frame, r draw.Rect) {
	t, l, y := f.Theme, &f.Back, r.Centre().Y
	value := t.Name.Fit(k.Text, r.W-14)
	l.Text(t.Strong(draw.Right), draw.Pt(r.Right(), y), value)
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

// Click returns the changes that bring the knob to p, if p is on the rail and off the knob.
func (k *Track) Click(p draw.Point) []spec.Change {
	if k.Dial == nil || k.Lo == k.Hi || !k.rail.Grow(9).Contains(p) || math.Abs(p.X-k.at(k.Value).X) <= view.GripRadius {
		return nil
	}
	return k.drag(p)
}
