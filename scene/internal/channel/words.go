package channel

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver/shannon"
)

// This file explains the plane: its labels, its keys and its argument.

// placeLabels finds room for the labels of hidden layers too, so that showing
// one moves no other.
func (p *plane) placeLabels(f *panel.Frame) {
	t, area := f.Theme, p.chart.Area
	place := func(shown bool, label plot.Label) {
		label.Style.Halo, label.Hidden = t.Paper.Fade(0.6), !shown
		p.chart.Labels.Place(label)
	}
	if !p.traced {
		near := plot.Along(p.bound, 0.5, 0.6, 0.4)
		label := plot.Label{Text: "reached so far", Style: t.Quiet(draw.Left), Near: near, Gap: 9, Toward: draw.Pt(0.3, 0.95)}
		place(p.showCurve, label)
		return
	}
	at, reach := p.at(p.place()), optimumMark(t).Radius+3
	gibbs, hasGibbs := p.gibbsAt()
	p.chart.Labels.Block(draw.Around(at, reach))
	if p.choices != nil { // the line of the gain
		p.chart.Labels.Block(draw.Rect{X: at.X - 2, Y: at.Y, W: 4, H: p.foot().Y - at.Y})
	}
	if hasGibbs {
		p.chart.Labels.Block(draw.Around(gibbs, gibbsMark(t).Radius+1))
	}
	bold := draw.TextStyle{Font: draw.Font{Size: t.Text.Size, Bold: true}, Color: t.Ink}
	near := []draw.Point{at, at.Sub(draw.Pt(0, reach))}
	place(p.showOptimum, plot.Label{Text: "optimal rule", Style: bold, Near: near, Gap: reach + 5, Toward: draw.Pt(-0.4, -0.9)})
	if hasGibbs {
		place(p.showGibbs, plot.Label{Text: "Gibbs rule", Style: bold, Near: []draw.Point{gibbs}, Gap: reach + 2, Toward: draw.Pt(0.7, 0.7)})
	}
	name := t.Say("value of information U(I)", "bound U(I)")
	place(p.showCurve, plot.Label{Text: name, Style: bold, Near: plot.Along(p.bound, 0.68, 0.76, 0.84, 0.6, 0.5, 0.92), Gap: 9, Toward: draw.Pt(-0.3, -0.95)})
	place(p.showCurve, p.chart.OutOfReach(t, p.bound))
	if p.choices == nil {
		return
	}
	if foot := p.foot(); foot.Y-at.Y > reach+t.Small.Size && p.holds(foot) && p.point.solved() {
		gain := "+" + p.utility(p.gain())
		if !p.choices.exact {
			gain = "at most " + gain
		}
		middle := draw.Pt(at.X, (at.Y+reach+foot.Y)/2)
		place(p.showOptimum && p.showDeterministic, plot.Label{Text: gain, Style: t.Fine(draw.Left), Near: []draw.Point{middle}, Gap: 4, Toward: draw.Pt(1, 0), Minor: true})
	}
	var last draw.Point
	for _, rule := range p.choices.rules {
		near := []draw.Point{p.chart.At(rule.Info, rule.Mean)}
		if name := p.nickname(rule); name != "" && len(p.choices.rules) <= few && near[0].Sub(last).Len() > 1 && t.Small.Width(name) < 0.6*area.W {
			last = near[0]
			for step := 1.0; step < 6 && rule.Mean == p.choices.stairs[0].Mean && rule.Info == 0; step++ {
				near = append(near, last.Add(draw.Pt(step*area.W/14, 0))) // its level runs on to the right
			}
			place(p.showDeterministic, plot.Label{Text: name, Style: t.Quiet(draw.Left), Near: near, Gap: t.Pick(9, 7), Toward: draw.Pt(0.8, 0.3), Minor: true})
		}
	}
}

// nickname names a deterministic rule that is blind, or has only two states to cover.
func (v *View) nickname(rule shannon.Choice) string {
	first := rule.Action[0]
	if !slices.ContainsFunc(rule.Action, func(a int) bool { return a != first }) {
		return "always " + v.actions.long(first)
	}
	if len(rule.Action) == 2 {
		return v.actions.long(first) + " if " + v.states.long(0) + ", else " + v.actions.long(rule.Action[1])
	}
	return ""
}

// name says which deterministic rules are on the chart.
func (c *choices) name(t *plot.Theme) string {
	count := plot.Count(len(c.rules))
	switch {
	case len(c.rules) == 1:
		return "the one deterministic rule"
	case c.all:
		return "all " + count + " deterministic rules"
	case c.exact:
		return t.Say("deterministic rules: the best, and a sample", "deterministic (some)")
	}
	return t.Say("a sample of "+count+" deterministic rules", "deterministic (a sample)")
}

// layOutKeys explains the marks that have no label, and returns the room above.
func (v *View) layOutKeys(f *panel.Frame, r draw.Rect, y chart.Axis) draw.Rect {
	t := f.Theme
	var keys []plot.Key
	if c := v.choices; c != nil {
		text := c.name(t)
		if slices.ContainsFunc(c.rules, func(rule shannon.Choice) bool { return rule.Mean < y.Min }) {
			text += t.Say(", some below the chart", "")
		}
		keys = append(keys, plot.Key{Text: text, Mark: choiceMark(t, min(len(c.rules), few)), Hidden: !v.showDeterministic})
		gain := "gain from randomising"
		if !c.exact {
			gain = t.Say("the most that randomising can gain", "gain, at most")
		}
		if v.height() > 0 {
			keys = append(keys, plot.Key{Text: gain, Fill: gainColor(t).Mix(optimumColor(t), 0.1), Hidden: !v.showDeterministic || !v.showCurve})
		}
	}
	keys = append(keys, plot.Key{Text: t.Say("Gibbs rules at every β", "Gibbs, any β"), Stroke: t.Dashed(gibbsColor(t), 1.8), Hidden: !v.showGibbs || !v.gibbs.done()})
	for i := range v.curve.Points() {
		if v.curve.Straight(i) {
			keys = append(keys, plot.Key{Text: t.Say("straight piece, with one β", "straight piece"), Fill: straightColor(t), Hidden: !v.showCurve})
			break
		}
	}
	// Two lines are always kept, so that the chart stands still as keys come and go.
	legend := plot.NewLegend(t, r.W, keys...)
	height := max(legend.H, 2*plot.NewLegend(t, r.W, keys[0]).H)
	if height > r.H/3 {
		return r
	}
	legend.Draw(&f.Back, draw.Pt(r.X, r.Bottom()-(height+legend.H)/2))
	return r.Inset(0, 0, 0, height+2)
}

// worth says what the point's information is worth, at length and in short.
func (v *View) worth(t *plot.Theme) (long, short string) {
	if v.height() <= 0 {
		return "One action is best in every state, so information is worth nothing here.", "Here information is worth nothing."
	}
	at := v.place()
	budget, worth := information(t, at.Info), v.utility(v.lead(at.Mean, v.blind))
	long = fmt.Sprintf("Information of %s is worth U(I) − U(0) = %s: it raises U from %s to %s.",
		budget, worth, v.utility(v.blind), v.utility(at.Mean))
	return long, fmt.Sprintf("Information is worth U(I) − U(0) = %s.", worth)
}

// argument says what randomising gains at the point, at length and in short.
func (v *View) argument() (long, short string) {
	at := v.place()
	random, fixed := v.utility(at.Mean), v.utility(v.choices.best(at.Info).Mean)
	switch {
	case v.gain() == 0:
		return fmt.Sprintf("With that information, a deterministic rule does as well as any: %s.", fixed),
			"Here a deterministic rule does as well as any."
	case v.choices.exact:
		return fmt.Sprintf("Randomising earns %s; the best deterministic rule earns %s.", random, fixed),
			fmt.Sprintf("Randomising earns %s; deterministic, %s.", random, fixed)
	}
	return fmt.Sprintf("The best deterministic rule found earns %s; a better one may exist.", fixed),
		fmt.Sprintf("The best deterministic rule earns %s or more.", fixed)
}

// layOutArgument writes the worth, and the argument if the chart can spare
// another line, along the bottom of r. It returns the room above.
func (v *View) layOutArgument(f *panel.Frame, r draw.Rect) draw.Rect {
	const leastForTwoLines = 170
	t := f.Theme
	line, lines := t.Text.Size*t.Pick(1.4, 1.25), 2.0
	if r.H < leastForTwoLines {
		lines = 1
	}
	at := draw.Pt(r.X, r.Bottom()-t.Text.Size*0.6-(lines-1)*line)
	write := func(long, short string) {
		f.Back.Text(t.Plain(draw.Left), at, plot.First(t.Text, r.W, long, short))
		at.Y += line
	}
	if v.showOptimum && v.point.solved() {
		write(v.worth(t))
		if lines > 1 && v.hasChoices() && v.height() > 0 {
			write(v.argument())
		}
	}
	return r.Inset(0, 0, 0, lines*line+t.Pick(3, 0))
}

// unsolved is said of what is still to be worked out. That work may be under way, or cancelled.
const unsolved = "not yet solved"

// gap says how far from optimal the results can be, at length and in short,
// and whether they converged.
func (v *View) gap(t *plot.Theme) (wordings []string, converged bool) {
	if !v.point.solved() {
		return []string{unsolved}, true
	}
	gap, converged := v.point.result.Gap, v.point.result.Converged
	for _, r := range v.curve.Points() {
		if !r.Converged {
			gap, converged = max(gap, r.Gap), false
		}
	}
	if !converged {
		return []string{"✗ did not converge: duality gap " + t.Info(gap), "✗ did not converge"}, false
	}
	// Smaller gaps are rounding, and would flicker during a drag.
	const noise = 1e-12
	size := plot.Number(gap*t.PerNat, 1)
	if gap*t.PerNat < noise {
		size = "< 10⁻¹²"
	}
	return []string{"converged: duality gap " + size, "duality gap " + size, "gap " + size}, true
}

// drawGap writes the duality gap at the top right of r.
func (v *View) drawGap(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	wordings, converged := v.gap(t)
	style := t.Quiet(draw.Right)
	if !converged {
		style.Color, style.Font.Bold = t.Bad, true
	}
	f.Back.Text(style, draw.Pt(r.Right(), r.Y+t.Heading.Size*0.66), plot.First(style.Font, r.W, wordings...))
}
