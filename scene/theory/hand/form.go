package hand

import (
	"errors"
	"slices"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
)

// fresh holds, for each key that a change of problem can leave behind, a value
// that suits every problem.
var fresh = map[string]spec.Change{
	spec.Prior.Name:   spec.Prior.To("flat"),
	spec.Measure.Name: spec.Measure.To("auto"),
	spec.Alpha.Name:   spec.Alpha.To("1"),
	spec.Beta.Name:    spec.Beta.To("1"),
	spec.Info.Name:    spec.Beta.To("1"),
	spec.Mean.Name:    spec.Beta.To("1"),
}

// Carry returns the changes, and with them fresh values for the other keys
// that they would leave unusable: a prior of the old length, a mean now out of
// range. A key that the changes name stays as asked, and so gets its error.
func Carry(in view.Input, build func(view.Input) (view.View, error), changes ...spec.Change) []spec.Change {
	base := in.Spec
	for range len(fresh) {
		var refused *spec.Error
		next, err := base.With(changes...)
		if err != nil {
			break
		}
		in.Spec = next
		if _, err = build(in); !errors.As(err, &refused) {
			break
		}
		cure, ok := fresh[refused.Key]
		if !ok || slices.ContainsFunc(changes, func(c spec.Change) bool { return c.Field.Name == refused.Key }) {
			break
		}
		changes = append(slices.Clip(changes), cure)
	}
	return changes
}

// Carrier completes changes as [Carry] does.
type Carrier func(changes ...spec.Change) []spec.Change

// Form returns a form with a field for each key. Fields left as they were
// change nothing, so that they can be carried.
func (carry Carrier) Form(s spec.Spec, title string, keys ...*spec.Field) *view.Form {
	form := &view.Form{Title: title}
	for _, key := range keys {
		form.Fields = append(form.Fields, view.Field{Label: key.Label, Value: key.Text(s)})
	}
	form.Commit = func(values []string) ([]spec.Change, error) {
		var changes []spec.Change
		for i, key := range keys {
			if values[i] != key.Text(s) {
				changes = append(changes, key.To(values[i]))
			}
		}
		return carry(changes...), nil
	}
	return form
}

// OutcomeForm returns the form of one outcome's utility, followed by the whole
// list and the prior.
func (carry Carrier) OutcomeForm(s spec.Spec, utility []float64, outcome int) *view.Form {
	lists := carry.Form(s, "Utilities", spec.Utility.Field, spec.Prior.Field)
	own := view.Field{Label: "Utility of " + Name(outcome), Value: spec.Format(utility[outcome])}
	lists.Fields[0].Label = "All the utilities"
	return &view.Form{
		Title: lists.Title, Fields: append([]view.Field{own}, lists.Fields...),
		Commit: func(values []string) ([]spec.Change, error) {
			if values[0] == own.Value {
				return lists.Commit(values[1:])
			}
			x, errOwn := spec.Number(values[0])
			all, errAll := spec.Numbers(values[1])
			if err := errors.Join(errOwn, errAll); err != nil {
				return nil, spec.Utility.Refuse(err.Error())
			}
			if outcome >= len(all) {
				return nil, spec.Utility.Refuse("the list no longer has " + Name(outcome) + "; change its utility or the list, not both")
			}
			all[outcome] = x
			return lists.Commit([]string{spec.Format(all...), values[2]})
		},
	}
}
