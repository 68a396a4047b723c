package channel

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/spec"
)

func (e *editor) cellForm(state, action int) *panel.Form {
	return &panel.Form{
		Title:  "Utility of " + e.actions.long(action) + " in " + e.states.long(state),
		Fields: []panel.Field{{Label: "Utility", Value: spec.Format(e.table.Utility()[state][action])}},
		Commit: func(values []string) ([]spec.Change, error) {
			x, err := spec.Number(values[0])
			if err != nil {
				return nil, spec.Utility.Refuse(err.Error())
			}
			d := e.draft()
			d.utility[state][action] = x
			return d.changes(), nil
		},
	}
}

// readLine reads the utilities of a state, which has one for each action, or the
// other way round. A line with none asks for its removal.
func readLine(text string, own, across names) ([]float64, error) {
	line, err := spec.Numbers(text)
	switch {
	case err != nil:
		return nil, spec.Utility.Refuse(err.Error())
	case len(line) == 0 && len(own.given) == 1:
		return nil, spec.Utility.Refuse("the table must keep one " + own.kind)
	case len(line) > 0 && len(line) != len(across.given):
		return nil, spec.Utility.Refuse(fmt.Sprintf(
			"give %d numbers, one for each %s, not %d", len(across.given), across.kind, len(line)))
	}
	return line, nil
}

func (e *editor) stateForm(state int) *panel.Form {
	const nameField, chanceField, utilitiesField = 0, 1, 2
	return &panel.Form{
		Title: fmt.Sprint("State ", state+1),
		Fields: []panel.Field{
			{Label: "Name", Value: e.states.given[state]},
			e.chanceField(state),
			{Label: "Utilities (none removes the state)", Value: spec.Format(e.table.Utility()[state]...)},
		},
		Commit: func(values []string) ([]spec.Change, error) {
			row, err := readLine(values[utilitiesField], e.states, e.actions)
			if err != nil {
				return nil, err
			}
			if len(row) == 0 {
				return e.removeState(state), nil
			}
			d := e.draft()
			d.states[state] = values[nameField]
			d.utility[state] = row
			if d.weights, err = e.typeChance(state, values[chanceField]); err != nil {
				return nil, err
			}
			return d.changes(), nil
		},
	}
}

func (e *editor) actionForm(action int) *panel.Form {
	const nameField, utilitiesField = 0, 1
	var column []float64
	for _, row := range e.table.Utility() {
		column = append(column, row[action])
	}
	return &panel.Form{
		Title: fmt.Sprint("Action ", action+1),
		Fields: []panel.Field{
			{Label: "Name", Value: e.actions.given[action]},
			{Label: "Utilities (none removes the action)", Value: spec.Format(column...)},
		},
		Commit: func(values []string) ([]spec.Change, error) {
			typed, err := readLine(values[utilitiesField], e.actions, e.states)
			if err != nil {
				return nil, err
			}
			if len(typed) == 0 {
				return e.removeAction(action), nil
			}
			d := e.draft()
			d.actions[action] = values[nameField]
			for state, x := range typed {
				d.utility[state][action] = x
			}
			return d.changes(), nil
		},
	}
}

// tableForm edits everything at once. It sends only the fields that were changed,
// so the scene keeps the other weights and names with their rows and columns.
func (e *editor) tableForm() *panel.Form {
	lines := strings.ReplaceAll(spec.Utility.Text(e.spec), ";", "\n")
	fields := []panel.Field{
		{Label: "Utilities: a line for each state", Value: lines, Multiline: true},
		{Label: "Prior weights", Value: weightsText(e.table.Weights)},
		{Label: "Names of the states", Value: namesText(e.states.given)},
		{Label: "Names of the actions", Value: namesText(e.actions.given)},
	}
	// Empty text would bring back the preset's value, so each key has its way to say "none".
	emptied := []spec.Change{
		spec.Utility.To(""), spec.Prior.To("flat"), spec.States.To(","), spec.Actions.To(","),
	}
	commit := func(values []string) (changes []spec.Change, err error) {
		if strings.TrimSpace(values[0]) == "" {
			return nil, spec.Utility.Refuse("the table needs a state and an action")
		}
		for i, none := range emptied {
			if values[i] != fields[i].Value {
				changes = append(changes, none.Field.To(cmp.Or(strings.TrimSpace(values[i]), none.Text)))
			}
		}
		return changes, nil
	}
	return &panel.Form{Title: "The table", Fields: fields, Commit: commit}
}
