// Package fonts holds a subset of the typeface Inter (see OFL.txt) in two
// weights, with fixed-width digits. The script subset.py makes the font files.
//
// A font is parsed when it is first used, and an outline when it is first
// drawn. Everything here is safe for concurrent use.
package fonts

import (
	_ "embed" // for the font files
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// All lengths in this package are in font units.
const (
	Em        = 704 // the size of the type
	CapHeight = 512 // the height of capitals and digits
)

// unscaled is the size at which sfnt's fixed-point results are whole font units.
const unscaled = fixed.Int26_6(Em)

var (
	//go:embed inter-regular.ttf
	regularFile string
	//go:embed inter-semibold.ttf
	semiboldFile string

	regular = sync.OnceValue(func() *Face {
		return newFace("Inter-Regular", regularFile, 0)
	})
	semibold = sync.OnceValue(func() *Face {
		return newFace("Inter-SemiBold", semiboldFile, len(Regular().glyphs))
	})
)

// Regular returns the normal weight.
func Regular() *Face { return regular() }

// Semibold returns the heavier weight, which covers the same runes as [Regular].
func Semibold() *Face { return semibold() }

// Face is one weight of the typeface.
type Face struct {
	Name string // the PostScript name
	File string // the contents of the TrueType file

	font   *sfnt.Font
	glyphs []Glyph // by their index in the file
	ascii  [utf8.RuneSelf]*Glyph

	// kerning caches the pairs of the first glyphs, which include all of ASCII.
	kerning [cachedGlyphs][cachedGlyphs]cachedKerning
}

const cachedGlyphs = 96

// cachedKerning is the kerning of one pair of glyphs plus kerningBias, or 0 until it has
// been looked up.
type cachedKerning = atomic.Int32

const kerningBias = Em // more than any kerning

// newFace parses a font file, and numbers its glyphs from firstID.
func newFace(name, file string, firstID int) *Face {
	parsed := must(sfnt.Parse([]byte(file)))
	face := &Face{Name: name, File: file, font: parsed}
	face.glyphs = make([]Glyph, parsed.NumGlyphs())
	var buffer sfnt.Buffer
	for i := range face.glyphs {
		index := sfnt.GlyphIndex(i)
		advance := must(parsed.GlyphAdvance(&buffer, index, unscaled, font.HintingNone))
		id := uint64(firstID + i)
		face.glyphs[i] = Glyph{ID: id, Advance: int(advance), font: parsed, index: index}
	}
	for r := range face.ascii {
		face.ascii[r] = &face.glyphs[must(parsed.GlyphIndex(&buffer, rune(r)))]
	}
	return face
}

// must panics on an error from sfnt. The files are part of the program, and the
// tests read all of them, so an error is a bug.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Glyph returns the glyph of r. If there is none it returns the sign for a
// missing letter, a small open diamond, and false.
func (f *Face) Glyph(r rune) (*Glyph, bool) {
	const missing = 0 // the index of the diamond
	if glyph, found := f.ASCII(r); found {
		return glyph, true
	}
	index := must(f.font.GlyphIndex(nil, r))
	return &f.glyphs[index], index != missing
}

// ASCII is [Face.Glyph] for printable ASCII only. It is small enough to be inlined.
func (f *Face) ASCII(r rune) (*Glyph, bool) {
	if r < ' ' || r > '~' {
		return nil, false
	}
	return f.ascii[r], true
}

// Kern returns what to add to the advance of left when right follows it.
func (f *Face) Kern(left, right *Glyph) int {
	if left.index >= cachedGlyphs || right.index >= cachedGlyphs {
		return f.readKerning(left, right)
	}
	cached := &f.kerning[left.index][right.index]
	if biased := cached.Load(); biased != 0 {
		return int(biased) - kerningBias
	}
	units := f.readKerning(left, right)
	cached.Store(int32(units + kerningBias))
	return units
}

func (f *Face) readKerning(left, right *Glyph) int {
	units, err := f.font.Kern(nil, left.index, right.index, unscaled, font.HintingNone)
	if err != nil {
		return 0 // The font does not list this pair.
	}
	return int(units)
}
