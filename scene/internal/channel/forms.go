package channel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/spec"
)

func (v *View) cellForm(state, action int) *panel.Form {
	return &panel.Form{
		Title:  "Utility of " + v.actions.long(action) + " in " + v.states.long(state),
		Fields: []panel.Field{{Label: "Utility", Value: spec.Format(v.problem.Utility()[state][action])}},
		Commit: func(values []string) ([]spec.Change, error) {
			x, err := spec.Number(values[0])
			if err != nil {
				return nil, spec.Utility.Refuse(err.Error())
			}
			return v.edit(func(s *sheet) { s.utility[state][action] = x }), nil
		},
	}
}

// readLine reads the utilities of one of n, which has one for each of others.
// None at all asks for its removal.
func readLine(text string, n, others names) ([]float64, error) {
	line, err := spec.Numbers(text)
	switch {
	case err != nil:
		return nil, spec.Utility.Refuse(err.Error())
	case len(line) == 0 && len(n.given) == 1:
		return nil, spec.Utility.Refuse("the table must keep one " + n.kind)
	case len(line) > 0 && len(line) != len(others.given):
		return nil, spec.Utility.Refuse(fmt.Sprintf("give %d numbers, one for each %s, not %d", len(others.given), others.kind, len(line)))
	}
	return line, nil
}

func (v *View) stateForm(state int) *panel.Form {
	return &panel.Form{
		Title: fmt.Sprint("State ", state+1),
		Fields: []panel.Field{
			{Label: "Name", Value: v.states.given[state]},
			v.chanceField(state),
			{Label: "Utilities (none removes the state)", Value: spec.Format(v.problem.Utility()[state]...)},
		},
		Commit: func(values []string) ([]spec.Change, error) {
			row, err := readLine(values[2], v.states, v.actions)
			if err != nil {
				return nil, err
			}
			if len(row) == 0 {
				return v.edit(func(s *sheet) { s.removeState(state) }), nil
			}
			weights, err := v.typeChance(state, values[1])
			if err != nil {
				return nil, err
			}
			return v.edit(func(s *sheet) {
				s.states[state] = values[0]
				s.utility[state] = row
				s.weights = weights
			}), nil
		},
	}
}

func (v *View) actionForm(action int) *panel.Form {
	var column []float64
	for _, row := range v.problem.Utility() {
		column = append(column, row[action])
	}
	return &panel.Form{
		Title: fmt.Sprint("Action ", action+1),
		Fields: []panel.Field{
			{Label: "Name", Value: v.actions.given[action]},
			{Label: "Utilities (none removes the action)", Value: spec.Format(column...)},
		},
		Commit: func(values []string) ([]spec.Change, error) {
			column, err := readLine(values[1], v.actions, v.states)
			if err != nil {
				return nil, err
			}
			return v.edit(func(s *sheet) {
				s.actions[action] = values[0]
				for state, x := range column {
					s.utility[state][action] = x
				}
				if len(column) == 0 {
					s.removeAction(action)
				}
			}), nil
		},
	}
}

// tableForm edits everything at once. It sends only the fields that were changed,
// so the scene keeps the other weights and names with their rows and columns.
func (v *View) tableForm() *panel.Form {
	prior := "flat"
	if v.weights != nil {
		prior = spec.Format(v.weights...)
	}
	fields := []panel.Field{
		{Label: "Utilities: a line for each state", Value: strings.ReplaceAll(spec.Utility.Text(v.spec), ";", "\n"), Multiline: true},
		{Label: "Prior weights", Value: prior},
		{Label: "Names of the states", Value: joinNames(slices.Clone(v.states.given))},
		{Label: "Names of the actions", Value: joinNames(slices.Clone(v.actions.given))},
	}
	keys := []*spec.Field{spec.Utility.Field, spec.Prior.Field, spec.States.Field, spec.Actions.Field}
	// Empty text would bring back the preset's value, so an emptied field says "none" in its key's way.
	emptied := map[*spec.Field]string{spec.Prior.Field: "flat", spec.States.Field: ",", spec.Actions.Field: ","}
	return &panel.Form{Title: "The table", Fields: fields, Commit: func(values []string) ([]spec.Change, error) {
		if strings.TrimSpace(values[0]) == "" {
			return nil, spec.Utility.Refuse("the table needs a state and an action")
		}
		var changes []spec.Change
		for i, key := range keys {
			if values[i] != fields[i].Value {
				changes = append(changes, key.To(cmp.Or(strings.TrimSpace(values[i]), emptied[key])))
			}
		}
		return changes, nil
	}}
}
