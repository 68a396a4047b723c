package pdf

import (
	"image"
	"slices"
	"strings"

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
	transform := geom.NewGlyphTransform(start, size, style.Vertical)
	if rim.Width > 0 {
		pg.setPen(rim)
		pg.strokeLetters(letters, transform)
	}
	if style.Color.A == 0 {
		return
	}

	// What other fonts have drawn is filled as shapes, since a browser gives no font to embed.
	for _, letter := range letters {
		if isShape(letter) {
			pg.setColor(letter.Paint(style.Color))
			pg.addOutline(letter, transform)
			pg.doc.DrawPath(filled)
		}
	}
	letters = slices.DeleteFunc(letters, isShape)

	pg.setColor(style.Color)
	pg.setFont(style.Font.Face(), size, letters)
	if style.Vertical {
		pg.doc.TransformBegin()
		defer pg.doc.TransformEnd()
		pg.doc.TransformRotate(90, start.X, start.Y)
	}
	for len(letters) > 0 {
		n := unkernedLength(letters)
		at := start.Add(draw.Pt(float64(letters[0].Offset)*size/fonts.Em, 0))
		if letters[0].Phrase != "" {
			pg.writePhrase(letters[0], style.Font.Face(), at, size)
		} else {
			pg.doc.Text(at.X, at.Y, textOf(letters[:n]))
		}
		letters = letters[n:]
	}
}

// isShape reports whether a letter is a part of a phrase's drawing.
func isShape(letter draw.Letter) bool { return letter.Rune == 0 && letter.Phrase == "" }

func textOf(letters []draw.Letter) string {
	var text strings.Builder
	for _, letter := range letters {
		if letter.Phrase != "" {
			text.WriteString(letter.Phrase)
		} else {
			text.WriteRune(letter.Rune)
		}
	}
	return text.String()
}

// unkernedLength returns how many letters come before the first kerned one.
// fpdf does not kern, so a line is written in such pieces, each at its own place.
// A phrase is a piece by itself.
func unkernedLength(letters []draw.Letter) int {
	n := 1
	for ; n < len(letters); n++ {
		last, next := letters[n-1], letters[n]
		if last.Phrase != "" || next.Phrase != "" || next.Offset != last.Offset+last.Advance {
			break
		}
	}
	return n
}

// strokeLetters strokes the outlines of letters as one path.
func (pg *page) strokeLetters(letters []draw.Letter, transform geom.GlyphTransform) {
	for _, letter := range letters {
		if letter.HasHalo() {
			pg.addOutline(letter, transform)
		}
	}
	pg.doc.DrawPath(stroked)
}

// addOutline adds a letter to the present path.
func (pg *page) addOutline(letter draw.Letter, transform geom.GlyphTransform) {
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

// quadraticCurve continues the path with the equal cubic curve, since PDF has only those.
func (pg *page) quadraticCurve(from, control, to draw.Point) {
	first, second := from.Lerp(control, 2.0/3), to.Lerp(control, 2.0/3)
	pg.doc.CurveBezierCubicTo(first.X, first.Y, second.X, second.Y, to.X, to.Y)
}
