package widget

import (
	"errors"
	"math"

	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/spec"
)

// Form returns a form with a field for each key. Fields left as they were
// change nothing, so that the scene can reset them if the others need that.
func Form(s spec.Spec, title string, keys ...*spec.Field) *panel.Form {
	form := &panel.Form{Title: title}
	for _, key := range keys {
		form.Fields = append(form.Fields, panel.Field{Label: key.Label, Value: key.Text(s)})
	}
	form.Commit = func(values []string) ([]spec.Change, error) {
		var changes []spec.Change
		for i, key := range keys {
			if values[i] != key.Text(s) {
				changes = append(changes, key.To(values[i]))
			}
		}
		return changes, nil
	}
	return form
}

// OutcomeForm returns the form of one outcome's utility, followed by the whole
// list and the prior.
func OutcomeForm(s spec.Spec, utility []float64, outcome int) *panel.Form {
	lists := Form(s, "Utilities", spec.Utility.Field, spec.Prior.Field)
	lists.Fields[0].Label = "All the utilities"
	own := panel.Field{Label: "Utility of " + Name(outcome), Value: spec.Format(utility[outcome])}
	commit := func(values []string) ([]spec.Change, error) {
		ownText, listText, priorText := values[0], values[1], values[2]
		if ownText == own.Value {
			return lists.Commit([]string{listText, priorText})
		}
		x, errOwn := spec.Number(ownText)
		list, errList := spec.Numbers(listText)
		if err := errors.Join(errOwn, errList); err != nil {
			return nil, spec.Utility.Refuse(err.Error())
		}
		if outcome >= len(list) {
			return nil, spec.Utility.Refuse(
				"the list no longer has " + Name(outcome) + "; change its utility or the list, not both")
		}
		list[outcome] = x
		return lists.Commit([]string{spec.Format(list...), priorText})
	}
	fields := append([]panel.Field{own}, lists.Fields...)
	return &panel.Form{Title: lists.Title, Fields: fields, Commit: commit}
}

// Copies reads how many copies of an item are to stand among some others. It reports whether
// that is a whole number, and leaves from 1 to most items in all.
func Copies(text string, others, most int) (copies int, isAllowed bool) {
	x, err := spec.Number(text)
	all := float64(others) + x
	return int(x), err == nil && x >= 0 && x == math.Trunc(x) && all >= 1 && all <= float64(most)
}
