package report

import (
	"slices"
	"strconv"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/solver"
)

// Theory returns a row for the optimum, one for the free measure, and then the points
// of the curves. Unless outcomes are very many, each has a column of probabilities.
func Theory(m *theory.Model) Table {
	const mostColumns = 1000
	columns := m.Outcomes()
	if columns > mostColumns {
		columns = 0
	}
	head := []string{"row", "family", "beta", "info", "mean", "psi", "phi", "waste", "shortfall"}
	for i := range columns {
		head = append(head, "p"+strconv.Itoa(i+1))
	}
	var rows [][]any
	addRow := func(measure []float64, cells ...any) {
		cells = AppendCells(cells, measure[:min(len(measure), columns)])
		blanks := slices.Repeat([]any{""}, len(head)-len(cells))
		rows = append(rows, append(cells, blanks...))
	}
	addPoint := func(name string, kind theory.Kind, p solver.Point) {
		var measure []float64
		if columns > 0 && kind == m.Kind {
			measure = m.Discrete.Measure(nil, p.Beta)
		}
		addRow(measure, name, kind.String(), p.Beta, p.Info, p.Mean, p.Psi, p.Phi(), "", "")
	}

	addPoint("optimum", m.Kind, m.Point)
	if f := m.Free; f != nil {
		addRow(f.Measure, "measure", m.Kind.String(), "", f.Info, f.Mean, "", "", f.Waste, f.Shortfall)
	}
	for _, curve := range []*theory.Curve{m.Curve, m.Compared} {
		for _, p := range theoryPoints(m.Problem, curve) {
			addPoint("curve", curve.Kind, p)
		}
	}
	return Table{Head: head, Rows: slices.Values(rows)}
}

// theoryPoints returns, in order of β, the points of a curve that a large chart of
// I(U) needs. A nil curve has none.
func theoryPoints(p *theory.Problem, curve *theory.Curve) []solver.Point {
	if curve == nil {
		return nil
	}
	const side = 2000 // of that chart, in pixels
	x := chart.Axis{Min: p.Lo, Max: p.Hi}.Pad(0, 0)
	y := chart.Axis{Min: p.MinInfo, Max: p.TopInfo()}.Pad(0, 0)
	place := func(point solver.Point) draw.Point {
		at := draw.Pt(x.Fraction(point.Mean), y.Fraction(point.Info))
		return draw.Rect{W: 1, H: 1}.Clamp(at).Mul(side)
	}
	middling := plot.Nice(p.MaxBeta) / 2
	best := plot.Optima(curve.At, middling, place)
	if !curve.Kind.HasPrior() {
		return best
	}
	worst := plot.Optima(curve.At, -middling, place)[1:] // the best branch has the prior
	slices.Reverse(worst)
	return append(worst, best...)
}
