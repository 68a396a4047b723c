package theory

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/simplex"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/theory/hand"
	"github.com/infotrail/infotrail/scene/view"
	"github.com/infotrail/infotrail/solver"
)

// plateHeadings name the simplexes that each show one step of the argument.
var plateHeadings = map[string][]string{
	"levels":     {"Equal expected utility: straight lines", "Equal utility"},
	"contours":   {"Equal information: rings round the prior", "Equal information"},
	"extrema":    {"Where they touch: best and worst utility", "Where they touch"},
	"trajectory": {"All such measures, as β runs", "The trajectory"},
}

func (v *View) layOutPlate(f *view.Frame, r draw.Rect, name string) {
	t := f.Theme
	r = hand.Head(f, r, plateHeadings[name]...)
	if v.discrete == nil || len(v.optimum) > simplex.MaxCorners {
		plot.Paragraph(&f.Back, t.Quiet(draw.Left), r, "This panel draws a simplex, so it needs four outcomes or fewer.")
		return
	}
	figure := simplex.Figure{Contours: name == "contours" && v.layers.Has("contours"), Curve: name == "trajectory" && v.layers.Has("curve")}
	utility := plot.Key{Text: "equal utility", Stroke: t.Line(hand.UtilityColor(t), 1.5)}
	switch name {
	case "levels":
		figure.Keys = []plot.Key{utility}
	case "extrema":
		figure.Keys = []plot.Key{utility, {Text: "equal information", Stroke: t.Line(hand.InfoColor(t), 1.5)},
			{Text: "best", Mark: extremum(t, solver.Upper)}, {Text: "worst", Mark: extremum(t, solver.Lower)}}
	}
	b := v.newBoard(f, r, name+"-", figure)
	switch {
	case v.lo == v.hi:
	case name == "levels":
		b.levels(f, utility.Stroke)
	case name == "extrema":
		b.extrema(f, utility.Stroke)
	case name == "trajectory":
		b.markOptimum(f)
	}
	if prior := v.discrete.Prior(); name == "contours" && spec.Alpha.Of(v.spec) == 1 && spec.Prior.Of(v.spec).Weights == nil && len(prior) == 3 {
		entropy := hand.Note(t, "entropy = "+plot.Number(math.Log(3)*t.PerNat, 3)+" − I", draw.Pt(0.7, -0.7), b.At([]float64{0.4, 0, 0.6}), b.At([]float64{0.5, 0.5, 0}))
		entropy.Gap = 14
		b.labels = append(b.labels, entropy)
	}
	b.finish(f)
}

// levels paints the level lines at round utilities.
func (b *board) levels(f *view.Frame, stroke draw.Stroke) {
	t := f.Theme
	for _, tick := range b.meanDial().RoundTicks(t.Pick(8, 5), 1, b.utility) {
		if tick.Value > b.lo && tick.Value < b.hi {
			near := b.level(f, tick.Value, stroke)
			b.labels = append(b.labels, hand.Note(t, "U = "+tick.Text, draw.Pt(0.7, -0.7), near...))
		}
	}
}

// extrema paints a few level lines of information, each with the two level
// lines of utility that touch it.
func (b *board) extrema(f *view.Frame, stroke draw.Stroke) {
	t := f.Theme
	var marks [2][]draw.Point
	for _, share := range [...]float64{0.045, 0.18, 0.46} {
		info := plot.Nice(max(share*min(b.maxInfo[0], b.maxInfo[1]), 1e-300)*t.PerNat) / t.PerNat
		near := b.ball(f, info, 1.5)
		b.labels = append(b.labels, hand.Note(t, "I = "+plot.Number(info*t.PerNat, 2), draw.Pt(0, 1), near...))
		for branch := range marks {
			if point, err := b.discrete.AtInfo(info, solver.Branch(branch)); err == nil {
				b.level(f, point.Mean, stroke)
				marks[branch] = append(marks[branch], b.At(b.discrete.Measure(nil, point.Beta)))
			}
		}
	}
	for branch, at := range marks {
		extremum(t, solver.Branch(branch)).Draw(&f.Back, at...)
		for _, p := range at {
			b.Labels.Block(draw.Around(p, 6))
		}
	}
}

func extremum(t *plot.Theme, branch solver.Branch) plot.Mark {
	mark := t.Ring(t.Ink)
	if branch == solver.Lower {
		mark.Shape, mark.Radius = draw.Square, mark.Radius*0.9
	}
	return mark
}
