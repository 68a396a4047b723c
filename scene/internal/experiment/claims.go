package experiment

import (
	"fmt"
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/solver/experiment"
)

const claimsName, claimsTab = "claims", "Claims"

func init() { panels[claimsName] = newClaimsPanel }

// claimsPanel lists the paper's claims in one world, each with its verdict, its
// margin and, where there is room, a gauge of the margin's interval.
type claimsPanel struct {
	index         int // of the world
	headings      []string
	rows          []claimRow
	walk          walk
	showsVerdicts bool
}

// claimRow is a claim as the panel shows it.
type claimRow struct {
	claim
	text  string     // with any long names cut
	gauge chart.Axis // which all the claims on its quantity share
}

// newClaimsPanel returns nil for a world that has no claims. If none has any, the
// agents are compared in pairs instead or, failing that, the first world says why.
func newClaimsPanel(w inWorld, f *panel.Frame) panel.Panel {
	t := f.Theme
	found := w.findings[w.index]
	if w.view.pairsReplaceClaims() {
		return newForest(w, f)
	}
	if w.index == 0 && !w.view.plan.Judges(w.view.plan.Claimed...) {
		return newNoticePanel(f, claimsTab, w.view.noVerdicts())
	}
	if len(found.Claims) == 0 {
		return nil
	}
	subject := "The paper's claims"
	if found.Claims[len(found.Claims)-1].Quantity == experiment.Percent {
		// The paper ranks its agents for Figure 2.2, and makes no claim on the percentages.
		subject = "The paper's ranking"
	}
	p := &claimsPanel{
		index:         w.index,
		headings:      []string{subject + " in cells " + spaced(w.study.Notation), subject},
		walk:          walk{found.Walk, w.view.names},
		showsVerdicts: w.view.showsVerdicts(),
	}
	shortNames := plot.FitDistinct(t.Text, t.Pick(200, 110), w.view.names)
	for _, c := range found.Claims {
		worded := newClaim(t, c, w.study, w.view.names)
		gauge := gaugeAxis(w.findings, c.Quantity)
		p.rows = append(p.rows, claimRow{worded, claimText(c, shortNames), gauge})
	}
	return p
}

// gaugeAxis returns an axis that holds 0 and the interval of every claim on a quantity.
func gaugeAxis(findings []study.Findings, q experiment.Quantity) chart.Axis {
	axis := chart.Axis{Max: math.SmallestNonzeroFloat64}
	for _, found := range findings {
		for _, c := range found.Claims {
			if c.Quantity == q && study.IsJudged(c.Comparison) {
				axis.Min = min(axis.Min, c.Low)
				axis.Max = max(axis.Max, c.High)
			}
		}
	}
	return axis.Pad(0.05, 0)
}

func (p *claimsPanel) tab() string { return claimsTab }

func lineHeight(t *plot.Theme) float64 { return t.Text.Size * t.Pick(1.4, 1.25) }

// gaugeWidth returns how much of a panel's width goes to the gauges.
func gaugeWidth(width float64) float64 {
	const narrowestPanel, widestText, share = 480, 640, 0.22
	if width < narrowestPanel {
		return 0
	}
	return max(share*width, width-widestText)
}

// lines returns the text of a claim, wrapped for a panel of some width.
func (row claimRow) lines(t *plot.Theme, width float64) []string {
	return t.Text.Wrap(row.text, width-gaugeWidth(width))
}

// height returns the room for a claim's text, its verdict and a gap.
func (row claimRow) height(t *plot.Theme, width float64) float64 {
	return float64(len(row.lines(t, width))+1)*lineHeight(t) + t.Pick(7, 3)
}

// Limits asks for every line, and can use some air between the claims.
func (p *claimsPanel) Limits(f *panel.Frame, width float64) panel.Limits {
	t := f.Theme
	height := f.HeadHeight()
	for _, row := range p.rows {
		height += row.height(t, width)
	}
	if len(p.walk.margins) > 0 {
		height += lineHeight(t)
	}
	minWidth := t.Pick(340, 270) // for the longest verdict with its margin
	air := t.Pick(36, 6) * float64(len(p.rows))
	return panel.Limits{MinWidth: minWidth, MinHeight: height, MaxHeight: height + air}
}

// Paint paints the heading, the claims, and last how a random walk does.
func (p *claimsPanel) Paint(f *panel.Frame, r draw.Rect) {
	const key = "margin, with 95% interval"
	t := f.Theme
	air := (r.H - p.Limits(f, r.W).MinHeight) / float64(len(p.rows))
	if gaugeWidth(r.W) > 0 {
		f.Back.Text(t.Quiet(draw.Right), draw.Pt(r.Right(), r.Y+lineHeight(t)/2), key)
	}
	box := f.Head(r, p.headings...)
	for i, row := range p.rows {
		box.H = row.height(t, r.W)
		p.paintClaim(f, i, box)
		box.Y += box.H + air
	}
	box.H = lineHeight(t)
	if len(p.walk.margins) > 0 {
		p.paintWalk(f, box)
	}
}

func (p *claimsPanel) paintClaim(f *panel.Frame, index int, box draw.Rect) {
	const gap = 8
	t, row := f.Theme, p.rows[index]
	at := draw.Pt(box.X, box.Y+lineHeight(t)/2)
	for _, line := range row.lines(t, box.W) {
		f.Back.Text(t.Plain(draw.Left), at, line)
		at.Y += lineHeight(t)
	}
	style := draw.TextStyle{Font: verdictFont(t), Color: t.Muted}
	if !p.showsVerdicts || !study.IsJudged(row.Comparison) {
		f.Back.Text(style, at, "?")
		return
	}
	style.Color = verdictColor(t, row.Verdict)
	f.Back.Text(style, at, verdict(row.Verdict))

	gauge := box.Inset(box.W-gaugeWidth(box.W), 0, 0, 0)
	margins := row.margins()
	at.X += style.Font.Width(verdict(row.Verdict)) + gap
	f.Back.Text(t.Quiet(draw.Left), at, plot.First(t.Small, gauge.X-at.X, margins...))
	if gaugeWidth(box.W) > 0 {
		row.paintGauge(f, gauge.Inset(2*gap, 0, gap, 0))
	}
	f.Add(panel.Handle{
		ID:    fmt.Sprint(slotName("claim", p.index), "-", index),
		Label: row.sentence,
		Value: report.Verdicts[row.Verdict] + ", " + margins[0],
		Rect:  box,
	})
	f.OnHover(box, row.explain)
}

func verdictColor(t *plot.Theme, v experiment.Verdict) draw.Color {
	return [...]draw.Color{
		experiment.TooClose: t.Muted, experiment.Holds: t.Good, experiment.Fails: t.Bad,
	}[v]
}

// paintGauge paints a claim's interval against 0.
func (row claimRow) paintGauge(f *panel.Frame, r draw.Rect) {
	t, l := f.Theme, &f.Back
	tick := draw.Pt(0, t.Pick(7, 5))
	at := func(x float64) draw.Point {
		return draw.Pt(r.X+r.W*row.gauge.Fraction(x), r.Centre().Y-tick.Y)
	}
	l.Line(t.Line(t.Rule, 1), at(row.gauge.Min), at(row.gauge.Max))
	l.Line(t.Line(t.Muted, 1), at(0).Sub(tick), at(0).Add(tick))
	l.Text(t.Quiet(draw.Centre), at(0).Add(draw.Pt(0, tick.Y+0.6*t.Small.Size)), "0")
	color := verdictColor(t, row.Verdict)
	l.Line(t.Line(color, 2.5), at(row.Low), at(row.High))
	l.Marker(draw.Style{Fill: color}, draw.Circle, 3.2, at(row.Estimate))
}

// explain shows a claim's margin at each p.
func (row claimRow) explain(f *panel.Frame) {
	rows := [][]string{{"p", row.unit.name, "95% interval", ""}}
	for i, each := range row.Each {
		mark := f.Theme.Wording(verdict(each.Verdict), verdictSigns[each.Verdict])
		rows = append(rows, []string{row.rate(i), row.unit.estimate(each), row.unit.interval(each), mark})
	}
	f.Tooltip("Margin over "+plot.Count(row.Runs)+" paired runs", rows...)
}

// paintWalk says in one line how a random walk does against the learners.
func (p *claimsPanel) paintWalk(f *panel.Frame, box draw.Rect) {
	t, w := f.Theme, p.walk
	at := draw.Pt(box.X, box.Centre().Y)
	if !p.showsVerdicts || !w.isJudged() {
		f.Back.Text(t.Plain(draw.Left), at, "And a random walk?")
		return
	}
	fullest := "Our baseline, a random walk, " + w.outcome()
	f.Back.Text(t.Plain(draw.Left), at, plot.First(t.Text, box.W, fullest, w.summary(), w.brief()))
	id := slotName("walk", p.index)
	f.Add(panel.Handle{ID: id, Label: w.summary(), Value: w.details(), Rect: box})
	f.OnHover(box, p.explainWalk)
}

// explainWalk shows the walk's margin over each learner.
func (p *claimsPanel) explainWalk(f *panel.Frame) {
	const widestName = 120
	names := plot.FitDistinct(f.Theme.Text, widestName, p.walk.names)
	rows := [][]string{{"over", prizes.name, "95% interval"}}
	for _, margin := range p.walk.margins {
		c := margin.Comparison
		rows = append(rows, []string{names[margin.Learner], prizes.estimate(c), prizes.interval(c)})
	}
	f.Tooltip("The walk's margin in "+plot.Count(p.walk.runs())+" paired runs", rows...)
}
