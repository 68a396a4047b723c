//go:build js

package shaper

import (
	"fmt"
	"image"
	"math"
	"slices"
	"syscall/js"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw/internal/tracer"
	"github.com/infotrail/infotrail/scene/internal/writing"
)

const (
	// family is what the browser knows the typeface by.
	family = "Infotrail"
	// pixelsPerEm is the size at which text is drawn for tracing. It divides fonts.Em,
	// so letters of one em start on whole pixels, and equal ones get equal outlines.
	pixelsPerEm = fonts.Em / 4
	// widestCanvas bounds the time that a phrase takes. A longer one is drawn smaller.
	widestCanvas = 6000
	// emojiShrink makes emoji smaller too, since they are traced once for each colour.
	emojiShrink = 0.6
	// furthestInk is how many ems a pile of marks may reach from the baseline.
	furthestInk = 2
)

// browser sets text on a 2D canvas, and traces what that shows.
type browser struct {
	canvas, context js.Value
	font            string // that the context has
	hidesPixels     bool   // it gives false pixels, to resist fingerprinting, so no letter can be had

	boxes cache[rune, metrics] // what it shows for unused code points
}

func newPlatform() *browser {
	window := js.Global()
	document := window.Get("document")
	for weight, face := range map[int]*fonts.Face{400: fonts.Regular(), 600: fonts.Semibold()} {
		file := window.Get("Uint8Array").New(len(face.File))
		js.CopyBytesToJS(file, []byte(face.File))
		// A font that is made from bytes is ready at once.
		font := window.Get("FontFace").New(family, file, map[string]any{"weight": weight})
		document.Get("fonts").Call("add", font)
	}
	canvas := document.Call("createElement", "canvas")
	context := canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	b := &browser{canvas: canvas, context: context, boxes: cache[rune, metrics]{limit: 2}}
	isBright := func(level uint8) bool { return level > 127 }
	b.hidesPixels = slices.ContainsFunc(b.pixels(image.Pt(8, 8)).Pix, isBright) // It is still blank.
	return b
}

// prepare sets the context up for a phrase, at a size in pixels to the em.
func (b *browser) prepare(p Phrase, size float64) {
	weight, direction := 400, "ltr"
	if p.Bold {
		weight = 600
	}
	if p.RightToLeft {
		direction = "rtl"
	}
	b.context.Set("direction", direction)
	if font := fmt.Sprintf("%d %.2fpx %s, sans-serif", weight, size, family); font != b.font {
		b.font = font
		b.context.Set("font", font)
		b.context.Set("textAlign", "left")
		b.context.Set("textRendering", "geometricPrecision")
	}
}

// metrics are those of a phrase at pixelsPerEm. Its ink reaches so far each way from its origin.
type metrics struct{ width, left, right, up, down float64 }

func (b *browser) measure(p Phrase) metrics {
	b.prepare(p, pixelsPerEm)
	m := b.context.Call("measureText", p.Text)
	return metrics{
		width: m.Get("width").Float(),
		left:  m.Get("actualBoundingBoxLeft").Float(),
		right: m.Get("actualBoundingBoxRight").Float(),
		up:    m.Get("actualBoundingBoxAscent").Float(),
		down:  m.Get("actualBoundingBoxDescent").Float(),
	}
}

func (b *browser) width(p Phrase) int {
	return int(math.Round(b.measure(p).width * fonts.Em / pixelsPerEm))
}

// has compares r with a code point that Unicode leaves unused, since a browser does not
// say which font it took. Firefox's box for a missing letter is wider after U+FFFF.
func (b *browser) has(r rune) bool {
	if b.hidesPixels {
		return false
	}
	unused := '\u0378'
	if r > 0xFFFF {
		unused = '\U0004FFF0'
	}
	box := b.boxes.get(unused, b.measureLetter)
	return b.measureLetter(r) != box
}

func (b *browser) measureLetter(r rune) metrics {
	return b.measure(Phrase{Text: string(r)})
}

func (b *browser) layers(p Phrase) []tracer.Layer {
	if b.hidesPixels {
		return nil
	}
	const margin = pixelsPerEm / 8 // A bold that the browser makes up can pass the ink's box.
	m := b.measure(p)
	m.right = max(m.right, m.width) // Firefox's box is too short for text that changes direction.
	m.left = max(m.left, 0)
	left, up := math.Ceil(m.left)+margin, math.Ceil(min(m.up, furthestInk*pixelsPerEm))+margin
	width := left + m.right + margin
	height := up + min(m.down, furthestInk*pixelsPerEm) + margin
	shrink := min(1, widestCanvas/width)
	if writing.IsEmoji(p.Text) {
		shrink = min(shrink, emojiShrink)
	}
	size := image.Pt(max(1, int(width*shrink)), max(1, int(height*shrink)))

	b.resize(size)
	defer b.resize(image.Pt(1, 1)) // to free its memory
	b.prepare(p, pixelsPerEm*shrink)
	b.context.Set("fillStyle", fmt.Sprintf("rgb(%d,%d,%d)", tracer.Ink.R, tracer.Ink.G, tracer.Ink.B))
	b.context.Call("fillText", p.Text, left*shrink, up*shrink)
	pixels := b.pixels(size)

	const unitsPerPixel = fonts.Em / pixelsPerEm
	origin := mgl64.Vec2{-left, -up}.Mul(unitsPerPixel)
	return tracer.Trace(pixels, tracer.Placement{Origin: origin, Scale: unitsPerPixel / shrink})
}

func (b *browser) pixels(size image.Point) *image.NRGBA {
	pixels := image.NewNRGBA(image.Rectangle{Max: size})
	js.CopyBytesToGo(pixels.Pix, b.context.Call("getImageData", 0, 0, size.X, size.Y).Get("data"))
	return pixels
}

// resize also clears the canvas, and resets its context.
func (b *browser) resize(size image.Point) {
	b.canvas.Set("width", size.X)
	b.canvas.Set("height", size.Y)
	b.font = ""
}
