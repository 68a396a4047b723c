package fonts

import (
	"image"
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Glyph is the drawing of one rune.
type Glyph struct {
	ID      int // small, and unique across both weights
	Advance int // from the glyph's origin to that of the next, before kerning

	font     *sfnt.Font
	index    sfnt.GlyphIndex
	loadOnce sync.Once
	outline  []Contour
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

// Outline returns the contours of g, to be filled by the non-zero rule. The
// caller must not change them.
func (g *Glyph) Outline() []Contour {
	g.loadOnce.Do(g.loadOutline)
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
