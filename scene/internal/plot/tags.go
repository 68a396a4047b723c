package plot

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// Tags are the labels of moving marks. In a settled picture each takes the
// best free place, which depends on the picture alone. In a moving one a tag
// glides after its mark and keeps its side; if that side is taken it vanishes,
// and later fades in on another, so that it never jumps or overlaps.
type Tags struct {
	// Regions are moving boxes that lists and minor labels keep off. A name may touch them.
	Regions []draw.Rect

	tags  []tag
	taken movingMarks // the marks, and the tags drawn so far in this frame
}

type tag struct {
	anchor draw.Point // the mark's smoothed place
	offset draw.Point // from there to the corner of the tag's box
	lines  int        // of its list, when it was placed
	leader float64    // how far from the mark a leader line starts; 0 if there is none
	// opacity rises to 1 as the tag fades in. Below 0 the tag is waiting to come back.
	opacity float64
}

// The times of a tag's motions, in seconds.
const (
	tagGlide = 0.12
	tagFade  = 0.3
	tagWait  = 0.6
)

// Draw paints a label beside each mark, given as its one Near point, and then
// the panel's fixed labels. marks are the boxes of all that moves. elapsed is
// the seconds since the last frame, or 0 for a settled picture. A mark's label
// must have the same index in every frame, and is Hidden while there is none.
func (s *Tags) Draw(
	l *draw.List, fixed *Labels, elapsed float64, marks []draw.Rect, labels ...Label,
) {
	for len(s.tags) < len(labels) {
		s.tags = append(s.tags, tag{})
	}
	s.taken.boxes = append(s.taken.boxes[:0], marks...)
	s.taken.regions = s.Regions
	for i, label := range labels {
		g := &s.tags[i]
		if label.Hidden {
			g.opacity = 0
			continue
		}
		p := g.update(fixed, label, &s.taken, elapsed)
		if g.opacity <= 0 {
			continue
		}
		fixed.theme.drawLabel(l, &p, g.opacity)
		s.taken.boxes = append(s.taken.boxes, padded(p.box, 4))
		for way := 0.3; way < 1 && p.leader != nil; way += 0.3 {
			s.taken.boxes = append(s.taken.boxes, draw.Around(p.leader[0].Lerp(p.leader[1], way), 1))
		}
	}
	s.taken.boxes = append(s.taken.boxes, s.Regions...)
	fixed.Draw(l, s.taken.boxes...)
}

// update brings the tag to this frame, and returns its place if its opacity is then above 0.
func (g *tag) update(fixed *Labels, label Label, taken *movingMarks, elapsed float64) placed {
	wasShown := g.opacity > 0
	g.opacity = min(g.opacity+elapsed/tagFade, 1)
	switch {
	case elapsed == 0:
		g.opacity = 1
	case wasShown && g.lines != len(label.List): // it has another size, and fades in anew
		g.opacity = elapsed / tagFade
	case wasShown:
		return g.glide(fixed, label, taken, elapsed)
	case g.opacity <= 0:
		return placed{}
	}
	return g.place(fixed, label, taken)
}

func (g *tag) hide() { g.opacity = -tagWait / tagFade }

// place gives the tag the best free place.
func (g *tag) place(fixed *Labels, label Label, taken *movingMarks) placed {
	label.Gap += 3 // slack, so that a small move does not cost it its place
	p, cost := fixed.find(label, taken)
	if math.IsInf(cost, 1) {
		g.hide()
		return p
	}
	g.anchor = label.Near[0]
	g.offset = draw.Pt(p.box.X, p.box.Y).Sub(g.anchor)
	g.lines = len(label.List)
	g.leader = 0
	if p.leader != nil {
		g.leader = label.Gap * leaderStart
	}
	return p
}

// glide moves the tag after its mark, on the side that it has.
func (g *tag) glide(fixed *Labels, label Label, taken *movingMarks, elapsed float64) placed {
	mark := label.Near[0]
	g.anchor = g.anchor.Lerp(mark, 1-math.Exp(-elapsed/tagGlide))
	corner := g.anchor.Add(g.offset)
	width, height := fixed.theme.measure(&label)
	p := placed{Label: label, box: draw.Rect{X: corner.X, Y: corner.Y, W: width, H: height}}
	if core := p.box.Grow(-1); !fixed.isFree(core, true) || taken.refuse(&label, core) {
		g.hide()
	}
	end := p.box.Grow(2).Clamp(mark)
	if length := end.Sub(mark).Len(); g.leader > 0 && length > g.leader {
		p.leader = []draw.Point{mark.Lerp(end, g.leader/length), end}
	}
	return p
}
