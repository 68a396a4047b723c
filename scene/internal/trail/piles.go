package trail

import (
	"cmp"
	"math"
	"slices"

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
	widestPile  = 0.25 // as a share of the canvas. Anything wider is a cloud.
	mostPiles   = 5

	// A square with this share of the dots of a dense one joins a pile that it touches.
	fringeDensity = 0.6

	// In the first cycles a record has so few possible values that all dots pile up.
	firstPiledCycle = 50
)

// pile is a place where dots lie thick. Its list has each agent's share of runs in the outline.
type pile struct {
	outline outline
	list    []plot.Entry // empty if there is no pile

	edge   []draw.Point // the outline as a closed path
	centre [1]draw.Point
	radius float64 // half its least width
}

func newPile(o *outline, list []plot.Entry) pile {
	corners := o.corners()
	narrowest, _ := o.widths()
	p := pile{outline: *o, list: list, edge: append(corners, corners[0]), radius: narrowest / 2}
	for _, corner := range corners {
		p.centre[0] = p.centre[0].Add(corner.Mul(1.0 / sides))
	}
	return p
}

// piles are those of a cloud at one keyframe. Each keeps its index for as long as
// it lasts, so that its label follows it.
type piles struct {
	all             [mostPiles]pile
	keyframe, ready int
	age             float64     // seconds of play since they were found
	edges           []draw.Rect // small boxes along the outlines, which labels keep off

	// These serve the search.
	squares []int32 // row by row, with an empty rim; all 0 between searches
	columns int
	stack   []int
}

// addPiles outlines the piles, and adds a label for each.
func (m *Marks) addPiles(f *panel.Frame) {
	const readingTime = 0.5 // seconds for which the shares of a playing cloud stand
	t, p := f.Theme, &m.piles
	p.age += f.Elapsed
	hasMoved := p.keyframe != m.dots.keyframe || p.ready != m.dots.ready
	if p.squares == nil || hasMoved && (f.Elapsed == 0 || p.age > readingTime) {
		p.update(t, m.dots, m.agents.SmallPiles)
	}
	m.tags.Regions = p.edges
	for i := range p.all {
		pile := &p.all[i]
		m.labels = append(m.labels, plot.Label{
			List: pile.list, Style: t.Fine(draw.Left), Hidden: len(pile.list) == 0,
			Near: pile.centre[:], Gap: pile.radius,
			Toward: pile.centre[0].Sub(m.canvas.Area.Centre()).Unit(), Far: true, AlwaysLeader: true,
		})
		f.Front.Line(t.Line(t.Muted, 0.8), pile.edge...)
	}
}

// update finds the piles at the keyframe where some dots stand.
func (p *piles) update(t *plot.Theme, d *dots, onlySmall bool) {
	widest, fringe := widestPile*max(d.area.W, d.area.H), fringeDensity
	if onlySmall {
		widest, fringe = 5*pileSquare, 1
	}
	p.keyframe, p.ready, p.age = d.keyframe, d.ready, 0
	if p.squares == nil {
		p.columns = int(d.area.W/pileSquare) + 3
		p.squares = make([]int32, p.columns*(int(d.area.H/pileSquare)+3))
	}
	var outlines []outline
	for _, s := range d.swarms {
		if len(s.from) < fewestPiled || d.Keyframes()[d.keyframe] < firstPiledCycle {
			continue
		}
		// A small picture has the same dots in fewer squares.
		dense := max(denseDots, math.Ceil(t.Pick(1, 2)*denseShare*float64(len(s.from))))
		for _, o := range p.search(d.area, s.from, dense, fringe) {
			if _, length := o.widths(); length <= widest && o.share(s.from) >= pileShare {
				outlines = addMerged(outlines, o)
			}
		}
	}
	if len(outlines) > mostPiles {
		slices.SortStableFunc(outlines, func(a, b outline) int {
			return cmp.Compare(d.largestShare(&b), d.largestShare(&a))
		})
		outlines = outlines[:mostPiles]
	}
	before := p.all
	p.all, p.edges = [mostPiles]pile{}, p.edges[:0]
	for _, o := range outlines {
		pile := newPile(&o, listShares(t, d, &o))
		p.all[p.indexFor(&o, &before)] = pile
		for _, at := range plot.Along(pile.edge, 0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9) {
			p.edges = append(p.edges, draw.Around(at, pileSquare/2))
		}
	}
}

// largestShare returns the most of any agent's runs that are in an outline.
func (d *dots) largestShare(o *outline) (share float64) {
	for _, s := range d.swarms {
		share = max(share, o.share(s.from))
	}
	return share
}

// indexFor returns the index that the pile in an outline had before, or else a free one.
func (p *piles) indexFor(o *outline, before *[mostPiles]pile) int {
	free := -1
	for i := mostPiles - 1; i >= 0; i-- {
		switch {
		case p.all[i].list != nil:
		case before[i].list != nil && before[i].outline.isNear(o):
			return i
		case free < 0 || before[i].list == nil:
			free = i
		}
	}
	return free
}

// search outlines each group of one agent's dots that lie in dense squares which touch.
// A square first counts its dots, and once it is in group g it holds −1 − g.
func (p *piles) search(
	area draw.Rect, dots []draw.Point, dense, fringe float64,
) (groups []outline) {
	squareOf := func(dot draw.Point) int {
		return (int((dot.Y-area.Y)/pileSquare)+1)*p.columns + int((dot.X-area.X)/pileSquare) + 1
	}
	dots = plot.Inside(area, dots)
	for _, dot := range dots {
		p.squares[squareOf(dot)]++
	}
	for _, dot := range dots {
		square := squareOf(dot)
		if p.squares[square] >= int32(dense) {
			p.flood(square, int32(fringe*dense), int32(-1-len(groups)))
			groups = append(groups, emptyOutline())
		}
		if group := -1 - p.squares[square]; group >= 0 {
			groups[group].hold(dot)
		}
	}
	clear(p.squares)
	return groups
}

// flood writes a mark in a square, and in all with enough dots that are joined to it.
func (p *piles) flood(start int, least, mark int32) {
	for p.stack = append(p.stack[:0], start); len(p.stack) > 0; {
		square := p.stack[len(p.stack)-1]
		p.stack = p.stack[:len(p.stack)-1]
		if p.squares[square] < least {
			continue
		}
		p.squares[square] = mark
		for _, middle := range [...]int{square - p.columns, square, square + p.columns} {
			p.stack = append(p.stack, middle-1, middle, middle+1)
		}
	}
}

// addMerged adds an outline to some that stand apart, and makes one of any that then do not.
func addMerged(outlines []outline, o outline) []outline {
	for i := range outlines {
		if o.isNear(&outlines[i]) {
			o.join(&outlines[i])
			return addMerged(slices.Delete(outlines, i, i+1), o)
		}
	}
	return append(outlines, o)
}

// listShares words the share of each agent that has many of its runs in an outline. A
// list of several is kept narrow, and leaves it to the markers to say whose each is.
func listShares(t *plot.Theme, d *dots, o *outline) (list []plot.Entry) {
	const widestName = 80
	whose := ""
	for agent, name := range plot.FitDistinct(t.Small, widestName, d.names) {
		share := o.share(d.swarms[agent].from)
		if share < pileShare {
			continue
		}
		percent := math.Round(100 * share)
		if share < 1 { // only all of them are 100%
			percent = min(percent, 99)
		}
		list = append(list, plot.Entry{Mark: t.Agent(agent), Text: plot.Fixed(percent, 0) + "%"})
		whose = name + "'s "
	}
	if len(list) > 1 || t.Compact {
		whose = ""
	}
	for i := range list {
		if i == 0 || !t.Compact {
			list[i].Text += " of " + whose + "runs"
		}
	}
	return list
}
