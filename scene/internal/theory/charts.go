package theory

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/solver"
)

// axisLabel names an axis in words and a symbol, or where room is short by the symbol.
func axisLabel(t *plot.Theme, room float64, words, symbol string) string {
	return plot.First(t.Small, room-t.Pick(70, 50), words+" "+symbol, symbol)
}

// inBits adds to a slope's name the factor that it gains when information is in bits.
func inBits(t *plot.Theme, slope, factor string) string {
	if t.PerNat == 1 {
		return slope
	}
	return slope + factor
}

// signedAxis reaches as far as the family does on each side of 0.
func (v *View) signedAxis(r draw.Rect, reach float64, label string) chart.Axis {
	if v.kind == "gaussian" {
		return chart.Axis{Max: reach, Label: label}
	}
	axis := chart.Axis{Min: -reach, Max: reach, Label: label}
	if r.W < 400 { // round ticks this few could be 0 alone
		axis.Ticks = []chart.Tick{{Value: -reach, Text: plot.Number(-reach, 2)}, {Text: "0"}, {Value: reach, Text: plot.Number(reach, 2)}}
	}
	return axis
}

func (v *View) betaAxis(t *plot.Theme, r draw.Rect) chart.Axis {
	return v.signedAxis(r, v.reach, axisLabel(t, r.W, "inverse temperature", "β"))
}

func (v *View) meanAxis(t *plot.Theme, room float64) chart.Axis {
	return chart.Axis{Min: v.lo, Max: v.hi, Label: axisLabel(t, room, "expected utility", "U")}.Pad(0.04, 0.04)
}

// meanChart draws U(β).
func (v *View) meanChart(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	r = f.Head(r, "Utility rises with β: U(β)", "Utility U(β)")
	g := &graph{View: v, id: "mean", dial: v.betaDial(), dialAt: same, values: func(p solver.Point) (x, y float64) { return p.Beta, p.Mean }}
	g.layOut(f, r, v.betaAxis(t, r), v.meanAxis(t, r.H+20))
	if v.kind != "gaussian" {
		g.rule(f, g.At(0, g.Y.Min), g.At(0, g.Y.Max))
		g.rule(f, g.At(g.X.Min, v.base), g.At(g.X.Max, v.base))
	}
	g.curves(f)
	if at, on := g.visible(); on && v.layers.Has("optimum") && v.layers.Has("tangent") {
		left := draw.Pt(g.Area.X, at.Y)
		g.stroke(f, t.Line(widget.UtilityColor(t), 1.6), left, at)
		g.notes = append(g.notes, widget.Note(t, "U = "+v.utility(v.point.Mean), draw.Pt(0.5, -0.85), left.Lerp(at, 0.1), left.Lerp(at, 0.5)))
	}
	if v.kind != "gaussian" {
		chance := widget.Note(t, "prior's mean", draw.Pt(-1, 1.7), g.At(0.95*g.X.Max, v.base), g.At(0.95*g.X.Min, v.base))
		chance.Style, chance.Gap = t.Quiet(draw.Left), 5
		g.notes = append(g.notes, chance)
	}
	g.finish(f)
}

// infoChart draws I(U), with the free measure above it.
func (v *View) infoChart(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	r = f.Head(r, "The least information for a utility: I(U)", "Least information I(U)", "Information I(U)")
	g := &graph{View: v, id: "info", dial: v.meanDial(), dialAt: same, values: func(p solver.Point) (x, y float64) { return p.Mean, p.Info }}
	y := chart.InfoAxis(t, v.minInfo, v.topInfo())
	y.Label = plot.First(t.Small, r.H-20, y.Label, "I ("+t.InfoUnit+")")
	g.layOut(f, r, v.meanAxis(t, r.W), y)
	shaded := v.layers.Has("curve") && !v.comparing() && v.lo < v.hi
	if shaded {
		g.shadeOutOfReach(f)
	}
	g.curves(f)
	if v.free != nil && v.layers.Has("measure") {
		g.markFree(f)
	}
	if v.lo < v.hi {
		g.tangent(f, v.point.Beta, t.Muted, inBits(t, "slope β", " / ln 2"))
	} else {
		g.notes = append(g.notes, widget.Note(t, "no other utility\nis within reach", draw.Pt(0, -1), g.At(v.lo, 0.2)))
	}
	if shaded {
		g.nameOutOfReach(t)
	}
	g.finish(f)
}

// topInfo returns the information at the top of the chart of I(U).
func (v *View) topInfo() float64 {
	const headroom = 1.06
	switch {
	case v.comparing():
		return 2 * headroom
	case v.lo == v.hi:
		return headroom
	}
	return headroom * max(v.maxInfo[solver.Upper], v.maxInfo[solver.Lower])
}

// shadeOutOfReach shades what lies under I(U), or beyond the utilities' range.
func (g *graph) shadeOutOfReach(f *panel.Frame) {
	a, path := g.Area, slices.Clone(g.branches[solver.Lower])
	slices.Reverse(path)
	path = append(path, g.branches[solver.Upper]...)
	first, last := path[0], path[len(path)-1]
	path = append(path, draw.Pt(last.X, a.Y), draw.Pt(a.Right(), a.Y))
	path = append(path, draw.Pt(a.Right(), a.Bottom()), draw.Pt(a.X, a.Bottom()))
	if g.kind != "gaussian" {
		path = append(path, draw.Pt(a.X, a.Y), draw.Pt(first.X, a.Y))
	}
	for i := range path {
		path[i] = g.Clamp(path[i])
	}
	f.Back.Polygon(f.Theme.Beyond(), path...)
}

// nameOutOfReach labels that shading in a bottom corner, if one has room under the curve.
func (g *graph) nameOutOfReach(t *plot.Theme) {
	const margin = 3
	label := widget.Note(t, "out of reach", draw.Pt(0.7, -0.7))
	label.Style, label.Gap = t.Quiet(draw.Left), 2
	width, height := t.Small.Width(label.Text)+margin, t.Small.Size+margin
	fits := func(branch solver.Branch, innerX float64) bool {
		mean, info := g.Values(draw.Pt(innerX, g.Area.Bottom()-height))
		point, err := g.family.AtMean(mean)
		if err != nil {
			return true // no measure has this utility
		}
		return point.Beta*signs[branch] > 0 && point.Info > info
	}
	y := g.Area.Bottom() - 2
	if fits(solver.Lower, g.Area.X+width) {
		label.Near = append(label.Near, draw.Pt(g.Area.X+margin, y))
	}
	if fits(solver.Upper, g.Area.Right()-width) {
		label.Near = append(label.Near, draw.Pt(g.Area.Right(), y))
	}
	g.notes = append(g.notes, label)
}

// markFree paints the free measure with its waste, down to the curve, and its
// shortfall, across to it.
func (g *graph) markFree(f *panel.Frame) {
	t, m := f.Theme, g.free
	at := g.At(m.Mean, min(m.Info, 2*g.Y.Max))
	foot, useful, best := g.At(m.Mean, 0), g.At(m.Mean, m.cheapest.Info), draw.Pt(g.At(m.Bound, 0).X, at.Y)
	if foot.Y-useful.Y > 1 {
		g.stroke(f, usefulStroke(t), foot, useful)
	}
	g.stroke(f, wastedStroke(t), useful, at)
	g.stroke(f, t.Line(widget.FreeColor(t), 1.2), at, best)
	if !g.Area.Contains(at) {
		return
	}
	mark := widget.FreeMark(t)
	mark.Sized(mark.Radius*0.85).Draw(&f.Back, at)
	g.labels.Block(draw.Around(at, mark.Radius))
	if best.X-at.X > 12 {
		short := widget.Note(t, "shortfall", draw.Pt(-0.3, -0.95), at.Lerp(best, 0.5), at)
		short.Gap = t.Pick(9, 7)
		g.notes = append(g.notes, short)
	}
	if useful.Y-at.Y > 12 {
		g.notes = append(g.notes, widget.Note(t, "wasted", draw.Pt(-1, 0), at.Lerp(useful, 0.55)))
	}
}

// headTangentChart writes a heading about a chart's tangent or, where there is none, a plain one.
func (v *View) headTangentChart(f *panel.Frame, r draw.Rect, about, plain string) draw.Rect {
	if v.showsTangents() {
		return f.Head(r, about, plain)
	}
	return f.Head(r, plain)
}

// psiChart draws Ψ(β), whose tangent has the slope U and meets β = 0 at −I.
func (v *View) psiChart(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	r = v.headTangentChart(f, r, "One tangent of Ψ(β) gives U and I", "Potential Ψ(β)")
	// A large offset in the utilities would flatten the curve into a line.
	offset, symbol, slope := 0.0, "Ψ", "slope U"
	if min(math.Abs(v.lo), math.Abs(v.hi)) > 2*(v.hi-v.lo) && v.lo < v.hi {
		offset, symbol, slope = v.base, "Ψ − βU₀", "slope (U − U₀)"
	}
	g := &graph{View: v, id: "psi", dial: v.betaDial(), dialAt: same, values: func(p solver.Point) (x, y float64) {
		if offset == 0 || math.IsInf(p.Beta, 0) {
			return p.Beta, p.Psi
		}
		return p.Beta, p.Beta*(p.Mean-offset) - p.Info
	}}
	x := v.betaAxis(t, r)
	intercepts := []float64{0, -v.curve.at(x.Max).Info}
	if x.Min < 0 {
		intercepts = append(intercepts, -v.curve.at(x.Min).Info)
	}
	y := g.extent(x, intercepts...)
	y.Label, y.Unit = axisLabel(t, r.H+20, "potential", symbol+" ("+t.InfoUnit+")"), t.PerNat
	g.layOut(f, r, x, y)
	g.rule(f, g.At(0, g.Y.Min), g.At(0, g.Y.Max))
	g.rule(f, g.At(x.Min, 0), g.At(x.Max, 0))
	g.curves(f)
	if g.tangent(f, v.point.Mean-offset, widget.UtilityColor(t), inBits(t, slope, " / ln 2")) {
		g.intercept(f, 0, -v.point.Info, widget.InfoColor(t), "−I = "+plot.Number(-v.point.Info*t.PerNat, 3))
	}
	g.finish(f)
}

// phiChart draws Φ(T), whose tangent has the slope I and meets T = 0 at −U.
func (v *View) phiChart(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	r = v.headTangentChart(f, r, "Free energy Φ(T) swaps their roles", "Free energy Φ(T)")
	g := &graph{
		View: v, id: "phi", dial: v.betaDial(), dialAt: func(x float64) float64 { return 1 / x },
		values: func(p solver.Point) (x, y float64) { return 1 / p.Beta, p.Phi() },
	}
	x := v.signedAxis(r, plot.Nice(8/v.reach), axisLabel(t, r.W, "temperature", "T = 1/β"))
	y := g.extent(x, -v.lo, -v.hi)
	y.Label = axisLabel(t, r.H+20, "free energy", "Φ")
	g.layOut(f, r, x, y)
	g.rule(f, g.At(0, g.Y.Min), g.At(0, g.Y.Max))
	g.curves(f)
	if g.tangent(f, v.point.Info, widget.InfoColor(t), inBits(t, "slope I", " · ln 2")) {
		g.intercept(f, -v.point.Mean, -v.point.Mean, widget.UtilityColor(t), "−U = "+v.utility(-v.point.Mean))
	}
	g.finish(f)
}
