package scene

import (
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
)

// moveLetters returns the letters of the user's moves in a view, or nothing if the
// user is not one of its agents.
func moveLetters(v view.View) string {
	if game, ok := v.(view.Game); ok {
		return game.MoveLetters()
	}
	return ""
}

func (s *Scene) hasPlayer() bool { return moveLetters(s.view) != "" }

// InGame reports whether the user is one of the agents, and has moves left to make.
func (s *Scene) InGame() bool { return s.hasPlayer() && s.spec.MidGame() }

// GameOver reports whether the user has made the last move of a game.
func (s *Scene) GameOver() bool { return s.hasPlayer() && !s.InGame() }

// Move adds a move of the user's agent: 0 left, 1 stay, 2 right.
func (s *Scene) Move(action int) error {
	letters := moveLetters(s.view)
	if action < 0 || action >= len(letters) {
		return spec.Moves.Refuse("a move is 0, 1 or 2, and needs you among the agents")
	}
	if s.GameOver() {
		return spec.Cycles.Refuse("the game is over; raise the cycles to go on, or start a new run")
	}
	moves := spec.Moves.Text(s.spec) + letters[action:action+1]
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
	s.Proceed()
	for s.Behind() && s.Busy() {
		s.Work(workSlice)
	}
	s.note = s.view.Caption()
}
