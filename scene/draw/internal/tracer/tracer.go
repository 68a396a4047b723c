// Package tracer finds outlines in pixels. A browser gives only the pixels of a text, and
// most emoji are pictures, but every back end draws letters from their outlines.
package tracer

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/infotrail/infotrail/assets/fonts"
)

// Placement says where an image lies on a line of text.
type Placement struct {
	Origin mgl64.Vec2 // of the image's coordinates, in font units
	Scale  float64    // font units to a pixel
}

func (p Placement) apply(pixel mgl64.Vec2) image.Point {
	at := p.Origin.Add(pixel.Mul(p.Scale))
	return image.Pt(int(math.Round(at.X())), int(math.Round(at.Y())))
}

const (
	faint     = 127         // the greatest coverage of a pixel outside a shape
	edgeLevel = faint + 0.5 // the coverage at its edge
)

// outline returns the contours of what a mask covers, to within a tolerance in pixels.
func outline(mask *image.Alpha, place Placement, tolerance float64) []fonts.Contour {
	var contours []fonts.Contour
	var loop, corners []mgl64.Vec2
	passed := make([]bool, len(mask.Pix)) // the pixels whose left edge is in a contour
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		row := mask.PixOffset(mask.Rect.Min.X, y)
		wasInside := false
		for x, coverage := range mask.Pix[row:][:mask.Rect.Dx()] {
			inside := coverage > faint
			if inside && !wasInside && !passed[row+x] {
				loop = followEdge(loop[:0], mask, image.Pt(mask.Rect.Min.X+x, y), passed)
				if corners = simplify(corners[:0], loop, tolerance); len(corners) > 2 {
					contours = append(contours, polygon(corners, place))
				}
			}
			wasInside = inside
		}
	}
	return contours
}

// followEdge walks round a shape or a hole, from the left edge of a pixel back to it, and
// appends the points to an empty loop. Each lies between a pixel inside and one outside, where
// the coverage would be a half.
func followEdge(
	loop []mgl64.Vec2, mask *image.Alpha, start image.Point, passed []bool,
) []mgl64.Vec2 {
	coverage := func(p image.Point) float64 { return coverageAt(mask, p) }
	left := image.Pt(-1, 0)
	pixel, outwards := start, left
	for {
		inner, outer := coverage(pixel), coverage(pixel.Add(outwards))
		centre := mgl64.Vec2{float64(pixel.X) + 0.5, float64(pixel.Y) + 0.5}
		step := mgl64.Vec2{float64(outwards.X), float64(outwards.Y)}
		loop = append(loop, centre.Add(step.Mul((inner-edgeLevel)/(inner-outer))))
		if outwards == left {
			if len(loop) > 1 && pixel == start {
				return loop
			}
			passed[mask.PixOffset(pixel.X, pixel.Y)] = true
		}

		forwards := image.Pt(-outwards.Y, outwards.X)
		ahead := pixel.Add(forwards)
		switch diagonal := ahead.Add(outwards); {
		case coverage(ahead) < edgeLevel: // an outer corner
			outwards = forwards
		case coverage(diagonal) < edgeLevel: // a straight edge
			pixel = ahead
		default: // an inner corner
			pixel, outwards = diagonal, forwards.Mul(-1)
		}
	}
}

// coverageAt is mask.AlphaAt, which the engine's build does not inline.
func coverageAt(mask *image.Alpha, p image.Point) float64 {
	r := &mask.Rect
	if p.X < r.Min.X || p.X >= r.Max.X || p.Y < r.Min.Y || p.Y >= r.Max.Y {
		return 0
	}
	return float64(mask.Pix[(p.Y-r.Min.Y)*mask.Stride+p.X-r.Min.X])
}

// simplify appends those points of a path, after its first, without which it would stray
// by more than the tolerance. This is the method of Douglas and Peucker.
func simplify(dst, path []mgl64.Vec2, tolerance float64) []mgl64.Vec2 {
	first, last := path[0], path[len(path)-1]
	chordX, chordY := last[0]-first[0], last[1]-first[1]
	chordSquare := chordX*chordX + chordY*chordY
	furthest, greatest := 0, tolerance*tolerance
	for i, p := range path {
		x, y := p[0]-first[0], p[1]-first[1]
		square := x*x + y*y // of the distance from the chord, which for a whole loop is a point
		switch along := x*chordX + y*chordY; {
		case along > chordSquare: // The nearest point of the chord is its end.
			square -= 2*along - chordSquare
		case along > 0:
			square -= along * along / chordSquare
		}
		if square > greatest {
			furthest, greatest = i, square
		}
	}
	if furthest == 0 {
		return append(dst, last)
	}
	dst = simplify(dst, path[:furthest+1], tolerance)
	return simplify(dst, path[furthest:], tolerance)
}

func polygon(corners []mgl64.Vec2, place Placement) fonts.Contour {
	contour := fonts.Contour{Start: place.apply(corners[len(corners)-1])}
	contour.Segments = make([]fonts.Segment, len(corners))
	for i, corner := range corners {
		contour.Segments[i].End = place.apply(corner)
	}
	return contour
}
