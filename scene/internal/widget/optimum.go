package widget

import (
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/spec"
)

// Any one of β, I and U picks an optimum. This file has the slider of each.

// keySlider returns the slider of one of those keys. Setting it clears the branch key,
// so that an information means the best branch.
func keySlider(key spec.Key[float64], name, symbol string, value float64, scale Scale) *Slider {
	set := func(value float64) []spec.Change {
		return []spec.Change{key.To(spec.Format(value)), spec.Branch.To("")}
	}
	return &Slider{
		Scale: scale, ID: key.Name, Name: name, Symbol: symbol, Value: value, Set: set,
		Entry: Entry{Key: key, Label: symbol, Number: value, Unit: 1, Signed: scale.Lo < 0, Set: set},
	}
}

// roundTicks returns a slider's Ticks at round multiples of a unit.
func roundTicks(scale Scale, unit float64) func(width float64) []chart.Tick {
	return func(width float64) []chart.Tick {
		const apart, fewest, most = 55, 3, 8
		return chart.RoundTicks(scale.Lo, scale.Hi, min(max(width/apart, fewest), most), unit)
	}
}

// BetaSlider returns the slider of β, on a scale that bends to reach ∞.
func BetaSlider(t *plot.Theme, beta float64, scale Scale) *Slider {
	s := keySlider(spec.Beta, "inverse temperature", "β", beta, scale)
	s.Text = plot.Number(beta, 3)
	s.Color = t.Ink
	s.Ticks = func(width float64) []chart.Tick { return betaTicks(scale, width) }
	return s
}

// betaTicks marks 0, ∞ and up to two sizes between, on each side that the scale has.
func betaTicks(scale Scale, width float64) []chart.Tick {
	const roomForOne, roomForTwo, longestText = 70, 110, 4
	room := width * (1 - scale.Fraction(0)) // from 0 to ∞
	large := 2 * scale.Bend
	values := []float64{math.Inf(-1), 0, math.Inf(1)}
	if small := plot.Nice(large / 3); room >= roomForOne {
		values = append(values, -small, small)
	}
	if room >= roomForTwo && len(plot.Number(large, 2)) <= longestText {
		values = append(values, -large, large)
	}
	slices.Sort(values)
	values = xslices.Filter(values, func(beta float64) bool { return beta >= scale.Lo })
	return xslices.Map(values, func(beta float64) chart.Tick {
		return chart.Tick{Value: beta, Text: plot.Number(beta, 2)}
	})
}

// MeanSlider returns the slider of the expected utility U.
func MeanSlider(t *plot.Theme, mean float64, scale Scale) *Slider {
	s := keySlider(spec.Mean, "expected utility", "U", mean, scale)
	s.Text = plot.InRange(mean, scale.Hi-scale.Lo)
	s.Color = UtilityColor(t)
	s.Ticks = roundTicks(scale, 1)
	s.Entry.Signed = true
	return s
}

// InfoSlider returns the slider of the information I. It is in nats, and is shown
// and typed in the theme's unit.
func InfoSlider(t *plot.Theme, info float64, scale Scale) *Slider {
	s := keySlider(spec.Info, "information", "I", info, scale)
	s.Text = t.Info(info)
	s.Color = InfoColor(t)
	s.Ticks = roundTicks(scale, t.PerNat)
	s.Entry.Label += " (" + t.InfoUnit + ")"
	s.Entry.Unit = t.PerNat
	return s
}

// TwoWayInfoSlider returns a slider of I that runs from the end of the worst
// branch, through the prior, to the end of the best. The negative part of its
// scale is the worst branch. A typed value stays on the branch that is shown.
func TwoWayInfoSlider(t *plot.Theme, info float64, onWorst bool, scale Scale) *Slider {
	s := InfoSlider(t, info, scale)
	setBest := s.Set
	setWorst := func(info float64) []spec.Change {
		return []spec.Change{spec.Info.To(spec.Format(info)), spec.Branch.To("lower")}
	}
	s.Set = func(signed float64) []spec.Change {
		if signed < 0 {
			return setWorst(-signed)
		}
		return setBest(signed)
	}
	s.Entry.Signed = false
	if onWorst {
		s.Value = -info
		s.Entry.Set = setWorst
	}
	signedTicks := s.Ticks
	s.Ticks = func(width float64) []chart.Tick {
		ticks := signedTicks(width)
		for i := range ticks {
			ticks[i].Text = strings.TrimPrefix(ticks[i].Text, "−")
		}
		return ticks
	}
	return s
}
