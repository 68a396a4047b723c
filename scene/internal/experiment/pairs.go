package experiment

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/solver/experiment"
)

const pairsName, pairsTab = "pairs", "Pairs"

func init() { panels[pairsName] = newPairsPanel }

// pairsPanel is a forest plot. It has a row for each paired comparison in one world,
// with its interval on a shared axis and its verdict.
type pairsPanel struct {
	id            string
	heading       heading
	groups        []pairGroup
	axis          chart.Axis
	showsVerdicts bool
}

// pairGroup is some rows, under a sentence that sums them up if they have one.
type pairGroup struct {
	summary widget.Paragraph
	rows    []pair
}

// newPairsPanel has nothing to show for one agent, and says so unless a chart can have its room.
func newPairsPanel(w inWorld, f *panel.Frame) panel.Panel {
	switch {
	case len(w.view.names) > 1:
		return newForest(w, f)
	case w.index == 0 && !w.view.hasChart():
		return newNoticePanel(f, pairsTab, "Add a second agent to compare the two.")
	}
	return nil
}

func newForest(w inWorld, f *panel.Frame) *pairsPanel {
	v := w.view
	p := &pairsPanel{
		id:            slotName("pair", w.index),
		heading:       heading{subjects: v.pairsHeadings(w.study)},
		axis:          marginAxis(v),
		showsVerdicts: v.showsVerdicts(),
	}
	if !v.hasChart() || len(v.plan.Studies) > 1 || len(w.study.Worlds) > 1 {
		p.heading.worlds = v.worldNames(w.study, v.followedRate(w.study))
	}
	for _, rows := range v.pairs(w.study) {
		group := pairGroup{rows: rows}
		if v.answersInWords() {
			text, longest := v.tuningAnswer(f.Theme, rows)
			group.summary = widget.Paragraph{Text: text, RoomFor: longest, Style: f.Theme.Plain(draw.Left)}
			group.summary.Style.Font.Bold = true
		}
		p.groups = append(p.groups, group)
	}
	return p
}

// marginAxis returns an axis that holds 0 and every interval, in all the worlds.
func marginAxis(v *View) chart.Axis {
	name := v.marginName()
	axis := chart.Axis{Label: name + ", with its 95% interval"}
	axis.Shorter = []string{name + ", 95% interval", name}
	for _, s := range v.plan.Studies {
		for _, m := range v.margins(s) {
			if study.IsJudged(m.Comparison) {
				axis.Min = min(axis.Min, m.Low)
				axis.Max = max(axis.Max, m.High)
			}
		}
	}
	return axis.Pad(0.05, 0.05)
}

func (p *pairsPanel) tab() string { return pairsTab }

func (p *pairsPanel) rows() (all []pair) {
	for _, group := range p.groups {
		all = append(all, group.rows...)
	}
	return all
}

// summaryHeight returns the room for a group's sentence.
func (g pairGroup) summaryHeight(f *panel.Frame, width float64) float64 {
	if g.summary.Text == "" {
		return 0
	}
	return g.summary.Limits(f, width).MinHeight + f.Theme.Pick(10, 3)
}

// paintSummary sets the sentence at the bottom of its room, next to the rows that it is about.
func (g pairGroup) paintSummary(f *panel.Frame, r draw.Rect) {
	text := widget.Paragraph{Text: g.summary.Text, Style: g.summary.Style}
	text.Paint(f, r.Inset(0, max(0, r.H-text.Limits(f, r.W).MinHeight), 0, 0))
}

func axisHeight(t *plot.Theme) float64 { return 3.1 * t.Small.Size }

// Limits asks for a line for each row, and can use some air between them.
func (p *pairsPanel) Limits(f *panel.Frame, width float64) panel.Limits {
	t := f.Theme
	rows := float64(len(p.rows()))
	height := f.HeadHeight() + rows*lineHeight(t) + axisHeight(t)
	for _, group := range p.groups {
		height += group.summaryHeight(f, width)
	}
	air := rows * t.Pick(30, 12)
	return panel.Limits{MinWidth: t.Pick(400, 280), MinHeight: height, MaxHeight: height + air}
}

// forest is the panel with its columns placed: names, intervals, verdicts and numbers.
type forest struct {
	*pairsPanel
	names                  []string // by row, cut to fit
	gaugeLeft, gaugeRight  float64
	verdictLeft, marginEnd float64
	marginRoom             float64
}

const columnGap = 10

// nameIndent returns the room for an agent's marker.
func nameIndent(t *plot.Theme) float64 { return t.Pick(18, 14) }

func verdictFont(t *plot.Theme) draw.Font { return draw.Font{Size: t.Text.Size, Bold: true} }

// place shares out the width. As it narrows, the numbers lose their interval, and then go.
func (p *pairsPanel) place(t *plot.Theme, r draw.Rect) forest {
	const nameShare, leastGaugeShare = 0.4, 0.22
	names := xslices.Map(p.rows(), func(row pair) string { return row.name })
	widest := slices.Max(xslices.Map(p.rows(), func(row pair) float64 {
		return t.Text.Width(row.widestName)
	}))
	nameWidth := min(widest, nameShare*r.W)
	placed := forest{pairsPanel: p, names: plot.FitDistinct(t.Text, nameWidth, names)}
	placed.gaugeLeft = r.X + nameIndent(t) + nameWidth + columnGap

	verdictWidth := verdictFont(t).Width(shortStanding(experiment.Comparison{Runs: study.LeastRuns}))
	spare := r.Right() - placed.gaugeLeft - leastGaugeShare*r.W - verdictWidth - 2*columnGap
	for _, sample := range []string{"−888.8", "−888.8 (−888.8 to −888.8)"} {
		if width := t.Small.Width(sample) + columnGap/2; width <= spare {
			placed.marginRoom = width
		}
	}
	placed.marginEnd = r.Right()
	placed.verdictLeft = r.Right() - placed.marginRoom - verdictWidth
	placed.gaugeRight = placed.verdictLeft - columnGap
	return placed
}

// x returns where a margin is drawn.
func (p forest) x(margin float64) float64 {
	return p.gaugeLeft + (p.gaugeRight-p.gaugeLeft)*p.axis.Fraction(margin)
}

// Paint paints the heading, each group's sentence and rows, and the axis.
func (p *pairsPanel) Paint(f *panel.Frame, r draw.Rect) {
	t, limits := f.Theme, p.Limits(f, r.W)
	air := (min(r.H, limits.MaxHeight) - limits.MinHeight) / float64(len(p.rows()))
	r = p.heading.paint(f, r)
	placed := p.place(t, r)
	box, index := r, 0
	for _, group := range p.groups {
		if box.H = group.summaryHeight(f, r.W); box.H > 0 {
			group.paintSummary(f, box)
		}
		for _, row := range group.rows {
			box.Y, box.H = box.Bottom(), lineHeight(t)+air
			placed.paintRow(f, index, row, box)
			index++
		}
		box.Y = box.Bottom()
	}
	box.H = axisHeight(t)
	placed.paintAxis(f, box)
}

func (p forest) paintRow(f *panel.Frame, index int, row pair, box draw.Rect) {
	const markScale = 0.65
	t, l := f.Theme, &f.Back
	at := func(x float64) draw.Point { return draw.Pt(x, box.Centre().Y) }
	mark := t.Agent(row.agent)
	mark.Radius *= markScale
	mark.Draw(l, at(box.X+mark.Radius))
	l.Text(t.Plain(draw.Left), at(box.X+nameIndent(t)), p.names[index])
	l.Line(t.Line(t.Rule, 1), at(p.gaugeLeft), at(p.gaugeRight))
	l.Line(t.Line(t.Muted, 1), draw.Pt(p.x(0), box.Y), draw.Pt(p.x(0), box.Bottom()))

	style := draw.TextStyle{Font: verdictFont(t), Color: t.Muted}
	if !p.showsVerdicts || !study.IsJudged(row.Comparison) {
		l.Text(style, at(p.verdictLeft), "?")
		return
	}
	style.Color = verdictColor(t, row.Verdict)
	l.Text(style, at(p.verdictLeft), shortStanding(row.Comparison))
	l.Line(t.Line(style.Color, 2.5), at(p.x(row.Low)), at(p.x(row.High)))
	l.Marker(draw.Style{Fill: style.Color}, draw.Circle, 3.2, at(p.x(row.Estimate)))
	for _, text := range []string{row.margin(), row.unit.estimate(row.Comparison)} {
		if t.Small.Width(text) < p.marginRoom {
			l.Text(t.Quiet(draw.Right), at(p.marginEnd), text)
			break
		}
	}
	f.Add(panel.Handle{
		ID:    fmt.Sprint(p.id, "-", index),
		Label: row.title,
		Value: report.Standing(row.Comparison) + ", " + row.unit.name + " " + row.margin(),
		Rect:  box,
	})
	f.OnHover(box, row.explain)
}

// paintAxis leaves out the scale until it has intervals to measure.
func (p forest) paintAxis(f *panel.Frame, box draw.Rect) {
	const tickPitch, overhang = 55, 8
	t, width := f.Theme, p.gaugeRight-p.gaugeLeft
	ticks := []chart.Tick{{Text: "0"}}
	if p.showsVerdicts && study.IsJudged(p.rows()[0].Comparison) {
		ticks = chart.RoundTicks(p.axis.Min, p.axis.Max, min(max(width/tickPitch, 2), 8), 1)
	}
	f.Back.Line(t.Line(t.Muted, 1), draw.Pt(p.gaugeLeft, box.Y), draw.Pt(p.gaugeRight, box.Y))
	beneath := draw.Rect{X: p.gaugeLeft - overhang, Y: box.Y, W: width + 2*overhang, H: box.H}
	chart.PaintTicks(&f.Back, t, beneath, ticks, func(x float64) draw.Point {
		return draw.Pt(p.x(x), box.Y)
	})
	centre := beneath.Centre().X
	room := 2 * min(centre-box.X, box.Right()-centre)
	label := plot.First(t.Small, room, append([]string{p.axis.Label}, p.axis.Shorter...)...)
	f.Back.Text(t.Quiet(draw.Centre), draw.Pt(centre, box.Bottom()-0.8*t.Small.Size), label)
}

// explain shows a comparison's numbers.
func (row pair) explain(f *panel.Frame) {
	f.Tooltip(row.title,
		[]string{row.unit.name, row.unit.estimate(row.Comparison)},
		[]string{"95% interval", row.unit.interval(row.Comparison)},
		[]string{"paired runs", plot.Count(row.Runs)},
		[]string{"verdict", report.Standing(row.Comparison)})
}
