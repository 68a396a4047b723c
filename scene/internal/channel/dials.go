package channel

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/hand"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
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
	info.Text = v.reading(shannon.Info, information(t, at.Info))
	beta := &hand.Dial{
		ID: "beta", Name: "inverse temperature", Symbol: "β", Text: v.reading(shannon.Beta, plot.Number(at.Beta, 3)),
		Value: at.Beta, Hi: math.Inf(1), Bend: v.typicalBeta(), Set: hand.Setter(spec.Beta),
	}
	mean := &hand.Dial{
		ID: "mean", Name: "expected utility", Symbol: "U", Text: v.reading(shannon.Mean, v.utility(at.Mean)), Value: at.Mean,
		Lo: v.blind, Origin: v.blind, Hi: v.informed, Set: hand.Setter(spec.Mean),
	}
	return [...]*hand.Dial{beta, info, mean}
}

// reading qualifies the text of the point's β, I or U while that is not solved.
func (v *View) reading(of shannon.Given, text string) string {
	switch {
	case v.point.solved() || of == v.point.given:
		return text
	case v.traced:
		return about + text
	}
	return "?"
}

// about starts a number that is read off the curve's chords, and not solved.
const about = "≈ "

// utility writes a mean utility, or a difference between two.
func (m *model) utility(x float64) string { return plot.InRange(x, m.height()) }

// information writes an amount of information, as 0 where it is only rounding.
func information(t *plot.Theme, nats float64) string {
	if nats < 1e-12 {
		nats = 0
	}
	return t.Info(nats)
}

// layOutDials puts β, I and U along the top of r, and returns the room beneath.
func (p *plane) layOutDials(f *panel.Frame, r draw.Rect) draw.Rect {
	t := f.Theme
	line, gap := t.Text.Size*1.25, t.Pick(24, 18)
	dials := p.dials(t)
	for i, slot := range plot.Columns(r, gap, 1.14, 1.06, 1) {
		d := dials[i]
		if x := slot.X - gap/2; i > 0 { // keeps a value from being read with the next name
			f.Back.Line(t.Line(t.Rule, 1), draw.Pt(x, slot.Y+1), draw.Pt(x, slot.Y+line+11))
		}
		slot.H = line + 14
		of := shannon.Given(i)
		entry := hand.Entry{Key: givens[of], Number: d.Value, Signed: of == shannon.Mean}
		p.AddTrack(f, slot, hand.Track{Dial: d, Entry: entry, Color: optimumColor(t), Given: p.point.given == of})
	}
	return r.Inset(0, line+t.Pick(22, 15), 0, 0)
}
