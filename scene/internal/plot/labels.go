package plot

import (
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
)

// Label is text that names the mark at one of the points Near.
type Label struct {
	Text   string         // it may have one line break
	Or     []string       // shorter wordings, for where it would be cramped
	Style  draw.TextStyle // its alignment is ignored
	Detail string         // a quiet second line
	Accent draw.Color     // of a rule beneath it, which tells whose it is where marks crowd
	Near   []draw.Point   // the earlier are preferred
	Gap    float64        // how far from the point it starts; 0 centres it on the point
	Toward draw.Point     // the preferred side, as a direction; the longer, the firmer
	Far    bool           // it may stand off, with a leader line
	Minor  bool           // it is dropped where there is no clear room, and gives way to moving marks
	Fussy  bool           // it is dropped sooner than lie on a firm line
	Hidden bool           // it keeps its room, so that hiding a mark moves no other label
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
	grips   []draw.Point
	placed  []placed
	ink     []uint8 // how firm a line crosses each square of the grid
	columns int
}

type placed struct {
	Label
	box    draw.Rect
	leader []draw.Point
}

const square = 4 // the side of the grid's squares

// Reset starts an empty panel. No label leaves bounds.
func (s *Labels) Reset(t *Theme, bounds draw.Rect) {
	s.theme, s.bounds, s.blocked, s.grips, s.placed = t, bounds, s.blocked[:0], s.grips[:0], s.placed[:0]
	s.columns = int(bounds.W/square) + 1
	s.ink = append(s.ink[:0], make([]uint8, s.columns*(int(bounds.H/square)+1))...)
}

// Block keeps labels out of r.
func (s *Labels) Block(r draw.Rect) { s.blocked = append(s.blocked, r) }

// Grip keeps labels off the mark at p, and minor ones off its halo too.
func (s *Labels) Grip(p draw.Point) {
	s.Block(draw.Around(p, s.theme.Pick(10, 7)))
	s.grips = append(s.grips, p)
}

func (s *Labels) touchesGrip(box draw.Rect) bool {
	return slices.ContainsFunc(s.grips, func(p draw.Point) bool { return box.Clamp(p).Sub(p).Len() < s.theme.halo()-1 })
}

// Text sets text at a given place, keeps labels off it, and returns its box.
func (s *Labels) Text(l *draw.List, style draw.TextStyle, at draw.Point, text string) draw.Rect {
	box := style.Bounds(at, text)
	l.Text(style, at, text)
	s.Block(box.Inset(-8, -1, -8, -1))
	return box
}

// Avoid tells of a path that labels should keep off, [Faint] or [Firm].
func (s *Labels) Avoid(weight uint8, path ...draw.Point) {
	for i := 1; i < len(path); i++ {
		enter, leave := crossing(s.bounds, path[i-1], path[i])
		if !(enter <= leave) {
			continue
		}
		a, b := path[i-1].Lerp(path[i], enter), path[i-1].Lerp(path[i], leave)
		steps := math.Ceil(b.Sub(a).Len()/square) + 1
		for k := 0.0; k <= steps; k++ {
			column, row := s.cell(a.Lerp(b, k/steps))
			s.ink[row*s.columns+column] = max(s.ink[row*s.columns+column], weight)
		}
	}
}

func (s *Labels) cell(p draw.Point) (column, row int) {
	p = s.bounds.Clamp(p)
	return min(int((p.X-s.bounds.X)/square), s.columns-1), min(int((p.Y-s.bounds.Y)/square), len(s.ink)/s.columns-1)
}

// free reports whether box is in bounds and clear of what is blocked and of
// the labels, the minor ones aside unless all is set.
func (s *Labels) free(box draw.Rect, all bool) bool {
	if box.X < s.bounds.X || box.Y < s.bounds.Y || box.Right() > s.bounds.Right() || box.Bottom() > s.bounds.Bottom() {
		return false
	}
	for i := range s.placed {
		if p := &s.placed[i]; (all || !p.Minor) && box.Overlap(p.box.Inset(-5, -1, -5, -1)) > 0 {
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

// clutter adds up the lines under box, and finds the firmest.
func (s *Labels) clutter(box draw.Rect) (sum float64, firmest uint8) {
	c0, r0 := s.cell(draw.Pt(box.X, box.Y+1))
	c1, r1 := s.cell(draw.Pt(box.Right(), box.Bottom()-1))
	for row := r0; row <= r1; row++ {
		for _, weight := range s.ink[row*s.columns+c0 : row*s.columns+c1+1] {
			sum, firmest = sum+float64(weight), max(firmest, weight)
		}
	}
	return sum, firmest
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

// Place finds room for a label and returns its box, which is empty if there was none.
func (s *Labels) Place(label Label) draw.Rect {
	const tooCluttered, shortening = 4 * Firm, 14
	best, cost := s.find(label, nil)
	wordings := label.Or
	if label.Detail != "" {
		label.Detail, wordings = "", append([]string{label.Text}, wordings...)
	}
	for i := 0; i < len(wordings) && cost > shortening*float64(i+1); i++ {
		label.Text = wordings[i]
		if other, c := s.find(label, nil); c+shortening*float64(i+1) < cost {
			best, cost = other, c+shortening*float64(i+1)
		}
	}
	if math.IsInf(cost, 1) || label.Minor && cost > tooCluttered {
		return draw.Rect{}
	}
	s.placed = append(s.placed, best)
	s.Avoid(Firm, best.leader...)
	return best.box
}

// Draw paints the labels, but for the minor ones that touch any of moving.
func (s *Labels) Draw(l *draw.List, moving ...draw.Rect) {
	for i := range s.placed {
		if p := &s.placed[i]; !p.Hidden && (!p.Minor || !overlaps(p.box, moving)) {
			s.theme.drawLabel(l, p, 1)
		}
	}
}

func (t *Theme) drawLabel(l *draw.List, p *placed, alpha float64) {
	l.Line(t.Line(t.Muted.Fade(alpha), 0.8), p.leader...)
	if p.Accent.A > 0 {
		l.Line(t.Line(p.Accent.Fade(alpha), 1.6), draw.Pt(p.box.X+1, p.box.Bottom()), draw.Pt(p.box.Right()-1, p.box.Bottom()))
	}
	style, quiet := p.Style, t.Quiet(draw.Left)
	style.Align, style.Color, style.Halo = draw.Left, style.Color.Fade(alpha), style.Halo.Fade(alpha)
	quiet.Color, quiet.Halo = quiet.Color.Fade(alpha), style.Halo
	first, second, _ := strings.Cut(p.Text, "\n")
	l.Text(style, draw.Pt(p.box.X, p.box.Y+style.Font.Size*0.6), first)
	l.Text(style, draw.Pt(p.box.X, p.box.Y+style.Font.Size*1.8), second)
	l.Text(quiet, draw.Pt(p.box.X, p.box.Bottom()-t.Small.Size*0.6), p.Detail)
}
