package plot

import "github.com/infotrail/infotrail/scene/draw"

// Tooltip paints a small table beside the point near, within bounds. The first
// column is set to the left, and the others to the right.
func (t *Theme) Tooltip(
	l *draw.List, bounds draw.Rect, near draw.Point, title string, rows ...[]string,
) {
	const padding, gap = 9, 14
	widths := columnWidths(t.Text, rows)
	width := -float64(gap)
	for _, w := range widths {
		width += w + gap
	}
	title = t.Name.Fit(title, bounds.W-2*padding)
	width = max(width, t.Name.Width(title)) + 2*padding
	line := t.Text.Size * 1.4
	box := besidePointer(bounds, near, width, line*float64(len(rows)+1)+1.4*padding)

	shadow := draw.Style{Fill: draw.Color{A: 18}}
	l.Box(shadow, box.Inset(-1, 1, -1, -3), 8)
	l.Box(draw.Style{Fill: t.Paper, Stroke: t.Line(t.Rule, 1)}, box, 7)
	y := box.Y + 0.7*padding + line/2
	l.Text(t.Strong(draw.Left), draw.Pt(box.X+padding, y), title)
	for _, row := range rows {
		y += line
		l.Text(draw.TextStyle{Font: t.Text, Color: t.Muted}, draw.Pt(box.X+padding, y), row[0])
		x := box.Right() - padding
		for i := len(widths) - 1; i > 0; i-- {
			if i < len(row) {
				l.Text(t.Plain(draw.Right), draw.Pt(x, y), row[i])
			}
			x -= widths[i] + gap
		}
	}
}

// columnWidths returns the width of the longest text in each column.
func columnWidths(font draw.Font, rows [][]string) (widths []float64) {
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], font.Width(cell))
		}
	}
	return widths
}

// besidePointer returns a box below and to the right of the pointer, or on the
// other side of it where that would leave the bounds.
func besidePointer(bounds draw.Rect, pointer draw.Point, width, height float64) draw.Rect {
	const offset = 16
	box := draw.Rect{X: pointer.X + offset, Y: pointer.Y + offset, W: width, H: height}
	if box.Right() > bounds.Right() {
		box.X = max(pointer.X-offset-width, bounds.X)
	}
	if box.Bottom() > bounds.Bottom() {
		box.Y = max(pointer.Y-offset-height, bounds.Y)
	}
	return box
}

// AgentRows returns a tooltip's rows on some agents: each one's name, and then its cells.
// An agent without any cells has no row.
func (t *Theme) AgentRows(names []string, cells func(agent int) []string) (rows [][]string) {
	const widestName = 120
	for agent, name := range FitDistinct(t.Text, widestName, names) {
		if own := cells(agent); own != nil {
			rows = append(rows, append([]string{name}, own...))
		}
	}
	return rows
}
