package plot

import (
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
)

// Label is text that names the mark at one of the points Near.
type Label struct {
	Text         string         // it may have one line break
	Or           []string       // shorter wordings, for where it would be cramped
	Style        draw.TextStyle // its alignment is ignored
	Detail       string         // a quiet second line
	List         []Entry        // if there is one, it stands in for the text
	Near         []draw.Point   // the earlier are preferred
	Gap          float64        // how far from the point it starts; 0 centres it on the point
	Toward       draw.Point     // the preferred side, as a direction; the longer, the stronger
	Far          bool           // it may stand off, with a leader line
	AlwaysLeader bool           // if it may stand off, it always does
	Minor        bool           // it is dropped if there is no clear room, and yields to moving marks
	OffLines     bool           // it is dropped sooner than lie on a firm line
	Hidden       bool           // it keeps its room, so that hiding a mark moves no other label
}

// How much a label minds lying on a line.
const (
	Faint = 1  // a contour or a trail
	Firm  = 12 // an edge or a curve
)

// Labels places the fixed labels of a panel clear of each other, and as clear
// as it can of the lines that it has been told about.
type Labels struct {
	theme   *Theme
	bounds  draw.Rect
	blocked []draw.Rect
	handles []draw.Point // the marks that can be dragged
	placed  []placed
	lines   lineMap
}

// placed is a label with the box that it was given, and any leader line to its mark.
type placed struct {
	Label
	box    draw.Rect
	leader []draw.Point
}

// Reset starts an empty panel. No label leaves bounds.
func (s *Labels) Reset(t *Theme, bounds draw.Rect) {
	s.lines.reset(bounds)
	*s = Labels{theme: t, bounds: bounds, lines: s.lines}
}

// Block keeps labels out of r.
func (s *Labels) Block(r draw.Rect) { s.blocked = append(s.blocked, r) }

// AvoidHandle keeps labels off the mark at p, which can be dragged, and minor ones
// off its halo too.
func (s *Labels) AvoidHandle(p draw.Point) {
	s.Block(draw.Around(p, s.theme.Pick(10, 7)))
	s.handles = append(s.handles, p)
}

func (s *Labels) touchesHalo(box draw.Rect) bool {
	return slices.ContainsFunc(s.handles, func(p draw.Point) bool {
		return distanceTo(box, p) < s.theme.haloRadius()-1
	})
}

// distanceTo returns how far p is from the nearest point of a box.
func distanceTo(box draw.Rect, p draw.Point) float64 { return box.Clamp(p).Sub(p).Len() }

// padded returns a text's box with room to each side, and a pixel above and below.
func padded(box draw.Rect, side float64) draw.Rect { return box.Inset(-side, -1, -side, -1) }

// Text sets text at a given place, keeps labels off it, and returns its box.
func (s *Labels) Text(l *draw.List, style draw.TextStyle, at draw.Point, text string) draw.Rect {
	box := style.Bounds(at, text)
	l.Text(style, at, text)
	s.Block(padded(box, 8))
	return box
}

// Avoid tells of a path that labels should keep off, [Faint] or [Firm].
func (s *Labels) Avoid(weight uint8, path ...draw.Point) { s.lines.add(weight, path) }

// isFree reports whether a box is in bounds, and clear of what is blocked and of
// the labels so far. A tag may cover minor labels, so for it those do not count.
func (s *Labels) isFree(box draw.Rect, isTag bool) bool {
	bottomRight := draw.Pt(box.Right(), box.Bottom())
	if !s.bounds.Contains(draw.Pt(box.X, box.Y)) || !s.bounds.Contains(bottomRight) {
		return false
	}
	gap := 5.0
	if isTag { // It is as bold as the labels beside it, and must not read as their first word.
		gap = s.theme.Pick(11, 8)
	}
	for i := range s.placed {
		other := &s.placed[i]
		if (!isTag || !other.Minor) && box.Overlap(padded(other.box, gap)) > 0 {
			return false
		}
	}
	return !overlaps(box, s.blocked)
}

func overlaps(box draw.Rect, others []draw.Rect) bool {
	for _, r := range others {
		if box.Overlap(r) > 0 {
			return true
		}
	}
	return false
}

// PlaceAll places labels in order, with the minor ones last.
func (s *Labels) PlaceAll(labels []Label) {
	for _, minor := range [2]bool{false, true} {
		for _, label := range labels {
			if label.Minor == minor {
				s.Place(label)
			}
		}
	}
}

// mostForMinor is the cost above which a minor label is dropped.
const mostForMinor = 4 * Firm

// PlaceOneRow places that one of some rows of minor labels which has the clearest room.
// The earlier rows are preferred.
func (s *Labels) PlaceOneRow(rows [][]Label) {
	const perRank = 5
	var best []Label
	least := math.Inf(1)
	for rank, row := range rows {
		total := perRank * float64(rank)
		for _, label := range row {
			_, cost := s.find(label, nil)
			total += min(cost, mostForMinor)
		}
		if total < least {
			best, least = row, total
		}
	}
	s.PlaceAll(best)
}

// Place finds room for a label and returns its box, which is empty if there was none.
func (s *Labels) Place(label Label) draw.Rect {
	const perWording = 14 // the cost of each step to a shorter wording
	best, cost := s.find(label, nil)
	shorter := label.Or
	if label.Detail != "" { // dropping the detail is the first step
		shorter = append([]string{label.Text}, shorter...)
		label.Detail = ""
	}
	for i, text := range shorter {
		penalty := perWording * float64(i+1)
		if cost <= penalty {
			break
		}
		label.Text = text
		if other, otherCost := s.find(label, nil); otherCost+penalty < cost {
			best, cost = other, otherCost+penalty
		}
	}
	if math.IsInf(cost, 1) || label.Minor && cost > mostForMinor {
		return draw.Rect{}
	}
	s.placed = append(s.placed, best)
	s.Avoid(Firm, best.leader...)
	return best.box
}

// Draw paints the labels, except the minor ones that touch any of moving.
func (s *Labels) Draw(l *draw.List, moving ...draw.Rect) {
	for i := range s.placed {
		if p := &s.placed[i]; !p.Hidden && (!p.Minor || !overlaps(p.box, moving)) {
			s.theme.drawLabel(l, p, 1)
		}
	}
}

// measure returns the width and the height of a label's box.
func (t *Theme) measure(label *Label) (width, height float64) {
	if len(label.List) > 0 {
		return measureList(label)
	}
	font := label.Style.Font
	first, second, hasTwoLines := strings.Cut(label.Text, "\n")
	width = max(font.Width(first), font.Width(second), t.Small.Width(label.Detail))
	height = font.Size * draw.LineHeight
	if hasTwoLines {
		height *= 2
	}
	if label.Detail != "" {
		height += t.Small.Size * 1.3
	}
	return width, height
}

func (t *Theme) drawLabel(l *draw.List, p *placed, opacity float64) {
	box := p.box
	l.Line(t.Line(t.Muted.Fade(opacity), 0.8), p.leader...)
	if len(p.List) > 0 {
		t.drawList(l, p, opacity)
		return
	}
	halo := p.Style.Halo.Fade(opacity)
	style := draw.TextStyle{Font: p.Style.Font, Color: p.Style.Color.Fade(opacity), Halo: halo}
	quiet := draw.TextStyle{Font: t.Small, Color: t.Muted.Fade(opacity), Halo: halo}
	line := style.Font.Size * draw.LineHeight
	first, second, _ := strings.Cut(p.Text, "\n")
	l.Text(style, draw.Pt(box.X, box.Y+0.5*line), first)
	l.Text(style, draw.Pt(box.X, box.Y+1.5*line), second)
	l.Text(quiet, draw.Pt(box.X, box.Bottom()-t.Small.Size*draw.LineHeight/2), p.Detail)
}
