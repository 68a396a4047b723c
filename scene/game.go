package scene

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/typed"
)

// moveNames returns the names of the user's actions in a view, or nil if the user is
// not one of its agents.
func moveNames(v view.View) []string {
	if game, ok := v.(view.Game); ok {
		return game.MoveNames()
	}
	return nil
}

// MoveNames names the actions that [Scene.Move] takes, or is nil if the user is not playing.
func (s *Scene) MoveNames() []string { return moveNames(s.view) }

func (s *Scene) hasPlayer() bool { return s.MoveNames() != nil }

// InGame reports whether the user is one of the agents, and has moves left to make.
func (s *Scene) InGame() bool { return s.hasPlayer() && s.spec.MidGame() }

// GameOver reports whether the user has made the last move of a game.
func (s *Scene) GameOver() bool { return s.hasPlayer() && !s.InGame() }

// Move adds an action of the user's agent, as an index of [Scene.MoveNames].
func (s *Scene) Move(action int) error {
	switch key, count := s.spec.MovesKey(), len(s.MoveNames()); {
	case count == 0:
		return key.Refuse("a move needs you among the agents")
	case action < 0 || action >= count:
		return key.Refuse(fmt.Sprintf("a move is from 0 to %d", count-1))
	case s.GameOver():
		return spec.Cycles.Refuse("the game is over; raise the cycles to go on, or start a new run")
	}
	return s.Change(s.spec.AddMove(action))
}

// MoveByName is [Scene.Move] for one of [Scene.MoveNames].
func (s *Scene) MoveByName(name string) error {
	const mostListed = 5
	names := s.MoveNames()
	action := slices.Index(names, name)
	if action >= 0 || names == nil {
		return s.Move(action)
	}
	allowed := prose.List(names)
	if len(names) > mostListed {
		allowed = names[0] + " to " + names[len(names)-1]
	}
	return s.spec.MovesKey().Refuse(typed.Quote(name) + " is no move here; the moves are " + allowed)
}

// followMove shows the user's last move as it happens, if a change has just added it.
// At the end of a game it computes that move, so that the note can give the result.
func (s *Scene) followMove(before spec.Spec) {
	key := s.spec.MovesKey()
	if !s.hasPlayer() || len(key.Of(s.spec)) != len(key.Of(before))+1 {
		return
	}
	s.clock.phase = 0
	if !s.GameOver() {
		return
	}
	s.Proceed()
	for s.Behind() && s.Busy() && !s.IsIdle() {
		s.Work(workSlice)
	}
	s.note = s.view.Caption()
}
