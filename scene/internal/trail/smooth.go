package trail

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/trace"
)

// This file has the trails that show where a record drifts, without the jitter of single
// rewards. All their points are weighted means of records, so none leaves the simplex or
// rises above the bound.

// milestones returns a few of a trail's samples: the first, each that is ratio times as
// late as the one before, and the last.
func milestones(samples []trace.Sample, ratio float64) (few []trace.Sample) {
	next := 0.0
	for i, s := range samples {
		if float64(s.Cycle) >= next || i == len(samples)-1 {
			few = append(few, s)
			next = ratio * float64(s.Cycle)
		}
	}
	return few
}

// newSmoothPath places some samples, and averages each with those from about half to
// twice its cycle. The ends stay where they are.
func newSmoothPath(samples []trace.Sample, place Place) Path {
	// The passes add up to a bell curve whose deviation is √(passes/2) = 7 milestones,
	// and 1.1⁷ is about 2.
	const ratio, passes = 1.1, 98
	var p Path
	var record model.Record
	for _, sample := range milestones(samples, ratio) {
		record.SetSample(&sample)
		p.Add(record.Cycle, place(&record))
	}
	before := slices.Clone(p.points)
	for range passes {
		copy(before, p.points)
		for i := 1; i < len(before)-1; i++ {
			between := before[i-1].Lerp(before[i+1], 0.5)
			p.points[i] = before[i].Lerp(between, 0.5)
		}
	}
	p.unbent = slices.Clone(p.points)
	return p
}

// fixedUntil returns the cycle up to which the path has its final shape, once its agent
// has reached a cycle.
func (p *Path) fixedUntil(cycle int) int {
	if p.unbent == nil {
		return cycle
	}
	return cycle / 3
}

// bendTo bends the end of a smooth path to meet its agent, who is at the true record.
func (p *Path) bendTo(cycle int, head draw.Point) {
	if p.unbent == nil {
		return
	}
	copy(p.points, p.unbent)
	fixed := p.fixedUntil(cycle)
	for i := len(p.Until(fixed)); i < len(p.Until(cycle)); i++ {
		way := float64(p.cycles[i]-fixed) / float64(cycle-fixed)
		p.points[i] = p.unbent[i].Lerp(head, way*way)
	}
	p.measure()
}
