package widget

import (
	"math"
)

// Scale is the range of values that a slider covers.
type Scale struct {
	Lo, Hi float64
	Origin float64 // where the worst branch meets the best
	Bend   float64 // if positive, values beyond about this size crowd together, so as to reach ±∞
}

// bent returns a value's place on a line along which the slider is even.
func (s Scale) bent(value float64) float64 {
	if s.Bend > 0 {
		return math.Atan(value / s.Bend)
	}
	return value
}

// Fraction returns how far along the scale a value lies, from 0 to 1.
func (s Scale) Fraction(value float64) float64 {
	if s.Lo == s.Hi {
		return 0.5
	}
	fraction := (s.bent(value) - s.bent(s.Lo)) / (s.bent(s.Hi) - s.bent(s.Lo))
	return min(max(fraction, 0), 1)
}

// Exact is the inverse of Fraction.
func (s Scale) Exact(fraction float64) float64 {
	switch {
	case fraction <= 0:
		return s.Lo
	case fraction >= 1:
		return s.Hi
	}
	place := s.bent(s.Lo) + fraction*(s.bent(s.Hi)-s.bent(s.Lo))
	if s.Bend > 0 {
		return s.Bend * math.Tan(place)
	}
	return place
}

// Near returns a short number near a fraction of the scale, to keep links short.
func (s Scale) Near(fraction float64) float64 {
	const grain = 0.003 // of the scale
	value := s.Exact(fraction)
	if fraction <= 0 || fraction >= 1 {
		return value
	}
	inwards := fraction + math.Copysign(grain, 0.5-fraction)
	step := math.Abs(s.Exact(inwards) - value)
	return min(max(Snap(value, step), s.Lo), s.Hi)
}
