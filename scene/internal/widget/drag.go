package widget

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/spec"
)

// DragHandle makes the mark at p a drag handle. On screen it also paints a halo, which
// invites the drag. Call it before painting the mark.
func DragHandle(f *panel.Frame, p draw.Point, c draw.Color, h panel.Handle) {
	if f.Live {
		f.Theme.DrawHalo(&f.Back, p, c)
	}
	AddPoint(f, p, h)
}

// AddPoint adds a handle that drags the point p, and rings it while it is under
// the pointer, in focus or being dragged.
func AddPoint(f *panel.Frame, p draw.Point, h panel.Handle) {
	h.Rect = draw.Around(p, panel.HandleRadius)
	f.Add(h)
	f.OnDraw(func(f *panel.Frame) {
		if f.Active == h.ID {
			f.Theme.DrawHalo(&f.Front, p, f.Theme.Ink)
		}
	})
}

// SetMeasure returns the changes that write a dragged measure into the spec.
type SetMeasure func(measure []float64) []spec.Change

// SetPrior is the SetMeasure of the prior. Every outcome keeps some mass, so that
// no drag puts the free measure or the mean out of reach.
func SetPrior(measure []float64) []spec.Change {
	const leastMass = 0.005
	kept := xslices.Map(measure, func(mass float64) float64 { return max(mass, leastMass) })
	return []spec.Change{spec.Prior.To(inThousandths(kept, floats.MaxIdx(kept)))}
}

// SetFree returns the SetMeasure of the free measure, which keeps to the outcomes
// that have prior mass.
func SetFree(prior []float64) SetMeasure {
	return func(measure []float64) []spec.Change {
		kept := make([]float64, len(measure))
		largest := floats.MaxIdx(prior)
		for i, mass := range measure {
			if prior[i] > 0 {
				kept[i] = mass
			}
			if kept[i] > kept[largest] {
				largest = i
			}
		}
		return []spec.Change{spec.Measure.To(inThousandths(kept, largest))}
	}
}

// inThousandths writes masses in whole thousandths, to keep links short. The
// outcome at the index balance takes whatever makes them add up to 1.
func inThousandths(masses []float64, balance int) string {
	const whole = 1000
	parts := xslices.Map(masses, func(mass float64) float64 { return math.Round(whole * mass) })
	parts[balance] += whole - floats.Sum(parts)
	return spec.Format(xslices.Map(parts, func(part float64) float64 { return part / whole })...)
}

// Nearest returns the t from 0 to 1 at which a curve comes closest to p. It tries
// equal steps, and then ever finer ones round the best so far.
func Nearest(p draw.Point, curve func(t float64) draw.Point) float64 {
	const steps, precision = 48, 1e-4
	best, least := 0.5, math.Inf(1)
	for reach := 0.5; reach > precision; reach *= 2.0 / steps {
		from, to := max(best-reach, 0), min(best+reach, 1)
		for i := range steps + 1 {
			t := from + (to-from)*float64(i)/steps
			if distance := curve(t).Sub(p).Len(); distance < least {
				best, least = t, distance
			}
		}
	}
	return best
}
