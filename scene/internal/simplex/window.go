package simplex

import (
	"cmp"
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
	const short, sliver = 0.25, 0.08 // as probabilities
	fromEdge := min(w[0].Max, w[1].Max, w[2].Max)
	return widest > 0 && (widest < short || fromEdge < sliver)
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

// zoomHead paints the legend at the top of a zoomed panel. It returns the room beneath,
// and the room beside the legend for the locator. A small panel has its legend at the
// foot, with the locator as one of its keys.
func (b *Diagram) zoomHead(l *draw.List, r draw.Rect) (rest, inset draw.Rect) {
	t := b.theme
	legend := plot.NewLegend(t, 0, b.legend()...)
	height, gap := max(legend.H, t.Pick(88, 58)), t.Pick(16, 6)
	if height > r.H*0.3 || legend.W+t.Pick(230, 135) > r.W {
		keys := b.legend()
		if !b.NoText {
			keys = append(keys, plot.Key{Text: "part of the triangle", Icon: b.smallLocator})
		}
		return t.PaintLegend(l, r, keys...), draw.Rect{}
	}
	legend.Draw(l, draw.Pt(r.Right()-legend.W, r.Y+(height-legend.H)/2))
	inset = draw.Rect{X: r.X, Y: r.Y, W: r.W - legend.W - gap, H: height}
	return r.Inset(0, height+t.Pick(20, 8), 0, 0), inset
}

// frameIn returns where the window lies on a triangle that fills a rectangle. Each side has at
// least some length.
func (b *Diagram) frameIn(whole draw.Rect, thinnest float64) draw.Rect {
	across, up := b.Window.axes()
	x, y := b.Window.axis(across, ""), b.Window.axis(up, "")
	frame := draw.Between(shareOf(whole, x.Min, y.Min), shareOf(whole, x.Max, y.Max))
	spare := draw.Pt(max(0, thinnest-frame.W), max(0, thinnest-frame.H)).Mul(0.5)
	return frame.Inset(-spare.X, -spare.Y, -spare.X, -spare.Y)
}

// shareOf returns the point that is some shares of the way across and up a rectangle.
func shareOf(r draw.Rect, x, y float64) draw.Point { return draw.Pt(r.X+x*r.W, r.Bottom()-y*r.H) }

func (b *Diagram) paintWhole(l *draw.List, whole draw.Rect) {
	style := draw.Style{Fill: b.theme.Wash, Stroke: b.theme.Line(b.theme.Muted, 1)}
	l.Polygon(style, shareOf(whole, 0, 0), shareOf(whole, 0, 1), shareOf(whole, 1, 0))
}

// smallLocator paints the whole triangle with the window on it, and no names.
func (b *Diagram) smallLocator(l *draw.List, r draw.Rect) {
	const thinnest = 3
	b.paintWhole(l, r)
	l.Box(draw.Style{Fill: b.theme.Ink}, b.frameIn(r, thinnest), 0)
}

// locator paints the whole triangle small, the same way round as the chart, with its corners
// named. The window is framed on it, and a beam widens from that frame to the chart.
func (b *Diagram) locator(l *draw.List, r draw.Rect, across, up int) {
	const (
		thinnest = 6   // the least side of the frame
		gap      = 5   // between a corner and its name
		widest   = 2.4 // the triangle's most width, by its height
	)
	if r.W == 0 {
		return
	}
	t, origin := b.theme, 3-across-up // the three indices add up to 3
	names := plot.FitDistinct(t.Small, 0.38*r.W, b.Names)
	whole := r.Inset(t.Small.Width(names[origin])+gap,
		t.Small.Size/2, t.Small.Width(names[across])+gap, thinnest)
	whole.W = min(whole.W, widest*whole.H)
	at := func(x, y float64) draw.Point { return shareOf(whole, x, y) }

	frame := b.frameIn(whole, thinnest)
	beam := []draw.Point{
		{X: b.Area.X, Y: b.Area.Y}, {X: frame.X, Y: frame.Bottom()},
		{X: frame.Right(), Y: frame.Bottom()}, {X: b.Area.Right(), Y: b.Area.Y},
	}
	b.paintWhole(l, whole)
	l.Polygon(draw.Style{Fill: t.Rule.Fade(0.3)}, beam...)
	l.Line(t.Line(t.Rule, 1), beam...)
	l.Box(draw.Style{Fill: t.Tint, Stroke: t.Line(t.Ink, 1.4)}, frame, 0)

	lift := t.Small.Size / 4 // keeps the lower names off the beam
	l.Text(t.Fine(draw.Left), at(0, 1).Add(draw.Pt(4.5*gap, 0)), names[up])
	l.Text(t.Fine(draw.Right), at(0, 0).Sub(draw.Pt(gap, lift)), names[origin])
	l.Text(t.Fine(draw.Left), at(1, 0).Add(draw.Pt(gap, -lift)), names[across])
	const title = "the whole triangle"
	if start := at(0.62, 0.55); !t.Compact && start.X+t.Small.Width(title) < r.Right() {
		l.Text(t.Quiet(draw.Left), start, title)
	}
}
