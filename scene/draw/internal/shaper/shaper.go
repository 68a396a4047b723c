// Package shaper sets the text that the typeface cannot: it chooses fonts, joins and orders
// the letters, and gives their outlines. In WebAssembly the browser does that work, and
// elsewhere go-text/typesetting does, with the system's fonts. Neither starts until it is
// first needed.
//
// Lengths are in the typeface's font units. Everything here is safe for concurrent use.
package shaper

import (
	"image"
	"image/color"
	"sort"
	"strings"
	"sync"
	"unicode"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw/internal/tracer"
	"github.com/infotrail/infotrail/scene/internal/writing"
)

// Phrase is text that is shaped as a whole. It uses the typeface where that has the letters.
type Phrase struct {
	Text        string
	RightToLeft bool // the direction of the whole, within which parts may run the other way
	Bold        bool
}

// Drawing is the look of a phrase.
type Drawing struct {
	Parts []Part       // in the order of painting
	Blank *fonts.Glyph // as wide as the phrase
}

// Part is a glyph, placed from the left end of its phrase.
type Part struct {
	Glyph  *fonts.Glyph
	Offset int
}

// cache remembers answers, and forgets them all when it is full.
type cache[K comparable, V any] struct {
	limit   int
	answers map[K]V
}

func (c *cache[K, V]) get(key K, compute func(K) V) V {
	answer, known := c.answers[key]
	if !known {
		answer = compute(key)
		if c.answers == nil || len(c.answers) == c.limit {
			c.answers = map[K]V{}
		}
		c.answers[key] = answer
	}
	return answer
}

// glyphKey tells glyphs apart.
type glyphKey struct {
	id    uint64
	color color.NRGBA
}

var (
	mutex    sync.Mutex // guards the caches and the platform
	platform = sync.OnceValue(newPlatform)

	letters  = cache[rune, bool]{limit: 1 << 15}
	widths   = cache[Phrase, int]{limit: 1 << 15}
	drawings = cache[Phrase, Drawing]{limit: 1 << 10}
	glyphs   = cache[glyphKey, *fonts.Glyph]{limit: 1 << 13} // so that phrases share them
)

// Has reports whether some font can draw r.
func Has(r rune) bool {
	mutex.Lock()
	defer mutex.Unlock()
	return letters.get(r, platform().has)
}

// Width returns the length of a phrase.
func Width(p Phrase) int {
	mutex.Lock()
	defer mutex.Unlock()
	return widths.get(p, measure)
}

// Draw returns the drawing of a phrase. The caller must not change it.
func Draw(p Phrase) Drawing {
	mutex.Lock()
	defer mutex.Unlock()
	return drawings.get(p, draw)
}

// IsDrawn reports whether [Draw] has a phrase ready.
func IsDrawn(p Phrase) bool {
	mutex.Lock()
	defer mutex.Unlock()
	_, known := drawings.answers[p]
	return known
}

func measure(p Phrase) int { return platform().width(onOneLine(p)) }

func draw(p Phrase) Drawing {
	drawing := Drawing{Blank: fonts.NewGlyph(nil, widths.get(p, measure), color.NRGBA{})}
	for _, layer := range platform().layers(onOneLine(p)) {
		drawing.Parts = appendParts(drawing.Parts, layer)
	}
	return drawing
}

// onOneLine treats white space and controls as the typeface does.
func onOneLine(p Phrase) Phrase {
	p.Text = strings.Map(func(r rune) rune {
		switch {
		case writing.IsSpace(r):
			return ' '
		case unicode.IsControl(r):
			return -1
		}
		return r
	}, p.Text)
	return p
}

// appendParts cuts a layer wherever there is a gap from top to bottom. That gives small
// glyphs, which suit an atlas and often recur, and leaves no seam between joined letters.
func appendParts(parts []Part, layer tracer.Layer) []Part {
	type span struct {
		contour     fonts.Contour
		left, right int
	}
	var spans []span
	for _, contour := range layer.Outline {
		bounds := contour.Bounds()
		spans = append(spans, span{contour, bounds.Min.X, bounds.Max.X})
	}
	sort.Slice(spans, func(i, j int) bool { return spans[i].left < spans[j].left })
	for len(spans) > 0 {
		left, right := spans[0].left, spans[0].right
		var outline []fonts.Contour
		for len(spans) > 0 && spans[0].left <= right {
			right = max(right, spans[0].right)
			outline = append(outline, spans[0].contour.Moved(image.Pt(-left, 0)))
			spans = spans[1:]
		}
		glyph := fonts.NewGlyph(outline, right-left, layer.Color)
		shared := glyphs.get(glyphKey{glyph.ID, glyph.Color}, func(glyphKey) *fonts.Glyph {
			return glyph
		})
		parts = append(parts, Part{shared, left})
	}
	return parts
}
