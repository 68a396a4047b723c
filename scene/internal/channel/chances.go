package channel

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
)

// This file edits the states' chances, which must add up to 1.

// typingOrder lists the states by when their chances were last typed, the
// latest last. When a chance is typed, the states at the front of the list change to keep
// the sum at 1. So chances that add up to 1 all stay as typed, in any order of typing.
//
// Like the pointer it is passing state, which no picture shows. The cache of models
// hands it from view to view while the number of states stays the same.
type typingOrder struct{ states []int }

// newTypingOrder returns the order that starts from the last state. It never fails.
func newTypingOrder(states int) (*typingOrder, error) {
	order := &typingOrder{}
	for state := states - 1; state >= 0; state-- {
		order.states = append(order.states, state)
	}
	return order, nil
}

// others returns the states but one, in the order in which they give way.
func (o *typingOrder) others(state int) []int {
	return slices.DeleteFunc(slices.Clone(o.states), func(s int) bool { return s == state })
}

// note records that a state's chance has been typed.
func (o *typingOrder) note(state int) { o.states = append(o.others(state), state) }

// chanceField returns the field of a state's chance, which says what else will change.
func (e *editor) chanceField(state int) panel.Field {
	const digits = 4
	label := "Prior chance"
	switch others := e.typed.others(state); {
	case len(others) == 1:
		label += " (" + e.states.long(others[0]) + " gets the rest)"
	case len(others) > 1:
		label += " (" + e.states.long(others[0]) +
			" makes up the difference, then the others if need be)"
	}
	return panel.Field{Label: label, Value: spec.Format(spec.Round(e.table.Prior()[state], digits))}
}

// typeChance returns the prior's weights after a text has been entered in a state's chanceField.
func (e *editor) typeChance(state int, text string) ([]float64, error) {
	if text == e.chanceField(state).Value {
		e.typed.note(state)
		return e.table.Weights, nil
	}
	p, err := spec.Number(text)
	if err != nil || p < 0 || p > 1 {
		return nil, spec.Prior.Refuse("a state's chance is a number from 0 to 1, or a percentage")
	}
	if e.table.States() == 1 && p != 1 {
		return nil, spec.Prior.Refuse("the only state has the chance 1; add another state first")
	}
	const digits, grain = 9, 1e-12 // these keep the errors of arithmetic out of the link
	var chances []float64
	for _, chance := range e.table.Prior() {
		chances = append(chances, spec.Round(chance, digits))
	}
	chances[state] = p
	for _, other := range e.typed.others(state) {
		wanted := widget.Snap(chances[other]+1-floats.Sum(chances), grain)
		chances[other] = max(wanted, 0)
		if wanted >= 0 {
			break
		}
	}
	e.typed.note(state)
	return chances, nil
}

// chanceForm returns the form of one state's chance alone.
func (e *editor) chanceForm(state int) *panel.Form {
	return &panel.Form{
		Title:  "Chance of " + e.states.long(state),
		Fields: []panel.Field{e.chanceField(state)},
		Commit: func(values []string) ([]spec.Change, error) {
			weights, err := e.typeChance(state, values[0])
			if err != nil || slices.Equal(weights, e.table.Weights) {
				return nil, err
			}
			return []spec.Change{spec.Prior.To(spec.Format(weights...))}, nil
		},
	}
}

// dragChance returns the changes that bring a state's chance to the whole percentage
// nearest to p. The others share the rest as they did, or equally if they had none.
func (e *editor) dragChance(state int, p float64) []spec.Change {
	const digits = 4
	p = math.Round(100*min(max(p, 0), 1)) / 100
	others := slices.Delete(slices.Clone(e.table.Prior()), state, state+1)
	if floats.Sum(others) == 0 {
		floats.AddConst(1, others)
	}
	sum := floats.Sum(others)
	for i, weight := range others {
		others[i] = spec.Round((1-p)*(weight/sum), digits)
	}
	return []spec.Change{spec.Prior.To(spec.Format(slices.Insert(others, state, p)...))}
}
