package duality

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

// Caption tells a newcomer what they are seeing.
func (v *View) Caption() string {
	return "The ball holds the measures within information I of the prior. Its polar holds the utilities that gain at most 1 in it. Turn the utility, and both supporting lines move."
}

// quantity is one of the view's numbers, with its column in the data and its name in words.
type quantity struct {
	column, name string
	value        float64
}

func (v *View) quantities() []quantity {
	return []quantity{
		{"info", "radius I (nats)", v.info}, {"support", "best gain h(x)", v.support},
		{"gain", "gain of the move ⟨x, v⟩", v.gain}, {"bound", "its bound h(x)·p(v)", v.bound()},
		{"there", "distance there p(v)", v.there}, {"back", "distance back p(−v)", v.back},
	}
}

// Describe says in words, and in a short table, what is shown.
func (v *View) Describe(int) (string, report.Table) {
	t := view.Units(v.spec)
	text := fmt.Sprintf("The ball of %s round the prior %s, beside its polar set. For the utilities %s the optimum is %s, which gains %s. "+
		"The free measure is %s radii from the prior, and the way back is %s.",
		t.Info(v.info), widget.Shares(v.family.Prior()), spec.Utility.Text(v.spec), widget.Shares(v.optimum), plot.Number(v.support, 3),
		plot.Number(v.there, 3), plot.Number(v.back, 3))
	var rows [][]any
	for _, q := range v.quantities()[1:] {
		rows = append(rows, []any{q.name, plot.Number(q.value, 3)})
	}
	return text, report.Table{Head: []string{"Quantity", "Value"}, Rows: slices.Values(rows)}
}

// Data returns a row for each number, then one for each vector on the outcomes.
func (v *View) Data(int) report.Table {
	var rows [][]any
	for _, q := range v.quantities() {
		rows = append(rows, []any{q.column, q.value, "", "", ""})
	}
	add := func(name string, vector []float64) {
		rows = append(rows, []any{name, "", vector[0], vector[1], vector[2]})
	}
	add("utility", v.family.Utility())
	add("prior", v.family.Prior())
	add("optimum", v.optimum)
	add("measure", v.measure)
	if dual, err := v.ball.Polar(nil, v.family.Utility()); err == nil {
		add("dual", dual)
	}
	return report.Table{Head: []string{"row", "value", "outcome1", "outcome2", "outcome3"}, Rows: slices.Values(rows)}
}

// Readout returns the prior and the utilities.
func (v *View) Readout(int) report.Readout {
	return report.Readout{Prior: v.family.Prior(), Utility: v.family.Utility()}
}
