package simplex

import (
	"cmp"
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model"
)

// Window is a part of a triangle: a range of each outcome's probability.
type Window [3]model.Range

// Hold widens the window to hold a measure.
func (w *Window) Hold(measure []float64) {
	for i := range w {
		w[i].Hold(measure[i])
	}
}

// Small reports whether what the window holds would be hard to read on the
// whole triangle: short every way, or a sliver along an edge.
func (w *Window) Small() bool {
	widest := max(w[0].Span(), w[1].Span(), w[2].Span())
	return widest > 0 && (widest < 0.25 || min(w[0].Max, w[1].Max, w[2].Max) < 0.08)
}

// axes returns the outcomes whose shares go across and up. The one that moves
// least goes up, so that a sliver fills the chart.
func (w *Window) axes() (across, up int) {
	bySpan := func(i, j int) int { return cmp.Compare(w[i].Span(), w[j].Span()) }
	up = slices.MinFunc([]int{2, 1, 0}, bySpan)
	if up == 2 {
		return 1, up
	}
	return 2, up
}

// axis returns the axis of an outcome's share, with a margin.
func (w *Window) axis(i int, name string) chart.Axis {
	margin := max(0.12*w[i].Span(), 1e-4)
	return chart.Axis{
		Min: max(0, w[i].Min-margin), Max: min(1, w[i].Max+margin),
		Label: "share of " + name, Percent: true,
	}
}

// zoomFoot paints the legend at the foot of a zoomed panel. It returns the room
// above, and the room beside the legend for the locator.
func (b *Board) zoomFoot(l *draw.List, r draw.Rect) (rest, inset draw.Rect) {
	t := b.theme
	keys := slices.Insert(b.legend(), 0, plot.Key{Text: "the part shown above", Fill: t.Ink})
	legend := plot.NewLegend(t, 0, keys...)
	height := max(legend.H, t.Pick(84, 60))
	if height > r.H*0.4 || legend.W+t.Pick(150, 100) > r.W {
		return t.Foot(l, r, b.legend()...), draw.Rect{}
	}
	foot := r.Inset(0, r.H-height, 0, 0)
	inset = foot.Inset(0, 0, legend.W+t.Pick(24, 6), 0)
	width := min(inset.W, t.Pick(250, 170))
	inset.X, inset.W = inset.X+(inset.W-width)/2, width
	legend.Draw(l, draw.Pt(inset.Right()+t.Pick(24, 6), foot.Y+(height-legend.H)/2))
	return r.Inset(0, 0, 0, height+t.Pick(4, 0)), inset
}

// locator paints the whole triangle small, with its corners named and the
// window marked on it.
func (b *Board) locator(l *draw.List, r draw.Rect) {
	if r.W == 0 {
		return
	}
	t := b.theme
	line := t.Small.Size * 1.3
	whole := Board{corners: fitTriangle(r.Inset(0, line, 0, line))}
	l.Polygon(draw.Style{Fill: t.Wash, Stroke: t.Line(t.Muted, 1)}, whole.corners...)
	var window []draw.Point
	for _, p := range plot.ClipPolygon(b.Area, b.corners) {
		window = append(window, whole.At(b.barycentric(p)))
	}
	l.Polygon(draw.Style{Fill: t.Ink, Stroke: t.Line(t.Ink, 2)}, window...)
	for i, corner := range whole.corners {
		name := t.Small.Fit(b.Names[i], r.W/2-4)
		at, half := corner.Add(draw.Pt(0, line*0.6)), t.Small.Width(name)/2
		if i == 1 {
			at.Y = corner.Y - line/2
		} else {
			// The lower names keep apart from each other, and within r.
			fromCentre := min(max(math.Abs(corner.X-r.Centre().X), half+4), r.W/2-half)
			at.X = r.Centre().X + math.Copysign(fromCentre, corner.X-r.Centre().X)
		}
		l.Text(t.Fine(draw.Centre), at, name)
	}
}
