package report

import (
	"github.com/infotrail/infotrail/scene/model/duality"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/shannon"
)

// Numbers are what one view alone has to read out, under the names that docs/page.md gives.
// Each value is nil, a table's cell, a []float64, a [][]float64, Numbers or a []Numbers.
type Numbers = map[string]any

// TheoryReadout returns the optimum and the free measure. A continuum has no
// outcomes to list, and no free measure.
func TheoryReadout(m *theory.Model) Readout {
	r := Readout{Own: Numbers{"optimum": optimumNumbers(m.Point, m.Optimum), "free": nil}}
	if m.Discrete != nil {
		r.Prior, r.Utility = m.Discrete.Prior(), m.Discrete.Utility()
		r.Own["free"] = freeNumbers(m.Free.Assessment, m.Free.Measure)
	}
	return r
}

// DualityReadout returns the best measure in the ball, the free measure, and the
// quantities that the view's inequality relates.
func DualityReadout(m *duality.Model) Readout {
	own := Numbers{
		"radius": m.Radius, "support": m.Support, "gain": m.Gain, "there": m.There, "back": m.Back,
		"optimum": nil, "free": nil,
	}
	if point, err := m.Family.AtInfo(m.Radius, solver.Upper); err == nil {
		own["optimum"] = optimumNumbers(point, m.Optimum)
	}
	if assessment, err := m.Family.Assess(m.Measure); err == nil {
		own["free"] = freeNumbers(assessment, m.Measure)
	}
	return Readout{Prior: m.Family.Prior(), Utility: m.Family.Utility(), Own: own}
}

func optimumNumbers(p solver.Point, measure []float64) Numbers {
	return Numbers{"beta": p.Beta, "info": p.Info, "mean": p.Mean, "psi": p.Psi, "measure": measure}
}

func freeNumbers(a solver.Assessment, measure []float64) Numbers {
	return Numbers{
		"measure": measure, "info": a.Info, "mean": a.Mean,
		"bound": a.Bound, "shortfall": a.Shortfall, "waste": a.Waste,
	}
}

func ruleNumbers(beta float64, rule shannon.Rule) Numbers {
	return Numbers{
		"beta": beta, "info": rule.Info, "mean": rule.Mean, "measure": rule.Marginal, "rule": rule.Prob,
	}
}

// TableReadout returns each row of a table as a result, with its cells under their
// headings. An empty cell is nil.
func TableReadout(t Table) Readout {
	var results []Numbers
	for row := range t.Rows {
		result := Numbers{}
		for column, cell := range row {
			if cell == "" {
				cell = nil
			}
			result[t.Head[column]] = cell
		}
		results = append(results, result)
	}
	return Readout{Own: Numbers{"results": results}}
}
