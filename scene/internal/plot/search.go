package plot

import (
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
)

// sides are the directions in which a label can stand from its mark.
var sides = func() (d [12]draw.Point) {
	for i := range d {
		d[i].Y, d[i].X = math.Sincos(2 * math.Pi * float64(i) / float64(len(d)))
	}
	return d
}()

// beside returns the box of the given size that starts gap from p on one side.
func beside(p, side, size draw.Point, gap float64) draw.Rect {
	if gap == 0 {
		side = draw.Point{}
	}
	push := func(x float64) float64 { return min(max(1.5*x, -1), 1) }
	return draw.Rect{
		X: p.X + gap*side.X + (push(side.X)-1)*size.X/2, Y: p.Y + gap*side.Y + (push(side.Y)-1)*size.Y/2, W: size.X, H: size.Y,
	}
}

func (t *Theme) measure(label *Label) draw.Point {
	font := label.Style.Font
	first, second, broken := strings.Cut(label.Text, "\n")
	size := draw.Pt(max(font.Width(first), font.Width(second)), font.Size*draw.LineHeight)
	if broken {
		size.Y *= 2
	}
	if label.Detail != "" {
		size = draw.Pt(max(size.X, t.Small.Width(label.Detail)), size.Y+t.Small.Size*1.3)
	}
	return size
}

// find returns the best free place for a label. A tag, which is given the
// moving marks, keeps off those, minds lines less, and may cover minor labels.
func (s *Labels) find(label Label, moving []draw.Rect) (best placed, cost float64) {
	size, reaches, choices := s.theme.measure(&label), []float64{0, 16, 36, 64}, sides[:]
	if !label.Far {
		reaches = reaches[:1]
	} else if label.Minor {
		reaches = reaches[:3]
	}
	if label.Gap == 0 {
		choices = choices[:1]
	}
	fuss, margin := 1.0, 3.0
	if moving != nil {
		fuss, margin = 0.25, 0
	} else if label.Minor {
		margin = 0
	}
	cost = math.Inf(1)
	for i, near := range label.Near {
		for _, reach := range reaches {
			for _, side := range choices {
				box := beside(near, side, size, label.Gap+reach)
				c := 2*float64(i) + 3*(label.Toward.Len()-side.X*label.Toward.X-side.Y*label.Toward.Y) + 4*math.Sqrt(reach)
				if c >= cost || !s.bounds.Grow(4).Contains(near) || !s.free(box, moving == nil) || overlaps(box, moving) || label.Minor && s.touchesGrip(box) {
					continue
				}
				clutter, firmest := s.clutter(box.Grow(margin))
				if label.Fussy && firmest >= Firm {
					continue
				}
				c += fuss*clutter + rivalry(box, near, moving)
				from, to := near.Add(side.Mul(label.Gap*0.7)), box.Grow(2).Clamp(near)
				if reach > 0 {
					crossed, _ := s.clutter(draw.Around(from.Lerp(to, 0.6), 3))
					if c += fuss * crossed; s.strikes(near, from, to, moving) {
						c += 8 * Firm
					}
				}
				if c < cost {
					if cost, best = c, (placed{Label: label, box: box}); reach > 0 {
						best.leader = []draw.Point{from, to}
					}
				}
			}
		}
	}
	return best, cost
}

// strikes reports whether a leader line from the mark at near would run through
// a label, or through another of the moving marks and tags.
func (s *Labels) strikes(near, from, to draw.Point, moving []draw.Rect) bool {
	through := func(box draw.Rect) bool {
		enter, leave := crossing(box, from, to)
		return enter < leave
	}
	return slices.ContainsFunc(s.placed, func(p placed) bool { return through(p.box) }) ||
		slices.ContainsFunc(moving, func(box draw.Rect) bool { return !box.Grow(2).Contains(near) && through(box) })
}

// rivalry is the cost of a box that would seem to name another mark than the one at near.
func rivalry(box draw.Rect, near draw.Point, marks []draw.Rect) (cost float64) {
	own := box.Clamp(near).Sub(near).Len()
	for _, mark := range marks {
		if other := mark.Centre(); other.Sub(near).Len() > 2 && box.Clamp(other).Sub(other).Len() < min(own, 14)+3 {
			cost += 3 * Firm
		}
	}
	return cost
}
