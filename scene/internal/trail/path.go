package trail

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/trace"
)

// Path is a whole run's trail in a panel, with the cycle of each point.
type Path struct {
	points []draw.Point
	cycles []int
	unbent []draw.Point // the points of a smooth path, before bendTo; nil for any other
	buffer []draw.Point // for To and end

	lengths []float64 // from the start to each point, as measure finds them
	arrows  []arrow   // as placeArrows finds them
}

// NewPath places some samples. The path is thinned to the pixel, so that a frame
// costs the same however long the run.
func NewPath(samples []trace.Sample, place Place) Path {
	p := Path{points: make([]draw.Point, 0, len(samples)), cycles: make([]int, 0, len(samples))}
	var record model.Record
	for i := range samples {
		record.SetSample(&samples[i])
		p.Add(record.Cycle, place(&record))
	}
	p.Thin()
	return p
}

// Add extends the path to a later cycle.
func (p *Path) Add(cycle int, point draw.Point) {
	p.points = append(p.points, point)
	p.cycles = append(p.cycles, cycle)
}

// Thin drops the points that the path passes within half a pixel of anyway, by the
// method of Douglas and Peucker.
func (p *Path) Thin() {
	// On a jagged path that takes time in the square of its length, so it goes by stretches.
	const stretch = 256
	if len(p.points) == 0 {
		return
	}
	var thin Path
	thin.Add(p.cycles[0], p.points[0])
	last := len(p.points) - 1
	for from := 0; from < last; from += stretch {
		p.thinInto(&thin, from, min(from+stretch, last))
	}
	*p = thin
}

// thinInto adds to thin the points that matter after the index from, up to the index to.
func (p *Path) thinInto(thin *Path, from, to int) {
	const tolerance = 0.45
	farthest, distance := from, tolerance
	for i := from + 1; i < to; i++ {
		if d := plot.Distance(p.points[i], p.points[from], p.points[to]); d > distance {
			farthest, distance = i, d
		}
	}
	if farthest == from {
		thin.Add(p.cycles[to], p.points[to])
		return
	}
	p.thinInto(thin, from, farthest)
	p.thinInto(thin, farthest, to)
}

// Until returns the points up to a cycle.
func (p *Path) Until(cycle int) []draw.Point {
	count, _ := slices.BinarySearch(p.cycles, cycle+1)
	return p.points[:count]
}

// between returns the path from the last point at or before one cycle, up to another.
func (p *Path) between(from, to int) []draw.Point {
	return p.Until(to)[max(len(p.Until(from))-1, 0):]
}

// To returns the path between two cycles, and on to its head. It is valid until the next call.
func (p *Path) To(from, to int, head draw.Point) []draw.Point {
	p.buffer = append(append(p.buffer[:0], p.between(from, to)...), head)
	return p.buffer
}

// warn tells the labels to keep off the path, and most of all off the places where
// its marker lingers: in the first cycles, and where it comes to rest.
func (p *Path) warn(labels *plot.Labels) {
	const slowCycles = 30
	labels.Avoid(3*plot.Faint, p.points...)
	labels.Avoid(2*plot.Firm, p.Until(slowCycles)...)
	if len(p.cycles) > 0 {
		last := p.cycles[len(p.cycles)-1]
		labels.Avoid(plot.Firm, p.between(last/3, last)...)
	}
}
