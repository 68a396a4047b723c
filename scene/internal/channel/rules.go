package channel

import (
	"cmp"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model/channel"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/shannon"
)

func init() {
	panels["rule"] = newOptimalPanel
	panels["gibbs"] = newGibbsPanel
}

// marginalName names the row of P(a).
const marginalName = "overall"

// rulePanel is a rule P(a|s) over its marginal P(a).
type rulePanel struct {
	heatMap
	marginal []float64
	name     string
	mark     plot.Mark // of the rule on the plane
	notes    []string  // from the fullest
}

// shownRules returns the rules of a model. Until they are found, the last point's
// stand in for them, or else empty ones.
func shownRules(m *channel.Model) *channel.Rules {
	return cmp.Or(m.Rules, m.Latest, &channel.Rules{})
}

// newOptimalPanel returns the optimal rule. Without the plane, it is this panel that says
// at which β that is, and whether the solver converged.
func newOptimalPanel(v *View, f *panel.Frame) panel.Panel {
	t, m := f.Theme, v.model
	isAlone := !spec.Panels.Of(v.spec).Has("plane")
	p := &rulePanel{name: "Optimal rule", mark: optimumMark(t), notes: optimalNotes(m, isAlone)}
	p.setRule(t, v.grid, shownRules(m).Optimal, v.shows.optimum)
	if isAlone {
		return statusPanel{p, markIndent(t) + t.Heading.Width(p.name), statusOf(t, m)}
	}
	return p
}

func newGibbsPanel(v *View, f *panel.Frame) panel.Panel {
	p := &rulePanel{name: "Gibbs rule", mark: gibbsMark(f.Theme), notes: gibbsNotes(v.model)}
	p.setRule(f.Theme, v.grid, shownRules(v.model).Gibbs, v.shows.gibbs)
	return p
}

// setRule makes the panel's heat map, which is empty if the rule's layer is hidden.
// It has room for any chance, so that a drag of the point does not move the panels.
func (p *rulePanel) setRule(t *plot.Theme, g *grid, rule shannon.Rule, isShown bool) {
	p.heatMap = heatMap{
		grid: g, quantity: p.name + "'s chance", hi: 1, color: p.mark.Style.Fill,
		format: chanceText, digits: cellDigits,
		numberWidth: plot.Widest(t.Small, "100%", ">99%") - 1,
	}
	if isShown {
		p.values, p.marginal = rule.Prob, rule.Marginal
	}
}

// chanceText writes a probability as a percentage, which in a cell is a whole one.
func chanceText(x float64, digits int) string {
	const halfPercent, noise = 0.005, 1e-12
	switch {
	case x == 0:
		return "0"
	case digits != cellDigits:
		return plot.Percent(x)
	case x < halfPercent:
		return "<1%"
	case x >= 1-halfPercent && x < 1-noise:
		return ">99%"
	}
	return plot.Fixed(100*x, 0) + "%"
}

// markIndent returns the room before the heading, which holds the rule's mark.
func markIndent(t *plot.Theme) float64 { return t.Pick(17, 14.5) }

// ruleHeadHeight returns the room for the heading and the note beneath it.
func ruleHeadHeight(t *plot.Theme) float64 { return 1.25*t.Heading.Size + 1.55*t.Small.Size }

// marginalGap is the room between the rule and its marginal.
const marginalGap = 4

// marginalRows returns the height of the marginal, in rows of the rule.
func (p *rulePanel) marginalRows() float64 { return max(1, float64(len(p.prior))/8) }

// Limits gives each row a line of text, unless the rows are very many.
func (p *rulePanel) Limits(f *panel.Frame, _ float64) panel.Limits {
	const mostLines = 11
	t := f.Theme
	cells := textRow(t) * min(float64(len(p.prior))+p.marginalRows(), mostLines)
	return panel.Limits{
		MinWidth:  max(p.leastWidth(t, 0), t.Pick(140, 110)),
		MinHeight: ruleHeadHeight(t) + namesHeight(t) + cells + marginalGap,
	}
}

func (p *rulePanel) Paint(f *panel.Frame, r draw.Rect) {
	t, l := f.Theme, &f.Back
	radius := t.Pick(6, 4.8)
	p.mark.Sized(radius).Draw(l, draw.Pt(r.X+radius, r.Y+t.Heading.Size*draw.LineHeight/2))
	f.Head(r.Inset(markIndent(t), 0, 0, 0), p.name)

	// Any room to spare goes first between the note and the columns' heading.
	air := min(t.Pick(8, 5), max(0, r.H-p.Limits(f, r.W).MinHeight))
	p.fit(t, r.Inset(0, ruleHeadHeight(t)+air, 0, marginalGap), p.marginalRows())
	if !p.hasNumbers(t) { // the scale then ends at the greatest chance, so that small ones show
		p.hi = 0
		for _, row := range p.values {
			p.hi = max(p.hi, slices.Max(row))
		}
	}
	line := draw.Rect{X: r.X, Y: r.Y + 1.3*t.Heading.Size, W: r.W, H: smallLine(t)}
	note := plot.First(t.Small, p.paintScale(f, line), p.notes...)
	l.Text(t.Quiet(draw.Left), draw.Pt(r.X, line.Centre().Y), note)
	p.paint(f, true)
	p.paintMarginal(f)
}

// paintMarginal paints P(a) beneath the rule: in cells if they hold numbers, or else in bars.
func (p *rulePanel) paintMarginal(f *panel.Frame) {
	const leastShare = 0.005 // of the tallest bar; a shorter one would not show
	t, l := f.Theme, &f.Back
	box := draw.Rect{
		X: p.area.X, Y: p.area.Bottom() + marginalGap, W: p.cellWidth, H: p.cellHeight * p.marginalRows(),
	}
	l.Text(t.Quiet(draw.Right), draw.Pt(box.X-nameGap(t), box.Centre().Y), marginalName)
	if p.marginal == nil || p.hasNumbers(t) {
		p.paintRow(f, box, p.marginal)
		return
	}
	l.Line(t.Line(t.Rule, 1), draw.Pt(box.X, box.Bottom()), draw.Pt(p.area.Right(), box.Bottom()))
	tallest := slices.Max(p.marginal)
	for _, chance := range p.marginal {
		if share := chance / tallest; share > leastShare {
			l.Box(draw.Style{Fill: p.color}, box.Inset(0, box.H*(1-share), min(box.W/8, 1), 0), 0)
		}
		box.X += box.W
	}
}
