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

// Pointed shapes look larger than they are, so they get less area than the circle.
var corners = [...][]Point{
	Square:   wheel(4, 45, Point{0, -1.23}),
	Triangle: wheel(3, 0, Point{0, -1.38}),
	Diamond:  wheel(4, 0, Point{0, -1.22}),
	Wedge:    wheel(3, 180, Point{0, -1.38}),
	Plus:     wheel(4, 0, plusArm...),
	Star:     wheel(5, 0, Point{0, -1.4}, Point{0.388, -0.534}),
	Cross:    wheel(4, 45, plusArm...),
}

var plusArm = []Point{{-0.4, -1.15}, {0.4, -1.15}, {0.4, -0.4}}

// wheel repeats spoke n times round the origin, from a turn in degrees.
func wheel(n int, turn float64, spoke ...Point) []Point {
	var points []Point
	for i := range n {
		angle := (turn/360 + float64(i)/float64(n)) * 2 * math.Pi
		for _, p := range spoke {
			points = append(points, p.Rotate(angle))
		}
	}
	return points
}
