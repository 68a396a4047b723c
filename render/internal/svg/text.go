package svg

import (
	"image"
	"strconv"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw"
)

// textLine writes a line in a group whose units are font units.
func (w *writer) textLine(op *draw.Op) {
	style := op.TextStyle
	var start draw.Point
	w.letters, start = style.Typeset(w.letters[:0], op.At, op.Text)
	if len(w.letters) == 0 || !w.view.ShowsText(op) {
		return
	}
	start = w.view.Point(start)
	w.raw(`<g transform="translate(`)
	w.numbers(pathDecimals, start.X, start.Y)
	w.raw(") scale(")
	w.numbers(factorDecimals, w.view.Length(style.Font.Unit()))
	if style.Vertical {
		w.raw(") rotate(-90")
	}
	w.raw(`)"`)
	w.color("fill", style.Color)
	w.raw(">")

	if style.Halo.A > 0 {
		rim := draw.Stroke{Color: style.Halo, Width: 2 * style.HaloWidth() / style.Font.Unit()}
		w.raw(`<g fill="none"`)
		w.style(draw.Color{}, rim)
		w.raw(">")
		w.useGlyphs(style.Halo, true)
		w.raw("</g>")
	}
	w.useGlyphs(style.Color, false)

	last := w.letters[len(w.letters)-1]
	w.raw(`<text fill-opacity="0"`)
	if draw.RunsRightToLeft(op.Text) {
		w.raw(` direction="rtl" text-anchor="end"`)
	}
	w.attribute("textLength", whole, float64(last.Offset+last.Advance))
	w.element(">", op.Text, "</text></g>\n")
}

// glyphID writes the name of a glyph. It is the same in every document, so that
// several can share a page.
func (w *writer) glyphID(glyph *fonts.Glyph) {
	const base = 36 // digits and letters, for short names
	w.raw("g")
	w.markup = strconv.AppendUint(w.markup, glyph.ID, base)
}

// useGlyphs places the glyphs of the present text, or of its halo, in a group of the
// colour c. defineGlyphs will define them.
func (w *writer) useGlyphs(c draw.Color, halo bool) {
	for _, letter := range w.letters {
		if letter.IsBlank() || halo && !letter.HasHalo() {
			continue
		}
		if !w.used[letter.Glyph] {
			w.used[letter.Glyph] = true
			w.glyphs = append(w.glyphs, letter.Glyph)
		}
		w.raw("<use")
		w.attribute("x", whole, float64(letter.Offset))
		if paint := letter.Paint(c); paint != c {
			w.color("fill", paint)
		}
		w.raw(` xlink:href="#`)
		w.glyphID(letter.Glyph)
		w.raw(`"/>`)
	}
}

func (w *writer) defineGlyphs() {
	w.raw("<defs>")
	defined := map[uint64]bool{} // Glyphs that differ only in colour have one ID.
	for _, glyph := range w.glyphs {
		if defined[glyph.ID] {
			continue
		}
		defined[glyph.ID] = true
		w.raw(`<path id="`)
		w.glyphID(glyph)
		w.raw(`" d="`)
		for _, contour := range glyph.Outline() {
			w.contour(contour)
		}
		w.raw("\"/>\n")
	}
	w.raw("</defs>")
}

// contour writes path data, each segment in its shortest relative form.
func (w *writer) contour(contour fonts.Contour) {
	from := contour.Start
	w.command("M", from.X, from.Y)
	for _, segment := range contour.Segments {
		step := segment.End.Sub(from)
		switch {
		case segment.Curved:
			control := segment.Control.Sub(from)
			w.command("q", control.X, control.Y, step.X, step.Y)
		case step == image.Point{}:
		case step.Y == 0:
			w.command("h", step.X)
		case step.X == 0:
			w.command("v", step.Y)
		default:
			w.command("l", step.X, step.Y)
		}
		from = segment.End
	}
	w.raw("z")
}

func (w *writer) command(name string, operands ...int) {
	w.raw(name)
	for _, operand := range operands {
		w.numbers(whole, float64(operand))
	}
}
