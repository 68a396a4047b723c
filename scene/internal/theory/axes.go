package theory

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/model/theory"
)

// This file has the axes that the graphs share.

// namedAxis returns an axis that is labelled in words and a symbol, or by the symbol alone.
func namedAxis(axis chart.Axis, words, symbol string) chart.Axis {
	axis.Label = words + " " + symbol
	axis.Shorter = []string{symbol}
	return axis
}

// signedAxis returns an axis for β or T. It reaches as far below 0 as above, unless
// the family has no negative β.
func signedAxis(m *theory.Model, reach float64) chart.Axis {
	if !m.Kind.HasPrior() {
		return chart.Axis{Max: reach}
	}
	return chart.Axis{Min: -reach, Max: reach}
}

func betaAxis(m *theory.Model) chart.Axis {
	return namedAxis(signedAxis(m, chartedBeta(m)), "inverse temperature", "β")
}

func meanAxis(m *theory.Model) chart.Axis { return chart.MeanAxis(m.Lo, m.Hi).Pad(0.04, 0.04) }

// valueAxis returns a Y axis that holds the graph over all of an X axis, and some other values.
func (g graph) valueAxis(x chart.Axis, others ...float64) chart.Axis {
	const steps = 16
	values := others
	for i := range steps + 1 {
		beta := max(g.quantityAt(x.Value(float64(i)/steps)), g.slider.Lo)
		if _, y := g.values(g.model.At(beta)); !math.IsInf(y, 0) && !math.IsNaN(y) {
			values = append(values, y)
		}
	}
	return chart.Axis{Min: slices.Min(values), Max: slices.Max(values)}.Pad(0.05, 0.05)
}
