package agent

import (
	"unsafe"

	"github.com/infotrail/infotrail/solver/sim"
)

// hope is a rule that values an action at the best mean within a budget of information
// from its record. Values are on a scale where the levels span 1. While the record stays
// the same, the budget grows as ln(visits)/count or slower, and the value is a rising,
// concave function of the budget. As the action is tried, the budget falls as 1/count² or slower.
//
// Each method takes a pair of a state and an action that has been tried.
type hope interface {
	// mean returns the value of no information.
	mean(pair int) float64
	// budget returns the information allowed, after so many visits to the state.
	budget(pair int, visits float64) float64
	// value returns the value of a budget, and its slope against the budget.
	value(pair int, budget float64) (value, slope float64)
	// floor returns a quick lower bound on the value of a budget of at most 1.
	floor(pair int, budget float64) float64
}

// hopeful is the base of a learner that takes any untried action, and otherwise the one
// for which a [hope] is highest.
//
// Solving for a value is slow, and seldom needed. The value of an action that is left
// alone stays between the last one found and the tangent there, and the action just
// taken mostly has its floor above all those tangents. Bounds change no choice.
type hopeful struct {
	base
	tangents []tangent // by pair
	lead     lead
}

// tangent is an action's value when it was last solved for.
type tangent struct {
	count, visits float64 // of the action and of its state, at that time
	value         float64
	rise          float64 // the most that each further visit adds to the value
}

// boundSlack is more than the error of any value or bound.
const boundSlack = 1e-6

func newHopeful(b base) hopeful {
	return hopeful{base: b, tangents: make([]tangent, len(b.records))}
}

// choose returns the action with the highest value in a state.
func (l *hopeful) choose(state int, rule hope) int {
	first, visits := l.pair(state, 0), l.visits(state)
	if l.keepsLead(state, visits, rule) {
		return l.lead.action
	}
	values := l.scratch // each is an upper bound, until it is solved for
	floor := -infinity  // of the highest value
	favourite := 0      // the action with that floor
	for action := range values {
		low, high := l.bounds(rule, first+action, visits)
		values[action] = high
		if low > floor {
			floor, favourite = low, action
		}
	}
	// The favourite is solved for last, since the others' values mostly settle the choice.
	contenders := l.reaching(values, floor-boundSlack)
	if len(contenders) > 1 {
		for _, action := range contenders {
			if action != favourite {
				values[action] = l.solve(rule, first+action, visits)
				floor = max(floor, values[action])
			}
		}
		contenders = l.reaching(values, floor-boundSlack)
	}
	if len(contenders) > 1 {
		values[favourite] = l.solve(rule, first+favourite, visits)
		contenders = l.nearBest(values)
	}
	best := l.breakTie(contenders)
	l.noteLead(state, best, floor, values, rule)
	return best
}

// bounds returns two numbers between which the value of a pair lies.
func (l *hopeful) bounds(rule hope, pair int, visits float64) (low, high float64) {
	inlined(func() {
		switch count, last := l.records[pair].count, &l.tangents[pair]; {
		case count == 0:
			low, high = infinity, infinity
		case l.forget > 0: // every record changes in every cycle
			low, high = -infinity, infinity
		case count == last.count:
			low, high = last.value, last.value+float64(last.rise*(visits-last.visits))
		default:
			low, high = rule.floor(pair, min(rule.budget(pair, visits), 1)), infinity
		}
	})
	return low, high
}

// solve returns the value of a pair, and keeps its tangent.
func (l *hopeful) solve(rule hope, pair int, visits float64) float64 {
	count := l.records[pair].count
	if count == 0 {
		return infinity
	}
	value, slope := rule.value(pair, rule.budget(pair, visits))
	// A visit adds at most 1/visits to ln(visits).
	if rise := slope / count / visits; rise < infinity {
		l.tangents[pair] = tangent{count: count, visits: visits, value: value, rise: rise}
	}
	return value
}

// Copy leaves the copy without tangents or a lead, since those of old belong to another run.
func (l *hopeful) Copy(old sim.Learner) sim.Learner {
	to := l.base.Copy(old)
	to.(interface{ dropBounds() }).dropBounds()
	return to
}

func (l *hopeful) dropBounds() {
	clear(l.tangents)
	l.lead = lead{}
}

func (l *hopeful) Bytes() int {
	return l.base.Bytes() + len(l.tangents)*int(unsafe.Sizeof(tangent{}))
}
