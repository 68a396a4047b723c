package plot

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
)

// This file searches for a label's place. It tries each of the label's points,
// each side of that point and a few distances, and takes the place that costs least.

// These are the directions in which a label can stand from its mark. A list is large,
// and needs more to choose from.
var sides, listSides = Directions(12), Directions(24)

// Directions returns unit vectors that are evenly spaced round the circle.
func Directions(count int) []draw.Point {
	all := make([]draw.Point, count)
	for i := range all {
		all[i] = draw.Direction(2 * math.Pi * float64(i) / float64(count))
	}
	return all
}

// standOffs are how much further than its Gap a label may stand, with a leader line.
var standOffs = [...]float64{0, 16, 36, 64, 100, 140, 190}

// longestLeader is the most that a list stands off, as a share of its panel's height.
const longestLeader = 0.36

// leaderStart is where a leader line starts, as a share of the label's Gap.
const leaderStart = 0.7

// choices returns the sides and the distances that a label may take.
func (s *Labels) choices(label *Label) (directions []draw.Point, distances []float64) {
	directions, distances = sides, standOffs[:4]
	if len(label.List) > 0 { // only a list may go the furthest
		directions, distances = listSides, standOffs[:]
		for len(distances) > 3 && distances[len(distances)-1] > longestLeader*s.bounds.H {
			distances = distances[:len(distances)-1]
		}
	}
	if label.Gap == 0 {
		directions = directions[:1]
	}
	switch {
	case !label.Far:
		distances = distances[:1]
	case label.Minor:
		distances = distances[:3]
	case label.AlwaysLeader:
		distances = distances[1:]
	}
	return directions, distances
}

// beside returns the box of the given size that starts gap from p on one side.
func beside(p, side draw.Point, width, height, gap float64) draw.Rect {
	if gap == 0 {
		side = draw.Point{}
	}
	// Along each axis the box is centred on the point, or slides wholly to one side of it.
	slide := func(towards, length float64) float64 {
		return (min(max(1.5*towards, -1), 1) - 1) * length / 2
	}
	start := p.Add(side.Mul(gap))
	x, y := start.X+slide(side.X, width), start.Y+slide(side.Y, height)
	return draw.Rect{X: x, Y: y, W: width, H: height}
}

// movingMarks is the boxes that a tag must keep off. A fixed label has none.
type movingMarks struct{ boxes, regions []draw.Rect }

// refuse reports whether a label may not have a box.
func (m *movingMarks) refuse(label *Label, box draw.Rect) bool {
	return overlaps(box, m.boxes) || len(label.List) > 0 && overlaps(box, m.regions)
}

// find returns the best free place for a label and its cost, which is infinite if
// there is none. For the tag of a moving mark, moving is not nil.
func (s *Labels) find(label Label, moving *movingMarks) (best placed, cost float64) {
	const perPoint, perTurn, perStandOff = 2, 3, 4 // the costs of a less preferred place
	// Of places that cost the same the first wins, whatever the rounding.
	const tie = 1e-9
	width, height := s.theme.measure(&label)
	directions, distances := s.choices(&label)
	cost = math.Inf(1)
	for rank, near := range label.Near {
		if !s.bounds.Grow(4).Contains(near) {
			continue
		}
		for _, distance := range distances {
			for _, side := range directions {
				turn := label.Toward.Len() - side.Dot(label.Toward)
				total := perPoint*float64(rank) + perTurn*turn + perStandOff*math.Sqrt(distance)
				if total >= cost {
					continue
				}
				box := beside(near, side, width, height, label.Gap+distance)
				total += s.boxCost(&label, box, near, moving)
				var from, to draw.Point
				if distance > 0 && total < cost {
					from, to = near.Add(side.Mul(label.Gap*leaderStart)), box.Grow(2).Clamp(near)
					total += s.leaderCost(&label, near, from, to, moving)
				}
				if total < cost-tie {
					best, cost = placed{Label: label, box: box}, total
					if distance > 0 {
						best.leader = []draw.Point{from, to}
					}
				}
			}
		}
	}
	return best, cost
}

// How much a tag minds faint lines, and one that is a list, beside a fixed label's 1.
const (
	tagLineCost  = 0.25
	listLineCost = 2.5
)

// boxCost returns the cost of what lies under a box, which is infinite if it is taken.
// A tag may cover minor labels, but not moving marks.
func (s *Labels) boxCost(
	label *Label, box draw.Rect, near draw.Point, moving *movingMarks,
) float64 {
	isTag := moving != nil
	isTaken := !s.isFree(box, isTag) || isTag && moving.refuse(label, box)
	if isTaken || label.Minor && s.touchesHalo(box) {
		return math.Inf(1)
	}
	if !isTag && !label.Minor {
		box = box.Grow(3) // it minds the lines close by too
	}
	lines, firmest := s.lines.under(box)
	switch {
	case label.OffLines && firmest >= Firm:
		return math.Inf(1)
	case isTag && len(label.List) > 0: // it hides what it lies on, and cannot be mistaken
		return listLineCost * lines
	case isTag && firmest >= Firm:
		return lines + confusion(box, near, moving.boxes)
	case isTag:
		return tagLineCost*lines + confusion(box, near, moving.boxes)
	}
	return lines
}

// leaderCost returns the cost of a leader line from the mark at near. It is high
// if the line runs through a label, or through another moving mark.
func (s *Labels) leaderCost(
	label *Label, near, from, to draw.Point, moving *movingMarks,
) float64 {
	crosses := func(box draw.Rect) bool {
		enter, leave, hits := box.ClipSegment(from, to)
		return hits && enter < leave
	}
	cost, _ := s.lines.under(draw.Around(from.Lerp(to, 0.6), 3))
	if len(label.List) > 0 { // its leader may be long, and minds each line that it crosses
		cost = 2*from.Sub(to).Len() + 4*s.lines.along(from, to)
	}
	isInTheWay := func(box draw.Rect) bool {
		isOwn := distanceTo(box, near) < leaderStart*label.Gap
		return !isOwn && crosses(box)
	}
	isBlocked := slices.ContainsFunc(s.placed, func(p placed) bool { return crosses(p.box) })
	if moving != nil {
		cost *= tagLineCost
		isBlocked = isBlocked || slices.ContainsFunc(s.blocked, crosses) ||
			slices.ContainsFunc(moving.boxes, isInTheWay)
	}
	switch {
	case isBlocked && len(label.List) > 0: // it would sooner cover lines
		cost += 40 * Firm
	case isBlocked:
		cost += 8 * Firm
	}
	return cost
}

// confusion returns the cost of a box that would seem to name another mark than the one at near.
func confusion(box draw.Rect, near draw.Point, marks []draw.Rect) (cost float64) {
	tooClose := min(distanceTo(box, near), 14) + 3
	for _, mark := range marks {
		other := mark.Centre()
		if other.Sub(near).Len() > 2 && distanceTo(box, other) < tooClose {
			cost += 3 * Firm
		}
	}
	return cost
}
