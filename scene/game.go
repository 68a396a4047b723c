package scene

import (
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
)

// hasPlayer reports whether the user moves one of the agents.
func (s *Scene) hasPlayer() bool {
	_, plays := s.view.(view.Timeline)
	return plays && s.data == nil && s.spec.HasPlayer()
}

// InGame reports whether the user is one of the agents, and has moves left to make.
func (s *Scene) InGame() bool { return s.hasPlayer() && s.spec.MidGame() }

// GameOver reports whether the user has made the last move of a game.
func (s *Scene) GameOver() bool { return s.hasPlayer() && !s.InGame() }

// Move adds a move of the user's agent: 0 left, 1 stay, 2 right.
func (s *Scene) Move(action int) error {
	if !s.hasPlayer() || action < 0 || action >= len(spec.MoveLetters) {
		return spec.Moves.Refuse("a move is 0, 1 or 2, and needs you among the agents")
	}
	if s.GameOver() {
		return spec.Cycles.Refuse("the game is over; raise the cycles to go on, or start a new run")
	}
	moves := spec.Moves.Text(s.spec) + spec.MoveLetters[action:action+1]
	if err := s.Change(spec.Moves.To(moves)); err != nil {
		return err
	}
	s.clock.phase = 0
	if s.GameOver() {
		s.finishGame()
	}
	return nil
}

// finishGame computes the last move, so that the note can give the result.
func (s *Scene) finishGame() {
	for s.Proceed(); s.Behind() && s.Busy(); {
		s.Work(workSlice)
	}
	s.note = s.view.Caption()
}
