package plot

import "github.com/infotrail/infotrail/scene/draw"

// Key explains one mark. It shows whichever of Fill, Stroke, Mark and Icon are set.
type Key struct {
	Text   string
	Fill   draw.Color
	Stroke draw.Stroke
	Mark   Mark
	Icon   func(l *draw.List, r draw.Rect) // paints a small figure, in twice the room of a mark
	Hidden bool                            // it keeps its room, so that hiding a mark moves nothing
}

// Legend is keys that flow into as many lines as a width needs.
type Legend struct {
	W, H float64 // the room that it takes

	theme   *Theme
	keys    []Key
	offsets []draw.Point
}

// NewLegend lays out the keys in lines of up to width. A width of 0 stacks them.
func NewLegend(t *Theme, width float64, keys ...Key) Legend {
	g := Legend{theme: t}
	var at draw.Point
	line := t.Small.Size * 1.5
	for _, key := range keys {
		if width > 0 {
			key.Text = t.Small.Fit(key.Text, width-g.indent(&key))
		}
		w := g.indent(&key) + t.Small.Width(key.Text)
		if at.X > 0 && at.X+w > width {
			at = draw.Pt(0, at.Y+line)
		}
		g.keys = append(g.keys, key)
		g.offsets = append(g.offsets, at)
		g.W = max(g.W, at.X+w)
		g.H = at.Y + line
		at.X += w + t.Pick(16, 9)
	}
	return g
}

// indent returns how far a key's text is from its start.
func (g *Legend) indent(key *Key) float64 {
	indent := g.theme.Pick(24, 18)
	if key.Icon != nil {
		return 2 * indent
	}
	return indent
}

// Draw paints the legend with its top left corner at p.
func (g *Legend) Draw(l *draw.List, p draw.Point) {
	t := g.theme
	for i, key := range g.keys {
		if key.Hidden {
			continue
		}
		at := p.Add(g.offsets[i]).Add(draw.Pt(0, t.Small.Size*0.75))
		w := g.indent(&key) - 6
		if key.Icon != nil {
			height := 1.2 * t.Small.Size
			key.Icon(l, draw.Rect{X: at.X + 1, Y: at.Y - height/2, W: w - 2, H: height})
		}
		if key.Fill.A > 0 {
			l.Box(draw.Style{Fill: key.Fill}, draw.Rect{X: at.X + 1, Y: at.Y - 5, W: w - 2, H: 10}, 2)
		}
		if key.Stroke.Width > 0 {
			l.Line(key.Stroke, at.Add(draw.Pt(1, 0)), at.Add(draw.Pt(w-1, 0)))
		}
		key.Mark.Sized(min(key.Mark.Radius, t.Pick(5.5, 4.5))).Draw(l, at.Add(draw.Pt(w/2, 0)))
		l.Text(t.Quiet(draw.Left), at.Add(draw.Pt(g.indent(&key), 0)), key.Text)
	}
}

// PaintLegend paints the keys along the bottom of a panel and returns the room left above.
func (t *Theme) PaintLegend(l *draw.List, panel draw.Rect, keys ...Key) draw.Rect {
	g := NewLegend(t, panel.W, keys...)
	if g.H > panel.H/2 {
		return panel
	}
	g.Draw(l, draw.Pt(panel.X+(panel.W-g.W)/2, panel.Bottom()-g.H))
	return panel.Inset(0, 0, 0, g.H+2)
}
