// Package shannon solves Shannon's value of information: the best expected
// utility of a rule that may know only so much about the state.
//
// States s have a prior P(s), actions a have a utility x(s, a), and a rule
// P(a|s) costs the mutual information I(s; a), in nats. The rules with the best
// mean utility U for their I have the form
//
//	P(a|s) = P(a)·exp(βx(s, a) − Γ(β, s)),   Γ = ln Σ_a P(a)·exp(βx(s, a)),
//
// where P(a) is the rule's own marginal, and dU/dI = 1/β. The curve U(I) starts
// at the best blind action, may have straight pieces on which one β covers a
// range of I, and ends at the rule with the least information among those that
// always pick a best action.
//
// That marginal maximises the concave Σ_s P(s)·Γ(β, s). The package finds it by
// Newton's method on an active set of actions, and certifies it by the duality
// gap.
package shannon

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/internal/refuse"
)

// MaxSize is the most states, and the most actions, that a table may have.
const MaxSize = 512

// negligible is the prior mass below which a state counts as having none.
const negligible = 1e-280

// These bound the utilities and their differences, so that their squares can be computed.
const (
	maxUtility = 1e150
	minScale   = 1e-150
)

// Problem is a utility table with a prior over its states. It never changes,
// so goroutines may share it.
type Problem struct {
	utility [][]float64
	prior   []float64

	// The solver sees only the states that have mass, and one of each set of
	// actions that are alike in all of those.
	live   []int     // those states
	weight []float64 // their prior
	alike  [][]int   // the table's actions behind each of the solver's
	regret []float64 // best utility less this one: a column per action
	best   []int     // a best action in each state

	blind       int     // the best action for one who knows nothing
	blindRegret float64 // its mean regret
	scale       float64 // its greatest regret, the unit in which β is small or large
	lo, hi      float64 // the least and greatest mean of any rule
}

// New returns the problem of a table with a row for each state and a column
// for each action. The states' prior is a list of weights, and nil means flat.
// New copies both. Its errors wrap those of package solver.
func New(utility [][]float64, prior []float64) (*Problem, error) {
	if err := checkTable(utility); err != nil {
		return nil, err
	}
	if prior == nil {
		prior = slices.Repeat([]float64{1}, len(utility))
	}
	if len(prior) != len(utility) {
		return nil, refuse.Because(solver.ErrLength,
			"give one prior weight for each state: %d, not %d", len(utility), len(prior))
	}
	prior, err := solver.Normalize(nil, prior)
	if err != nil {
		return nil, fmt.Errorf("the states' prior: %w", err)
	}
	p := &Problem{utility: newTable(len(utility), len(utility[0])), prior: prior}
	for s, row := range utility {
		copy(p.utility[s], row)
		if prior[s] > negligible {
			p.live = append(p.live, s)
			p.weight = append(p.weight, prior[s])
			p.lo += prior[s] * floats.Min(row)
			p.hi += prior[s] * floats.Max(row)
		}
	}
	p.reduce()
	if p.scale != 0 && p.scale < minScale {
		return nil, refuse.Because(solver.ErrLimit,
			"the utilities differ by only %g, and the least is 1e-150", p.scale)
	}
	return p, nil
}

func checkTable(utility [][]float64) error {
	if len(utility) == 0 || len(utility[0]) == 0 {
		return refuse.Because(solver.ErrEmpty, "the table needs a state and an action")
	}
	actions := len(utility[0])
	if len(utility) > MaxSize || actions > MaxSize {
		return refuse.Because(solver.ErrLimit,
			"the table is %d × %d, and the most is %d × %[3]d", len(utility), actions, MaxSize)
	}
	for s, row := range utility {
		if len(row) != actions {
			return refuse.Because(solver.ErrLength,
				"row %d has %d utilities, and row 1 has %d", s+1, len(row), actions)
		}
		for a, x := range row {
			switch {
			case math.IsNaN(x) || math.IsInf(x, 0):
				return refuse.Because(solver.ErrNotFinite,
					"the utility in row %d, column %d is %g; give a finite number instead", s+1, a+1, x)
			case math.Abs(x) > maxUtility:
				return refuse.Because(solver.ErrLimit,
					"the utility in row %d, column %d is %g, and the most is ±1e150", s+1, a+1, x)
			}
		}
	}
	return nil
}

// reduce builds the solver's view of the table.
func (p *Problem) reduce() {
	columns := newTable(p.Actions(), len(p.live))
	for i, s := range p.live {
		top := floats.Max(p.utility[s])
		for a, x := range p.utility[s] {
			columns[a][i] = top - x
		}
	}
	p.best = make([]int, len(p.live))
	p.blindRegret = math.Inf(1)
	p.regret = make([]float64, 0, len(columns)*len(p.live))
	for a, column := range columns {
		mean := floats.Dot(p.weight, column)
		isAlike := func(set []int) bool { return slices.Equal(columns[set[0]], column) }
		if j := slices.IndexFunc(p.alike, isAlike); j >= 0 {
			p.alike[j] = append(p.alike[j], a)
			continue
		}
		if mean < p.blindRegret {
			p.blind = len(p.alike)
			p.blindRegret = mean
			p.scale = floats.Max(column)
		}
		for i, regret := range column {
			if regret == 0 {
				p.best[i] = len(p.alike)
			}
		}
		p.alike = append(p.alike, []int{a})
		p.regret = append(p.regret, column...)
	}
}

// States returns the number of rows.
func (p *Problem) States() int { return len(p.utility) }

// Actions returns the number of columns.
func (p *Problem) Actions() int { return len(p.utility[0]) }

// Utility returns the table. The caller must not change it.
func (p *Problem) Utility() [][]float64 { return p.utility }

// Prior returns P(s), which sums to 1. The caller must not change it.
func (p *Problem) Prior() []float64 { return p.prior }

// Range returns the means at the two ends of the curve: that of the best blind
// action, and that of always picking a best action.
func (p *Problem) Range() (blind, informed float64) { return p.hi - p.blindRegret, p.hi }

// column returns action a's part of a table that is laid out like p.regret.
func (p *Problem) column(table []float64, a int) []float64 {
	n := len(p.live)
	return table[a*n : (a+1)*n]
}

// newTable returns a table of zeros in one block of memory.
func newTable(rows, columns int) [][]float64 {
	return slices.Collect(slices.Chunk(make([]float64, rows*columns), columns))
}
