package agent

import (
	"math"
	"slices"
)

// Range is a stretch of a parameter's values.
type Range struct {
	From, To float64
	// Log says that ratios matter in it, and not differences. From and To are then powers of ten.
	Log bool
}

// roundHundredths are round numbers that cut a decade into ten nearly equal ratios.
var roundHundredths = []float64{100, 120, 150, 200, 250, 300, 400, 500, 600, 800}

// Stops returns the round values that a slider offers, in order. They span the useful
// range, after the least value allowed if that lies below it.
func (p Param) Stops() []float64 {
	stops := []float64{p.Min}
	if p.Useful.Log {
		stops = append(stops, p.Useful.logStops()...)
	} else {
		stops = append(stops, p.Useful.evenStops()...)
	}
	return slices.Compact(stops)
}

func (r Range) evenStops() (stops []float64) {
	const steps = 100
	for step := range steps + 1 {
		stops = append(stops, r.From+(r.To-r.From)*float64(step)/steps)
	}
	return stops
}

func (r Range) logStops() (stops []float64) {
	for power := int(math.Round(math.Log10(r.From))); math.Pow10(power) < r.To; power++ {
		for _, hundredths := range roundHundredths {
			// One division of whole numbers gives the very number that a user would type.
			stops = append(stops, hundredths*math.Pow10(max(power, 0))/math.Pow10(2-min(power, 0)))
		}
	}
	return append(stops, r.To)
}
