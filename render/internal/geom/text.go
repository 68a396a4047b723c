package geom

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw"
)

const (
	// Phases is the number of positions that a glyph can take within a pixel.
	Phases = 4
	// SizeSteps is the number of type sizes to a pixel. Rounding sizes lets a
	// text that grows reuse its glyphs.
	SizeSteps = 8
)

// TextBounds returns a rectangle of output pixels that holds all the paint of a text.
func (v *Viewport) TextBounds(op *draw.Op) draw.Rect {
	overhang := op.TextStyle.Font.Size // Some scripts pile up marks, or slope far down.
	return v.Rect(op.TextStyle.Bounds(op.At, op.Text).Grow(overhang))
}

// ShowsText reports whether a text can show in the window. Type too small to
// leave a mark does not, nor does type taller than the largest picture, on
// which viewers of SVG and PDF fail.
func (v *Viewport) ShowsText(op *draw.Op) bool {
	size := v.Length(op.TextStyle.Font.Size)
	return size >= 1.0/SizeSteps && size <= draw.MaxSide && v.Shows(v.TextBounds(op), 1)
}

// GlyphTransform maps font units to output pixels.
type GlyphTransform struct{ matrix mgl64.Mat3 }

// NewGlyphTransform returns the transform for type of a size in output pixels,
// whose baseline starts at origin.
func NewGlyphTransform(origin draw.Point, size float64, vertical bool) GlyphTransform {
	matrix := mgl64.Translate2D(origin.X, origin.Y)
	if vertical {
		matrix = matrix.Mul3(mgl64.HomogRotate2D(-math.Pi / 2))
	}
	return GlyphTransform{matrix.Mul3(mgl64.Scale2D(size/fonts.Em, size/fonts.Em))}
}

// Apply returns where a point of a glyph lies.
func (t *GlyphTransform) Apply(p image.Point) draw.Point {
	return draw.PointOf(t.matrix.Mul3x1(mgl64.Vec3{float64(p.X), float64(p.Y), 1}).Vec2())
}

// AppendPolygon appends to dst a polygon that follows the contour closely.
func (t *GlyphTransform) AppendPolygon(dst []draw.Point, contour fonts.Contour) []draw.Point {
	from := t.Apply(contour.Start)
	for _, segment := range contour.Segments {
		to := t.Apply(segment.End)
		if segment.Curved {
			control := t.Apply(segment.Control)
			// With this many steps the polygon stays within 1/64 of a pixel of the curve.
			bend := from.Add(to).Sub(control.Mul(2)).Len()
			steps := min(maxCurveSteps, 1+int(4*math.Sqrt(bend)))
			for step := 1; step < steps; step++ {
				fraction := float64(step) / float64(steps)
				dst = append(dst, draw.Bezier(from, control, to, fraction))
			}
		}
		dst = append(dst, to)
		from = to
	}
	return dst
}

// TextLine is a line of text fitted to the pixel grid, for the back ends that
// make pixels. Its baseline lies between two pixels, which keeps it sharp.
type TextLine struct {
	Size     float64 // output pixels to the em
	Vertical bool
	Letters  []draw.Letter
	Ration   *draw.Ration // of the text that Set may shape; nil for no limit

	start draw.Point // of the baseline
	unit  float64    // output pixels to a font unit
}

// Set replaces t with the text of op, and reports whether there is anything to draw.
func (t *TextLine) Set(v *Viewport, op *draw.Op) bool {
	style := &op.TextStyle
	t.Size = math.Floor(v.Length(style.Font.Size)*SizeSteps+0.5) / SizeSteps
	t.Vertical = style.Vertical
	t.unit = v.Length(style.Font.Unit())
	letters, start := style.TypesetWithin(t.Ration, t.Letters[:0], op.At, op.Text)
	t.Letters = letters
	t.start = v.Point(start)
	return t.Size > 0 && len(letters) > 0
}

// Origin returns the pixel corner at which a letter stands, and how many
// phases further along the line it really is.
func (t *TextLine) Origin(letter *draw.Letter) (corner image.Point, phase int) {
	along, across := t.start.X, t.start.Y
	if t.Vertical {
		along, across = -t.start.Y, t.start.X
	}
	along = Finite(along + float64(letter.Offset)*t.unit)
	phases := int(math.Floor(along*Phases + 0.5))
	phase = phases & (Phases - 1) // Unlike %, this is never negative.
	pixel := (phases - phase) / Phases
	if t.Vertical {
		return image.Pt(nearest(across), -pixel), phase
	}
	return image.Pt(pixel, nearest(across)), phase
}

// Reach returns how many pixels the paint of a glyph can get from its origin.
func (t *TextLine) Reach(glyph *fonts.Glyph) float64 {
	const beyondAdvance = 2 // ems
	return (float64(glyph.Advance)/fonts.Em+beyondAdvance)*t.Size + 1
}

// Shift returns how far a glyph in a phase stands from its pixel corner.
func (t *TextLine) Shift(phase int) draw.Point {
	along := float64(phase) / Phases
	if t.Vertical {
		return draw.Pt(0, -along)
	}
	return draw.Pt(along, 0)
}
