package plot

import (
	"math"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
)

// Label is text that names the mark at one of the points Near.
type Label struct {
	Text   string         // it may have one line break
	Or     []string       // shorter wordings, for where it would be cramped
	Style  draw.TextStyle // its alignment is ignored
	Detail string         // a quiet second line
	Near   []draw.Point   // the earlier are preferred
	Gap    float64        // how far from the point it starts; 0 centres it on the point
	Toward draw.Point     // the preferred side, as a direction; the longer, the firmer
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
	s.Block(style.Bounds(at, text).Inset(-8, -1, -8, -1))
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
				if c >= cost || !s.bounds.Grow(4).Contains(near) || !s.free(box, moving == nil) || overlaps(box, moving) {
					continue
				}
				if c += fuss*s.clutter(box.Grow(margin)) + rivalry(box, near, moving); c < cost {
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

// rivalry is the cost of a box that would seem to name another mark than the one at near.
func rivalry(box draw.Rect, near draw.Point, marks []draw.Rect) (cost float64) {
	own := Clamp(box, near).Sub(near).Len()
	for _, mark := range marks {
		if other := mark.Centre(); other.Sub(near).Len() > 2 && Clamp(box, other).Sub(other).Len() < min(own, 14)+3 {
			cost += 10
		}
	}
	return cost
}

// Place finds room for a label, and reports whether there was any.
func (s *Labels) Place(label Label) bool {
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
	first, second, _ := strings.Cut(p.Text, "\n")
	l.Text(style, draw.Pt(p.box.X, p.box.Y+style.Font.Size*0.6), first)
	l.Text(style, draw.Pt(p.box.X, p.box.Y+style.Font.Size*1.8), second)
	l.Text(quiet, draw.Pt(p.box.X, p.box.Bottom()-t.Small.Size*0.6), p.Detail)
}
