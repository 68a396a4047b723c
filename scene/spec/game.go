package spec

import (
	"slices"
	"strconv"

	"github.com/infotrail/infotrail/solver/agent"
)

// This file reads and extends a game, in which the user moves one of the agents.

// HasPlayer reports whether the user moves one of the agents.
func (s Spec) HasPlayer() bool {
	return slices.ContainsFunc(Agents.Of(s), agent.Config.IsYou)
}

// MovesKey returns the key that holds the user's actions in the view of s.
func (s Spec) MovesKey() Key[[]int] {
	if s.View().Has(Pulls.Field) {
		return Pulls
	}
	return Moves
}

// MidGame reports whether the user moves one of the agents, and has moves left to make.
func (s Spec) MidGame() bool { return s.HasPlayer() && len(s.MovesKey().Of(s)) < Cycles.Of(s) }

// AddMove returns the change that adds an action, counted from 0, to the user's.
func (s Spec) AddMove(action int) Change {
	if s.MovesKey() == Pulls { // a list may start with its separator
		return Pulls.To(Pulls.Text(s) + "," + strconv.Itoa(action+1))
	}
	return Moves.To(Moves.Text(s) + moveLetters[action:action+1])
}
