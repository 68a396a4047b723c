package plot

import "github.com/infotrail/infotrail/scene/draw"

// ButtonSize returns the box, at the origin, of a button large enough to touch.
func (t *Theme) ButtonSize(label string) draw.Rect {
	const side = 24
	return draw.Rect{W: max(side, t.Small.Width(label)+t.Pick(18, 12)), H: side}
}

// Button paints a button in r.
func (t *Theme) Button(l *draw.List, r draw.Rect, label string) {
	l.Box(draw.Style{Fill: t.Paper, Stroke: t.Line(t.Rule, 1)}, r.Grow(-1), 6)
	l.Text(t.Fine(draw.Centre), r.Centre(), label)
}
