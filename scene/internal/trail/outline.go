package trail

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// outline is a convex shape round some dots. It has a side for each of the directions, and
// holds how far the shape reaches that way: its support function.
type outline [sides]float64

const sides = 24

var directions = plot.Directions(sides)

func opposite(side int) int { return (side + sides/2) % sides }

// emptyOutline returns the outline of no dots.
func emptyOutline() (o outline) {
	for side := range o {
		o[side] = math.Inf(-1)
	}
	return o
}

// hold widens the outline to hold a dot, with a margin.
func (o *outline) hold(dot draw.Point) {
	const margin = 5
	for side, way := range directions {
		if reach := dot.X*way.X + dot.Y*way.Y + margin; reach > o[side] {
			o[side] = reach
		}
	}
}

// join widens the outline to hold another.
func (o *outline) join(other *outline) {
	for side := range o {
		o[side] = max(o[side], other[side])
	}
}

// contains reports whether a dot is inside. One that is [nowhere] is not.
func (o *outline) contains(dot draw.Point) bool {
	for side, way := range directions[:sides/2] {
		along := dot.X*way.X + dot.Y*way.Y
		if isWithin := along <= o[side] && -along <= o[side+sides/2]; !isWithin {
			return false
		}
	}
	return true
}

// share returns the share of some dots that are inside.
func (o *outline) share(dots []draw.Point) float64 {
	var count float64
	for _, dot := range dots {
		if o.contains(dot) {
			count++
		}
	}
	return count / max(1, float64(len(dots)))
}

// isNear reports whether two outlines all but touch.
func (o *outline) isNear(other *outline) bool {
	const near = 8
	for side := range o {
		if gap := -other[opposite(side)] - o[side]; gap > near {
			return false
		}
	}
	return true
}

// widths returns how wide the outline is at its narrowest and at its widest.
func (o *outline) widths() (least, most float64) {
	least = math.Inf(1)
	for side := range o {
		width := o[side] + o[opposite(side)]
		least, most = min(least, width), max(most, width)
	}
	return least, most
}

// corners returns the points where each side meets the next.
func (o *outline) corners() (corners []draw.Point) {
	for side, way := range directions {
		next := (side + 1) % sides
		along := (o[next] - o[side]*way.Dot(directions[next])) / way.Cross(directions[next])
		corners = append(corners, way.Mul(o[side]).Add(way.Perpendicular().Mul(along)))
	}
	return corners
}
