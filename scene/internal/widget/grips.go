package widget

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/spec"
)

// Grip adds a handle on the mark at p and, on screen, the halo that says so.
// Call it before painting the mark.
func Grip(f *panel.Frame, p draw.Point, c draw.Color, h panel.Handle) {
	if f.Live {
		f.Theme.Grip(&f.Back, p, c)
	}
	addPoint(f, p, h)
}

// addPoint adds a handle that drags the point p, and rings it while it is under
// the pointer, in focus or being dragged.
func addPoint(f *panel.Frame, p draw.Point, h panel.Handle) {
	h.Rect = draw.Around(p, panel.GripRadius)
	f.Add(h)
	f.OnDraw(func(f *panel.Frame) {
		if f.Active == h.ID {
			f.Theme.Grip(&f.Front, p, f.Theme.Ink)
		}
	})
}

// SetPrior returns the change to a prior, rounded. Every outcome keeps some
// mass, so that no drag puts the free measure or the mean out of reach.
func SetPrior(measure []float64) []spec.Change {
	return []spec.Change{spec.Prior.To(thousandths(measure, func(int) (least, most float64) { return 5, 1000 }))}
}

// SetFree returns the change to a free measure, rounded, and kept to the
// outcomes that have prior mass.
func SetFree(measure, prior []float64) []spec.Change {
	return []spec.Change{spec.Measure.To(thousandths(measure, func(i int) (least, most float64) { return 0, 1000 * math.Ceil(prior[i]) }))}
}

// thousandths writes a measure in whole thousandths that add up to 1, each within its limits.
func thousandths(measure []float64, limits func(outcome int) (least, most float64)) string {
	parts, total, largest := make([]float64, len(measure)), 0.0, -1
	for i, mass := range measure {
		least, most := limits(i)
		parts[i] = min(max(math.Round(1000*mass), least), most)
		if total += parts[i]; most > 0 && (largest < 0 || parts[i] > parts[largest]) {
			largest = i
		}
	}
	parts[largest] += 1000 - total
	for i := range parts {
		parts[i] /= 1000
	}
	return spec.Format(parts...)
}

// Nearest returns the t from 0 to 1 at which a curve comes closest to p.
func Nearest(p draw.Point, curve func(t float64) draw.Point) float64 {
	const steps = 48
	best, least := 0.5, math.Inf(1)
	for reach := 0.5; reach > 1e-4; reach *= 2.0 / steps {
		from, to := max(best-reach, 0), min(best+reach, 1)
		for i := range steps + 1 {
			t := from + (to-from)*float64(i)/steps
			if d := curve(t).Sub(p).Len(); d < least {
				best, least = t, d
			}
		}
	}
	return best
}
