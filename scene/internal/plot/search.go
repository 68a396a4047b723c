package plot

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
)

// This file searches for a label's place. It tries each of the label's points,
// each side of that point and a few distances, and takes the place that costs least.

// sides are the directions in which a label can stand from its mark.
var sides = func() (all [12]draw.Point) {
	for i := range all {
		all[i] = draw.Direction(2 * math.Pi * float64(i) / float64(len(all)))
	}
	return all
}()

// standOffs are how much further than its Gap a label may stand, with a leader line.
var standOffs = [...]float64{0, 16, 36, 64, 100}

// leaderStart is where a leader line starts, as a share of the label's Gap.
const leaderStart = 0.7

// choices returns the sides and the distances that a label may take.
func (label *Label) choices() (directions []draw.Point, distances []float64) {
	directions, distances = sides[:], standOffs[:]
	if label.Gap == 0 {
		directions = directions[:1]
	}
	if len(label.List) == 0 { // only a list, which is large, may go the furthest
		distances = distances[:len(distances)-1]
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
type movingMarks struct{ boxes []draw.Rect }

// find returns the best free place for a label and its cost, which is infinite if
// there is none. For the tag of a moving mark, moving is not nil.
func (s *Labels) find(label Label, moving *movingMarks) (best placed, cost float64) {
	const perPoint, perTurn, perStandOff = 2, 3, 4 // the costs of a less preferred place
	// Of places that cost the same the first wins, whatever the rounding.
	const tie = 1e-9
	width, height := s.theme.measure(&label)
	directions, distances := label.choices()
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

// How much a tag minds lines, and one that is a list, beside a fixed label's 1.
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
	isTaken := !s.isFree(box, isTag) || isTag && overlaps(box, moving.boxes)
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
	isBlocked := slices.ContainsFunc(s.placed, func(p placed) bool { return crosses(p.box) })
	if moving != nil {
		cost *= tagLineCost
		isBlocked = isBlocked || slices.ContainsFunc(moving.boxes, func(box draw.Rect) bool {
			return !box.Grow(2).Contains(near) && crosses(box)
		})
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
