package geom

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// MaxWidth is the widest stroke, in output pixels. It bounds the work a point can cause.
const MaxWidth = 1024

// Pen scales a stroke. It returns the zero stroke for one that paints nothing,
// and a fainter solid one for dashes too fine to see.
func (f *Frame) Pen(s draw.Stroke) draw.Stroke {
	s.Width, s.Dash, s.Gap = f.Length(s.Width), f.Length(s.Dash), f.Length(s.Gap)
	if s.Width <= 0 || s.Color.A == 0 {
		return draw.Stroke{}
	}
	if s.Width > MaxWidth {
		s.Width = MaxWidth
	}
	if s.Dash <= 0 || s.Gap <= 0 {
		s.Dash, s.Gap = 0, 0
	} else if period := s.Dash + s.Gap; period < 1 || period < s.Width/8 {
		s.Color, s.Dash, s.Gap = s.Color.Fade(s.Dash/period), 0, 0
	}
	return s
}

// Runs passes to emit each unbroken stretch of a scaled path that pen inks in
// the window: each dash, or each part of a solid line. A run has two points or
// more, which may coincide, and emit may change them.
func (f *Frame) Runs(path []draw.Point, closed bool, pen draw.Stroke, emit func(run []draw.Point)) {
	if pen.Width == 0 || len(path) < 2 {
		return
	}
	w := f.Window.Grow(pen.Width/2 + 2)
	if pen.Dash == 0 && within(w, path) {
		if f.run = append(f.run[:0], path...); closed {
			f.run = append(f.run, path[0])
		}
		emit(f.run)
		return
	}
	f.run = f.run[:0]
	flush := func() {
		if len(f.run) > 1 {
			emit(f.run)
		}
		f.run = f.run[:0]
	}
	add := func(a, b draw.Point) {
		if len(f.run) == 0 {
			f.run = append(f.run, a)
		}
		f.run = append(f.run, b)
	}
	segments := len(path) - 1
	if closed {
		segments++
	}
	period, phase := pen.Dash+pen.Gap, 0.0
	for i := range segments {
		a, b := path[i], path[(i+1)%len(path)]
		length := b.Sub(a).Len()
		enter, leave := crossing(w, a, b)
		switch {
		case enter > leave:
		case period == 0:
			add(a.Lerp(b, enter), a.Lerp(b, leave))
		case length > 0:
			from, to := enter*length, leave*length
			for dash := from - math.Mod(phase+from, period); dash < to; dash += period {
				end := dash + pen.Dash
				if end > from {
					add(a.Lerp(b, max(dash, from)/length), a.Lerp(b, min(end, to)/length))
				}
				if end <= to {
					flush()
				}
			}
		}
		if leave < 1 || enter > leave {
			flush()
		}
		if period > 0 {
			phase = math.Mod(phase+length, period)
		}
	}
	flush()
}

// crossing returns the fractions of the way from a to b at which the segment
// enters and leaves w. If it misses, it leaves before it enters.
func crossing(w draw.Rect, a, b draw.Point) (enter, leave float64) {
	if w.Contains(a) && w.Contains(b) {
		return 0, 1
	}
	leave = 1
	for _, axis := range [...]struct{ step, low, high float64 }{
		{b.X - a.X, w.X - a.X, w.Right() - a.X}, {b.Y - a.Y, w.Y - a.Y, w.Bottom() - a.Y},
	} {
		if axis.step != 0 {
			s, t := axis.low/axis.step, axis.high/axis.step
			enter, leave = max(enter, min(s, t)), min(leave, max(s, t))
		} else if axis.low > 0 || axis.high < 0 {
			return 1, 0
		}
	}
	return enter, leave
}

// Thin drops, in place, the points of a run that are nearer than gap to the
// one kept before. The ends stay, unless the whole run is one point.
func Thin(run []draw.Point, gap float64) []draw.Point {
	last, n := run[len(run)-1], 1
	for _, p := range run[1:] {
		if d := p.Sub(run[n-1]); Dot(d, d) >= gap*gap {
			run[n] = p
			n++
		}
	}
	if n > 1 && run[n-2] != last {
		n--
	}
	if d := last.Sub(run[n-1]); Dot(d, d) > 1e-12 {
		return append(run[:n], last)
	}
	return run[:n]
}
