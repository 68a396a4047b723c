package plot

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
)

// Label is text that names the mark at one of the points Near.
type Label struct {
	Text   string
	Style  draw.TextStyle // its alignment is ignored
	Detail string         // a quiet second line
	Near   []draw.Point   // the earlier are preferred
	Gap    float64        // how far from the point it starts
	Toward draw.Point     // the preferred side, as a direction
	Far    bool           // it may stand off, with a leader line
	Minor  bool           // it is dropped where there is no clear room, and gives way to moving marks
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
	s.theme, s.bounds, s.blocked, s.placed = t, bounds, s.blocked[:0], s.placed[:0]
	s.columns = int(bounds.W/square) + 1
	s.ink = append(s.ink[:0], make([]uint8, s.columns*(int(bounds.H/square)+1))...)
}

// Block keeps labels out of r.
func (s *Labels) Block(r draw.Rect) { s.blocked = append(s.blocked, r) }

// Text sets text at a given place and keeps labels off it.
func (s *Labels) Text(l *draw.List, style draw.TextStyle, at draw.Point, text string) {
	l.Text(style, at, text)
	s.Block(style.Bounds(at, text))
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
	p = Clamp(s.bounds, p)
	return min(int((p.X-s.bounds.X)/square), s.columns-1), min(int((p.Y-s.bounds.Y)/square), len(s.ink)/s.columns-1)
}

// free reports whether box is in bounds and clear of what is blocked and of
// the labels, the minor ones aside unless all is set.
func (s *Labels) free(box draw.Rect, all bool) bool {
	if box.X < s.bounds.X || box.Y < s.bounds.Y || box.Right() > s.bounds.Right() || box.Bottom() > s.bounds.Bottom() {
		return false
	}
	for i := range s.placed {
		if p := &s.placed[i]; (all || !p.Minor) && box.Overlap(p.box.Grow(2)) > 0 {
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

// clutter adds up the lines under box.
func (s *Labels) clutter(box draw.Rect) (sum float64) {
	c0, r0 := s.cell(draw.Pt(box.X, box.Y+1))
	c1, r1 := s.cell(draw.Pt(box.Right(), box.Bottom()-1))
	for row := r0; row <= r1; row++ {
		for _, weight := range s.ink[row*s.columns+c0 : row*s.columns+c1+1] {
			sum += float64(weight)
		}
	}
	return sum
}

// sides are the directions in which a label can stand from its mark.
var sides = func() (d [12]draw.Point) {
	for i := range d {
		d[i].Y, d[i].X = math.Sincos(2 * math.Pi * float64(i) / float64(len(d)))
	}
	return d
}()

// beside returns the box of the given size that starts gap from p on one side.
func beside(p, side, size draw.Point, gap float64) draw.Rect {
	push := func(x float64) float64 { return min(max(1.5*x, -1), 1) }
	return draw.Rect{
		X: p.X + gap*side.X + (push(side.X)-1)*size.X/2, Y: p.Y + gap*side.Y + (push(side.Y)-1)*size.Y/2, W: size.X, H: size.Y,
	}
}

func (t *Theme) measure(label *Label) draw.Point {
	size := draw.Pt(label.Style.Font.Width(label.Text), label.Style.Font.Size*1.2)
	if label.Detail != "" {
		size = draw.Pt(max(size.X, t.Small.Width(label.Detail)), size.Y+t.Small.Size*1.3)
	}
	return size
}

// find returns the best free place for a label, which must not touch taken.
func (s *Labels) find(label Label, taken []draw.Rect, all bool) (best placed, cost float64) {
	size, reaches := s.theme.measure(&label), []float64{0}
	if label.Far {
		reaches = []float64{0, 18, 40, 70}
	}
	cost = math.Inf(1)
	for i, near := range label.Near {
		for _, reach := range reaches {
			for _, side := range sides {
				box := beside(near, side, size, label.Gap+reach)
				c := 2*float64(i) + 3*(1-side.X*label.Toward.X-side.Y*label.Toward.Y) + 3*math.Sqrt(reach)
				if c >= cost || !s.bounds.Contains(near) || !s.free(box, all) || overlaps(box, taken) {
					continue
				}
				if c += s.clutter(box); c < cost {
					cost, best = c, placed{Label: label, box: box}
					if reach > 0 {
						best.leader = []draw.Point{near.Add(side.Mul(label.Gap * 0.7)), Clamp(box.Grow(2), near)}
					}
				}
			}
		}
	}
	return best, cost
}

// Place finds room for a label, and reports whether there was any.
func (s *Labels) Place(label Label) bool {
	const tooCluttered = 4 * Firm
	best, cost := s.find(label, nil, true)
	if label.Detail != "" && cost > tooCluttered {
		label.Detail = ""
		best, cost = s.find(label, nil, true)
	}
	if math.IsInf(cost, 1) || label.Minor && cost > tooCluttered {
		return false
	}
	s.placed = append(s.placed, best)
	s.Avoid(Firm, best.leader...)
	return true
}

// Draw paints the labels, but for the minor ones that touch any of moving.
func (s *Labels) Draw(l *draw.List, moving ...draw.Rect) {
	for i := range s.placed {
		if p := &s.placed[i]; !p.Minor || !overlaps(p.box, moving) {
			s.theme.drawLabel(l, p, 1)
		}
	}
}

func (t *Theme) drawLabel(l *draw.List, p *placed, alpha float64) {
	l.Line(t.Line(t.Muted.Fade(alpha), 0.8), p.leader...)
	style, quiet := p.Style, t.Quiet(draw.Left)
	style.Align, style.Color, style.Halo = draw.Left, style.Color.Fade(alpha), style.Halo.Fade(alpha)
	quiet.Color, quiet.Halo = quiet.Color.Fade(alpha), style.Halo
	l.Text(style, draw.Pt(p.box.X, p.box.Y+style.Font.Size*0.6), p.Text)
	l.Text(quiet, draw.Pt(p.box.X, p.box.Bottom()-t.Small.Size*0.6), p.Detail)
}
