package theory

import (
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// continuum is a family whose measures have densities.
type continuum interface {
	Density(beta, x float64) float64
}

// density is the chart of a continuum's optimal density.
type density struct {
	*View
	*chart.Chart
	labels plot.Labels
}

// ghost is a faint density to hold the optimum's against.
type ghost struct {
	beta     float64
	labelled []float64 // how far along it its label may go
}

func (v *View) layOutDensity(f *panel.Frame, r draw.Rect) {
	t, l, d := f.Theme, &f.Back, &density{View: v}
	x, y := chart.Axis{Min: -3, Max: 3, Label: "error s, with utility −s²"}, chart.Axis{Max: 1.3, Label: "probability density"}
	others := []ghost{{0.25, []float64{0.12, 0.88, 0.05}}, {4, []float64{0.5, 0.45}}}
	if v.kind == "gaussian" {
		r = f.Head(r, "As β grows, the best error law narrows", "The optimal density")
	} else {
		r = f.Head(r, "As β grows, the density leans towards high utility", "β tilts the density", "The optimal density")
		x, y.Max = chart.Axis{Min: v.lo, Max: v.hi, Label: "utility x"}, 2.6/spec.HalfWidth.Of(v.spec)
		others = []ghost{{-plot.Nice(v.reach / 5), []float64{0.12, 0.05}}, {v.reach, []float64{0.92, 0.85}}}
	}
	d.Chart = chart.New(f, r, x, y)
	d.labels.Reset(t, d.Area.Inset(2, 0, 0, 1))
	var notes []plot.Label
	if v.layers.Has("curve") {
		for _, other := range others {
			path := d.path(other.beta)
			d.Stroke(l, t.Line(t.Rule.Mix(t.Muted, 0.25), 1.2), path...)
			d.labels.Avoid(plot.Firm/2, path...)
			note := widget.Note(t, "β = "+plot.Number(other.beta, 2), draw.Pt(0, -1), plot.Along(plot.Inside(d.Area, path), other.labelled...)...)
			note.Style = t.Quiet(draw.Left)
			notes = append(notes, note)
		}
	}
	if v.kind == "interval" {
		flat := d.path(0)
		d.Stroke(l, t.Dashed(t.Ink, 1.4), flat...)
		d.labels.Avoid(plot.Firm, flat...)
		notes = slices.Insert(notes, 0, widget.Note(t, "prior ν, β = 0", draw.Pt(0, -1), plot.Along(plot.Inside(d.Area, flat), 0.42, 0.3, 0.6, 0.15)...))
		f.Add(panel.Handle{ID: "utilities", Label: "utilities", Value: v.utility(v.lo) + " to " + v.utility(v.hi), Rect: r.Inset(d.Area.X-r.X, d.Area.Bottom()-r.Y+2, 0, 0), Edit: v.form(-1)})
	}
	d.PaintAxes()
	if v.layers.Has("optimum") {
		notes = append(d.optimal(f), notes...)
	}
	for _, note := range notes {
		d.labels.Place(note)
	}
	d.labels.Draw(l)
}

// path returns the density at β, which may run far above the chart.
func (d *density) path(beta float64) []draw.Point {
	return plot.Sample(0, 1, 32, func(fraction float64) draw.Point {
		x := d.X.Value(fraction)
		if d.kind == "interval" {
			x = min(max(x, d.lo), d.hi)
		}
		return d.At(x, min(d.family.(continuum).Density(beta, x), 2*d.Y.Max))
	})
}

// optimal paints the optimum's density and the grip that moves its mean utility.
func (d *density) optimal(f *panel.Frame) []plot.Label {
	t, l, color := f.Theme, &f.Back, widget.UtilityColor(f.Theme)
	path, mean := d.path(d.point.Beta), d.meanDial()
	under := append(slices.Clone(path), draw.Pt(d.Area.Right(), d.Area.Bottom()), draw.Pt(d.Area.X, d.Area.Bottom()))
	l.Polygon(draw.Style{Fill: widget.InfoColor(t).Fade(0.12)}, plot.ClipPolygon(d.Area, under)...)
	d.Stroke(l, t.Curve(), path...)
	d.labels.Avoid(plot.Firm, path...)
	name := widget.Note(t, d.pointName()+", β = "+plot.Number(d.point.Beta, 3), draw.Pt(-0.8, -0.6), plot.Along(plot.Inside(d.Area, path), 0.72, 0.62, 0.4, 0.3, 0.85, 0.15)...)
	name.Style, name.Minor, name.Far = t.Strong(draw.Left), false, true

	x, text, meanAt := d.point.Mean, "mean U = "+mean.Text, func(x float64) float64 { return x }
	if d.kind == "gaussian" {
		x, meanAt = math.Sqrt(-d.point.Mean), func(s float64) float64 { return -max(s, 0) * s }
		text, name.Toward, name.Near = "spread σ = "+plot.Number(x, 3), draw.Pt(-0.9, -0.4), plot.Along(plot.Inside(d.Area, path), 0.4, 0.33, 0.6)
	}
	foot := d.Clamp(d.At(x, 0))
	top := d.Clamp(d.At(x, min(d.family.(continuum).Density(d.point.Beta, x), d.Y.Max)))
	if d.point.Status == solver.Saturated {
		name.Detail, name.Near = "all its mass on one point", []draw.Point{foot.Lerp(top, 0.7), foot.Lerp(top, 0.55)}
	}
	grip := draw.Pt(foot.X, foot.Y-d.Area.H*0.07)
	l.Line(t.Line(color, 2.2), foot, draw.Pt(foot.X, min(top.Y, grip.Y)))
	d.labels.Avoid(plot.Firm, foot, top)
	widget.Grip(f, grip, color, panel.Handle{ID: "optimum", Label: "expected utility U", Value: mean.Text, Nudge: mean.Nudge,
		Drag: func(to draw.Point) []spec.Change {
			x, _ := d.Values(to)
			return mean.To(mean.Fraction(meanAt(x)))
		}})
	t.Ring(color).Draw(l, grip)
	value := widget.Marked(f, &d.labels, grip, text, draw.Pt(1, 0))
	_, short, _ := strings.Cut(text, " ")
	if value.Style.Font = t.Small; t.Compact {
		value.Text = short
	}
	return []plot.Label{value, name}
}
