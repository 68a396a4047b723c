package plot

import "github.com/infotrail/infotrail/scene/draw"

// Token returns the look of a prize, or of a penalty if it is negative.
func (t *Theme) Token(prize float64) Token {
	if prize < 0 {
		return t.Penalty
	}
	return t.Prize
}

// DrawPrize paints a prize as a disc, or a penalty as a diamond, with its value on
// it if there is room.
func (t *Theme) DrawPrize(l *draw.List, at draw.Point, prize, radius, opacity float64) {
	const leastWithRim = 6.5
	look, shape := t.Token(prize), draw.Circle
	if prize < 0 {
		shape = draw.Diamond
	}
	style := draw.Style{Fill: look.Fill.Fade(opacity)}
	if radius > leastWithRim {
		style.Stroke = t.Line(look.Rim.Fade(opacity), 1.2)
	}
	l.Marker(style, shape, radius, at)
	font := t.Small.Bolder()
	if opacity < 1 || radius <= 0.62*font.Size {
		return
	}
	if text := Number(prize, 3); font.Width(text) < 1.75*radius {
		l.Text(draw.TextStyle{Font: font, Color: look.Ink, Align: draw.Centre}, at, text)
	}
}
