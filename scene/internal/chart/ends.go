package chart

import (
	"slices"
	"sort"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/xslices"
)

// EndLabel names a line in the gutter to the right of its chart.
type EndLabel struct {
	Text  string
	Mark  plot.Mark
	Value float64 // of Y, where the line ends
}

func endFont(t *plot.Theme) draw.Font { return draw.Font{Size: t.Text.Size, Bold: true} }

// endIndent returns the room before a name, which holds its marker.
func endIndent(t *plot.Theme) float64 { return t.Pick(24, 17) }

// endPitch returns the least distance from one name to the next.
func endPitch(t *plot.Theme) float64 { return t.Text.Size * 1.3 }

// Gutter returns the width that some names need as end labels, and the least
// height of a chart that has them.
func Gutter(t *plot.Theme, names []string) (width, height float64) {
	const margin = 4 // that a chart leaves on its right in any case
	axes := 2*textLine(t) + t.Text.Size
	width = plot.Widest(endFont(t), names...) + endIndent(t) - margin
	return width, float64(len(names))*endPitch(t) + axes
}

// EndLabels sets each name as near to level with its value as the others allow.
// It cuts names that would reach beyond right.
func (c *Chart) EndLabels(right float64, labels ...EndLabel) {
	c.EndLabelsAt(c.list(), c.X.Max, right, labels...)
}

// EndLabelsAt is EndLabels for lines that end at a value of X, painted into any list.
func (c *Chart) EndLabelsAt(l *draw.List, x, right float64, labels ...EndLabel) {
	const markScale, markGap = 0.7, 4
	t := c.frame.Theme
	labels = slices.Clone(labels)
	sort.SliceStable(labels, func(i, j int) bool { return labels[i].Value > labels[j].Value })
	names := xslices.Map(labels, func(label EndLabel) string { return label.Text })
	ys := xslices.Map(labels, func(label EndLabel) float64 { return c.At(c.X.Max, label.Value).Y })
	separate(ys, endPitch(t), c.Area.Y, c.Area.Bottom()-0.75*t.Text.Size)

	left, room := c.At(x, c.Y.Min).X+endIndent(t), right-c.Area.Right()-endIndent(t)
	style := draw.TextStyle{Font: endFont(t), Color: t.Ink}
	for i, name := range plot.FitDistinct(style.Font, room, names) {
		mark := labels[i].Mark.Sized(labels[i].Mark.Radius * markScale)
		mark.Draw(l, draw.Pt(left-markGap-mark.Radius, ys[i]))
		l.Text(style, draw.Pt(left, ys[i]), name)
	}
}

// separate moves rising positions at least gap apart, within lo and hi, by the
// least sum of squares. With the gaps taken out the positions only have to rise, so
// each run of them that falls is replaced by its mean (an isotonic regression).
func separate(ys []float64, gap, lo, hi float64) {
	for i := range ys {
		ys[i] -= float64(i) * gap
		first := i
		sum := ys[i]
		for first > 0 && ys[first-1] > sum/float64(i-first+1) {
			first--
			sum += ys[first]
		}
		for k := first; k <= i; k++ {
			ys[k] = sum / float64(i-first+1)
		}
	}
	hi -= float64(len(ys)-1) * gap
	for i := range ys {
		ys[i] = max(lo, min(ys[i], hi)) + float64(i)*gap
	}
}
