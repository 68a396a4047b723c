package theory

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// board is a simplex of up to four outcomes.
type board struct {
	*View
	widget.Board
	showsFree bool // the free measure is on it
}

func (v *View) newBoard(f *panel.Frame, r draw.Rect, figure simplex.Figure) *board {
	b, segment := &board{View: v}, len(v.optimum) == 2
	figure.Family, figure.Names, figure.Turn, figure.Clear = v.discrete, widget.Names(len(v.optimum)), spec.Turn.Of(v.spec), v.free.measure
	figure.Right = spec.Triangle.Of(v.spec) == "right" && min(r.W, r.H) > 150 // else its axes would leave it no room
	figure.Terse, b.Crowded = widget.Crowded(r) || segment, widget.Crowded(r) && (!segment || r.W < 450)
	b.Board.Layout(f, r, figure)
	v.AddProbe(b.Probe)
	return b
}

// form returns the form that edits the utilities, starting from one outcome's
// or, for a negative one, from the list.
func (v *View) form(outcome int) *panel.Form {
	switch {
	case v.kind != "finite":
		return widget.Form(v.spec, "Utilities", spec.Centre.Field, spec.HalfWidth.Field)
	case outcome < 0:
		return widget.Form(v.spec, "Utilities", spec.Utility.Field, spec.Prior.Field)
	}
	return widget.OutcomeForm(v.spec, v.discrete.Utility(), outcome)
}

// layOutBoard paints the leading panel.
func (v *View) layOutBoard(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	switch {
	case v.lo == v.hi:
		r = f.Head(r, "With equal utilities, information buys nothing", "Information buys nothing")
	case v.point.Status == solver.Saturated && v.showsOptimum():
		r = f.Head(r, "Saturated: more information would change nothing", "Saturated")
	case len(v.optimum) == 2:
		r = f.Head(r, "On two outcomes, information can only go two ways", "Two outcomes, two ways to go")
	case !v.layers.Has("tangent"):
		r = f.Head(r, "Each point is a probability measure", "Measures as points")
	default:
		r = f.Head(r, "At the "+v.pointName()+", utility just touches information", "Utility touches information")
	}
	if len(v.optimum) == 2 && r.H > t.Pick(330, 250) {
		parts := plot.Rows(r, t.Pick(12, 4), 1.15, 1)
		r = parts[0]
		defer v.barsOf(f, parts[1], false)
	}
	b := v.newBoard(f, r, simplex.Figure{Contours: simplex.ShownIf(v.layers.Has("contours")), Curve: v.trajectoryLayer()})
	b.showsFree = v.layers.Has("measure")
	var levels []plot.Label
	if v.layers.Has("tangent") && v.lo < v.hi {
		levels = b.tangency(f)
	}
	if b.showsFree {
		levels = append(levels, b.split(f)...)
	}
	b.markOptimum(f)
	b.Notes = append(b.Notes, b.markPrior(f))
	if b.showsFree {
		b.Notes = append(b.Notes, b.Free(f, v.free.measure))
	}
	b.Notes = append(b.Notes, levels...)
	b.Finish(f, v.form)
}

// trajectoryLayer says whether the trajectory is drawn. With equal utilities there is none.
func (v *View) trajectoryLayer() simplex.Layer {
	return simplex.ShownIf(v.layers.Has("curve") && v.lo < v.hi)
}

// markPrior paints the prior, which only the finite family lets move.
func (b *board) markPrior(f *panel.Frame) plot.Label {
	return b.Prior(f, b.kind == "finite")
}

// optimumGrip returns the centre of the optimum's handle. Where its mark merges
// with the prior's or the free measure's it is theirs, so that their handles,
// which come later, take every press. The optimum has the sliders too.
func (b *board) optimumGrip() draw.Point {
	const merged = 4 // pixels
	at := b.At(b.optimum)
	if prior := b.At(b.discrete.Prior()); b.kind == "finite" && prior.Sub(at).Len() < merged {
		return prior
	}
	if free := b.At(b.free.measure); b.showsFree && free.Sub(at).Len() < merged {
		return free
	}
	return at
}

// markOptimum paints the optimum, which slides along the trajectory. Call it
// before painting the other marks.
func (b *board) markOptimum(f *panel.Frame) {
	if !b.layers.Has("optimum") {
		return
	}
	t, beta, name := f.Theme, b.betaDial(), b.pointName()
	if b.lo < b.hi {
		widget.Grip(f, b.optimumGrip(), t.Ink, panel.Handle{
			ID: b.ID + "optimum", Label: name, Value: "β = " + beta.Text + "; " + widget.Shares(b.optimum), Nudge: beta.Nudge,
			Drag: func(to draw.Point) []spec.Change {
				var measure []float64
				return beta.To(widget.Nearest(to, func(fraction float64) draw.Point {
					measure = b.discrete.Measure(measure, beta.Exact(fraction))
					return b.At(measure)
				}))
			},
		})
	}
	b.Notes = append(b.Notes, widget.Marked(f, b.Labels, b.MarkMeasure(&f.Back, widget.OptimumMark(t), b.optimum), name, draw.Pt(0.9, -0.4)))
}

// tangency paints the optimum's level sets of information and of utility.
func (b *board) tangency(f *panel.Frame) []plot.Label {
	t := f.Theme
	ball, level := b.ball(f, b.point.Info, true), b.level(f, b.point.Mean, t.Line(widget.UtilityColor(t), 2.2))
	info := widget.Note(t, "same information", draw.Pt(-3, -1.5), ball...)
	mean := widget.Note(t, "same utility", draw.Pt(0.6, -0.8), level...)
	if !t.Compact {
		info.Detail, mean.Detail = "I = "+t.Info(b.point.Info), "U = "+b.utility(b.point.Mean)
	}
	if info.Or, mean.Or = []string{"same I"}, []string{"same U"}; b.Crowded {
		info.Text, mean.Text = "same I", "same U"
	}
	if len(b.optimum) == 2 {
		info.Text, info.Or, info.Toward = "within this information", nil, draw.Pt(0, 1)
		mean.Text, mean.Or, mean.Detail = "U = "+b.utility(b.point.Mean), nil, ""
	}
	info.Minor, mean.Minor, info.Far, mean.Far = false, false, true, true
	info.Style.Font.Bold, mean.Style.Font.Bold = true, true
	return []plot.Label{mean, info}
}

// ball paints the measures with at most some information, and returns places for its label.
func (b *board) ball(f *panel.Frame, info float64, leading bool) []draw.Point {
	t, l, color := f.Theme, &f.Back, widget.InfoColor(f.Theme)
	width, weight := 1.5, uint8(plot.Faint)
	if leading {
		width, weight = 2.2, plot.Firm
	}
	if !(info > 0) {
		return nil
	}
	if len(b.optimum) == 2 {
		var ends [2]draw.Point
		for branch := range ends {
			point, _ := b.discrete.AtInfo(info, solver.Branch(branch))
			ends[branch] = b.At(b.discrete.Measure(nil, point.Beta))
		}
		down := draw.Pt(0, t.Pick(44, 30))
		bracket := []draw.Point{ends[0], ends[0].Add(down), ends[1].Add(down), ends[1]}
		b.Stroke(l, t.Line(color, width), bracket...)
		b.Labels.Avoid(plot.Firm, bracket...)
		return []draw.Point{bracket[1].Lerp(bracket[2], 0.5)}
	}
	outline := b.Contour(info)
	l.Polygon(draw.Style{Fill: color.Fade(0.06)}, outline...)
	l.Line(t.Line(color, width), outline...)
	b.Labels.Avoid(weight, outline...)
	return plot.Along(outline, 0.58, 0.64, 0.52, 0.7, 0.42, 0.27, 0.2, 0.85)
}

// level paints the measures with some expected utility, and returns places for its label.
func (b *board) level(f *panel.Frame, mean float64, stroke draw.Stroke) []draw.Point {
	l, path := &f.Back, b.Level(mean)
	switch {
	case len(path) == 0:
		return nil
	case len(b.optimum) == 2:
		path = []draw.Point{path[0].Add(draw.Pt(0, -f.Theme.Pick(30, 22))), path[0]}
	case len(path) > 2:
		l.Polygon(draw.Style{Fill: stroke.Color.Fade(0.13)}, path...)
		path = append(path, path[0])
	case len(path) == 2 && path[0].Y > path[1].Y:
		path[0], path[1] = path[1], path[0]
	}
	l.Line(stroke, path...)
	b.Labels.Avoid(plot.Firm, path...)
	return append(path, plot.Along(path, 0.25, 0.8)...)
}

// split paints the free measure's way from the prior: along the trajectory,
// which is useful, and then along a level line of utility, which is wasted.
func (b *board) split(f *panel.Frame) []plot.Label {
	t, l, m := f.Theme, &f.Back, b.free
	var measure []float64
	useful := plot.Sample(0, 1, leastSteps, func(fraction float64) draw.Point {
		measure = b.discrete.Measure(measure, min(b.bend()*plot.Unbounded(fraction), m.cheapest.Beta))
		return b.At(measure)
	})
	foot, at := useful[len(useful)-1], b.At(m.measure)
	var labels []plot.Label
	if long := t.Pick(20, 14); foot.Sub(useful[0]).Len() > 1 {
		l.Line(usefulStroke(t), useful...)
		b.Labels.Avoid(plot.Firm, useful...)
		if foot.Sub(useful[0]).Len() > long && !b.Crowded {
			labels = append(labels, widget.Note(t, "useful", draw.Pt(0, 2), plot.Along(useful, 0.65, 0.85)...))
		}
	}
	if length := at.Sub(foot).Len(); length > 1 {
		l.Line(wastedStroke(t), foot, at)
		b.Labels.Avoid(plot.Firm, foot, at)
		if length > t.Pick(30, 20) {
			across := draw.Pt(-math.Abs(at.Y-foot.Y), -math.Abs(at.X-foot.X)).Unit()
			labels = append(labels, widget.Note(t, "wasted", across, foot.Lerp(at, 0.5), foot.Lerp(at, 0.3), foot.Lerp(at, 0.7)))
		}
	}
	return labels
}
