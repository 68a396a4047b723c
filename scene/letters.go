package scene

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/spec"
)

// CheckLetters returns a [*draw.MissingLettersError] if the user's title or names have
// letters that no font can draw.
func (s *Scene) CheckLetters() error {
	texts := slices.Concat(
		[]string{spec.Title.Of(s.spec)},
		spec.Names.Of(s.spec), spec.States.Of(s.spec), spec.Actions.Of(s.spec))
	if data := s.Data(); data != nil {
		for _, learner := range data.Rewards {
			texts = append(texts, learner.Name)
		}
		if data.Matrix != nil {
			texts = slices.Concat(texts, data.Matrix.States, data.Matrix.Actions)
		}
	}
	return draw.CheckLetters(texts...)
}
