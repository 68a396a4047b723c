package plot

import (
	"math"
	"reflect"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
)

var window = draw.Rect{W: 8, H: 8}

func path(xy ...float64) (points []draw.Point) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, draw.Pt(xy[i], xy[i+1]))
	}
	return points
}

func TestClipLine(t *testing.T) {
	t.Parallel()
	for name, c := range map[string][][]draw.Point{ // a path, then its pieces
		"inside":        {path(1, 1, 7, 2), path(1, 1, 7, 2)},
		"through":       {path(-4, 0, 12, 8), path(0, 2, 8, 6)},
		"out and back":  {path(4, 2, 12, 2, 12, 6, 4, 6), path(4, 2, 8, 2), path(8, 6, 4, 6)},
		"past a corner": {path(-4, 2, 2, -4)},
		"broken by NaN": {path(1, 1, 2, 2, math.NaN(), 0, 5, 5, 6, 6), path(1, 1, 2, 2),
			path(5, 5, 6, 6)},
		"to an infinity": {path(1, 1, 2, math.Inf(1))},
	} {
		var l draw.List
		ClipLine(&l, window, draw.Stroke{}, c[0]...)
		got := [][]draw.Point{}
		for _, op := range l.Ops {
			got = append(got, op.Points)
		}
		if !reflect.DeepEqual(got, c[1:]) {
			t.Errorf("%s: got %v, want %v", name, got, c[1:])
		}
	}
}

func TestClipPolygonKeepsTheSharedArea(t *testing.T) {
	t.Parallel()
	for want, polygon := range map[float64][]draw.Point{
		64: path(-50, -1, 50, -1, 0, 90), // covers the window
		56: path(0, 0, 12, 0, 0, 12),     // misses a corner with sides of 4
		2:  path(-2, 0, 0, -2, 2, 0, 0, 2),
		0:  path(9, 9, 12, 9, 9, 12),
	} {
		var area float64
		clipped := ClipPolygon(window, polygon)
		for i, a := range clipped {
			b := clipped[(i+1)%len(clipped)]
			area += (a.X*b.Y - a.Y*b.X) / 2
		}
		if math.Abs(math.Abs(area)-want) > 1e-9 {
			t.Errorf("%v keeps an area of %g, want %g", polygon, area, want)
		}
	}
}

func TestAlongGoesByLength(t *testing.T) {
	t.Parallel()
	if got, want := Along(
		path(0, 0, 6, 0, 6, 2),
		0,
		0.5,
		0.875,
		1,
	), path(
		0,
		0,
		4,
		0,
		6,
		1,
		6,
		2,
	); !reflect.DeepEqual(
		got,
		want,
	) {
		t.Errorf("got %v, want %v", got, want)
	}
}
