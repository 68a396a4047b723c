package pdf

import (
	"fmt"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

// content is the drawing on the page, in output pixels with Y downwards.
type content struct {
	document  *document
	frame     geom.Frame
	code      []byte
	opacities [256]bool
	images    []byte // entries of the XObject dictionary
	font      font
	ink       draw.Color
	pen       draw.Stroke
}

// do writes an operator after its operands.
func (c *content) do(operator string, operands ...float64) {
	for _, v := range operands {
		c.code = append(geom.AppendNumber(c.code, v, 3), ' ')
	}
	c.code = append(append(c.code, operator...), '\n')
}

// color sets the colour of both fills and strokes.
func (c *content) color(ink draw.Color) {
	if ink != c.ink {
		r, g, b := float64(ink.R)/255, float64(ink.G)/255, float64(ink.B)/255
		c.do("rg", r, g, b)
		c.do("RG", r, g, b)
		c.code = fmt.Appendf(c.code, "/A%d gs\n", ink.A)
		c.ink, c.opacities[ink.A] = ink, true
	}
}

func (c *content) opacityStates() []byte {
	var states []byte
	for a, used := range c.opacities {
		if used {
			states = fmt.Appendf(states, "/A%d<</ca %.3f/CA %.3[2]f>>", a, float64(a)/255)
		}
	}
	return states
}

func (c *content) use(pen draw.Stroke) {
	c.color(pen.Color)
	if pen == c.pen {
		return
	}
	c.pen = pen
	c.do("w [", pen.Width)
	if pen.Dash > 0 {
		c.do("] 0 d 0 J", pen.Dash, pen.Gap)
	} else {
		c.do("] 0 d 1 J")
	}
}

func (c *content) op(op *draw.Op) {
	switch f := &c.frame; op.Kind {
	case draw.LineOp:
		c.stroke(f.Path(op.Points), false, op.Style.Stroke)
	case draw.PolygonOp:
		c.polygon(f.Path(op.Points), op.Style)
	case draw.BoxOp:
		c.box(f.Rect(op.Rect), f.Length(op.Radius), op.Style)
	case draw.MarkerOp:
		radius, reach := f.Length(op.Radius), f.MarkerReach(op)
		for _, at := range op.Points {
			switch at = f.Point(at); {
			case !f.Sees(draw.Rect{X: at.X, Y: at.Y}, reach):
			case op.Shape.Corners() == nil:
				c.box(draw.Around(at, radius), radius, op.Style)
			default:
				c.polygon(f.Marker(op.Shape, at, radius), op.Style)
			}
		}
	case draw.TextOp:
		c.text(op)
	case draw.GridOp:
		c.grid(op)
	}
}

func (c *content) polyline(points []draw.Point) {
	operator := "m"
	for _, p := range points {
		c.do(operator, p.X, p.Y)
		operator = "l"
	}
}

func (c *content) stroke(path []draw.Point, closed bool, stroke draw.Stroke) {
	pen, begun := c.frame.Pen(stroke), false
	c.frame.Runs(path, closed, draw.Stroke{Width: pen.Width}, func(run []draw.Point) {
		if !begun {
			c.use(pen)
		}
		begun = true
		c.polyline(run)
	})
	if begun {
		c.do("S")
	}
}

func (c *content) polygon(outline []draw.Point, style draw.Style) {
	if inside := c.frame.Clip(outline); style.Fill.A > 0 && len(inside) > 2 {
		c.color(style.Fill)
		c.polyline(inside)
		c.do("f")
	}
	c.stroke(outline, true, style.Stroke)
}

func (c *content) box(r draw.Rect, radius float64, style draw.Style) {
	if radius <= 0 || !c.frame.Holds(r) {
		c.polygon(c.frame.Box(r, radius), style)
		return
	}
	outline := func() {
		const handle = 0.5523 // of the Bézier curve nearest a quarter circle
		inner, out := r.Grow(-radius), draw.Pt(radius, 0)
		operator := "m"
		for _, centre := range geom.Corners(inner) {
			next := draw.Pt(-out.Y, out.X)
			from, to := centre.Add(out), centre.Add(next)
			p, q := from.Add(next.Mul(handle)), to.Add(out.Mul(handle))
			c.do(operator, from.X, from.Y)
			c.do("c", p.X, p.Y, q.X, q.Y, to.X, to.Y)
			operator, out = "l", next
		}
	}
	if style.Fill.A > 0 {
		c.color(style.Fill)
		outline()
		c.do("f")
	}
	if pen := c.frame.Pen(style.Stroke); pen.Width > 0 {
		c.use(pen)
		outline()
		c.do("s")
	}
}

func (c *content) text(op *draw.Op) {
	style := op.TextStyle
	letters, start := style.Typeset(nil, op.At, op.Text)
	start, size := c.frame.Point(start), c.frame.Length(style.Font.Size)
	if len(letters) == 0 || !c.frame.SeesText(op) {
		return
	}
	along, up := draw.Pt(size, 0), draw.Pt(0, -size)
	if style.Vertical {
		along, up = draw.Pt(0, -size), draw.Pt(-size, 0)
	}
	// The halo is a path, so that a search finds the text once.
	if rim := c.frame.Pen(draw.Stroke{Color: style.Halo, Width: 2 * style.HaloWidth()}); rim.Width > 0 {
		c.use(rim)
		for _, l := range letters {
			for _, s := range l.Outline(nil) {
				var operands []float64
				for i := range s.Verb.Points() {
					p := start.Add(along.Mul(float64(l.Offset+s.X[i]) / fonts.Em)).Add(up.Mul(float64(s.Y[i]) / fonts.Em))
					operands = append(operands, p.X, p.Y)
				}
				c.do("mlch"[s.Verb:s.Verb+1], operands...)
			}
		}
		c.do("S")
	}
	if style.Color.A == 0 {
		return
	}
	c.color(style.Color)
	c.do("BT /F 1 Tf")
	c.do("Tm [", along.X, along.Y, up.X, up.Y, start.X, start.Y)
	pen := 0
	for _, l := range letters {
		if l.Offset != pen {
			c.do("", thousandths(pen-l.Offset))
		}
		c.code = fmt.Appendf(c.code, "<%04X>", c.font.code(l))
		pen = l.Offset + l.Advance
	}
	c.do("] TJ ET")
}

// grid draws an image with a pixel, or a block of them, for each cell. Some
// viewers smooth every image, and blocks keep the edges of cells sharp there.
func (c *content) grid(op *draw.Op) {
	r, rows := c.frame.Rect(op.Rect), geom.Rows(op)
	if rows == 0 || r.W < 0.01 || r.H < 0.01 || !c.frame.Sees(r, 0) {
		return
	}
	if !c.frame.Holds(r) { // viewers enlarge the whole of an image, however little shows
		w, h := r.W/float64(op.Columns), r.H/float64(rows)
		for i, cell := range op.Colors[:rows*op.Columns] {
			c.box(draw.Rect{X: r.X + w*float64(i%op.Columns), Y: r.Y + h*float64(i/op.Columns), W: w, H: h}, 0, draw.Style{Fill: cell})
		}
		return
	}
	across, down := max(1, 512/op.Columns), max(1, 512/rows)
	var colors, opacities []byte
	for y := range rows * down {
		for x := range op.Columns * across {
			cell := op.Colors[y/down*op.Columns+x/across]
			colors, opacities = append(colors, cell.R, cell.G, cell.B), append(opacities, cell.A)
		}
	}
	header := fmt.Sprintf("/Subtype/Image/Width %d/Height %d/BitsPerComponent 8/ColorSpace", op.Columns*across, rows*down)
	mask := c.document.stream(header+"/DeviceGray", opacities)
	image := c.document.stream(header+"/DeviceRGB/SMask "+mask, colors)
	name := fmt.Sprint("/I", len(c.images))
	c.images = fmt.Appendf(c.images, "%s %s", name, image)
	c.color(draw.Hex(0))
	c.do("q")
	c.do("cm "+name+" Do Q", r.W, 0, 0, -r.H, r.X, r.Bottom())
}
