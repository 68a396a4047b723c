package mesh

import (
	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// A stroke is a strip of triangles, made of pairs of vertices that lie on either
// side of its path. The shader rounds a cap where the vertices say that they are
// past the end. A vertex at the start of a segment says that it is minus that segment's
// length past the end. The value then passes 0 at the segment's end, where a cap may follow.

const (
	// minSegment is the shortest segment worth its vertices, in output pixels.
	minSegment = 0.6
	// maxMitreError is how far a mitre may stick out of the round join that it stands for.
	maxMitreError = 0.35
)

func (b *Builder) stroke(path []draw.Point, closed bool, stroke draw.Stroke) {
	pen := b.view.Pen(stroke)
	b.view.Runs(path, closed, pen, func(run []draw.Point) {
		run = geom.Thin(run, minSegment)
		if pen.Dash > 0 && len(run) == 2 {
			b.straightDash(run[0], run[1], pen)
			return
		}
		b.beginShape(pen.Color, pen.Width/2, -pen.Width/2)
		b.strokeRun(run, pen)
	})
}

// straightDash draws a dash as a box, which takes a third of the triangles of a strip.
func (b *Builder) straightDash(from, to draw.Point, pen draw.Stroke) {
	heading, length := geom.Heading(from, to)
	half := draw.Pt(max(0, length/2-feather), max(0, pen.Width/2-feather))
	// As with any box, what is under a pixel long or wide is drawn a pixel so, and fainter.
	b.beginShape(pen.Color.Fade(min(length, 1)*min(pen.Width, 1)), feather, noHole)
	b.cover(from.Lerp(to, 0.5), heading, half, 2*feather)
}

// strokeRun draws one run. Dashes have flat ends, and solid lines round ones.
func (b *Builder) strokeRun(run []draw.Point, pen draw.Stroke) {
	halfWidth := pen.Width / 2
	reach := halfWidth + feather
	dashed := pen.Dash > 0
	last := len(run) - 1
	if last == 0 {
		if !dashed {
			b.cover(run[0], rightwards, draw.Point{}, reach)
		}
		return
	}

	heading, length := geom.Heading(run[0], run[1])
	side := heading.Perpendicular().Mul(reach)
	switch start := run[0]; {
	case dashed:
		b.startStrip(start.Sub(heading.Mul(feather)), side, -length, reach)
		b.makeLastPairClear()
		b.extendStrip(start.Add(heading.Mul(min(feather, length/2))), side, -length, reach)
	case last > 1 && start == run[last]: // The cap at the end will close the loop.
		b.startStrip(start, side, -length, reach)
	default:
		b.startStrip(start.Sub(heading.Mul(reach)), side, reach, reach)
		b.extendStrip(start.Add(heading.Mul(length/2)), side, -length/2, reach)
	}

	// A gentle turn is a mitre, with one pair. At a sharp one the strip ends in a
	// round cap and another starts, so that nothing spikes.
	cosHalfTurn := halfWidth / (halfWidth + maxMitreError)
	cosSharpestMitre := max(0, 2*cosHalfTurn*cosHalfTurn-1) // cos 2θ = 2cos²θ − 1
	for i := 1; i < last; i++ {
		corner := run[i]
		before := heading
		heading, length = geom.Heading(corner, run[i+1])
		if cos := before.Dot(heading); cos >= cosSharpestMitre {
			mitre := before.Add(heading).Perpendicular().Mul(reach / (1 + cos))
			b.addPair(corner, mitre, -length, mitre.Dot(heading), reach)
			b.joinLastPairs()
		} else {
			b.endInCap(corner, before, reach)
			b.startStrip(corner, heading.Perpendicular().Mul(reach), -length, reach)
		}
	}

	end := run[last]
	if !dashed {
		b.endInCap(end, heading, reach)
		return
	}
	side = heading.Perpendicular().Mul(reach)
	b.extendStrip(end.Sub(heading.Mul(min(feather, length/2))), side, 0, reach)
	b.extendStrip(end.Add(heading.Mul(feather)), side, 0, reach)
	b.makeLastPairClear()
}

// addPair adds the vertices at p ± side. They are reach to the side of the
// spine, and past ± slant beyond its end.
func (b *Builder) addPair(p, side draw.Point, past, slant, reach float64) {
	b.addVertex(p.X+side.X, p.Y+side.Y, past+slant, reach)
	b.addVertex(p.X-side.X, p.Y-side.Y, past-slant, -reach)
}

// joinLastPairs fills the quad between the last two pairs of vertices.
func (b *Builder) joinLastPairs() {
	next := b.nextIndex()
	b.addQuad(next-4, next-2)
}

func (b *Builder) startStrip(p, side draw.Point, past, reach float64) {
	b.addPair(p, side, past, 0, reach)
}

func (b *Builder) extendStrip(p, side draw.Point, past, reach float64) {
	b.addPair(p, side, past, 0, reach)
	b.joinLastPairs()
}

// endInCap extends the strip to a round cap at end.
func (b *Builder) endInCap(end, heading draw.Point, reach float64) {
	beyond := heading.Mul(reach)
	b.extendStrip(end.Add(beyond), beyond.Perpendicular(), reach, reach)
}

// makeLastPairClear makes the strip fade out at its last pair, which softens a flat end.
func (b *Builder) makeLastPairClear() {
	for i := len(b.vertices) - 2; i < len(b.vertices); i++ {
		v := &b.vertices[i]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = 0, 0, 0, 0
	}
}
