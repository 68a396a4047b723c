package geom

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// MaxWidth is the widest stroke, in output pixels. It bounds the work a point can cause.
const MaxWidth = 1024

// Pen scales a stroke. It returns the zero stroke for one that paints nothing,
// and a fainter solid one for dashes too fine to see.
func (v *Viewport) Pen(stroke draw.Stroke) draw.Stroke {
	pen := draw.Stroke{Color: stroke.Color, Width: v.Length(stroke.Width)}
	if pen.Width <= 0 || pen.Color.A == 0 {
		return draw.Stroke{}
	}
	if pen.Width > MaxWidth {
		pen.Width = MaxWidth
	}
	dash, gap := v.Length(stroke.Dash), v.Length(stroke.Gap)
	if dash <= 0 || gap <= 0 {
		return pen
	}
	const mostDashesToWidth = 8 // any more, in a length of one width, merge to the eye
	if period := dash + gap; period < 1 || period < pen.Width/mostDashesToWidth {
		pen.Color = pen.Color.Fade(dash / period)
		return pen
	}
	pen.Dash, pen.Gap = dash, gap
	return pen
}

// Runs passes to emit each unbroken stretch, or run, that pen draws in the
// window along a scaled path: each dash, or each visible part of a solid line.
// A run has two points or more, which may coincide, and emit may change them.
func (v *Viewport) Runs(path []draw.Point, closed bool, pen draw.Stroke, emit func([]draw.Point)) {
	if pen.Width == 0 || len(path) < 2 {
		return
	}
	window := v.Window.Grow(pen.Width/2 + clipMargin)
	if pen.Dash == 0 && containsAll(window, path) {
		v.run = append(v.run[:0], path...)
		if closed {
			v.run = append(v.run, path[0])
		}
		emit(v.run)
		return
	}

	segments := len(path) - 1
	if closed {
		segments++
	}
	period := pen.Dash + pen.Gap
	phase := 0.0 // how far into a period the segment starts
	v.run = v.run[:0]
	for i := range segments {
		a, b := path[i], path[(i+1)%len(path)]
		length := b.Sub(a).Len()
		enter, leave, meets := window.ClipSegment(a, b)
		switch {
		case !meets:
		case period == 0:
			v.extendRun(a.Lerp(b, enter), a.Lerp(b, leave))
		case length > 0:
			from, to := enter*length, leave*length
			// The first dash to consider is the last that starts before the visible part does.
			for start := from - math.Mod(phase+from, period); start < to; start += period {
				end := start + pen.Dash
				if end > from {
					v.extendRun(a.Lerp(b, max(start, from)/length), a.Lerp(b, min(end, to)/length))
				}
				if end <= to {
					v.endRun(emit)
				}
			}
		}
		if !meets || leave < 1 {
			v.endRun(emit)
		}
		if period > 0 {
			phase = math.Mod(phase+length, period)
		}
	}
	v.endRun(emit)
}

// extendRun adds the segment from a to b to the present run, or starts one with it.
func (v *Viewport) extendRun(a, b draw.Point) {
	if len(v.run) == 0 {
		v.run = append(v.run, a)
	}
	v.run = append(v.run, b)
}

func (v *Viewport) endRun(emit func([]draw.Point)) {
	if len(v.run) > 1 {
		emit(v.run)
	}
	v.run = v.run[:0]
}

// Thin drops, in place, the points of a run that are nearer than gap to the
// one kept before. The ends stay, unless the whole run is one point.
func Thin(run []draw.Point, gap float64) []draw.Point {
	last := run[len(run)-1]
	kept := 1
	for _, p := range run[1:] {
		if step := p.Sub(run[kept-1]); step.Dot(step) >= gap*gap {
			run[kept] = p
			kept++
		}
	}
	// The true end takes the place of the last point kept, so that no short segment is left.
	if kept > 1 && run[kept-2] != last {
		kept--
	}
	const negligible = 1e-12 // as a squared length
	if step := last.Sub(run[kept-1]); step.Dot(step) > negligible {
		return append(run[:kept], last)
	}
	return run[:kept]
}
