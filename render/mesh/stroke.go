package mesh

import (
	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

const (
	// grain is the shortest segment worth its vertices, in output pixels.
	grain = 0.6
	// slack is how far a mitre may stick out of the round join that it stands for.
	slack = 0.35
)

func (b *Builder) stroke(path []draw.Point, closed bool, stroke draw.Stroke) {
	pen := b.frame.Pen(stroke)
	b.frame.Runs(path, closed, pen, func(run []draw.Point) {
		b.dip(pen.Color, pen.Width/2, -pen.Width/2)
		b.strip(geom.Thin(run, grain), pen.Width/2, pen.Dash > 0)
	})
}

// rung adds the two vertices at p ± side, which are reach from the spine, and
// joins them to the two before unless they are the first of a strip.
func (b *Builder) rung(p, side draw.Point, along, skew, reach float64, first bool) {
	i := b.next()
	b.vertex(p.X+side.X, p.Y+side.Y, along+skew, reach)
	b.vertex(p.X-side.X, p.Y-side.Y, along-skew, -reach)
	if !first {
		b.quad(i-2, i)
	}
}

// fade makes the last rung clear.
func (b *Builder) fade() {
	for i := len(b.vertices) - 2; i < len(b.vertices); i++ {
		v := &b.vertices[i]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = 0, 0, 0, 0
	}
}

func normal(d draw.Point, length float64) draw.Point {
	return draw.Point{X: -d.Y * length, Y: d.X * length}
}

// strip draws a run. A gentle turn is a mitre, with one rung. At a sharp one the
// strip ends in a round cap and another starts, so nothing spikes. Each segment
// starts with along at minus its length, ready to end in a cap.
func (b *Builder) strip(run []draw.Point, half float64, flat bool) {
	reach, last := half+0.5, len(run)-1
	d, length := draw.Pt(1, 0), 0.0
	if last > 0 {
		d, length = geom.Direction(run[0], run[1])
	} else if flat {
		return
	}
	switch side := normal(d, reach); {
	case flat:
		b.rung(run[0].Sub(d.Mul(0.5)), side, -length, 0, reach, true)
		b.fade()
		b.rung(run[0].Add(d.Mul(min(0.5, length/2))), side, -length, 0, reach, false)
	case last > 1 && run[0] == run[last]: // the last cap closes the loop
		b.rung(run[0], side, -length, 0, reach, true)
	default:
		b.rung(run[0].Sub(d.Mul(reach)), side, reach, 0, reach, true)
		b.rung(run[0].Add(d.Mul(length/2)), side, -length/2, 0, reach, false)
	}
	ratio := half / (half + slack)
	gentle := max(0, 2*ratio*ratio-1) // the least cosine of a mitred turn
	for i := 1; i < last; i++ {
		p, before := run[i], d
		d, length = geom.Direction(p, run[i+1])
		if cos := geom.Dot(before, d); cos >= gentle {
			side := normal(before.Add(d), reach/(1+cos))
			b.rung(p, side, -length, geom.Dot(side, d), reach, false)
		} else {
			b.rung(p.Add(before.Mul(reach)), normal(before, reach), reach, 0, reach, false)
			b.rung(p, normal(d, reach), -length, 0, reach, true)
		}
	}
	if side := normal(d, reach); flat {
		b.rung(run[last].Sub(d.Mul(min(0.5, length/2))), side, 0, 0, reach, false)
		b.rung(run[last].Add(d.Mul(0.5)), side, 0, 0, reach, false)
		b.fade()
	} else {
		b.rung(run[last].Add(d.Mul(reach)), side, reach, 0, reach, false)
	}
}
