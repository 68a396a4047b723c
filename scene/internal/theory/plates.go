package theory

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// plateHeadings name the simplexes that each show one step of the argument.
var plateHeadings = map[string][]string{
	"levels":     {"Equal expected utility: straight lines", "Equal utility"},
	"contours":   {"Equal information: rings round the prior", "Equal information"},
	"extrema":    {"Where they touch: best and worst utility", "Where they touch"},
	"trajectory": {"All such measures, as β runs", "The trajectory"},
}

func (v *View) layOutPlate(f *panel.Frame, r draw.Rect, name string) {
	t := f.Theme
	r = f.Head(r, plateHeadings[name]...)
	if !v.fitsSimplex() {
		plot.Paragraph(&f.Back, t.Quiet(draw.Left), r, "This panel draws a simplex, so it needs two to four outcomes.")
		return
	}
	figure := simplex.Figure{ID: name + "-"}
	utility, info := t.Line(widget.UtilityColor(t), 1.5), t.Line(widget.InfoColor(t), 1.5)
	switch name {
	case "trajectory":
		figure.Curve = v.trajectoryLayer()
	case "levels":
		figure.Keys = []plot.Key{{Text: "equal expected utility U", Stroke: utility}}
	case "contours":
		figure.Keys = []plot.Key{{Text: "equal information I (" + t.InfoUnit + ")", Stroke: info, Hidden: !v.layers.Has("contours")}}
		if v.flat() {
			figure.Keys[0].Text += ", or entropy " + plot.Number(math.Log(float64(len(v.optimum)))*t.PerNat, 4) + " − I"
		}
	case "extrema":
		figure.Keys = []plot.Key{{Text: "equal U", Stroke: utility}, {Text: "equal I", Stroke: info},
			{Text: "best", Mark: extremum(t, solver.Upper)}, {Text: "worst", Mark: extremum(t, solver.Lower)}}
	}
	b := v.newBoard(f, r, figure)
	switch {
	case v.lo == v.hi:
	case name == "levels":
		b.levels(f, utility)
	case name == "contours" && v.layers.Has("contours"):
		b.rings(f, [][]float64{{1, 0, 0}, {0, 0, 1}}, 0.027, 0.09, 0.18, 0.32, 0.55)
	case name == "extrema":
		b.extrema(f, utility)
	}
	if name == "trajectory" {
		b.markOptimum(f)
	}
	b.Notes = slices.Insert(b.Notes, 0, b.markPrior(f))
	b.Finish(f, v.form)
}

// flat reports whether information is entropy lost.
func (v *View) flat() bool {
	prior := v.discrete.Prior()
	return (v.kind != "finite" || spec.Alpha.Of(v.spec) == 1) && slices.Min(prior) == slices.Max(prior)
}

// rings paints level lines at round amounts of information, near the given
// shares of the most there is, and returns the amounts. In a triangle each is
// labelled where it comes nearest to one of the corners.
func (b *board) rings(f *panel.Frame, corners [][]float64, shares ...float64) []float64 {
	t, amounts := f.Theme, make([]float64, len(shares))
	for i, share := range shares {
		amounts[i] = plot.Nice(max(share*max(b.maxInfo[0], b.maxInfo[1]), 1e-300)*t.PerNat) / t.PerNat
		label := widget.Note(t, plot.Number(amounts[i]*t.PerNat, 2), draw.Point{}, b.ball(f, amounts[i], false)...)
		if len(b.optimum) == 3 {
			label.Gap, label.Near, label.Style.Halo = 0, nil, t.Wash.Mix(widget.InfoColor(t), 0.04*float64(len(shares)-i))
			ball, _ := b.discrete.Ball(amounts[i])
			for _, corner := range corners {
				farthest, _ := ball.Optimum(nil, corner)
				label.Near = append(label.Near, b.At(farthest))
			}
			b.Labels.Place(label)
		} else {
			b.Notes = append(b.Notes, label)
		}
	}
	return amounts
}

// levels paints the level lines at round utilities.
func (b *board) levels(f *panel.Frame, stroke draw.Stroke) {
	t := f.Theme
	for _, tick := range chart.RoundTicks(b.lo, b.hi, t.Pick(8, 5), 1) {
		if tick.Value > b.lo && tick.Value < b.hi {
			near := b.level(f, tick.Value, stroke)
			b.Notes = append(b.Notes, widget.Note(t, "U = "+tick.Text, draw.Pt(0.7, -0.7), near...))
		}
	}
}

// extrema paints a few level lines of information, each with the two level
// lines of utility that touch it.
func (b *board) extrema(f *panel.Frame, stroke draw.Stroke) {
	t := f.Theme
	var marks [2][]draw.Point
	for _, info := range b.rings(f, [][]float64{{0, 1, 0}}, 0.036, 0.14, 0.3) {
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
