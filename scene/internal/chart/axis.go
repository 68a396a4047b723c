package chart

import (
	"cmp"
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// Axis is a range of values with its label.
type Axis struct {
	Min, Max float64
	Label    string
	Shorter  []string // other labels, for where the axis is too short
	Log      bool     // Min must then be positive
	Unit     float64  // multiplies the values written at ticks; 0 stands for 1
	Percent  bool     // write shares as percentages
	Ticks    []Tick   // in place of round ones; empty, but not nil, for none
}

// Tick is a labelled value on an axis.
type Tick struct {
	Value float64
	Text  string
}

// label returns the fullest of the axis's labels that fits a length.
func (a *Axis) label(font draw.Font, length float64) string {
	return plot.First(font, length, append([]string{a.Label}, a.Shorter...)...)
}

// Pad returns the axis widened by fractions of its length.
func (a Axis) Pad(below, above float64) Axis {
	a = a.usable()
	a.Min, a.Max = a.Value(-below), a.Value(1+above)
	return a
}

// usable widens a range that is empty or too narrow for float64 to divide.
func (a Axis) usable() Axis {
	if math.IsNaN(a.Max-a.Min) || math.IsInf(a.Max-a.Min, 0) {
		a.Min, a.Max = 0, 1
	}
	if a.Log && a.Min <= 0 {
		a.Min = 1
	}
	// A range is too narrow if its ends share nearly all their digits, or are nearly 0.
	const leastShare, leastLength = 1e-14, 1e-290
	size := max(math.Abs(a.Min), math.Abs(a.Max))
	if a.Max-a.Min > max(size*leastShare, leastLength) {
		return a
	}
	if a.Log {
		a.Min, a.Max = a.Min/2, a.Min*2
	} else {
		reach := max(1, size/1000)
		a.Min, a.Max = a.Min-reach, a.Min+reach
	}
	return a
}

// Fraction returns how far along the axis x lies: 0 at Min and 1 at Max.
func (a *Axis) Fraction(x float64) float64 {
	if a.Log {
		return math.Log(x/a.Min) / math.Log(a.Max/a.Min)
	}
	return (x - a.Min) / (a.Max - a.Min)
}

// Value is the inverse of Fraction.
func (a *Axis) Value(fraction float64) float64 {
	if a.Log {
		return a.Min * math.Pow(a.Max/a.Min, fraction)
	}
	return a.Min + fraction*(a.Max-a.Min)
}

// slack keeps a tick at the very end of an axis, whichever way that was rounded.
const slack = 1e-9

// ticks returns round ticks that divide the axis into about n parts or fewer.
func (a *Axis) ticks(n float64) []Tick {
	if a.Ticks != nil {
		return a.Ticks
	}
	n = min(max(n, 2), 10)
	unit, suffix := cmp.Or(a.Unit, 1), ""
	if a.Percent {
		unit *= 100
		suffix = "%"
	}
	if lo, hi := a.Min*unit, a.Max*unit; a.Log && hi/lo >= 10 {
		var ticks []Tick
		stride := int(math.Ceil(math.Log10(hi/lo) / n))
		first := int(math.Ceil(math.Log10(lo) - slack))
		for power := first; math.Pow10(power) <= hi*(1+slack); power += stride {
			value := math.Pow10(power)
			ticks = append(ticks, Tick{value / unit, plot.Number(value, 1) + suffix})
		}
		return ticks
	}
	ticks := RoundTicks(a.Min, a.Max, n, unit)
	for i := range ticks {
		ticks[i].Text += suffix
	}
	return ticks
}

// RoundTicks returns the ticks that divide a range into about n parts or fewer,
// and are round once multiplied by unit, as they are written. It takes more parts
// sooner than leave one tick, which would give no scale.
func RoundTicks(lo, hi, n, unit float64) (ticks []Tick) {
	const mostParts = 10
	for parts := n; len(ticks) < 2 && lo != hi && parts <= max(n, mostParts); parts++ {
		ticks = ticksForParts(lo*unit, hi*unit, parts, unit)
	}
	return ticks
}

// ticksForParts takes a range that is already multiplied by unit.
func ticksForParts(lo, hi, n, unit float64) (ticks []Tick) {
	const mostDigits = 16
	step := RoundStep((hi - lo) / n)
	first := math.Ceil(lo/step - slack)
	for i := 0.0; i <= n+1 && (first+i)*step <= hi+step*slack; i++ {
		x := (first + i) * step
		// A tick needs a digit for each power of ten between it and the step, and two for a 2.5.
		digits := 2 + int(math.Log10(max(math.Abs(x)/step, 1))+1)
		ticks = append(ticks, Tick{x / unit, plot.Number(x, min(digits, mostDigits))})
	}
	return ticks
}

// RoundStep returns the least of 1, 2, 2.5 or 5 times a power of ten that is at least x > 0.
func RoundStep(x float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, lead := range [...]float64{1, 2, 2.5, 5} {
		if lead*power >= x*(1-slack) {
			return lead * power
		}
	}
	return 10 * power
}
