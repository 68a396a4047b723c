package theory

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// continuum is a family whose measures have densities.
type continuum interface {
	Density(beta, x float64) float64
}

// densityPanel is the chart of a continuum's optimal density.
type densityPanel struct {
	model      *theory.Model
	shows      layers
	x, y       chart.Axis
	references []reference
	labelAt    []float64 // how far along the optimal density its label may go, the best first
	mean       meanLine
	form       func() *panel.Form // edits the utilities of a family that has a prior
}

// reference is a faint density with which to compare the optimum's.
type reference struct {
	beta    float64
	labelAt []float64 // how far along it its label may go, the best first
}

// meanLine is the upright line by which the optimum's mean utility is dragged. For
// the Gaussian it stands at the spread σ, since U = −σ².
type meanLine struct {
	x            float64
	name, symbol string
	text         string                  // its value
	meanAt       func(x float64) float64 // the mean utility if it stood at x
}

func newDensityPanel(v *View, _ *panel.Frame) panel.Panel {
	m := v.model
	if m.Kind == theory.Gaussian {
		spread := math.Sqrt(-m.Point.Mean)
		meanAt := func(spread float64) float64 { return -max(spread, 0) * spread }
		return layout.Headed(densityPanel{
			model: m, shows: v.shows, labelAt: []float64{0.4, 0.33, 0.6},
			x:          chart.Axis{Min: -3, Max: 3, Label: "error s, with utility −s²"},
			y:          chart.Axis{Max: 1.3},
			references: []reference{{0.25, []float64{0.12, 0.88, 0.05}}, {4, []float64{0.5, 0.45}}},
			mean:       meanLine{spread, "spread", "σ", plot.Number(spread, 3), meanAt},
		}, "As β grows, the best error law narrows", "The optimal density")
	}
	const tallest = 5.2 // times the prior's density
	meanAt := func(x float64) float64 { return x }
	return layout.Headed(densityPanel{
		model: m, shows: v.shows, labelAt: []float64{0.72, 0.62, 0.4, 0.3, 0.85, 0.15},
		x: chart.Axis{Min: m.Lo, Max: m.Hi, Label: "utility x"},
		y: chart.Axis{Max: tallest / (2 * spec.HalfWidth.Of(v.spec))},
		references: []reference{
			{-plot.Nice(chartedBeta(m) / 5), []float64{0.12, 0.05}},
			{chartedBeta(m), []float64{0.92, 0.85}},
		},
		mean: meanLine{m.Point.Mean, "mean", "U", utilityText(m, m.Point.Mean), meanAt},
		form: v.utilitiesForm,
	}, "As β grows, the density leans towards high utility", "β tilts the density")
}

func (densityPanel) Limits(f *panel.Frame, _ float64) panel.Limits {
	return panel.Limits{MinWidth: f.Theme.Pick(270, 220), MinHeight: f.Theme.Pick(200, 150)}
}

func (p densityPanel) Paint(f *panel.Frame, r draw.Rect) {
	t, m := f.Theme, p.model
	c := chart.New(f, r, p.x, namedAxis(p.y, "probability", "density"))
	if m.Kind.HasPrior() {
		flat := p.path(c, 0)
		c.Line(t.Dashed(t.Ink, 1.4), flat...)
		near := alongVisible(c, flat, 0.42, 0.3, 0.6, 0.15)
		c.Label(widget.Note(t, "prior ν, β = 0", draw.Pt(0, -1), near...))
		addAxisHandle(f, r, c, utilityText(m, m.Lo)+" to "+utilityText(m, m.Hi), p.form())
	}
	faint := c.Layer(p.shows.curve)
	for _, other := range p.references {
		path := p.path(c, other.beta)
		faint.Guide(t.Line(t.Rule.Mix(t.Muted, 0.25), 1.2), path...)
		near := alongVisible(c, path, other.labelAt...)
		faint.Label(widget.QuietNote(t, "β = "+plot.Number(other.beta, 2), draw.Pt(0, -1), near...))
	}
	c.PaintAxes()
	if p.shows.optimum {
		p.paintOptimum(f, c)
	}
	c.Finish()
}

// at returns where the density at β is drawn for a value of X, which may be far above the chart.
func (p densityPanel) at(c *chart.Chart, beta, x float64) draw.Point {
	x = min(max(x, p.x.Min), p.x.Max) // rounding must not take it off an interval
	return c.At(x, min(p.model.Family.(continuum).Density(beta, x), 2*c.Y.Max))
}

// path returns where the whole density at β is drawn.
func (p densityPanel) path(c *chart.Chart, beta float64) []draw.Point {
	const leastSteps = 32
	along := func(fraction float64) draw.Point { return p.at(c, beta, c.X.Value(fraction)) }
	return plot.Sample(0, 1, leastSteps, along)
}

// paintOptimum paints the optimum's density and the line of its mean.
func (p densityPanel) paintOptimum(f *panel.Frame, c *chart.Chart) {
	t, m := f.Theme, p.model
	path := p.path(c, m.Point.Beta)
	floor := []draw.Point{c.At(c.X.Max, 0), c.At(c.X.Min, 0)}
	c.Region(draw.Style{Fill: widget.InfoColor(t).Fade(0.12)}, slices.Concat(path, floor)...)
	c.Line(t.Curve(), path...)

	top := c.Clamp(p.at(c, m.Point.Beta, p.mean.x))
	foot := draw.Pt(top.X, c.Area.Bottom())
	p.paintMeanLine(f, c, foot, top)
	name := plot.Label{
		Text: pointName(m) + ", β = " + plot.Number(m.Point.Beta, 3), Style: t.Strong(draw.Left),
		Near: alongVisible(c, path, p.labelAt...), Gap: 6, Toward: draw.Pt(-0.85, -0.5), Far: true,
	}
	if m.Point.Status == solver.Saturated {
		name.Detail = "all its mass on one point"
		name.Near = []draw.Point{foot.Lerp(top, 0.7), foot.Lerp(top, 0.55)}
	}
	c.Label(name)
}

// paintMeanLine paints that line, with a handle near its foot.
func (p densityPanel) paintMeanLine(f *panel.Frame, c *chart.Chart, foot, top draw.Point) {
	t := f.Theme
	color, slider := widget.UtilityColor(t), meanSlider(t, p.model)
	knob := draw.Pt(foot.X, foot.Y-0.07*c.Area.H)
	c.Line(t.Line(color, 2.2), foot, draw.Pt(foot.X, min(top.Y, knob.Y)))
	widget.DragHandle(f, knob, color, panel.Handle{
		ID: "optimum", Label: "expected utility U", Value: slider.Text, Nudge: slider.Nudge,
		Drag: func(to draw.Point) []spec.Change {
			x, _ := c.Values(to)
			return slider.To(slider.Fraction(p.mean.meanAt(x)))
		},
	})
	c.Mark(t.Ring(color), knob)
	value := p.mean.symbol + " = " + p.mean.text
	text := t.Wording(p.mean.name+" "+value, value)
	label := widget.HandleLabel(f, c.Labels, knob, text, draw.Pt(1, 0))
	label.Style.Font = t.Small
	c.Label(label)
}
