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
	tags  []tag
	taken []draw.Rect
}

type tag struct {
	anchor, offset draw.Point // the mark's smoothed place, and the box's corner from there
	reach          float64    // from the anchor to where a leader line starts; 0 for none
	presence       float64    // from 0 to 1 it fades in; below 0 it waits
}

const (
	tagGlide = 0.12 // seconds
	tagFade  = 0.3
	tagWait  = 0.6
)

// Draw paints a label beside each mark, given as its one Near point, and then
// the panel's fixed labels. marks are the boxes of all that moves. elapsed is
// the seconds since the last frame, or 0 for a settled picture.
func (s *Tags) Draw(l *draw.List, fixed *Labels, elapsed float64, marks []draw.Rect, labels ...Label) {
	for len(s.tags) < len(labels) {
		s.tags = append(s.tags, tag{})
	}
	s.taken = append(append(s.taken[:0], draw.Rect{}), marks...) // never nil, which marks a fixed label
	for i := range labels {
		if p, alpha := s.tags[i].follow(fixed, labels[i], s.taken, elapsed); alpha > 0 {
			fixed.theme.drawLabel(l, &p, alpha)
			s.taken = append(s.taken, p.box.Inset(-4, -1, -4, -1))
			for way := 0.3; way < 1 && p.leader != nil; way += 0.3 {
				s.taken = append(s.taken, draw.Around(p.leader[0].Lerp(p.leader[1], way), 1))
			}
		}
	}
	fixed.Draw(l, s.taken...)
}

func (g *tag) follow(fixed *Labels, label Label, taken []draw.Rect, elapsed float64) (p placed, alpha float64) {
	mark := label.Near[0]
	if elapsed == 0 || g.presence <= 0 {
		if g.presence += elapsed / tagFade; elapsed > 0 && g.presence <= 0 {
			return p, 0
		}
		label.Gap += 3 // slack, so that a small move does not unseat it
		p, cost := fixed.find(label, taken)
		if math.IsInf(cost, 1) {
			g.presence = -tagWait / tagFade
			return p, 0
		}
		g.anchor, g.offset, g.reach = mark, draw.Pt(p.box.X, p.box.Y).Sub(mark), 0
		if p.leader != nil {
			g.reach = label.Gap * 0.7
		}
		if elapsed == 0 {
			g.presence = 1
		}
		return p, min(g.presence, 1)
	}

	g.anchor = g.anchor.Lerp(mark, 1-math.Exp(-elapsed/tagGlide))
	corner, size := g.anchor.Add(g.offset), fixed.theme.measure(&label)
	p = placed{Label: label, box: draw.Rect{X: corner.X, Y: corner.Y, W: size.X, H: size.Y}}
	if core := p.box.Grow(-1); !fixed.free(core, false) || overlaps(core, taken) {
		g.presence = -tagWait / tagFade
		return p, 0
	}
	if end := p.box.Grow(2).Clamp(mark); g.reach > 0 && end.Sub(mark).Len() > g.reach {
		p.leader = []draw.Point{mark.Lerp(end, g.reach/end.Sub(mark).Len()), end}
	}
	g.presence = min(1, g.presence+elapsed/tagFade)
	return p, g.presence
}
