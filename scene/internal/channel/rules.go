package channel

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// rulePanel is a rule P(a|s) and its marginal P(a), with their words.
type rulePanel struct {
	name     string
	mark     plot.Mark
	notes    []string // the longest first
	prob     [][]float64
	marginal []float64
}

func (v *View) layOutOptimum(f *panel.Frame, r draw.Rect) {
	panel := rulePanel{name: "Optimal rule", mark: optimumMark(f.Theme), notes: []string{"chance of each action in each state, P(a|s)", "chance of each action", "P(a|s)"}}
	p := v.point.shown()
	if p != nil && v.showOptimum {
		panel.prob, panel.marginal = p.rule, p.result.Marginal
	}
	alone := !spec.Panels.Of(v.spec).Has("plane")
	if alone {
		v.drawGap(f, r.Inset(f.Theme.Heading.Width(panel.name)+28, 0, 0, 0))
	}
	switch {
	case p == nil:
		panel.notes = []string{unsolved}
	case p != v.point:
		panel.notes = earlierNotes(p)
	case alone:
		panel.notes = slices.Insert(panel.notes, 0, "chance of each action, at "+p.betaText())
	}
	v.layOutRule(f, r, panel)
}

func (v *View) layOutGibbs(f *panel.Frame, r draw.Rect) {
	panel := rulePanel{name: "Gibbs rule", mark: gibbsMark(f.Theme)}
	p := v.point.shown()
	if p != nil && v.showGibbs {
		panel.prob, panel.marginal = p.gibbs.Prob, p.gibbs.Marginal
	}
	switch {
	case p == nil:
		panel.notes = []string{unsolved}
	case p != v.point:
		panel.notes = earlierNotes(p)
	default:
		beta := p.betaText()
		panel.notes = []string{"chances in proportion to exp(βx), at " + beta, "exp(βx), at " + beta, beta}
	}
	v.layOutRule(f, r, panel)
}

func (p *point) betaText() string { return "β = " + plot.Number(p.result.Beta, 3) }

// earlierNotes are the notes of a rule that stands in until the present point is solved.
func earlierNotes(p *point) []string {
	return []string{"at the last point solved, " + p.betaText(), "at " + p.betaText()}
}

// chance writes a probability as a percentage: whole in a cell, and finer where more digits are asked for.
func chance(x float64, digits int) string {
	switch {
	case x == 0:
		return "0"
	case digits > 4:
		return plot.Percent(x)
	case x < 0.005 && digits > 2:
		return "<1%"
	case x < 0.005:
		return plot.Percent(x)
	case x >= 0.995 && x < 1-1e-12 && digits > 2:
		return ">99%"
	}
	return plot.Fixed(100*x, 0) + "%"
}

func (v *View) layOutRule(f *panel.Frame, r draw.Rect, panel rulePanel) {
	t, l := f.Theme, &f.Back
	radius := t.Pick(6, 4.8)
	panel.mark.Sized(radius).Draw(l, draw.Pt(r.X+radius, r.Y+t.Heading.Size*0.6))
	f.Head(r.Inset(2*radius+5, 0, 0, 0), panel.name)
	line := draw.Rect{X: r.X, Y: r.Y + t.Heading.Size*1.25, W: r.W, H: t.Small.Size * 1.4}
	r = r.Inset(0, line.Bottom()-r.Y+t.Pick(2, 0), 0, 0)

	m := &matrix{View: v, values: panel.prob, what: panel.name + "'s chance", hi: 1, color: panel.mark.Style.Fill, format: chance}
	const overall, apart = "overall", 4
	strip := max(1, float64(len(v.states.given))/8) // the marginal's height, in rows
	m.fit(t, r.Inset(0, 0, 0, apart), 0, strip, overall)
	if !m.roomy(t) && panel.prob != nil {
		m.hi = 0
		for _, row := range panel.prob {
			m.hi = max(m.hi, slices.Max(row))
		}
	}
	l.Text(t.Quiet(draw.Left), draw.Pt(line.X, line.Centre().Y), plot.First(t.Small, m.drawScale(f, line), panel.notes...))
	m.draw(f)

	foot := draw.Rect{X: m.grid.X, Y: m.grid.Bottom() + apart, W: m.grid.W, H: m.height * strip}
	if foot.H >= 0.7*t.Small.Size {
		l.Text(t.Quiet(draw.Right), draw.Pt(foot.X-t.Pick(7, 4), foot.Centre().Y), t.Small.Fit(overall, m.labelWidth))
	}
	if panel.marginal == nil {
		return
	}
	most := slices.Max(panel.marginal)
	for a, p := range panel.marginal {
		box := draw.Rect{X: foot.X + float64(a)*m.width, Y: foot.Y, W: m.width, H: foot.H}
		if m.roomy(t) {
			m.drawCell(f, box, p)
		} else if p > most/200 {
			l.Box(draw.Style{Fill: m.color}, box.Inset(0, box.H*(1-p/most), min(m.width/8, 1), 0), 0)
		}
	}
	if !m.roomy(t) {
		l.Line(t.Line(t.Rule, 1), draw.Pt(foot.X, foot.Bottom()), draw.Pt(foot.Right(), foot.Bottom()))
	}
}
