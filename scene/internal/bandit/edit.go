package bandit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/bandit"
)

// This file has what a user can do with the machines: edit them or, in a game, pull them.

// addHandles makes each machine one handle. Machines that are too narrow for a finger
// share one, which edits all the arms.
func (l *placedMachines) addHandles(f *panel.Frame) {
	for from, to := range l.Targets() {
		h := panel.Handle{ID: fmt.Sprint("machine-", from+1), Rect: l.Columns(from, to)}
		name, arm := fmt.Sprint("Machine ", to), l.places[from].Arm
		isShared := to > from+1
		switch {
		case isShared && l.isSecret:
			continue
		case isShared:
			h.Label, h.Edit = fmt.Sprint("Machines ", from+1, " to ", to), l.allArms
		case l.isSecret:
			h.Label = "Pull " + strings.ToLower(name)
			h.Rect = l.Box(l.player, from).Grow(l.Gap / 2)
			h.Press = func() []spec.Change { return []spec.Change{l.pull(from)} }
		default:
			h.Label, h.Value = name, l.pay.inFull(l.means[arm])
			h.Edit = armForm(fmt.Sprint(name, ", which hides arm ", arm+1), l.arms, arm, l.pay)
		}
		f.Add(h)
	}
	// In a game a click anywhere in a column pulls its machine, however narrow.
	f.OnClick(func(p draw.Point) []spec.Change {
		for place := range l.places {
			if l.isSecret && l.Columns(place, place+1).Contains(p) {
				return []spec.Change{l.pull(place)}
			}
		}
		return nil
	})
}

// armForm edits one arm, and how many there are like it.
func armForm(title string, arms spec.ArmsValue, arm int, pay payWords) *panel.Form {
	label := "Chance that it pays " + spec.Format(pay.most) + " (0 to 1)"
	if arms.Weights != nil {
		label = "Its weights on the levels " + pay.levels
	}
	commit := func(values []string) ([]spec.Change, error) {
		copies, isAllowed := widget.Copies(values[1], arms.Len()-1, bandit.MaxArms)
		if !isAllowed {
			return nil, spec.Arms.Refuse(fmt.Sprint("the number of machines is a whole number that ",
				"leaves 1 to ", bandit.MaxArms, " in all"))
		}
		edited, err := withArm(arms, arm, values[0], copies)
		if err != nil {
			return nil, spec.Arms.Refuse(fmt.Sprintf("in arm %d, %v", arm+1, err))
		}
		return []spec.Change{spec.Arms.To(edited.String())}, nil
	}
	return &panel.Form{Title: title, Commit: commit, Fields: []panel.Field{
		{Label: label, Value: arms.Arm(arm)},
		{Label: "Machines like this (0 removes it, 2 adds one)", Value: "1"},
	}}
}

// withArm returns the arms with one of them replaced by copies of the arm that text describes.
func withArm(arms spec.ArmsValue, arm int, text string, copies int) (spec.ArmsValue, error) {
	if arms.Weights == nil {
		chance, err := spec.Number(text)
		return spec.ArmsValue{Chances: replaced(arms.Chances, arm, chance, copies)}, err
	}
	weights, err := spec.Numbers(text)
	if levels := len(arms.Weights[arm]); err == nil && len(weights) != levels {
		err = fmt.Errorf("there are %d weights for %d levels", len(weights), levels)
	}
	return spec.ArmsValue{Weights: replaced(arms.Weights, arm, weights, copies)}, err
}

// replaced returns a new list, with copies of an item in place of the one at an index.
func replaced[T any](list []T, index int, item T, copies int) []T {
	return slices.Concat(list[:index], slices.Repeat([]T{item}, copies), list[index+1:])
}
