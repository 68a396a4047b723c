package agent

import "github.com/infotrail/infotrail/solver/world"

// anyAction is the set of all three actions. A set has bit z for action z.
const anyAction = 0b111

// best returns the set of actions whose score no other beats.
func best(left, stay, right float64) int {
	return bit(left >= stay)&bit(left >= right) |
		bit(stay >= left)&bit(stay >= right)<<1 |
		bit(right >= left)&bit(right >= stay)<<2
}

// oneOf returns a member of a set of actions, uniformly at random. The empty
// set stands for all three.
func (a *Agent) oneOf(set int) world.Action {
	return members[set&anyAction][a.stream.Uint64()>>32*6>>32&7]
}

// members gives the action for a set and the throw of a die.
var members = [8][8]world.Action{
	0b000: {0, 0, 1, 1, 2, 2},
	0b001: {0, 0, 0, 0, 0, 0},
	0b010: {1, 1, 1, 1, 1, 1},
	0b100: {2, 2, 2, 2, 2, 2},
	0b011: {0, 0, 0, 1, 1, 1},
	0b101: {0, 0, 0, 2, 2, 2},
	0b110: {1, 1, 1, 2, 2, 2},
	0b111: {0, 0, 1, 1, 2, 2},
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
