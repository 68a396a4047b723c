package shannon

import (
	"cmp"
	"slices"
)

// ridge is the share of the Hessian's diagonal that is added to it. It lets
// actions be linearly dependent, and is small enough that a step along a flat
// direction still runs to the simplex's edge.
const ridge = 1e-13

// firstBatch is how many actions may enter at once at the start of a solve.
const firstBatch = 4

// model is the quadratic problem of one Newton step from the marginal q:
//
//	maximise  rᵀd − ½‖Wd‖² − ½κ(Σd)²  over y = q + d ≥ 0.
//
// Scaling a marginal changes nothing, so W is singular along q. The last term
// pins that scale, in place of the constraint Σy = 1.
//
// It is solved by an active set, in steps that each cost at most one pass over
// the table: only the free actions may have mass; one leaves when its mass
// reaches 0, and others enter when the free ones are at their optimum.
type model struct {
	w        [][]float64 // a column per action
	q, r     []float64   // shared with the ascent
	kappa    float64
	minGain  float64 // the least gradient that lets an action enter
	y        []float64
	gradient []float64 // of the model at y
	damping  []float64 // the ridge of each free action

	free     []int // the first factor.size of them are in the factor
	factor   cholesky
	settled  bool      // y is optimal among the free actions
	entered  []int     // the actions that entered last
	batch    int       // how many may enter at once
	rounds   int       // of entering, in this solve
	byState  []float64 // scratch memory, as is byAction
	byAction []float64
}

func newModel(q, r []float64, states int) model {
	m := len(q)
	return model{
		w: newTable(m, states), q: q, r: r, factor: newCholesky(m),
		y: make([]float64, m), gradient: make([]float64, m), damping: make([]float64, m),
		free: make([]int, 0, m), entered: make([]int, 0, m),
		byState: make([]float64, states), byAction: make([]float64, m),
	}
}

// forget drops the factor, after W or y has been replaced.
func (m *model) forget() {
	m.free = m.free[:0]
	m.factor.size = 0
	clear(m.damping)
	for a, y := range m.y {
		if y > 0 {
			m.free = append(m.free, a)
		}
	}
	// Light actions are the likeliest to leave, and leaving is cheapest from the end.
	slices.SortFunc(m.free, func(a, b int) int { return cmp.Compare(m.y[b], m.y[a]) })
}

// begin starts a solve from the present y, after q and r have changed.
func (m *model) begin() {
	m.settled = false
	m.entered = m.entered[:0]
	m.batch = firstBatch
	m.rounds = 0
	m.updateGradient()
}

// step does the next piece of a solve. It returns its work, in multiplications, and
// whether y is optimal.
func (m *model) step() (work int, done bool) {
	k, n := m.factor.size, len(m.byState)
	switch {
	case k < len(m.free):
		m.extend(m.free[k])
		return (k + 1) * (n + k), false
	case !m.settled:
		m.advance()
		return 3 * k * k, false
	}
	return 2 * n * len(m.y), !m.enter()
}

// updateGradient computes the gradient at y.
func (m *model) updateGradient() {
	var total float64
	clear(m.byState)
	for a, y := range m.y {
		if d := y - m.q[a]; d != 0 {
			addScaled(m.byState, d, m.w[a])
			total += d
		}
	}
	for a, y := range m.y {
		m.gradient[a] = m.r[a] - dot(m.w[a], m.byState) - m.kappa*total - m.damping[a]*(y-m.q[a])
	}
}

// extend adds action a to the factor.
func (m *model) extend(a int) {
	row := m.byAction[:m.factor.size]
	for i := range row {
		row[i] = dot(m.w[a], m.w[m.free[i]]) + m.kappa
	}
	diagonal := dot(m.w[a], m.w[a]) + m.kappa
	m.damping[a] = ridge * diagonal
	m.factor.push(row, diagonal, m.damping[a])
}

// advance moves y toward the optimum among the free actions, as far as the
// first that runs out of mass, which leaves.
func (m *model) advance() {
	delta := m.byAction[:len(m.free)]
	for i, a := range m.free {
		delta[i] = m.gradient[a]
	}
	m.factor.solve(delta)
	length, leaving := 1.0, -1
	for i, a := range m.free {
		if delta[i] < 0 && m.y[a] <= -length*delta[i] {
			length, leaving = -m.y[a]/delta[i], i
		}
	}
	for i, a := range m.free {
		m.y[a] = max(m.y[a]+length*delta[i], 0)
		m.gradient[a] *= 1 - length
	}
	m.settled = leaving < 0
	if !m.settled {
		m.y[m.free[leaving]] = 0
		m.free = slices.Delete(m.free, leaving, leaving+1)
		m.factor.remove(leaving)
	}
}

// enter frees the actions that gain most, and reports whether there were any.
// The batch follows how many of the last one stayed.
func (m *model) enter() bool {
	if len(m.entered) > 0 {
		stayed := 0
		for _, a := range m.entered {
			if m.y[a] > 0 {
				stayed++
			}
		}
		if stayed == 0 || m.rounds > 4*len(m.y) {
			return false // what gain is left is rounding
		}
		m.batch = 2 * stayed
	}
	m.updateGradient()
	for _, a := range m.free {
		m.gradient[a] = 0
	}
	m.entered = m.entered[:0]
	for a, gain := range m.gradient {
		if gain > m.minGain {
			m.entered = append(m.entered, a)
		}
	}
	slices.SortFunc(m.entered, func(a, b int) int {
		return cmp.Compare(m.gradient[b], m.gradient[a])
	})
	m.entered = m.entered[:min(len(m.entered), m.batch)]
	m.free = append(m.free, m.entered...)
	m.settled = false
	m.rounds++
	return len(m.entered) > 0
}
