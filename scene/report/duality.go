package report

import (
	"slices"

	"github.com/infotrail/infotrail/scene/model/duality"
)

// Duality returns a row for each number, then one for each vector on the outcomes.
func Duality(m *duality.Model) Table {
	number := func(name string, x float64) []any { return []any{name, x, "", "", ""} }
	vector := func(name string, v []float64) []any { return []any{name, "", v[0], v[1], v[2]} }
	rows := [][]any{
		number("info", m.Radius),
		number("support", m.Support),
		number("gain", m.Gain),
		number("bound", m.Bound()),
		number("there", m.There),
		number("back", m.Back),
		vector("utility", m.Family.Utility()),
		vector("prior", m.Family.Prior()),
		vector("optimum", m.Optimum),
		vector("measure", m.Measure),
	}
	// A constant utility, or a ball of radius 0, has no dual point.
	if dual, err := m.Ball.Polar(nil, m.Family.Utility()); err == nil {
		rows = append(rows, vector("dual", dual))
	}
	head := []string{"row", "value", "outcome1", "outcome2", "outcome3"}
	return Table{Head: head, Rows: slices.Values(rows)}
}
