package engine

import (
	"strconv"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/world"
)

// This file describes the controls with which the user moves the agent "you".

// digitKeys is how many machines can have a key each. The tenth has 0.
const digitKeys = 10

// steps has the label and the keys of each move in a row of cells. Browsers name the keys.
var steps = [len(world.ActionNames)]struct {
	label string
	keys  []string
}{
	world.Left:  {"← Left", []string{"ArrowLeft"}},
	world.Stay:  {"Stay", []string{"ArrowDown", " "}},
	world.Right: {"Right →", []string{"ArrowRight"}},
}

// gameOf describes the moves that the user can make now, or is nil if there are none.
func gameOf(s *scene.Scene) any {
	switch {
	case !s.InGame():
		return nil
	case s.Spec().MovesKey() == spec.Pulls:
		return pullsOf(s.MoveNames())
	}
	var moves []any
	for action, name := range s.MoveNames() {
		step := steps[action]
		moves = append(moves, Object{"name": name, "label": step.label, "keys": list(step.keys)})
	}
	return Object{"moves": moves, "numbered": nil}
}

// pullsOf describes the moves of a bandit. With more machines than digits, a move is typed.
func pullsOf(names []string) Object {
	isTyped := len(names) > digitKeys
	var moves []any
	for arm, name := range names {
		var keys []string
		if !isTyped {
			keys = []string{strconv.Itoa((arm + 1) % digitKeys)}
		}
		moves = append(moves, Object{"name": name, "label": name, "keys": list(keys)})
	}
	numbered := Object{"verb": "Pull", "noun": "Machine", "isTyped": isTyped}
	return Object{"moves": moves, "numbered": numbered}
}
