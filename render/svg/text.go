package svg

import (
	"strconv"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw"
)

// text writes a line in a group whose units are font units.
func (w *writer) text(op *draw.Op) {
	style := op.TextStyle
	var start draw.Point
	w.letters, start = style.Typeset(w.letters[:0], op.At, op.Text)
	start, unit := w.frame.Point(start), w.frame.Length(style.Font.Unit())
	if len(w.letters) == 0 || !w.frame.SeesText(op) {
		return
	}
	w.raw(`<g transform="translate(`)
	w.numbers(decimals, start.X, start.Y)
	w.raw(") scale(")
	w.numbers(6, unit)
	if style.Vertical {
		w.raw(") rotate(-90")
	}
	w.raw(`)"`)
	w.color("fill", style.Color)
	w.raw(">")
	if style.Halo.A > 0 {
		w.raw(`<g fill="none"`)
		w.style(draw.Color{}, draw.Stroke{Color: style.Halo, Width: 2 * style.HaloWidth() / style.Font.Unit()})
		w.raw(">")
		w.uses()
		w.raw("</g>")
	}
	w.uses()
	last := w.letters[len(w.letters)-1]
	w.raw(`<text fill-opacity="0"`)
	w.attribute("textLength", 0, float64(last.Offset+last.Advance))
	w.element(">", op.Text, "</text></g>\n")
}

// id writes the name of a glyph. It is the same in every document, so that
// several can share a page.
func (w *writer) id(g *fonts.Glyph) {
	w.buffer = strconv.AppendInt(append(w.buffer, 'g'), int64(g.ID), 36)
}

func (w *writer) uses() {
	for _, l := range w.letters {
		if l.Rune == ' ' {
			continue
		}
		if !w.used[l.Glyph] {
			w.used[l.Glyph], w.glyphs = true, append(w.glyphs, l.Glyph)
		}
		w.raw("<use")
		w.attribute("x", 0, float64(l.Offset))
		w.raw(` xlink:href="#`)
		w.id(l.Glyph)
		w.raw(`"/>`)
	}
}

func (w *writer) definitions() {
	w.raw("<defs>")
	var segments []fonts.Segment
	for _, g := range w.glyphs {
		w.raw(`<path id="`)
		w.id(g)
		w.raw(`" d="`)
		var pen, start draw.Point
		segments = g.Outline(segments[:0])
		for _, s := range segments {
			to, steps := start, make([]float64, 0, 6)
			for i := range s.Verb.Points() {
				to = draw.Pt(float64(s.X[i]), -float64(s.Y[i]))
				steps = append(steps, to.X-pen.X, to.Y-pen.Y)
			}
			command := "mlcz"[s.Verb]
			if s.Verb == fonts.Line && to.Y == pen.Y {
				command, steps = 'h', steps[:1]
			} else if s.Verb == fonts.Line && to.X == pen.X {
				command, steps = 'v', steps[1:]
			}
			w.buffer = append(w.buffer, command)
			w.numbers(0, steps...)
			if pen = to; s.Verb == fonts.Move {
				start = to
			}
		}
		w.raw("\"/>\n")
	}
	w.raw("</defs>")
}
