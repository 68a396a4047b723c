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
	return "The ball holds the measures within information I of the prior. Its polar holds the " +
		"utilities that gain at most 1 in it. Turn the utility, and both supporting lines move."
}

// Describe says in words, and in a short table, what is shown.
func (v *View) Describe(int) (string, report.Table) {
	m := v.model
	text := fmt.Sprintf("The ball of %s round the prior %s, beside its polar set. "+
		"For the utilities %s the optimum is %s, which gains %s. "+
		"The free measure is %s radii from the prior, and the way back is %s.",
		view.Units(v.spec).Info(m.Radius), widget.Shares(m.Family.Prior()),
		spec.Utility.Text(v.spec), widget.Shares(m.Optimum), number(m.Support),
		number(m.There), number(m.Back))
	rows := [][]any{
		{"best gain h(x)", number(m.Support)},
		{"gain of the move ⟨x, v⟩", number(m.Gain)},
		{"its bound h(x)·p(v)", number(m.Bound())},
		{"distance there p(v)", number(m.There)},
		{"distance back p(−v)", number(m.Back)},
	}
	return text, report.Table{Head: []string{"Quantity", "Value"}, Rows: slices.Values(rows)}
}

// number writes any number of this view.
func number(x float64) string { return plot.Number(x, 3) }
