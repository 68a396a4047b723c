package theory

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// Caption tells a newcomer what they are seeing.
func (v *View) Caption() string {
	const follow = " Any one of β, I and U fixes the other two."
	switch panels := spec.Panels.Of(v.spec); {
	case v.comparing():
		return "Two equally likely utilities, against a whole interval of them between the same ends. Both reach the best utility only as β grows without limit, and the interval needs unlimited information for it."
	case v.kind == "gaussian":
		return "When utility is minus the squared error, the best law for a given information is Gaussian." + follow
	case v.kind == "interval":
		return "Every utility in an interval starts equally likely. Information tilts the density towards the high end." + follow
	case v.lo == v.hi:
		return "All the outcomes that can happen are worth the same, so the prior is already optimal and any information is wasted."
	case panels[0] == "levels" || panels[0] == "contours":
		return "Each point is a probability measure. Those with the same expected utility lie on a straight line, and those with the same information on a ring round the prior."
	case len(v.optimum) == 3:
		return "Each point is a probability measure. Of those with the same information, the best lies where a level line of utility just touches them." + follow
	case len(v.optimum) == 4:
		return "Each point is a probability measure. Of those with the same information, the best lies where a plane of equal utility just touches them." + follow
	}
	return "The best measure for a given information is the prior, tilted towards high utility." + follow
}

// rows returns a point's numbers, each with its name.
func (v *View) rows(t *plot.Theme, point solver.Point) [][]string {
	return [][]string{
		{"inverse temperature β", plot.Number(point.Beta, 3)},
		{"information I", t.Info(point.Info)},
		{"expected utility U", v.utility(point.Mean)},
		{"potential Ψ", t.Info(point.Psi)},
		{"free energy Φ", v.utility(point.Phi())},
	}
}

// Describe says in words, and in a short table, what is shown.
func (v *View) Describe(int) (string, report.Table) {
	t := view.Units(v.spec)
	subject := "The " + v.kind + " family"
	if v.kind == "finite" {
		subject = fmt.Sprintf("%s outcomes with utilities from %s to %s", plot.Count(len(v.optimum)), v.utility(v.lo), v.utility(v.hi))
	}
	text := fmt.Sprintf("%s. At β = %s, information of %s gives at %s an expected utility of %s.",
		subject, plot.Number(v.point.Beta, 3), t.Info(v.point.Info), v.onBranch("best", "worst"), v.utility(v.point.Mean))
	if v.kind != "gaussian" && v.point.Beta >= 0 {
		text += fmt.Sprintf(" The prior gives %s, so that information is worth %s.",
			v.utility(v.base), v.utility(v.point.Mean-v.base))
	}
	if v.point.Status == solver.Saturated {
		text += " The family is saturated: more information would change nothing."
	}
	rows := v.rows(t, v.point)
	if m := v.free; m != nil {
		text += fmt.Sprintf(" The free measure has utility %s and %s of information, of which %s is wasted. Its shortfall is %s.",
			v.utility(m.Mean), t.Info(m.Info), t.Info(m.Waste), plot.Number(m.Shortfall, 3))
		if len(v.optimum) <= mostGrips {
			rows = append(rows, []string{"prior ν", widget.Shares(v.discrete.Prior())}, []string{v.pointName(), widget.Shares(v.optimum)}, []string{"free measure μ", widget.Shares(m.measure)})
		}
	}
	return text, report.Table{Head: []string{"Quantity", "Value"}, Rows: func(yield func([]any) bool) {
		for _, row := range rows {
			if !yield([]any{row[0], row[1]}) {
				return
			}
		}
	}}
}

// Data returns a row for the optimum, one for the free measure, and then the
// points of the curves. Where outcomes are few, each has a column of probabilities.
func (v *View) Data(int) report.Table {
	head := []string{"row", "family", "beta", "info", "mean", "psi", "phi", "waste", "shortfall"}
	listed := v.discrete != nil && len(v.optimum) <= mostColumns
	for i := 0; listed && i < len(v.optimum); i++ {
		head = append(head, fmt.Sprintf("p%d", i+1))
	}
	with := func(measure []float64, row ...any) []any {
		for i := 0; listed && i < len(v.optimum); i++ {
			if row = append(row, ""); measure != nil {
				row[len(row)-1] = measure[i]
			}
		}
		return row
	}
	of := func(name, kind string, p solver.Point) []any {
		var measure []float64
		if listed && kind == v.kind {
			measure = v.discrete.Measure(nil, p.Beta)
		}
		return with(measure, name, kind, p.Beta, p.Info, p.Mean, p.Psi, p.Phi(), "", "")
	}
	rows := [][]any{of("optimum", v.kind, v.point)}
	if m := v.free; m != nil {
		rows = append(rows, with(m.measure, "measure", v.kind, "", m.Info, m.Mean, "", "", m.Waste, m.Shortfall))
	}
	add := func(kind string, c *curve) {
		for _, p := range slices.Backward(c.points(solver.Lower, v.placeInData)) {
			if p.Beta < 0 {
				rows = append(rows, of("curve", kind, p))
			}
		}
		for _, p := range c.points(solver.Upper, v.placeInData) {
			rows = append(rows, of("curve", kind, p))
		}
	}
	add(v.kind, v.curve)
	if v.comparing() {
		add(map[string]string{"binary": "interval", "interval": "binary"}[v.kind], v.twin)
	}
	return report.Table{Head: head, Rows: slices.Values(rows)}
}

// placeInData returns where a point is on a large chart of I(U). The data has
// the points that such a chart needs.
func (v *View) placeInData(p solver.Point) draw.Point {
	const side = 2000
	chart := chart.Chart{
		Canvas: chart.Canvas{Area: draw.Rect{W: side, H: side}},
		X:      chart.Axis{Min: v.lo, Max: v.hi}.Pad(0, 0),
		Y:      chart.Axis{Min: v.minInfo, Max: v.topInfo()}.Pad(0, 0),
	}
	return chart.Clamp(chart.At(p.Mean, p.Info))
}

// mostColumns is the most outcomes whose probabilities go into the data.
const mostColumns = 1000

// Readout returns the prior and the utilities, which a continuum does not have.
func (v *View) Readout(int) report.Readout {
	if v.discrete == nil {
		return report.Readout{}
	}
	return report.Readout{Prior: v.discrete.Prior(), Utility: v.discrete.Utility()}
}
