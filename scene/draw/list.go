// Package draw defines the display list that every view writes and every back
// end reads, and measures the text in it.
//
// A list has no clipping and no transforms: views clip their own geometry.
package draw

// Kind says what an [Op] draws.
type Kind uint8

// The operations. Each names the fields of [Op] that it uses.
const (
	LineOp    Kind = iota // Points, Style.Stroke
	PolygonOp             // Points, Style; the outline does not cross itself
	BoxOp                 // Rect, Radius (of the corners), Style
	MarkerOp              // Points (one marker at each), Shape, Radius, Style
	TextOp                // At, Text, TextStyle
	GridOp                // Rect, Columns, Colors (row by row, from the top)
)

// Op is one drawing operation.
type Op struct {
	Kind      Kind
	Shape     Shape
	Style     Style
	Points    []Point
	Rect      Rect
	Radius    float64
	At        Point
	Text      string
	TextStyle TextStyle
	Columns   int
	Colors    []Color
}

// List is a reusable sequence of operations, painted in order. It copies the
// slices that it is given, and allocates nothing once it has grown.
type List struct {
	Ops     []Op
	points  []Point
	colors  []Color
	version uint64 // changes whenever operations are dropped
}

// Reset empties the list and keeps its memory.
func (l *List) Reset() {
	l.Ops, l.points, l.colors = l.Ops[:0], l.points[:0], l.colors[:0]
	l.version++
}

// Truncate drops all but the first n operations.
func (l *List) Truncate(n int) {
	if n < len(l.Ops) {
		l.Ops = l.Ops[:n]
		l.points = nil // The ops that stay still use this memory, so it must not be reused.
		l.version++
	}
}

// keep returns a copy of points in the list's own memory.
func (l *List) keep(points []Point) []Point {
	start := len(l.points)
	l.points = append(l.points, points...)
	return l.points[start:len(l.points):len(l.points)]
}

// Line strokes the path through points.
func (l *List) Line(stroke Stroke, points ...Point) {
	if len(points) > 1 {
		l.Ops = append(l.Ops, Op{Kind: LineOp, Points: l.keep(points), Style: Style{Stroke: stroke}})
	}
}

// Polygon paints the closed path through points, which must not cross itself.
func (l *List) Polygon(style Style, points ...Point) {
	if len(points) > 2 {
		l.Ops = append(l.Ops, Op{Kind: PolygonOp, Points: l.keep(points), Style: style})
	}
}

// Box paints r with corners of the given radius.
func (l *List) Box(style Style, r Rect, radius float64) {
	if r.W > 0 && r.H > 0 {
		radius = min(radius, r.W/2, r.H/2)
		l.Ops = append(l.Ops, Op{Kind: BoxOp, Rect: r, Radius: radius, Style: style})
	}
}

// Marker paints one shape at each of the points, which may be thousands.
func (l *List) Marker(style Style, shape Shape, radius float64, points ...Point) {
	if len(points) > 0 && radius > 0 {
		l.Ops = append(l.Ops, Op{
			Kind: MarkerOp, Points: l.keep(points), Shape: shape, Radius: radius, Style: style,
		})
	}
}

// Text sets one line of text.
func (l *List) Text(style TextStyle, at Point, text string) {
	if text != "" {
		l.Ops = append(l.Ops, Op{Kind: TextOp, At: at, Text: text, TextStyle: style})
	}
}

// Grid fills r with equal cells of flat colour, columns to a row.
func (l *List) Grid(r Rect, columns int, colors []Color) {
	if r.W > 0 && r.H > 0 && len(colors) > 0 {
		start := len(l.colors)
		l.colors = append(l.colors, colors...)
		l.Ops = append(l.Ops, Op{Kind: GridOp, Rect: r, Columns: columns, Colors: l.colors[start:]})
	}
}

// Picture is everything that a back end needs to draw one frame.
type Picture struct {
	Width, Height float64 // in layout pixels
	Scale         float64 // output pixels to a layout pixel
	DPI           float64 // output pixels to an inch, or 0 if the picture has no size on paper
	Background    Color   // zero for a transparent picture

	// Back holds what stays the same from frame to frame, and Front, painted
	// over it, what moves.
	Back, Front List

	// Files carry these beside the drawing.
	Title, Description, Spec string
}

// Pixels returns the size of the output, at least 1 × 1.
func (p *Picture) Pixels() (width, height int) {
	return max(1, int(p.Width*p.Scale+0.5)), max(1, int(p.Height*p.Scale+0.5))
}

// Units of length on paper.
const (
	ScreenDPI     = 96 // the resolution that viewers give a picture which states none
	PointsPerInch = 72
)

// Inches returns the size on paper. Where p has a resolution, that is not rounded to pixels.
func (p *Picture) Inches() (width, height float64) {
	if p.DPI > 0 {
		return p.Width * p.Scale / p.DPI, p.Height * p.Scale / p.DPI
	}
	columns, rows := p.Pixels()
	return float64(columns) / ScreenDPI, float64(rows) / ScreenDPI
}

// BackKey tells whether a drawing of a picture's Back is still good. While the key
// stays the same, a back end need only add the operations that Back has gained.
type BackKey struct {
	list       *List
	version    uint64
	scale      float64
	background Color
}

// BackKey returns the present key of p's Back.
func (p *Picture) BackKey() BackKey {
	return BackKey{&p.Back, p.Back.version, p.Scale, p.Background}
}
