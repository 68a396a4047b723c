package channel

import (
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/model/channel"
	"github.com/infotrail/infotrail/scene/spec"
)

// editor turns edits of a table into changes to its spec.
type editor struct {
	spec            spec.Spec
	table           *channel.Table
	states, actions names
	typed           *typingOrder
}

// draft is a copy of the table, to be edited. It is written back whole, so that no
// edit leaves a key of the old size behind.
type draft struct {
	utility         [][]float64
	weights         []float64 // nil if flat
	states, actions []string
}

func (e *editor) draft() draft {
	d := draft{
		weights: slices.Clone(e.table.Weights),
		states:  slices.Clone(e.states.given), actions: slices.Clone(e.actions.given),
	}
	for _, row := range e.table.Utility() {
		d.utility = append(d.utility, slices.Clone(row))
	}
	return d
}

// changes returns the changes that write the draft into the spec.
func (d draft) changes() []spec.Change {
	return []spec.Change{
		spec.Utility.To(spec.FormatRows(d.utility)), spec.Prior.To(weightsText(d.weights)),
		spec.States.To(namesText(d.states)), spec.Actions.To(namesText(d.actions)),
	}
}

// weightsText writes a prior's weights. With none above 0 it is flat.
func weightsText(weights []float64) string {
	if floats.Sum(weights) == 0 {
		return "flat"
	}
	return spec.Format(weights...)
}

// namesText lists names. Commas part them, so one within a name becomes a semicolon.
func namesText(list []string) string {
	var text strings.Builder
	for _, name := range list {
		text.WriteString(strings.ReplaceAll(name, ",", ";") + ",")
	}
	return strings.TrimRight(text.String(), ",")
}

// addState adds a last row of zeros, with an average weight.
func (e *editor) addState() []spec.Change {
	d := e.draft()
	d.utility = append(d.utility, make([]float64, len(d.actions)))
	if d.weights != nil {
		average := floats.Sum(d.weights) / float64(len(d.weights))
		d.weights = append(d.weights, spec.Round(average, 3))
	}
	return d.changes()
}

// addAction adds a last column of zeros.
func (e *editor) addAction() []spec.Change {
	d := e.draft()
	for state, row := range d.utility {
		d.utility[state] = append(row, 0)
	}
	return d.changes()
}

func (e *editor) removeState(state int) []spec.Change {
	d := e.draft()
	d.utility = slices.Delete(d.utility, state, state+1)
	d.states = slices.Delete(d.states, state, state+1)
	if d.weights != nil {
		d.weights = slices.Delete(d.weights, state, state+1)
	}
	return d.changes()
}

func (e *editor) removeAction(action int) []spec.Change {
	d := e.draft()
	for state, row := range d.utility {
		d.utility[state] = slices.Delete(row, action, action+1)
	}
	d.actions = slices.Delete(d.actions, action, action+1)
	return d.changes()
}
