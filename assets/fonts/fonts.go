// Package fonts holds a subset of the typeface Inter (see OFL.txt) in two
// weights, with fixed-width digits.
//
// subset.py digests each weight into a .face file, which spares the page a
// font parser. The file is made of signed varints: the number of glyphs and of
// left and right kerning classes; for each glyph its rune less the one before,
// its advance, its two classes and the length of its outline. Then come a byte
// of kerning for each pair of classes, and the outlines. An outline is a
// series of verbs, each with its points as steps from the point before.
package fonts

import (
	_ "embed" // for the faces
	"encoding/binary"
	"slices"
)

// Lengths are in font units, and Y grows upwards from the baseline.
const (
	Em        = 704
	CapHeight = 512 // of capitals and digits
)

var (
	//go:embed inter-regular.face
	regular []byte
	//go:embed inter-semibold.face
	semibold []byte
)

// The two weights. They cover the same runes.
var (
	Regular  = parse(regular, 0)
	Semibold = parse(semibold, len(Regular.glyphs))
)

// Face is one weight of the typeface.
type Face struct {
	runes   []rune // ascending; 0 is the replacement, and ASCII follows from the space
	glyphs  []Glyph
	kerning []byte
}

// Glyph is the drawing of one rune.
type Glyph struct {
	ID      int // small, and unique across both weights
	Advance int

	row, column int // in the table of kerning
	outline     reader
}

// Glyph returns the glyph of r. If there is none it returns a small open
// diamond, and false.
func (f *Face) Glyph(r rune) (*Glyph, bool) {
	if r >= ' ' && r <= '~' {
		return &f.glyphs[r-' '+1], true
	}
	if i, ok := slices.BinarySearch(f.runes, r); ok && i > 0 {
		return &f.glyphs[i], true
	}
	return &f.glyphs[0], false
}

// Kern returns what to add to the advance of left when right follows it.
func (f *Face) Kern(left, right *Glyph) int {
	return int(int8(f.kerning[left.row+right.column]))
}

// Verb is a kind of step along an outline.
type Verb uint8

// The verbs.
const (
	Move  Verb = iota // starts a contour
	Line              // goes straight
	Cubic             // follows a Bézier curve, by two control points
	Close             // returns to the start of the contour
)

// Points returns how many points the verb takes. The last is where it ends.
func (v Verb) Points() int { return [...]int{1, 1, 3, 0}[v] }

// Segment is one step along an outline.
type Segment struct {
	Verb Verb
	X, Y [3]int
}

// Outline appends the contours of g, to be filled by the non-zero rule, to dst.
func (g *Glyph) Outline(dst []Segment) []Segment {
	x, y := 0, 0
	for r := g.outline; len(r) > 0; {
		s := Segment{Verb: Verb(r.number())}
		for i := range s.Verb.Points() {
			x += r.number()
			y += r.number()
			s.X[i], s.Y[i] = x, y
		}
		dst = append(dst, s)
	}
	return dst
}

type reader []byte

func (r *reader) number() int {
	v, n := binary.Varint(*r)
	*r = (*r)[n:]
	return int(v)
}

func (r *reader) take(n int) []byte {
	b := (*r)[:n]
	*r = (*r)[n:]
	return b
}

func parse(r reader, firstID int) *Face {
	count, rows, columns := r.number(), r.number(), r.number()
	f := &Face{runes: make([]rune, count), glyphs: make([]Glyph, count)}
	lengths := make([]int, count)
	code := 0
	for i := range count {
		code += r.number()
		f.runes[i] = rune(code)
		f.glyphs[i] = Glyph{ID: firstID + i, Advance: r.number(), row: r.number() * columns, column: r.number()}
		lengths[i] = r.number()
	}
	f.kerning = r.take(rows * columns)
	for i, n := range lengths {
		f.glyphs[i].outline = r.take(n)
	}
	return f
}
