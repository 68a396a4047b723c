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
// latest last. A typed chance takes its difference from the front of the list,
// so chances that add up to 1 all stay as typed, in whatever order that is done.
//
// Like the pointer it is passing state: each view hands it to the next, and no picture shows it.
type typingOrder struct{ states []int }

// newTypingOrder returns the old view's order if it fits. A fresh one starts from the last state.
func newTypingOrder(states int, old *View) *typingOrder {
	if old != nil && len(old.typed.states) == states {
		return old.typed
	}
	order := &typingOrder{}
	for s := states - 1; s >= 0; s-- {
		order.states = append(order.states, s)
	}
	return order
}

// others returns the states but one, in the order in which they give way.
func (o *typingOrder) others(state int) []int {
	return slices.DeleteFunc(slices.Clone(o.states), func(s int) bool { return s == state })
}

// note records that a state's chance has been typed.
func (o *typingOrder) note(state int) { o.states = append(o.others(state), state) }

// chanceField returns the field of a state's chance, which says what else will change.
func (v *View) chanceField(state int) panel.Field {
	const digits = 4
	label := "Prior chance"
	switch others := v.typed.others(state); {
	case len(others) == 1:
		label += " (" + v.states.long(others[0]) + " gets the rest)"
	case len(others) > 1:
		label += " (" + v.states.long(others[0]) + " makes up the difference, then the others if need be)"
	}
	return panel.Field{Label: label, Value: spec.Format(spec.Round(v.problem.Prior()[state], digits))}
}

// typeChance returns the prior's weights after a text has been entered in a state's chanceField.
func (v *View) typeChance(state int, text string) ([]float64, error) {
	if text == v.chanceField(state).Value {
		v.typed.note(state)
		return v.weights, nil
	}
	p, err := spec.Number(text)
	if err != nil || p < 0 || p > 1 {
		return nil, spec.Prior.Refuse("a state's chance is a number from 0 to 1, or a percentage")
	}
	if v.problem.States() == 1 && p != 1 {
		return nil, spec.Prior.Refuse("the only state has the chance 1; add another state first")
	}
	const digits, grain = 9, 1e-12 // these keep the errors of arithmetic out of the link
	var chances []float64
	for _, chance := range v.problem.Prior() {
		chances = append(chances, spec.Round(chance, digits))
	}
	chances[state] = p
	for _, other := range v.typed.others(state) {
		wanted := widget.Snap(chances[other]+1-floats.Sum(chances), grain)
		chances[other] = max(wanted, 0)
		if wanted >= 0 {
			break
		}
	}
	v.typed.note(state)
	return chances, nil
}

// chanceForm returns the form of one state's chance alone.
func (v *View) chanceForm(state int) *panel.Form {
	return &panel.Form{
		Title:  "Chance of " + v.states.long(state),
		Fields: []panel.Field{v.chanceField(state)},
		Commit: func(values []string) ([]spec.Change, error) {
			weights, err := v.typeChance(state, values[0])
			if err != nil || slices.Equal(weights, v.weights) {
				return nil, err
			}
			return []spec.Change{spec.Prior.To(spec.Format(weights...))}, nil
		},
	}
}

// reweigh returns the prior in which one state has the chance p, and the others
// share the rest as they did.
func (v *View) reweigh(state int, p float64) []float64 {
	weights := slices.Clone(v.problem.Prior())
	weights[state] = 0
	var rest float64
	for _, w := range weights {
		rest += w
	}
	for s, w := range weights {
		share := 1 / float64(max(len(weights)-1, 1))
		if rest > 0 {
			share = w / rest
		}
		weights[s] = spec.Round((1-p)*share, 4)
	}
	weights[state] = p
	return weights
}

// withPrior returns the changes by which a drag brings a state's chance to the whole
// percentage nearest to p.
func (v *View) withPrior(state int, p float64) []spec.Change {
	p = math.Round(100*min(max(p, 0), 1)) / 100
	return []spec.Change{spec.Prior.To(spec.Format(v.reweigh(state, p)...))}
}
