package experiment

import (
	"cmp"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

func nameFont(t *plot.Theme) draw.Font { return draw.Font{Size: t.Text.Size, Bold: true} }

// nameIndent is the room before a name, for its leader and its marker.
func nameIndent(t *plot.Theme) float64 { return t.Pick(24, 17) }

// gutter returns the width that the names need to the right of a chart.
func (v *View) gutter(t *plot.Theme) (width float64) {
	for _, name := range v.names {
		width = max(width, nameFont(t).Width(name))
	}
	return width + nameIndent(t) - 4
}

// namesFit reports whether charts of this size can name the agents directly.
func (v *View) namesFit(t *plot.Theme, tile draw.Rect, all []series) bool {
	n := float64(len(v.names))
	return !slices.ContainsFunc(all, func(s series) bool {
		if s.across == agents {
			return v.crowded(t, (tile.W-t.Pick(70, 56))/n)
		}
		return v.gutter(t) > 0.3*tile.W || n*t.Text.Size*1.3 > tile.H-t.Pick(75, 55)
	})
}

// crowded reports whether any two neighbouring names would touch, set a pitch apart.
func (v *View) crowded(t *plot.Theme, pitch float64) bool {
	for i, name := range v.names[1:] {
		if (t.Small.Width(v.names[i])+t.Small.Width(name))/2+8 > pitch {
			return true
		}
	}
	return t.Small.Width(v.names[len(v.names)-1]) > pitch+12
}

// drawNames sets each agent's name by the end of its line, as near to level
// with it as the others allow.
func (c *figureChart) drawNames(f *panel.Frame) {
	t, l, area := f.Theme, &f.Back, c.plot.Area
	ends, order := make([]draw.Point, len(c.names)), make([]int, len(c.names))
	for a := range ends {
		ends[a], order[a] = draw.Pt(area.Right(), area.Centre().Y), a
		if path := c.path(a); len(path) == len(c.columns) {
			ends[a] = path[len(path)-1]
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(ends[a].Y, ends[b].Y) })
	ys := make([]float64, len(order))
	for i, a := range order {
		ys[i] = ends[a].Y
	}
	separate(ys, t.Text.Size*1.3, area.Y, area.Bottom()-t.Text.Size/2)
	for i, a := range order {
		at, mark := draw.Pt(area.Right()+nameIndent(t), ys[i]), t.Agent(a)
		mark = mark.Sized(mark.Radius * 0.7)
		mark.Draw(l, at.Sub(draw.Pt(mark.Radius+4, 0)))
		l.Text(draw.TextStyle{Font: nameFont(t), Color: t.Ink}, at, c.names[a])
	}
}

// separate moves rising positions at least gap apart, within lo and hi, by the
// least sum of squares. That is an isotonic regression of ys[i] − i·gap.
func separate(ys []float64, gap, lo, hi float64) {
	for i := range ys {
		ys[i] -= float64(i) * gap
		from, sum := i, ys[i]
		for from > 0 && ys[from-1] > sum/float64(i-from+1) {
			from--
			sum += ys[from]
		}
		for k := from; k <= i; k++ {
			ys[k] = sum / float64(i-from+1)
		}
	}
	for i := range ys {
		ys[i] = max(min(ys[i], hi-float64(len(ys)-1)*gap), lo) + float64(i)*gap
	}
}
