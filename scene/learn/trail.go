package learn

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver/trace"
)

// trail is a whole run's path on the screen, thinned to the pixel once, so that
// a frame costs the same however long the run.
type trail struct {
	points []draw.Point
	cycles []int
	path   []draw.Point // scratch
}

// newTrail places each sample.
func newTrail(samples []trace.Sample, place func(*trace.Sample) draw.Point) trail {
	t := trail{points: make([]draw.Point, len(samples)), cycles: make([]int, len(samples))}
	for i := range samples {
		t.points[i], t.cycles[i] = place(&samples[i]), samples[i].Cycle
	}
	t.thin()
	return t
}

// thin drops the points that the path passes within half a pixel of anyway, by
// Douglas and Peucker's halving.
func (t *trail) thin() {
	const tolerance = 0.45
	if len(t.points) < 3 {
		return
	}
	kept := 1
	var split func(from, to int, start draw.Point)
	split = func(from, to int, start draw.Point) {
		worst, distance := 0, tolerance
		for i := from + 1; i < to; i++ {
			if d := plot.Distance(t.points[i], start, t.points[to]); d > distance {
				worst, distance = i, d
			}
		}
		if worst == 0 {
			t.points[kept], t.cycles[kept] = t.points[to], t.cycles[to]
			kept++
			return
		}
		middle := t.points[worst]
		split(from, worst, start)
		split(worst, to, middle)
	}
	const stretch = 256 // halving a jagged path takes time in the square of its length
	for from, last := 0, len(t.points)-1; from < last; from += stretch {
		split(from, min(from+stretch, last), t.points[kept-1])
	}
	t.points, t.cycles = t.points[:kept], t.cycles[:kept]
}

// until returns the points up to a cycle.
func (t *trail) until(cycle int) []draw.Point {
	n, _ := slices.BinarySearch(t.cycles, cycle+1)
	return t.points[:n]
}

// between returns the path from the last point at or before one cycle, up to another.
func (t *trail) between(from, to int) []draw.Point {
	return t.until(to)[max(len(t.until(from))-1, 0):]
}

// to returns the path between two cycles and on to the present point. It is
// valid until the next call.
func (t *trail) to(from, cycle int, present draw.Point) []draw.Point {
	t.path = append(append(t.path[:0], t.between(from, cycle)...), present)
	return t.path
}

// drying is how much of the trails is part of what stands still. While a run
// plays on screen they move there piece by piece, so that a frame draws only
// their ends.
type drying struct {
	laidOut  int // the operations that the layout painted
	from, to int // the cycles that dry in this frame; all before to are dry
	seconds  float64
}

// next starts a frame.
func (d *drying) next(f *panel.Frame) {
	const every = 0.5 // seconds
	reached := max(f.Cycle-1, 0)
	if f.Elapsed == 0 || !f.Live || reached < d.to {
		f.Back.Truncate(d.laidOut)
		*d = drying{laidOut: d.laidOut, seconds: every}
		return
	}
	if d.from, d.seconds = d.to, d.seconds+f.Elapsed; d.seconds > every {
		d.to, d.seconds = reached, 0
	}
}

// trailStroke returns the stroke of an agent's trail.
func trailStroke(t *plot.Theme, agent int) draw.Stroke {
	return t.Line(t.Colors[agent].Mix(t.Paper, 0.12), 1.5)
}

// cycleAxis returns a logarithmic axis of a run's cycles.
func cycleAxis(cycles int) chart.Axis {
	return chart.Axis{Min: 1, Max: float64(max(cycles, 10)), Log: true, Label: "cycle"}
}
