package simplex

import (
	"cmp"
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// Bars draws measures on more outcomes than a diagram can, each in a row of its
// own, with a bar for each outcome. Where outcomes outnumber the pixels,
// neighbours share a bar.
type Bars struct {
	OutcomeAxis
	Rows []*chart.Chart

	outcomes int
	perBar   int // outcomes
	sums     []float64
	outline  []draw.Point
}

// OutcomeAxis words the axis of the outcomes. Its zero value gives their utilities.
type OutcomeAxis struct {
	Label string
	Tick  func(utility float64) string
}

// PerBar returns how many outcomes share a bar in a panel of the given width.
func PerBar(outcomes int, width float64) int {
	const narrowest, mostBars = 2.5, 160
	bars := max(1, min(width/narrowest, mostBars))
	return int(math.Ceil(float64(outcomes) / bars))
}

// Tallest returns the height of a measure's tallest bar.
func Tallest(measure []float64, perBar int) float64 {
	var tallest float64
	for _, sum := range gather(nil, measure, perBar) {
		tallest = max(tallest, sum)
	}
	return tallest
}

// gather fills sums with the mass of each bar.
func gather(sums, measure []float64, perBar int) []float64 {
	bars := (len(measure) + perBar - 1) / perBar
	sums = append(sums[:0], make([]float64, bars)...)
	for i, mass := range measure {
		sums[i/perBar] += mass
	}
	return sums
}

// Layout paints the axes of some rows that reach the probability top, over
// outcomes labelled by their utilities.
func (b *Bars) Layout(f *panel.Frame, r draw.Rect, utility []float64, rows int, top float64) {
	t := f.Theme
	b.perBar = PerBar(len(utility), r.W)
	b.outcomes = len(utility)
	x, groups := b.outcomeAxis(utility)
	step := chart.RoundStep(max(top, 1e-6) / 4)
	top = min(1, step*math.Ceil(top/step))
	y := chart.Axis{Max: top, Percent: true}
	if rows > 1 {
		y.Ticks = []chart.Tick{{Value: 0, Text: "0"}, {Value: top, Text: plot.Percent(top)}}
	}
	whole := chart.New(f, r, x, y)
	hasBands := 2*len(groups) <= int(x.Max) // they set the groups apart, if those are wide
	b.Rows = b.Rows[:0]
	for i, area := range plot.Rows(whole.Area, t.Small.Size*1.25, plot.Equal(rows)...) {
		row := whole.Row(area, i == rows-1)
		for k := 1; k < len(groups) && hasBands; k += 2 {
			band := draw.Between(row.At(groups[k].from, top), row.At(groups[k].to, 0))
			f.Back.Box(draw.Style{Fill: t.Wash}, band, 0)
		}
		row.PaintAxes()
		b.Rows = append(b.Rows, row)
	}
}

// group is the stretch of the X axis that some outcomes of equal utility take.
type group struct{ from, to float64 }

// outcomeAxis returns an axis that counts the bars, with a tick under each group.
func (b *Bars) outcomeAxis(utility []float64) (x chart.Axis, groups []group) {
	const mostGroups = 64
	bars := (b.outcomes + b.perBar - 1) / b.perBar
	x = chart.Axis{Max: float64(bars), Label: cmp.Or(b.Label, "utility of the outcome")}
	span := spread(utility)
	for from := 0; from < len(utility); {
		to := from + 1
		for to < len(utility) && (utility[to] == utility[from] || to-from < len(utility)/mostGroups) {
			to++
		}
		g := group{float64(from) / float64(b.perBar), float64(to) / float64(b.perBar)}
		text := plot.InRange(utility[(from+to)/2], span)
		if b.Tick != nil {
			text = b.Tick(utility[(from+to)/2])
		}
		x.Ticks = append(x.Ticks, chart.Tick{Value: (g.from + g.to) / 2, Text: text})
		groups = append(groups, g)
		from = to
	}
	return x, groups
}

// Fill paints a measure as solid bars.
func (b *Bars) Fill(l *draw.List, row int, measure []float64, color draw.Color) {
	b.each(row, measure, func(bar draw.Rect) { l.Box(draw.Style{Fill: color}, bar, 0) })
}

// Outline paints a measure as a line along the tops of its bars.
func (b *Bars) Outline(l *draw.List, row int, measure []float64, stroke draw.Stroke) {
	axes := b.Rows[row]
	half := axes.Area.W / axes.X.Max / 2
	b.outline = b.outline[:0]
	b.each(row, measure, func(bar draw.Rect) {
		x := bar.Centre().X
		b.outline = append(b.outline, draw.Pt(x-half, bar.Y), draw.Pt(x+half, bar.Y))
	})
	l.Line(stroke, b.outline...)
}

func (b *Bars) each(row int, measure []float64, visit func(bar draw.Rect)) {
	b.sums = gather(b.sums, measure, b.perBar)
	for slot, sum := range b.sums {
		visit(b.bar(row, slot, sum))
	}
}

func (b *Bars) bar(row, slot int, height float64) draw.Rect {
	axes := b.Rows[row]
	const margin = 0.12 // of a bar's slot, on each side
	topLeft := axes.At(float64(slot)+margin, min(height, axes.Y.Max))
	return draw.Between(topLeft, axes.At(float64(slot+1)-margin, 0))
}

// Bar returns the bar that an outcome has, or shares, at a given height.
func (b *Bars) Bar(row, outcome int, height float64) draw.Rect {
	return b.bar(row, outcome/b.perBar, height)
}

// Hit returns the row under p and the outcomes of the bar there, from ≤ i < to.
func (b *Bars) Hit(p draw.Point) (row, from, to int, ok bool) {
	for row := range b.Rows {
		if axes := b.Rows[row]; axes.Area.Contains(p) {
			slot, _ := axes.Values(p)
			from = min(int(slot)*b.perBar, b.outcomes-1)
			return row, from, min(from+b.perBar, b.outcomes), true
		}
	}
	return 0, 0, 0, false
}
