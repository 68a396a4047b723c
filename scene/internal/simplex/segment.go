package simplex

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// segment lays out the simplex of two outcomes, or the point that is the
// simplex of one.
func (b *Diagram) segment(f *panel.Frame, r draw.Rect) {
	t, l := b.theme, &f.Back
	r = t.PaintLegend(l, r, b.legend()...)
	b.Area = r
	b.Labels.Reset(t, r)
	line := t.Name.Size * 1.5
	y, margin := r.Centre().Y, t.Pick(16, 10)
	if b.SegmentAtTop {
		y = r.Y + min(3.6*line, r.H/2)
	}
	if len(b.Family.Prior()) == 1 {
		b.corners = []draw.Point{{X: r.Centre().X, Y: y}}
		name := plot.First(t.Name, r.W, "the only outcome: "+b.cornerName(0)[0], b.Names[0])
		above := draw.Pt(r.Centre().X, y-2.2*line)
		b.NameBoxes[0] = b.Labels.Text(l, t.Strong(draw.Centre), above, name)
		return
	}
	b.corners = []draw.Point{{X: r.X + margin, Y: y}, {X: max(r.Right()-margin, r.X+margin+1), Y: y}}
	track := draw.Rect{X: b.corners[0].X, Y: y - 6, W: b.corners[1].X - b.corners[0].X, H: 12}
	l.Box(draw.Style{Fill: t.Tint}, track.Inset(-6, 0, -6, 0), 6)
	b.Labels.Block(track.Grow(1))
	top := max(r.Y+line/2, y-3.1*line)
	for i, corner := range b.corners {
		name := plot.First(t.Name, r.W/2-8, b.cornerName(i)...)
		style, at := t.Strong(draw.Left), draw.Pt(r.X, top)
		if i == 1 {
			style, at = t.Strong(draw.Right), draw.Pt(r.Right(), top)
		}
		b.NameBoxes[i] = b.Labels.Text(l, style, at, name)
		post := []draw.Point{{X: corner.X, Y: top + 0.85*line}, {X: corner.X, Y: y + 6}}
		l.Line(t.Line(t.Ink, 1.2), post...)
		b.Labels.Avoid(plot.Firm, post...)
	}
}
