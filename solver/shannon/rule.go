package shannon

import (
	"fmt"
	"math"
	"slices"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/internal/quick"
	"github.com/infotrail/infotrail/solver/internal/refuse"
	"github.com/infotrail/infotrail/solver/random"
)

// Rule is any rule, optimal or not, with its place in the (I, U) plane.
type Rule struct {
	Prob       [][]float64 // P(a|s), a row for each state
	Marginal   []float64   // P(a)
	Info, Mean float64
}

// Evaluate measures a rule. Each state's row is a list of weights over the
// actions, which need not sum to 1.
func (p *Problem) Evaluate(weights [][]float64) (Rule, error) {
	if len(weights) != p.States() {
		return Rule{}, refuse.Because(solver.ErrLength,
			"give the rule one row for each state: %d, not %d", p.States(), len(weights))
	}
	prob := newTable(p.States(), p.Actions())
	for s, row := range weights {
		if len(row) != p.Actions() {
			return Rule{}, refuse.Because(solver.ErrLength,
				"give row %d of the rule one weight for each action: %d, not %d",
				s+1, p.Actions(), len(row))
		}
		if _, err := solver.Normalize(prob[s], row); err != nil {
			return Rule{}, fmt.Errorf("row %d of the rule: %w", s+1, err)
		}
	}
	return p.place(prob), nil
}

// Gibbs returns the rule P(a|s) ∝ exp(βx(s, a)), for β ≥ 0 or +Inf. It is the
// optimal formula with P(a) held flat, and so lies on or under the curve.
func (p *Problem) Gibbs(beta float64) (Rule, error) {
	if err := p.checkGiven(Beta, beta); err != nil {
		return Rule{}, err
	}
	return p.place(p.tilt(slices.Repeat([]float64{1}, p.Actions()), beta)), nil
}

// place finds the marginal, the information and the mean of a rule.
func (p *Problem) place(prob [][]float64) Rule {
	r := Rule{Prob: prob, Marginal: make([]float64, p.Actions())}
	for _, s := range p.live {
		addScaled(r.Marginal, p.prior[s], prob[s])
		r.Mean += p.prior[s] * dot(prob[s], p.utility[s])
	}
	for _, s := range p.live {
		var info float64
		for a, mass := range prob[s] {
			if p.prior[s]*mass > 1e-300 {
				info += mass * random.Log(mass/r.Marginal[a])
			}
		}
		r.Info += p.prior[s] * info
	}
	r.Info = max(r.Info, 0)
	return r
}

// minExponent is the least argument of [quick.Exp]. Below it a weight counts as 0.
const minExponent = -700

// tilt returns the rule P(a|s) ∝ base(a)·exp(βx(s, a)).
func (p *Problem) tilt(base []float64, beta float64) [][]float64 {
	var used []int
	for a, mass := range base {
		if mass > 0 {
			used = append(used, a)
		}
	}
	prob := newTable(p.States(), p.Actions())
	for s, row := range prob {
		x := p.utility[s]
		top := math.Inf(-1)
		for _, a := range used {
			if x[a] > top {
				top = x[a]
			}
		}
		var sum float64
		for _, a := range used {
			if exponent := beta * (x[a] - top); x[a] == top {
				row[a] = base[a]
			} else if exponent > minExponent {
				row[a] = base[a] * quick.Exp(exponent)
			}
			sum += row[a]
		}
		for _, a := range used {
			row[a] /= sum
		}
	}
	return prob
}
