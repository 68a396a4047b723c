package geom

import (
	"image"
	"math"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw"
)

// TextExtent returns a rectangle of output pixels that holds all the ink of a text.
func (f *Frame) TextExtent(op *draw.Op) draw.Rect {
	return f.Rect(op.TextStyle.Bounds(op.At, op.Text).Grow(op.TextStyle.Font.Size / 2))
}

// SeesText reports whether a text can show in the window. Type too small to
// leave a mark does not, nor does type taller than the largest picture, on
// which viewers of SVG and PDF fail.
func (f *Frame) SeesText(op *draw.Op) bool {
	size := f.Length(op.TextStyle.Font.Size)
	return size >= 0.125 && size <= draw.MaxSide && f.Sees(f.TextExtent(op), 1)
}

// Phases is the number of positions that a glyph can take within a pixel.
const Phases = 4

// Type is a line of text fitted to the pixel grid, as the back ends that make
// pixels set it: the baseline lies between two pixels, which keeps it sharp.
type Type struct {
	Size     float64 // output pixels to the em
	Vertical bool
	Letters  []draw.Letter

	start draw.Point
	unit  float64
}

// Set replaces t with the text of op, and reports whether any of it can show.
func (t *Type) Set(f *Frame, op *draw.Op) bool {
	style := &op.TextStyle
	// Steps in size let a text that grows reuse its glyphs.
	t.Size, t.Vertical = math.Floor(f.Length(style.Font.Size)*8+0.5)/8, style.Vertical
	t.Letters, t.start = style.Typeset(t.Letters[:0], op.At, op.Text)
	t.start, t.unit = f.Point(t.start), f.Length(style.Font.Unit())
	return t.Size > 0 && len(t.Letters) > 0
}

// Origin returns the pixel corner at which a letter stands, and how many
// phases further along the line it really is.
func (t *Type) Origin(l *draw.Letter) (at image.Point, phase int) {
	along, across := t.start.X, t.start.Y
	if t.Vertical {
		along, across = -t.start.Y, t.start.X
	}
	steps := int(math.Floor(Tame(along+float64(l.Offset)*t.unit)*Phases + 0.5))
	phase = steps & (Phases - 1)
	pixel, baseline := (steps-phase)/Phases, int(math.Floor(across+0.5))
	if t.Vertical {
		return image.Point{X: baseline, Y: -pixel}, phase
	}
	return image.Point{X: pixel, Y: baseline}, phase
}

// Outliner turns glyphs into polygons.
type Outliner struct {
	segments []fonts.Segment
	contour  []draw.Point
}

// Contours passes to emit each contour of g, in output pixels, set as t sets it at an origin.
func (o *Outliner) Contours(t *Type, g *fonts.Glyph, at image.Point, phase int, emit func([]draw.Point)) {
	place := func(s *fonts.Segment, i int) draw.Point {
		along, up := float64(s.X[i])*t.Size/fonts.Em+float64(phase)/Phases, float64(s.Y[i])*t.Size/fonts.Em
		if t.Vertical {
			return draw.Pt(float64(at.X)-up, float64(at.Y)-along)
		}
		return draw.Pt(float64(at.X)+along, float64(at.Y)-up)
	}
	o.segments = g.Outline(o.segments[:0])
	for i := range o.segments {
		switch s := &o.segments[i]; s.Verb {
		case fonts.Move:
			o.contour = append(o.contour[:0], place(s, 0))
		case fonts.Line:
			o.contour = append(o.contour, place(s, 0))
		case fonts.Cubic:
			a, b, c, d := o.contour[len(o.contour)-1], place(s, 0), place(s, 1), place(s, 2)
			bend := max(a.Add(c).Sub(b.Mul(2)).Len(), b.Add(d).Sub(c.Mul(2)).Len())
			steps := min(64, 1+int(4*math.Sqrt(bend)))
			for j := 1; j <= steps; j++ {
				u := float64(j) / float64(steps)
				mid := b.Lerp(c, u)
				o.contour = append(o.contour, a.Lerp(b, u).Lerp(mid, u).Lerp(mid.Lerp(c.Lerp(d, u), u), u))
			}
		case fonts.Close:
			emit(o.contour)
		}
	}
}
