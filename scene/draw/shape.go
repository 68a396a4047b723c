package draw

import "math"

// Corners returns the outline of the shape at radius 1, clockwise round the
// origin, or nil for a [Circle]. The caller must not change it.
func (s Shape) Corners() []Point {
	if int(s) >= len(corners) {
		return nil
	}
	return corners[s]
}

// Reach returns the distance from the centre of the shape, at radius 1, to its
// farthest point.
func (s Shape) Reach() float64 {
	if c := s.Corners(); c != nil {
		return c[0].Len()
	}
	return 1
}

// corners has the outline of each shape. The sizes are chosen by eye.
// Pointed shapes look larger than they are, so they get less area than the circle.
var corners = [...][]Point{
	Square:   repeatRound(4, 45, Point{0, -1.23}),
	Triangle: repeatRound(3, 0, Point{0, -1.38}),
	Diamond:  repeatRound(4, 0, Point{0, -1.22}),
	Wedge:    repeatRound(3, 180, Point{0, -1.38}),
	Plus:     repeatRound(4, 0, plusArm...),
	Star:     repeatRound(5, 0, Point{0, -1.4}, Point{0.388, -0.534}),
	Cross:    repeatRound(4, 45, plusArm...),
}

var plusArm = []Point{{-0.4, -1.15}, {0.4, -1.15}, {0.4, -0.4}}

// repeatRound returns n copies of part of an outline, evenly spaced round the origin. The
// first is rotated by turn, in degrees.
func repeatRound(n int, turn float64, part ...Point) []Point {
	var points []Point
	for i := range n {
		angle := (turn/360 + float64(i)/float64(n)) * 2 * math.Pi
		for _, p := range part {
			points = append(points, p.Rotate(angle))
		}
	}
	return points
}
