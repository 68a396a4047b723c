package channel

import (
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/shannon"
)

// Config is what a model is made from: a table, and the β, I or U of a point on its curve.
type Config struct {
	*Table
	Given shannon.Given
	Value float64
}

// Model is one optimum of a table. It is a job, unless the table is small.
type Model struct {
	Config
	Result *shannon.Result // nil until the optimum is solved
	Rules  *Rules          // nil until they are found, which comes next

	solver  *shannon.Solver
	started bool // the solver has been given the traced curve to start from
}

// Rules is the optimal rule and the Gibbs rule at one β.
type Rules struct {
	Beta           float64
	Optimal, Gibbs shannon.Rule
}

// New returns the model of a configuration, with as much of its work done as is quick.
func New(c Config) (*Model, error) {
	m := &Model{Config: c, solver: c.NewSolver()}
	if err := m.solver.Start(c.Given, c.Value); err != nil {
		return nil, err
	}
	for c.Cells() <= instantCells && m.Progress() < 1 {
		m.Work()
	}
	// On a known curve a point takes a few slices, and doing them now spares a drag a frame's delay.
	const fewSlices = 3
	for i := 0; i < fewSlices && c.Cells() <= quickCells && c.Traced && m.Rules == nil; i++ {
		m.Work()
	}
	return m, nil
}

// Work traces the curve, then solves the point, and then finds the rules to compare it with.
func (m *Model) Work() {
	switch {
	case !m.Traced:
		m.Traced = m.Curve.Step()
	case m.Result == nil:
		m.solve()
	case m.Rules == nil:
		r := m.Result
		optimal := shannon.Rule{Prob: r.Rule(), Marginal: r.Marginal, Info: r.Info, Mean: r.Mean}
		gibbs, _ := m.Gibbs(r.Beta) // a result's β is never negative
		m.Rules = &Rules{Beta: r.Beta, Optimal: optimal, Gibbs: gibbs}
		m.Latest = m.Rules
	case m.GibbsPoints == nil:
		m.gibbs.Step()
		m.GibbsPoints = m.gibbs.Points()
	case m.Staircase == nil:
		m.Staircase = m.Problem.Staircase()
	}
}

// solve takes one step towards the optimum.
func (m *Model) solve() {
	if !m.started {
		_ = m.solver.Start(m.Given, m.Value, m.Curve.Points()...) // New has checked the value
		m.started = true
	}
	if m.solver.Step() {
		m.Result = new(m.solver.Result())
		m.solver = nil
	}
}

// Progress returns the fraction of the work that is done.
func (m *Model) Progress() float64 {
	// The two curves take about so many times as long as each of the short stages.
	const curveWeight, gibbsWeight = 24, 5
	done := curveWeight*m.Curve.Progress() + gibbsWeight*m.gibbs.Progress()
	stages := [...]bool{m.Result != nil, m.Rules != nil, m.Staircase != nil}
	for _, isDone := range stages {
		if isDone {
			done++
		}
	}
	return done / float64(curveWeight+gibbsWeight+len(stages))
}

// Point returns where the optimum is. Until it is solved that is read off the
// curve, so that a drag over a large table follows the pointer. Until the curve
// is traced, only the value that is given means anything.
func (m *Model) Point() solver.Point {
	if m.Result != nil {
		return m.Result.Point
	}
	point := m.Curve.Interpolate(m.Given, m.Value)
	if !m.Traced {
		m.Given.Set(&point, m.Value)
	}
	return point
}

// BestDeterministic returns the most that a deterministic rule is known to earn
// with no more information than the optimum. The staircase must have been found.
func (m *Model) BestDeterministic() float64 { return m.Staircase.Best(m.Point().Info).Mean }

// Gain returns how much more than that the optimum earns, by randomising.
func (m *Model) Gain() float64 { return m.Advantage(m.Point().Mean, m.BestDeterministic()) }
