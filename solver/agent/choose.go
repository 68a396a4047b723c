package agent

import (
	"github.com/infotrail/infotrail/solver/internal/quick"
	"github.com/infotrail/infotrail/solver/random"
)

// estimate gives what a rule thinks an action is worth, from its record.
type estimate func(action int, r *record) float64

// meanReward is the estimate that takes a record at its word.
func meanReward(_ int, r *record) float64 { return r.mean }

// argmax returns the actions with the highest estimate in a state, in order. It
// asks for each estimate once, in order too. The result is valid until the next
// call, and the caller must not change it.
//
// Loops and branches are slow in WebAssembly, so three actions get neither: their
// comparisons make the bits of an index into subsetsOfThree.
func (b *base) argmax(state int, of estimate) []int {
	return inlinedActions(func() []int {
		row := b.row(state)
		if len(row) == 3 {
			x, y, z := of(0, &row[0]), of(1, &row[1]), of(2, &row[2])
			return subsetsOfThree[(isTop(x, y, z)+2*isTop(y, x, z)+4*isTop(z, x, y))&0b111]
		}
		var top float64
		count := 0
		for action := range row {
			x := of(action, &row[action])
			if action == 0 || x > top {
				top = x
				count = 0
			} else if x != top {
				continue
			}
			b.ties[count] = action
			count++
		}
		return b.ties[:count]
	})
}

// isTop returns 1 if neither of two others beats a number, and otherwise 0.
func isTop(x, other, another float64) int { return quick.Bit(x >= other) & quick.Bit(x >= another) }

// subsetsOfThree lists the actions of each set, which has bit z for action z. A
// set is empty only if an estimate is NaN, and then all actions tie.
var subsetsOfThree = [8][]int{
	0b000: {0, 1, 2},
	0b001: {0},
	0b010: {1},
	0b011: {0, 1},
	0b100: {2},
	0b101: {0, 2},
	0b110: {1, 2},
	0b111: {0, 1, 2},
}

// tieWidth is how far apart rounding may put two values of about 1 that are equal
// on paper, such as 3·ln 2 and ln 8.
const tieWidth = 1e-12

// nearBest returns the actions whose values are within tieWidth of the highest, in
// order. The result is valid as that of argmax is.
func (b *base) nearBest(values []float64) []int {
	top := values[0]
	for _, value := range values[1:] {
		if value > top {
			top = value
		}
	}
	return b.reaching(values, top-tieWidth)
}

// reaching returns the actions whose values are at least a floor, in order. The
// result is valid as that of argmax is.
func (b *base) reaching(values []float64, floor float64) []int {
	count := 0
	for action, value := range values {
		b.ties[count] = action
		count += quick.Bit(value >= floor)
	}
	return b.ties[:count]
}

// oneOf returns one of some actions, uniformly at random. It always takes one
// number from the stream.
func (b *base) oneOf(actions []int) int { return actions[b.stream.IntN(len(actions))] }

// breakTie is oneOf, but takes a number from the stream only if there is a tie.
// Which of the two a rule uses is part of the link format.
func (b *base) breakTie(actions []int) int {
	if len(actions) > 1 {
		return b.oneOf(actions)
	}
	// A greedy learner soon settles. With this branch the processor guesses that
	// the action is the last one, and need not wait for the comparisons.
	if actions[0] != b.lastGreedy {
		b.lastGreedy = actions[0]
	}
	return b.lastGreedy
}

// settledOneOf is oneOf, and quicker for a rule that mostly repeats its last action.
func (b *base) settledOneOf(actions []int) int {
	if len(actions) == 1 {
		b.stream.Uint64() // the number that oneOf would take
	}
	return b.breakTie(actions)
}

// draws returns random bits for each action, for [random.Normal] or [random.Uniform].
func (b *base) draws() random.Draws { return b.stream.Draws(len(b.ties)) }
