package pdf

import (
	"encoding/hex"
	"image"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/scene/draw"
)

func (pg *page) text(op *draw.Op) {
	style := op.TextStyle
	letters, start := style.Typeset(nil, op.At, op.Text)
	if len(letters) == 0 || !pg.view.ShowsText(op) {
		return
	}
	start = pg.view.Point(start)
	size := pg.view.Length(style.Font.Size)

	// The halo is a path, so that a search finds the text only once.
	rim := pg.view.Pen(draw.Stroke{Color: style.Halo, Width: 2 * style.HaloWidth()})
	if rim.Width > 0 {
		pg.setPen(rim)
		pg.strokeLetters(letters, geom.NewGlyphTransform(start, size, style.Vertical))
	}
	if style.Color.A == 0 {
		return
	}

	pg.setColor(style.Color)
	pg.setFont(style.Font.Face(), size, letters)
	if style.Vertical {
		pg.doc.TransformBegin()
		defer pg.doc.TransformEnd()
		pg.doc.TransformRotate(90, start.X, start.Y)
	}
	for len(letters) > 0 {
		n := unkernedLength(letters)
		offset := float64(letters[0].Offset) * size / fonts.Em
		pg.writeLetters(letters[:n], start.X+offset, start.Y)
		letters = letters[n:]
	}
}

// unkernedLength returns how many letters come before the first kerned one.
// fpdf does not kern, so a line is written in such pieces, each at its own place.
func unkernedLength(letters []draw.Letter) int {
	n := 1
	for n < len(letters) && letters[n].Offset == letters[n-1].Offset+letters[n-1].Advance {
		n++
	}
	return n
}

// writeLetters writes letters from a point on their baseline.
//
// fpdf gives a rune 16 bits, so it cannot write one such as an emoji. The font
// has none of those, and so any other missing rune looks the same. The true text
// is then stated beside it, for searching and copying.
func (pg *page) writeLetters(letters []draw.Letter, x, y float64) {
	var meant, written strings.Builder
	for _, letter := range letters {
		meant.WriteRune(letter.Rune)
		if utf16.RuneLen(letter.Rune) == 1 {
			written.WriteRune(letter.Rune)
		} else {
			written.WriteRune(unicode.ReplacementChar)
		}
	}
	if meant.String() != written.String() {
		actual := hex.EncodeToString([]byte(textString(meant.String())))
		pg.doc.RawWriteStr("/Span <</ActualText <" + actual + ">>> BDC")
		defer pg.doc.RawWriteStr("EMC")
	}
	pg.doc.Text(x, y, written.String())
}

// strokeLetters strokes the outlines of letters as one path.
func (pg *page) strokeLetters(letters []draw.Letter, transform geom.GlyphTransform) {
	for _, letter := range letters {
		place := func(p image.Point) draw.Point {
			return transform.Apply(p.Add(image.Pt(letter.Offset, 0)))
		}
		for _, contour := range letter.Outline() {
			from := place(contour.Start)
			pg.doc.MoveTo(from.X, from.Y)
			for _, segment := range contour.Segments {
				to := place(segment.End)
				if segment.Curved {
					pg.quadraticCurve(from, place(segment.Control), to)
				} else {
					pg.doc.LineTo(to.X, to.Y)
				}
				from = to
			}
			pg.doc.ClosePath()
		}
	}
	pg.doc.DrawPath(stroked)
}

// quadraticCurve continues the path with the equal cubic curve, since PDF has only those.
func (pg *page) quadraticCurve(from, control, to draw.Point) {
	first, second := from.Lerp(control, 2.0/3), to.Lerp(control, 2.0/3)
	pg.doc.CurveBezierCubicTo(first.X, first.Y, second.X, second.Y, to.X, to.Y)
}
