package channel

import (
	"cmp"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model/channel"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/shannon"
)

func init() { panels["plane"] = newPlanePanel }

// planePanel is the chart of expected utility against information, with its legend
// and what it comes to in words.
type planePanel struct {
	model       *channel.Model
	grid        *grid // in whose heat maps a deterministic rule is outlined
	shows       layers
	x, y        chart.Axis
	leastChart  panel.Limits
	keys        []plot.Key
	conclusions [][]string // each in several wordings, from the fullest

	// These are set by Paint.
	chart *chart.Chart
	bound []draw.Point // the curve, continued level to the chart's edge
}

// newPlanePanel returns the chart under its heading and its sliders.
func newPlanePanel(v *View, f *panel.Frame) panel.Panel {
	t, m := f.Theme, v.model
	p := &planePanel{model: m, grid: v.grid, shows: v.shows, leastChart: chart.Limits(f)}
	// The chart leads the view, so it asks for half the picture if the rest then still fits.
	rest := t.Pick(220, 175) // the heading, the sliders, the words and any tabs
	wanted := min(f.Area.W/2, f.Area.H/2, f.Area.H-rest)
	p.leastChart.MinHeight = max(p.leastChart.MinHeight-f.HeadHeight(), wanted)
	p.x, p.y = planeAxes(t, spec.Axes.Of(v.spec), m.Table)
	p.keys = p.legendKeys(t)
	if v.shows.optimum {
		p.conclusions = conclusions(t, m, v.shows.deterministic)
	}
	const chartWeight = 100 // so that the sliders take no more than they need
	all := sliders(t, m)
	const betaWeight = 1.15 // its name is the longest
	row := layout.Row(layout.Weight(betaWeight, all[shannon.Beta]),
		all[shannon.Info], all[shannon.Mean])
	body := layout.Column(row, layout.Weight(chartWeight, p))
	heading := t.Wording("What information is worth", "Value of information")
	return statusPanel{layout.Headed(body, heading), t.Heading.Width(heading), statusOf(t, m)}
}

// planeAxes returns axes that hold the whole curve, and just enough beneath it to
// show that other rules earn less than acting blindly. They depend neither on the
// point, nor on work that is still to do.
func planeAxes(t *plot.Theme, fixed spec.PlaneAxes, table *channel.Table) (x, y chart.Axis) {
	const beneath = 0.15   // as a share of the curve's height
	const leastInfo = 1e-9 // less is rounding
	mean := chart.Axis{Min: table.MinMean(), Max: table.Informed}
	if table.Height() > 0 {
		mean.Min = max(mean.Min, table.Blind-beneath*table.Height())
	}
	reach := table.MaxInfo()
	if reach < leastInfo {
		reach = 1
	}
	const margin = 1.07
	return chart.PlaneAxes(t, fixed, margin*reach, mean.Pad(0.05, 0.13))
}

// legendKeys explains the marks that have no label.
func (p *planePanel) legendKeys(t *plot.Theme) (keys []plot.Key) {
	m, shows := p.model, p.shows
	if stairs := m.Staircase; stairs != nil {
		isBelow := func(rule shannon.Choice) bool { return rule.Mean < p.y.Min }
		keys = append(keys, plot.Key{
			Text: deterministicKey(t, stairs, slices.ContainsFunc(stairs.Rules, isBelow)),
			Mark: deterministicMark(t), Hidden: !shows.deterministic,
		})
		if m.Height() > 0 {
			keys = append(keys, plot.Key{
				Text: gainKey(t, stairs), Fill: gainColor(t).Mix(optimumColor(t), 0.1),
				Hidden: !shows.deterministic || !shows.curve,
			})
		}
	}
	keys = append(keys, plot.Key{
		Text: t.Wording("Gibbs rules at every β", "Gibbs, any β"), Stroke: gibbsStroke(t),
		Hidden: !shows.gibbs || m.GibbsPoints == nil,
	})
	for i := range m.Curve.Points() {
		if m.Curve.Straight(i) {
			return append(keys, plot.Key{
				Text: t.Wording("straight piece, with one β", "straight piece"), Fill: straightColor(t),
				Hidden: !shows.curve,
			})
		}
	}
	return keys
}

// legend always takes two lines or more, so that the chart stands still as keys come and go.
func (p *planePanel) legend(t *plot.Theme, width float64) (legend plot.Legend, height float64) {
	legend = plot.NewLegend(t, width, p.keys...)
	line := plot.NewLegend(t, 0, plot.Key{}).H
	return legend, max(legend.H, 2*line) + 2
}

// conclusionLines is the room that is kept for the conclusions, whether or not they are known.
const conclusionLines = 2

func conclusionHeight(t *plot.Theme) float64 { return t.Text.Size * t.Pick(1.4, 1.25) }

func (p *planePanel) Limits(f *panel.Frame, width float64) panel.Limits {
	_, legendHeight := p.legend(f.Theme, width)
	return p.leastChart.Taller(legendHeight + conclusionLines*conclusionHeight(f.Theme))
}

func (p *planePanel) Paint(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	r.H -= conclusionLines * conclusionHeight(t)
	for i, wordings := range p.conclusions {
		at := draw.Pt(r.X, r.Bottom()+(float64(i)+0.6)*conclusionHeight(t))
		f.Back.Text(t.Plain(draw.Left), at, plot.First(t.Text, r.W, wordings...))
	}
	legend, height := p.legend(t, r.W)
	legend.Draw(&f.Back, draw.Pt(r.X, r.Bottom()-(height+legend.H)/2))

	p.chart = chart.New(f, r.Inset(0, 0, 0, height), p.x, p.y)
	p.bound = p.boundPath()
	p.paintMarks(f)
	p.chart.Finish()
	if p.model.Traced {
		const reach = 8 // of a mark on an edge
		f.OnHover(p.chart.Area.Grow(reach), p.explain)
	}
}

// boundPath returns the curve as far as it is traced, continued level to the chart's edge.
func (p *planePanel) boundPath() (path []draw.Point) {
	m := p.model
	for _, point := range m.Curve.Points() {
		path = append(path, p.chart.At(point.Info, point.Mean))
	}
	end := p.chart.At(m.Curve.Width(), m.Informed)
	return append(path, end, draw.Pt(max(end.X, p.chart.Area.Right()), end.Y))
}

// staircase returns the deterministic rules, of which there are none until they are found.
func (p *planePanel) staircase() *shannon.Staircase {
	return cmp.Or(p.model.Staircase, &shannon.Staircase{})
}
