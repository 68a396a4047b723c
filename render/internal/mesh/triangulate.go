package mesh

import "github.com/infotrail/infotrail/scene/draw"

// triangulator cuts polygons into triangles by ear clipping: it keeps cutting
// off an ear, which is a convex corner whose triangle holds no other corner.
type triangulator struct {
	triangles []int // the result: three corners for each triangle

	polygon    []draw.Point
	prev, next []int  // the neighbours of each corner that is left
	removed    []bool // by corner
	concave    []int  // the only corners that can lie in an ear
}

const (
	// maxEarTests bounds the tests of a corner against an ear, for one polygon.
	maxEarTests = 1 << 20
	// straight is the greatest turn that counts as none.
	straight = 1e-7
)

// triangulate cuts up a clockwise polygon, and reports whether it could.
func (t *triangulator) triangulate(polygon []draw.Point) bool {
	t.reset(polygon)
	left := len(polygon)
	misses := 0 // corners tried since the last ear; a whole round of them means failure
	tests := 0
	for corner := 0; left > 2; corner = t.next[corner] {
		tests += 1 + len(t.concave)
		if misses > left || tests > maxEarTests {
			return false
		}
		if !t.isEar(corner) {
			misses++
			continue
		}
		before, after := t.prev[corner], t.next[corner]
		t.triangles = append(t.triangles, before, corner, after)
		t.next[before] = after
		t.prev[after] = before
		t.removed[corner] = true
		left--
		misses = 0
		corner = after // Passing over the next corner avoids a fan of slivers.
	}
	return true
}

func (t *triangulator) reset(polygon []draw.Point) {
	*t = triangulator{
		polygon:   polygon,
		triangles: t.triangles[:0],
		prev:      t.prev[:0],
		next:      t.next[:0],
		removed:   t.removed[:0],
		concave:   t.concave[:0],
	}
	n := len(polygon)
	for corner := range n {
		t.prev = append(t.prev, (corner+n-1)%n)
		t.next = append(t.next, (corner+1)%n)
		t.removed = append(t.removed, false)
		if t.turn(corner) < -straight {
			t.concave = append(t.concave, corner)
		}
	}
}

// turn is positive at a convex corner, and negative at a concave one.
func (t *triangulator) turn(corner int) float64 {
	in := t.polygon[corner].Sub(t.polygon[t.prev[corner]])
	out := t.polygon[t.next[corner]].Sub(t.polygon[corner])
	return in.Cross(out)
}

func (t *triangulator) isEar(corner int) bool {
	switch turn := t.turn(corner); {
	case turn < -straight:
		return false
	case turn <= straight:
		return true
	}
	a, b, c := t.polygon[t.prev[corner]], t.polygon[corner], t.polygon[t.next[corner]]
	ab, bc, ca := b.Sub(a), c.Sub(b), a.Sub(c)
	for _, other := range t.concave {
		p := t.polygon[other]
		inside := ca.Cross(p.Sub(c)) >= 0 && ab.Cross(p.Sub(a)) >= 0 && bc.Cross(p.Sub(b)) >= 0
		if inside && !t.removed[other] && p != a && p != b && p != c {
			return false
		}
	}
	return true
}
