package widget

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// UtilityColor marks utility in every panel.
func UtilityColor(t *plot.Theme) draw.Color { return t.Colors[0] }

// InfoColor marks information in every panel.
func InfoColor(t *plot.Theme) draw.Color { return t.Colors[2] }

// FreeColor marks the free measure in every panel.
func FreeColor(t *plot.Theme) draw.Color { return t.Colors[1] }

// FreeMark returns the marker of the free measure.
func FreeMark(t *plot.Theme) plot.Mark {
	style := draw.Style{Fill: FreeColor(t), Stroke: t.Line(t.Paper, 1.2)}
	return plot.Mark{Shape: draw.Diamond, Style: style, Radius: t.Pick(7, 5.2)}
}

// OptimumMark returns the marker of the optimum.
func OptimumMark(t *plot.Theme) plot.Mark {
	mark := t.Ring(t.Ink).Sized(t.Pick(6, 4.5))
	mark.Style.Stroke = t.Line(t.Ink, 2.4)
	return mark
}

// HandleLabel keeps other labels off the drag handle at p. It returns the handle's
// own label, which the caller still has to place.
func HandleLabel(
	f *panel.Frame, labels *plot.Labels, p draw.Point, name string, toward draw.Point,
) plot.Label {
	t := f.Theme
	labels.AvoidHandle(p)
	style := t.Strong(draw.Left)
	style.Halo = t.Paper.Fade(0.6)
	return plot.Label{
		Text: name, Style: style, Near: []draw.Point{p}, Gap: t.Pick(15, 11), Toward: toward, Far: true,
	}
}

// Note returns the small label of a line or a mark, beside one of some points.
func Note(t *plot.Theme, text string, toward draw.Point, near ...draw.Point) plot.Label {
	return plot.Label{Text: text, Style: NoteStyle(t), Near: near, Gap: 6, Toward: toward, Minor: true}
}

// NoteStyle returns the style of a [Note], whose halo keeps lines off its letters.
func NoteStyle(t *plot.Theme) draw.TextStyle {
	return draw.TextStyle{Font: t.Small, Color: t.Ink, Halo: t.Paper.Fade(0.6)}
}

// QuietNote returns a [Note] in the muted colour, for what is only there for reference.
func QuietNote(t *plot.Theme, text string, toward draw.Point, near ...draw.Point) plot.Label {
	label := Note(t, text, toward, near...)
	label.Style = t.Quiet(draw.Left)
	return label
}

// Arrow paints an arrow that ends at tip.
func Arrow(l *draw.List, stroke draw.Stroke, from, tip draw.Point) {
	whole := tip.Sub(from)
	head := whole.Unit().Mul(min(5+2.4*stroke.Width, whole.Len()))
	if head.Len() > 1 {
		base, wing := tip.Sub(head), head.Perpendicular().Mul(0.45)
		l.Line(stroke, from, base)
		l.Polygon(draw.Style{Fill: stroke.Color}, tip, base.Add(wing), base.Sub(wing))
	}
}

// Bar paints a bar from one fraction of r's width to another.
func Bar(l *draw.List, style draw.Style, r draw.Rect, from, to float64) {
	left := min(max(min(from, to), 0), 1)
	right := min(max(from, to, 0), 1)
	l.Box(style, draw.Rect{X: r.X + left*r.W, Y: r.Y, W: (right - left) * r.W, H: r.H}, 2)
}
