package hand

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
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

// Setter returns the Set of a dial that holds a key at its value, and makes any other changes.
func Setter(key spec.Key[float64], also ...spec.Change) func(float64) []spec.Change {
	return func(value float64) []spec.Change { return append([]spec.Change{key.To(spec.Format(value))}, also...) }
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
		value = min(max(widget.Snap(value, math.Abs(d.Exact(inwards)-value)), d.Lo), d.Hi)
	}
	return d.Set(value)
}

// Nudge turns the dial by a hundredth of its range for each step right or up.
func (d *Dial) Nudge(steps draw.Point) []spec.Change {
	return d.To(d.Fraction(d.Value) + (steps.X-steps.Y)/100)
}
