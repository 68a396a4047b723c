package channel

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/hand"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
	"github.com/infotrail/infotrail/solver/shannon"
)

// givens are the keys that pick a point of the curve.
var givens = [...]spec.Key[float64]{shannon.Beta: spec.Beta, shannon.Info: spec.Info, shannon.Mean: spec.Mean}

// infoDial returns the dial of I, without its text. Its far end saturates.
func (v *View) infoDial() *hand.Dial {
	return &hand.Dial{ID: "info", Name: "information", Symbol: "I", Value: v.place().Info, Hi: v.width(), Set: func(info float64) []spec.Change {
		if info >= v.width() {
			return hand.Setter(spec.Beta)(math.Inf(1))
		}
		return hand.Setter(spec.Info)(info)
	}}
}

// dials returns the dials in the order of givens.
func (v *View) dials(t *plot.Theme) [3]*hand.Dial {
	at, info := v.place(), v.infoDial()
	info.Text = information(t, at.Info)
	return [...]*hand.Dial{
		{ID: "beta", Name: "inverse temperature", Symbol: "β", Text: plot.Number(at.Beta, 3), Value: at.Beta, Hi: math.Inf(1), Bend: v.typicalBeta(), Set: hand.Setter(spec.Beta)},
		info,
		{ID: "mean", Name: "expected utility", Symbol: "U", Text: v.utility(at.Mean), Value: at.Mean, Lo: v.blind, Origin: v.blind, Hi: v.informed, Set: hand.Setter(spec.Mean)},
	}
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

// layOutDials puts β, I and U along the top of r, and returns the room beneath.
func (p *plane) layOutDials(f *view.Frame, r draw.Rect) draw.Rect {
	t := f.Theme
	line, gap := t.Text.Size*1.25, t.Pick(24, 18)
	dials := p.dials(t)
	for i, slot := range plot.Columns(r, gap, 1.14, 1.06, 1) {
		d := dials[i]
		if x := slot.X - gap/2; i > 0 { // keeps a value from being read with the next name
			f.Back.Line(t.Line(t.Rule, 1), draw.Pt(x, slot.Y+1), draw.Pt(x, slot.Y+line+11))
		}
		f.Add(view.Handle{
			ID: d.ID + "-value", Label: "Type the " + d.Name + " " + d.Symbol, Value: d.Text,
			Rect: draw.Rect{X: slot.X, Y: slot.Y + line - 24, W: slot.W, H: 24}, Edit: p.dialForm(t, givens[i], d),
		})
		slot.H = line + 14
		p.AddTrack(f, slot, hand.Track{Dial: d, Color: optimumColor(t), Given: p.point.given == shannon.Given(i)})
	}
	return r.Inset(0, line+t.Pick(22, 15), 0, 0)
}

func (v *View) dialForm(t *plot.Theme, key spec.Key[float64], d *hand.Dial) *view.Form {
	label, unit := d.Symbol, 1.0
	if key == spec.Info {
		label, unit = label+" ("+t.InfoUnit+")", t.PerNat
	}
	shown := spec.Format(spec.Round(d.Value*unit, v.digits()+1))
	return &view.Form{
		Title:  "The " + d.Name,
		Fields: []view.Field{{Label: label, Value: shown}},
		Commit: func(values []string) ([]spec.Change, error) {
			if values[0] == shown {
				return hand.Setter(key)(d.Value), nil // rounding could take it off the curve
			}
			x, err := spec.Number(values[0])
			if err != nil {
				return nil, key.Refuse(err.Error())
			}
			return hand.Setter(key)(x / unit), nil
		},
	}
}
