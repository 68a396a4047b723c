package channel

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
)

// dial is a slider for one of β, I and U.
type dial struct {
	key          spec.Key[float64]
	name, symbol string
	text         string
	value, unit  float64 // it is typed as value × unit
	fraction     float64 // of the way along the track
	to           func(fraction float64) []spec.Change
}

func (v *View) betaAt(fraction float64) []spec.Change {
	fraction = min(max(fraction, 0), 1)
	return []spec.Change{spec.Beta.To(spec.Format(spec.Round(v.typicalBeta()*fraction/(1-fraction), 3)))}
}

func (v *View) infoAt(fraction float64) []spec.Change {
	if fraction >= 1 {
		return v.betaAt(1)
	}
	return []spec.Change{spec.Info.To(spec.Format(spec.Round(v.width()*max(fraction, 0), 3)))}
}

func (v *View) meanAt(fraction float64) []spec.Change {
	mean := spec.Round(v.blind+fraction*v.height(), v.digits())
	return []spec.Change{spec.Mean.To(spec.Format(min(max(mean, v.blind), v.informed)))}
}

// digits returns how many significant digits tell the curve's means apart.
func (m *model) digits() int {
	if m.height() <= 0 {
		return 4
	}
	size := max(math.Abs(m.blind), math.Abs(m.informed), m.height())
	return min(3+int(math.Round(math.Log10(size/m.height()))), 16)
}

// utility writes a mean utility.
func (m *model) utility(x float64) string {
	if math.Abs(x) < 1e-12*m.height() {
		x = 0 // but for rounding
	}
	return plot.Number(x, m.digits())
}

// information writes an amount of information, as 0 where it is only rounding.
func information(t *plot.Theme, nats float64) string {
	if nats < 1e-12 {
		nats = 0
	}
	return t.Info(nats)
}

func (v *View) dials(t *plot.Theme) [3]dial {
	at := v.place()
	share := func(part, whole float64) float64 {
		if whole <= 0 {
			return 0
		}
		return min(max(part/whole, 0), 1)
	}
	return [3]dial{
		{spec.Beta, "inverse temperature", "β", plot.Number(at.Beta, 3), at.Beta, 1, 1 - 1/(1+at.Beta/v.typicalBeta()), v.betaAt},
		{spec.Info, "information", "I", information(t, at.Info), at.Info, t.PerNat, share(at.Info, v.width()), v.infoAt},
		{spec.Mean, "expected utility", "U", v.utility(at.Mean), at.Mean, 1, share(at.Mean-v.blind, v.height()), v.meanAt},
	}
}

// nudge returns the keyboard's way along a dial.
func (d dial) nudge(steps draw.Point) []spec.Change {
	const step = 0.02
	return d.to(d.fraction + step*(steps.X-steps.Y))
}

// layOutDials writes β, I and U along the top of r, with their sliders on
// screen, and returns the room beneath.
func (v *View) layOutDials(f *view.Frame, r draw.Rect) draw.Rect {
	t, l := f.Theme, &f.Back
	line := t.Text.Size * 1.5
	dials := v.dials(t)
	for i, slot := range plot.Columns(r, t.Pick(20, 10), 1.15, 1, 1) {
		d, y := dials[i], slot.Y+t.Text.Size*0.6
		name := d.symbol + " = "
		if t.Small.Width("inverse temperature β = 0.00000") < r.W*0.33 {
			name = d.name + " " + name
		}
		indent := t.Small.Width(name)
		l.Text(t.Quiet(draw.Left), draw.Pt(slot.X, y), name[:len(name)-1])
		font := draw.Font{Size: t.Text.Size, Bold: true}
		l.Text(draw.TextStyle{Font: font, Color: t.Ink}, draw.Pt(slot.X+indent, y), font.Fit(d.text, slot.W-indent+6))
		f.Add(view.Handle{
			ID: d.key.Name + "-value", Label: "Type the " + d.name + " " + d.symbol, Value: d.text,
			Rect: draw.Rect{X: slot.X, Y: y - 14, W: slot.W, H: 24}, Edit: v.dialForm(t, d),
		})
		if f.Live {
			d.drawSlider(f, draw.Rect{X: slot.X + 7, Y: slot.Y + line + 7, W: max(slot.W-14, 1)})
		}
	}
	if f.Live {
		line += 16
	}
	return r.Inset(0, line+t.Pick(6, 2), 0, 0)
}

func (d dial) drawSlider(f *view.Frame, track draw.Rect) {
	t, l := f.Theme, &f.Back
	start, knob := draw.Pt(track.X, track.Y), draw.Pt(track.X+track.W*d.fraction, track.Y)
	l.Line(t.Line(t.Tint, 4), start, draw.Pt(track.Right(), track.Y))
	l.Line(t.Line(optimumColor(t), 4), start, knob)
	t.Ring(optimumColor(t)).Sized(t.Pick(6.5, 5.5)).Draw(l, knob)
	f.Add(view.Handle{
		ID: d.key.Name, Label: d.name + " " + d.symbol, Value: d.text, Rect: draw.Around(knob, view.GripRadius),
		Drag: func(to draw.Point) []spec.Change { return d.to((to.X - track.X) / track.W) }, Nudge: d.nudge,
	})
}

func (v *View) dialForm(t *plot.Theme, d dial) *view.Form {
	label := d.symbol
	if d.key == spec.Info {
		label += " (" + t.InfoUnit + ")"
	}
	return &view.Form{
		Title:  "The " + d.name,
		Fields: []view.Field{{Label: label, Value: spec.Format(spec.Round(d.value*d.unit, v.digits()+1))}},
		Commit: func(values []string) ([]spec.Change, error) {
			x, err := spec.Number(values[0])
			if err != nil {
				return nil, d.key.Refuse(err.Error())
			}
			if d.key == spec.Mean && x == spec.Round(v.informed, v.digits()+1) {
				x = v.informed // as the form rounded it
			}
			return []spec.Change{d.key.To(spec.Format(x / d.unit))}, nil
		},
	}
}
