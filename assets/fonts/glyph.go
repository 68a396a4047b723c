package fonts

import (
	"encoding/binary"
	"hash/fnv"
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Glyph is the drawing of one rune of the typeface, or of a part of some text in another font.
type Glyph struct {
	ID      uint64      // different for different drawings, and below 2^IDBits
	Advance int         // from the glyph's origin to that of the next, before kerning
	Color   color.NRGBA // of a part of an emoji; zero for a glyph in the colour of its text

	font     *sfnt.Font // nil for a glyph from NewGlyph
	index    sfnt.GlyphIndex
	loadOnce sync.Once
	outline  []Contour
}

// IDBits is the length of a glyph's ID.
const IDBits = 44

// NewGlyph returns a glyph that is not the typeface's. Its ID is a hash of its
// outline, so it is the same in every run of the program.
func NewGlyph(outline []Contour, advance int, c color.NRGBA) *Glyph {
	var data []byte
	add := func(p image.Point) {
		data = binary.AppendVarint(data, int64(p.X))
		data = binary.AppendVarint(data, int64(p.Y))
	}
	for _, contour := range outline {
		add(contour.Start)
		for _, segment := range contour.Segments {
			add(segment.Control)
			add(segment.End)
		}
	}
	hash := fnv.New64a()
	hash.Write(data)
	const topBit = 1 << (IDBits - 1) // The typeface's own IDs are small, and never have it.
	return &Glyph{ID: topBit | hash.Sum64()%topBit, Advance: advance, Color: c, outline: outline}
}

// Contour is one closed loop of an outline: its last segment ends at Start.
// Points are measured from the glyph's origin on the baseline, and Y grows
// downwards, as in a picture.
type Contour struct {
	Start    image.Point
	Segments []Segment
}

// Segment leads from the end of the segment before it to End. It is a straight
// line or, if Curved, a quadratic Bézier curve with the given control point.
type Segment struct {
	Curved       bool
	Control, End image.Point
}

// Bounds returns a rectangle that holds the contour, with its edges.
func (c Contour) Bounds() image.Rectangle {
	bounds := image.Rectangle{Min: c.Start, Max: c.Start}
	include := func(p image.Point) {
		bounds.Min = image.Pt(min(bounds.Min.X, p.X), min(bounds.Min.Y, p.Y))
		bounds.Max = image.Pt(max(bounds.Max.X, p.X), max(bounds.Max.Y, p.Y))
	}
	for _, segment := range c.Segments {
		include(segment.End)
		if segment.Curved {
			include(segment.Control)
		}
	}
	return bounds
}

// Moved returns a copy of the contour, moved by a step.
func (c Contour) Moved(step image.Point) Contour {
	moved := Contour{Start: c.Start.Add(step), Segments: make([]Segment, len(c.Segments))}
	for i, segment := range c.Segments {
		segment.End = segment.End.Add(step)
		if segment.Curved {
			segment.Control = segment.Control.Add(step)
		}
		moved.Segments[i] = segment
	}
	return moved
}

// Outline returns the contours of g, to be filled by the non-zero rule. The
// caller must not change them.
func (g *Glyph) Outline() []Contour {
	if g.font != nil {
		g.loadOnce.Do(g.loadOutline)
	}
	return g.outline
}

func (g *Glyph) loadOutline() {
	for _, step := range must(g.font.LoadGlyph(nil, g.index, unscaled, nil)) {
		first := point(step.Args[0])
		if step.Op == sfnt.SegmentOpMoveTo {
			g.outline = append(g.outline, Contour{Start: first})
			continue
		}
		segment := Segment{End: first}
		if step.Op == sfnt.SegmentOpQuadTo { // TrueType has no other kind of curve.
			segment = Segment{Curved: true, Control: first, End: point(step.Args[1])}
		}
		contour := &g.outline[len(g.outline)-1]
		contour.Segments = append(contour.Segments, segment)
	}
}

func point(p fixed.Point26_6) image.Point { return image.Pt(int(p.X), int(p.Y)) }
