package trail

import (
	"math"
	"slices"
	"sort"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// This file finds where a cloud's dots lie on top of each other, so that the eye
// cannot count them. It outlines each such pile and writes its share of the runs.

const (
	fewestPiled = 50   // runs. In a smaller cloud the dots can be counted.
	pileSquare  = 6.0  // the side of the squares in which dots are counted, in pixels
	denseShare  = 0.01 // of an agent's runs, in a square that is part of a pile
	denseDots   = 4    // and the least number that this may be
	pileShare   = 0.08 // of an agent's runs, in a pile that is worth a label
	widestPile  = 0.2  // as a share of the canvas. Anything wider is a cloud.
	mostPiles   = 5

	// In the first cycles a record has so few possible values that all dots pile up.
	firstPiledCycle = 50
)

// pile is a place where dots lie thick. Its list has each agent's share of runs in the box.
type pile struct {
	box    draw.Rect
	centre [1]draw.Point
	list   []plot.Entry // empty if there is no pile
}

// piles are those of a cloud at one keyframe. Each keeps its index for as long as
// it lasts, so that its label follows it.
type piles struct {
	all             [mostPiles]pile
	keyframe, ready int
	counts          []int32 // by square, row by row; all 0 between searches
	stack           []int
}

// addPiles outlines the piles, and adds a label for each.
func (m *Marks) addPiles(f *panel.Frame) {
	t, p := f.Theme, &m.piles
	if p.counts == nil || p.keyframe != m.dots.keyframe || p.ready != m.dots.ready {
		widest := widestPile * max(m.dots.area.W, m.dots.area.H)
		if m.agents.SmallPiles {
			widest = 3 * pileSquare
		}
		p.update(t, m.dots, widest)
	}
	for i := range p.all {
		pile := &p.all[i]
		m.labels = append(m.labels, plot.Label{
			List: pile.list, Style: t.Fine(draw.Left), Hidden: len(pile.list) == 0,
			Near: pile.centre[:], Gap: min(pile.box.W, pile.box.H) / 2,
			Toward: pile.centre[0].Sub(m.canvas.Area.Centre()).Unit(), Far: true, AlwaysLeader: true,
		})
		if len(pile.list) > 0 {
			f.Front.Box(draw.Style{Stroke: t.Line(t.Muted, 0.8)}, pile.box, pileSquare/2)
			m.boxes = append(m.boxes, pile.box)
		}
	}
}

// update finds the piles at the keyframe where some dots stand.
func (p *piles) update(t *plot.Theme, d *dots, widest float64) {
	p.keyframe, p.ready = d.keyframe, d.ready
	columns, rows := int(d.area.W/pileSquare)+3, int(d.area.H/pileSquare)+3 // with an empty rim
	if p.counts == nil {
		p.counts = make([]int32, columns*rows)
	}
	var boxes []draw.Rect
	for _, s := range d.swarms {
		if len(s.from) >= fewestPiled && d.Keyframes()[d.keyframe] >= firstPiledCycle {
			for _, box := range p.search(d.area, columns, s.from, widest) {
				boxes = addMerged(boxes, box)
			}
		}
	}
	fullest := func(box draw.Rect) (share float64) {
		for _, s := range d.swarms {
			share = max(share, shareIn(box, s.from))
		}
		return share
	}
	if len(boxes) > mostPiles {
		sort.SliceStable(boxes, func(i, j int) bool { return fullest(boxes[i]) > fullest(boxes[j]) })
		boxes = boxes[:mostPiles]
	}
	before := p.all
	p.all = [mostPiles]pile{}
	for _, box := range boxes {
		if i := p.indexFor(box, &before); i >= 0 {
			p.all[i] = pile{box, [1]draw.Point{box.Centre()}, listShares(t, d, box)}
		}
	}
}

// indexFor returns the index that a box's pile had before, or else a free one, or −1.
func (p *piles) indexFor(box draw.Rect, before *[mostPiles]pile) int {
	free := -1
	for i := mostPiles - 1; i >= 0; i-- {
		switch {
		case p.all[i].list != nil:
		case before[i].list != nil && before[i].box.Grow(pileSquare).Overlap(box) > 0:
			return i
		case free < 0 || before[i].list == nil:
			free = i
		}
	}
	return free
}

// search returns the boxes of one agent's piles: dense squares that touch each other.
func (p *piles) search(
	area draw.Rect, columns int, dots []draw.Point, widest float64,
) (boxes []draw.Rect) {
	squareOf := func(dot draw.Point) int {
		return (int((dot.Y-area.Y)/pileSquare)+1)*columns + int((dot.X-area.X)/pileSquare) + 1
	}
	for _, dot := range dots {
		if area.Contains(dot) {
			p.counts[squareOf(dot)]++
		}
	}
	dense := int32(max(denseDots, math.Ceil(denseShare*float64(len(dots)))))
	for _, dot := range dots {
		if !area.Contains(dot) || p.counts[squareOf(dot)] < dense {
			continue
		}
		box := p.gather(squareOf(dot), columns, dense)
		box.X, box.Y = box.X+area.X-pileSquare, box.Y+area.Y-pileSquare
		box = box.Grow(pileSquare / 2)
		if max(box.W, box.H) <= widest && shareIn(box, dots) >= pileShare {
			boxes = append(boxes, box)
		}
	}
	clear(p.counts)
	return boxes
}

// gather empties a dense square and all that are joined to it. It returns their box,
// from the corner of the first square of all.
func (p *piles) gather(start, columns int, dense int32) draw.Rect {
	boxOf := func(square int) draw.Rect {
		x, y := float64(square%columns)*pileSquare, float64(square/columns)*pileSquare
		return draw.Rect{X: x, Y: y, W: pileSquare, H: pileSquare}
	}
	box := boxOf(start)
	for p.stack = append(p.stack[:0], start); len(p.stack) > 0; {
		square := p.stack[len(p.stack)-1]
		p.stack = p.stack[:len(p.stack)-1]
		if p.counts[square] < dense {
			continue
		}
		p.counts[square] = 0
		box = union(box, boxOf(square))
		for _, middle := range [...]int{square - columns, square, square + columns} {
			p.stack = append(p.stack, middle-1, middle, middle+1)
		}
	}
	return box
}

func union(a, b draw.Rect) draw.Rect {
	return draw.Between(
		draw.Pt(min(a.X, b.X), min(a.Y, b.Y)),
		draw.Pt(max(a.Right(), b.Right()), max(a.Bottom(), b.Bottom())))
}

// addMerged adds a box to some that stand apart, and makes one of any that then do not.
func addMerged(boxes []draw.Rect, box draw.Rect) []draw.Rect {
	for i, other := range boxes {
		if other.Grow(2*pileSquare).Overlap(box) > 0 {
			return addMerged(slices.Delete(boxes, i, i+1), union(box, other))
		}
	}
	return append(boxes, box)
}

// shareIn returns the share of some dots that are in a box.
func shareIn(box draw.Rect, dots []draw.Point) float64 {
	var count float64
	for _, dot := range dots {
		if box.Contains(dot) {
			count++
		}
	}
	return count / max(1, float64(len(dots)))
}

// listShares words the share of each agent that has many of its runs in a box.
func listShares(t *plot.Theme, d *dots, box draw.Rect) (list []plot.Entry) {
	const widestName = 80
	for agent, name := range plot.FitDistinct(t.Small, widestName, d.names) {
		share := shareIn(box, d.swarms[agent].from)
		if share < pileShare {
			continue
		}
		percent := math.Round(100 * share)
		if share < 1 { // only all of them are 100%
			percent = min(percent, 99)
		}
		text := plot.Fixed(percent, 0) + t.Wording("% of "+name+"'s runs", "%")
		list = append(list, plot.Entry{Mark: t.Agent(agent), Text: text})
	}
	return list
}
