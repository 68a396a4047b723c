package widget

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// Slider is a rail with a knob, under its name and value. A click on those opens
// a form in which the value can be typed. It is a panel of its own.
type Slider struct {
	Scale
	ID           string
	Name, Symbol string  // in words, and as a letter
	Value        float64 // the present one
	Text         string  // the same as it is shown, with any unit
	Color        draw.Color
	Given        bool   // the spec gives this value, and the other sliders follow from it
	Note         string // beside the name, if there is room

	// Ticks returns the ticks for a rail of some width. If it is nil there are none.
	Ticks func(width float64) []chart.Tick
	// Set returns the changes that give it a value.
	Set   func(value float64) []spec.Change
	Entry Entry
}

// To returns the changes that bring the knob to about a fraction of its rail.
func (s *Slider) To(fraction float64) []spec.Change { return s.Set(s.Near(fraction)) }

// Nudge moves the knob by a hundredth of its rail for each step right or up.
func (s *Slider) Nudge(steps draw.Point) []spec.Change {
	return s.To(s.Fraction(s.Value) + (steps.X-steps.Y)/100)
}

func knobRadius(t *plot.Theme) float64 { return t.Pick(7, 6) }

// Limits leaves room for the symbol and a long value, whatever the value is now.
func (s *Slider) Limits(f *panel.Frame, _ float64) panel.Limits {
	t := f.Theme
	height := panel.MinTarget + 2*knobRadius(t) + 1
	if s.Ticks != nil {
		height += t.Small.Size * draw.LineHeight
	}
	const roomy = 1.4
	return panel.Limits{MinWidth: t.Pick(116, 92), MinHeight: height, MaxHeight: roomy * height}
}

// Paint paints the slider at the top of r.
func (s *Slider) Paint(f *panel.Frame, r draw.Rect) {
	t, l := f.Theme, &f.Back
	caption := draw.Rect{X: r.X, Y: r.Y, W: r.W, H: panel.MinTarget}
	s.paintCaption(f, caption)

	radius := knobRadius(t)
	rail := draw.Rect{X: r.X, Y: caption.Bottom() + radius, W: r.W}.Inset(radius+2, 0, radius+2, 0)
	at := func(value float64) draw.Point { return draw.Pt(rail.X+rail.W*s.Fraction(value), rail.Y) }
	origin, knob := at(s.Origin), at(s.Value)
	l.Line(t.Worst(), origin, draw.Pt(rail.X, rail.Y))
	l.Line(t.Line(t.Rule, 3), origin, draw.Pt(rail.Right(), rail.Y))
	l.Line(t.Line(s.Color, 4), origin, knob)
	if s.Ticks != nil {
		beneath := r.Inset(0, rail.Y+radius/2-r.Y, 0, 0)
		chart.PaintTicks(l, t, beneath, s.Ticks(r.W), at)
	}
	s.knobMark(t).Draw(l, knob)
	if s.Lo == s.Hi {
		return
	}

	drag := func(to draw.Point) []spec.Change { return s.To((to.X - rail.X) / rail.W) }
	label := s.Name + " " + s.Symbol
	AddPoint(f, knob, panel.Handle{ID: s.ID, Label: label, Value: s.Text, Drag: drag, Nudge: s.Nudge})
	f.OnClick(func(p draw.Point) []spec.Change {
		const reach = 9 // from the rail
		onKnob := math.Abs(p.X-knob.X) <= panel.HandleRadius
		if onKnob || caption.Contains(p) || !rail.Grow(reach).Contains(p) {
			return nil
		}
		return drag(p)
	})
}

// knobMark is solid on a slider that is given, and hollow on one that follows.
func (s *Slider) knobMark(t *plot.Theme) plot.Mark {
	if s.Given {
		style := draw.Style{Fill: s.Color, Stroke: t.Line(t.Paper, 1.5)}
		return plot.Mark{Style: style, Radius: knobRadius(t) + 1}
	}
	return t.Ring(s.Color).Sized(knobRadius(t) - 1)
}

// paintCaption writes the name, the note and the value on one line, which opens the form.
func (s *Slider) paintCaption(f *panel.Frame, r draw.Rect) {
	const gap = 6
	t, l := f.Theme, &f.Back
	f.Add(panel.Handle{
		ID: s.ID + "-value", Label: "Type the " + s.Name + " " + s.Symbol, Value: s.Text,
		Rect: r, Edit: s.form(),
	})
	height := t.Text.Size * 1.25
	line := r.Inset(0, r.H-height-3, 0, 3)
	end := draw.Pt(line.Right(), line.Centre().Y)
	value := t.Name.Fit(s.Text, r.W-t.Text.Width(s.Symbol)-gap)
	name, symbol := s.Name+" "+s.Symbol, s.Symbol
	if narrow := t.Pick(170, 140); r.W < narrow {
		// A symbol on the left would seem to belong to the value of the slider beside it.
		value = plot.First(t.Name, r.W, s.Symbol+" = "+s.Text, s.Text)
		name, symbol = "", ""
	}
	l.Text(t.Strong(draw.Right), end, value)
	Underline(f, t.Strong(draw.Right).Bounds(end, value))

	room := r.W - t.Name.Width(value) - gap
	noteWidth := t.Small.Width(s.Note) + t.Pick(12, 8)
	name = plot.First(t.Text, max(room-noteWidth-gap, t.Text.Width(symbol)), name, symbol)
	l.Text(t.Plain(draw.Left), draw.Pt(r.X, end.Y), name)

	badge := draw.Rect{X: r.X + t.Text.Width(name) + t.Pick(7, 4), Y: line.Y, W: noteWidth, H: height}
	if s.Note == "" || badge.Right() > r.X+room {
		return
	}
	style := t.Quiet(draw.Centre)
	if s.Given {
		l.Box(draw.Style{Fill: t.Ink}, badge, height/2)
		style.Color = t.Paper
	}
	l.Text(style, badge.Centre(), s.Note)
}
