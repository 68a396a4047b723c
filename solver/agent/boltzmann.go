package agent

import (
	"math"
	"unsafe"

	"github.com/infotrail/infotrail/solver/internal/quick"
	"github.com/infotrail/infotrail/solver/random"
)

// boltzmannBase is the base of a learner that picks each action in proportion to exp(β·mean).
//
// Exponentials are slow, and a cycle moves the chances only a little. So it keeps the
// chances that it last worked out, and uses them for any draw that they still decide.
type boltzmannBase struct {
	base
	known []knownChance // by pair
}

// knownChance is an action's part in the chances that were last worked out for its state.
// They follow from the exponents alone, so they hold in any run that has those exponents.
type knownChance struct {
	exponent float64 // β·mean
	ceiling  float64 // the chance of this action or an earlier one
}

func newBoltzmannBase(b base) boltzmannBase {
	known := make([]knownChance, len(b.records))
	for pair := range known {
		known[pair].exponent = infinity // too far from any other to decide a draw
	}
	return boltzmannBase{base: b, known: known}
}

// boltzmann draws an action in proportion to exp(β·mean), and notes that β.
func (l *boltzmannBase) boltzmann(state int, beta float64) int {
	l.beta = beta
	if beta == infinity {
		return l.breakTie(l.argmax(state, meanReward))
	}
	draw := l.stream.Float64()
	if l.forget > 0 { // every mean moves in every cycle, so known chances would often fail
		return l.weigh(state, draw)
	}
	action, sure := l.recall(state, draw)
	if !sure {
		action = l.weigh(state, draw)
		l.keepChances(state)
	}
	return action
}

// weigh returns the action that a uniform draw gives. It leaves the cumulative weights in
// l.scratch.
func (l *boltzmannBase) weigh(state int, draw float64) (action int) {
	row := l.row(state)
	top := row[l.argmax(state, meanReward)[0]].mean // taking it away keeps exp from overflowing
	cumulative := l.scratch
	var total float64
	for z := range row {
		weight := 1.0 // of the best actions, which need no exponential
		if row[z].mean < top {
			weight = random.Exp(float64(l.beta * (row[z].mean - top)))
		}
		total += weight
		cumulative[z] = total
	}
	// The action is the number of cumulative weights that the draw reaches.
	for _, weight := range cumulative[:len(cumulative)-1] {
		action += quick.Bit(float64(draw*total) >= weight)
	}
	return action
}

// keepChances keeps the chances that weigh has just worked out.
func (l *boltzmannBase) keepChances(state int) {
	row, known, cumulative := l.row(state), l.knownIn(state), l.scratch
	total := cumulative[len(cumulative)-1]
	for z, weight := range cumulative {
		known[z] = knownChance{exponent: l.beta * row[z].mean, ceiling: weight / total}
	}
}

// recall returns the action that a draw gives by the known chances, and whether weigh is
// sure to agree. The log-odds of a ceiling have moved by no more than all the exponents
// together, and a chance moves by at most a quarter of what its log-odds do.
func (l *boltzmannBase) recall(state int, draw float64) (action int, sure bool) {
	const rounding = 1e-15 // of an exponent, as a share of its size
	row, known := l.row(state), l.knownIn(state)
	var drift float64
	for z := range row {
		exponent := l.beta * row[z].mean
		drift += math.Abs(exponent-known[z].exponent) + rounding*math.Abs(exponent)
	}
	reach := drift/4 + boundSlack
	ceilings := known[:len(known)-1] // the last is 1, which no draw reaches
	cleared := 0
	for _, k := range ceilings {
		action += quick.Bit(draw >= k.ceiling)
		cleared += quick.Bit(math.Abs(draw-k.ceiling) > reach)
	}
	return action, cleared == len(ceilings)
}

func (l *boltzmannBase) knownIn(state int) []knownChance {
	return l.known[l.pair(state, 0):][:l.actions]
}

func (l *boltzmannBase) Bytes() int {
	return l.base.Bytes() + len(l.known)*int(unsafe.Sizeof(knownChance{}))
}
