package plot

import "github.com/infotrail/infotrail/scene/draw"

// Tooltip paints a small table beside the point near, within bounds. The first
// column is set to the left, and the others to the right.
func (t *Theme) Tooltip(l *draw.List, bounds draw.Rect, near draw.Point, title string, rows ...[]string) {
	const pad, gap, offset = 9, 14, 16
	var widths []float64
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], t.Text.Width(cell))
		}
	}
	table := -float64(gap)
	for _, w := range widths {
		table += w + gap
	}
	title = t.Name.Fit(title, bounds.W-2*pad)
	line := t.Text.Size * 1.4
	box := draw.Rect{X: near.X + offset, Y: near.Y + offset, W: max(table, t.Name.Width(title)) + 2*pad, H: line*float64(len(rows)+1) + 1.4*pad}
	if box.Right() > bounds.Right() {
		box.X = near.X - offset - box.W
	}
	if box.Bottom() > bounds.Bottom() {
		box.Y = near.Y - offset - box.H
	}
	box.X, box.Y = max(box.X, bounds.X), max(box.Y, bounds.Y)

	l.Box(draw.Style{Fill: draw.Color{A: 18}}, draw.Rect{X: box.X - 1, Y: box.Y + 1, W: box.W + 2, H: box.H + 2}, 8)
	l.Box(draw.Style{Fill: t.Paper, Stroke: t.Line(t.Rule, 1)}, box, 7)
	y := box.Y + 0.7*pad + line/2
	l.Text(t.Strong(draw.Left), draw.Pt(box.X+pad, y), title)
	for _, row := range rows {
		y += line
		l.Text(draw.TextStyle{Font: t.Text, Color: t.Muted}, draw.Pt(box.X+pad, y), row[0])
		x := box.Right() - pad
		for i := len(widths) - 1; i > 0; i-- {
			if i < len(row) {
				l.Text(t.Plain(draw.Right), draw.Pt(x, y), row[i])
			}
			x -= widths[i] + gap
		}
	}
}
