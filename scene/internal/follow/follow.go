// Package follow keeps parallel lists of a spec in step. The key names has a name for
// each agent, and prior has a weight for each row of a table. When agents or rows are
// added, removed or moved, each name and weight stays with its item.
package follow

import (
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"gonum.org/v1/gonum/floats"
)

// Changes returns the changes that keep such lists with their items. It
// leaves alone any list that the changes set themselves.
func Changes(before spec.Spec, changes []spec.Change) []spec.Change {
	changesItems := spec.Touches(changes, spec.Agents.Field) ||
		spec.Sets(changes, spec.Utility.Field) || spec.Sets(changes, spec.Arms.Field)
	if !changesItems {
		return nil
	}
	after, err := before.With(changes...)
	isOtherScene := spec.Touches(changes, spec.Preset.Field) || spec.Sets(changes, spec.Lesson.Field)
	if err != nil || isOtherScene || after.View() != before.View() {
		return nil
	}
	var follow []spec.Change
	switch {
	case !before.Same(after, spec.Agents.Field):
		follow = followAgents(before, after)
	case spec.Sets(changes, spec.Arms.Field):
		follow = followArms(after)
	case !spec.Sets(changes, spec.Utility.Field) || !spec.Utility.In(before):
		return nil
	case before.View().Input == spec.UtilityTable:
		follow = followTable(before, after)
	default:
		follow = followOutcomes(before, after)
	}
	return slices.DeleteFunc(follow, func(c spec.Change) bool {
		return spec.Touches(changes, c.Field) || c.Text == c.Field.Text(after)
	})
}

// agentTexts returns each agent as a link writes it.
func agentTexts(s spec.Spec) []string { return strings.Split(spec.Agents.Text(s), ",") }

func followAgents(before, after spec.Spec) []spec.Change {
	old, now := agentTexts(before), agentTexts(after)
	from := origins(old, now, func(a, b string) bool { return a == b })
	// A preset's name describes its own agent, and would be untrue of another.
	shown, ofPreset := spec.Names.Of(before), spec.Names.Of(before.Unedited())
	for i, origin := range from {
		if origin == added || origin >= len(shown) || old[origin] == now[i] {
			continue
		}
		if slices.Contains(ofPreset, shown[origin]) {
			from[i] = added
		}
	}
	return followNames(before, spec.Names, from)
}

// RemoveAgent returns the changes that take one agent, counted from 0, and its
// name out of a spec. Where two agents are alike, the new list of agents alone
// would not show which one went.
func RemoveAgent(s spec.Spec, index int) ([]spec.Change, error) {
	agents := agentTexts(s)
	if len(agents) == 1 || index < 0 || index >= len(agents) {
		return nil, spec.Agents.Refuse("there is no such agent to remove, and one must stay")
	}
	var from []int
	for i := range agents {
		if i != index {
			from = append(from, i)
		}
	}
	rest := spec.Agents.To(strings.Join(slices.Delete(agents, index, index+1), ","))
	return append(followNames(s, spec.Names, from), rest), nil
}

// followArms gives the levels 0, 1, 2 and so on to arms with another number of
// weights, since a form changes only one of the two keys at a time.
func followArms(after spec.Spec) []spec.Change {
	count := 2
	if weights := spec.Arms.Of(after).Weights; weights != nil {
		count = len(weights[0])
	}
	if count == len(spec.Levels.Of(after)) || count < 2 {
		return nil
	}
	levels := floats.Span(make([]float64, count), 0, float64(count-1))
	return []spec.Change{spec.Levels.To(spec.Format(levels...))}
}

func followTable(before, after spec.Spec) []spec.Change {
	old, now := spec.Utility.Of(before), spec.Utility.Of(after)
	rows := places(old, now, sameLine)
	columns := places(table.Transposed(old), table.Transposed(now), sameLine)
	return slices.Concat(
		followWeights(before, spec.Prior, rows),
		followNames(before, spec.States, rows),
		followNames(before, spec.Actions, columns))
}

func followOutcomes(before, after spec.Spec) []spec.Change {
	old, now := slices.Concat(spec.Utility.Of(before)...), slices.Concat(spec.Utility.Of(after)...)
	from := places(old, now, func(a, b float64) bool { return a == b })
	return slices.Concat(
		followWeights(before, spec.Prior, from),
		followWeights(before, spec.Measure, from))
}

// followNames returns the change that puts a list of names in a new order. from has the
// old index of each item, as [origins] gives it.
func followNames(before spec.Spec, key spec.Key[[]string], from []int) []spec.Change {
	old := key.Of(before)
	if old == nil {
		return nil
	}
	list := make([]string, len(from))
	for i, origin := range from {
		if origin != added && origin < len(old) {
			list[i] = old[origin]
		}
	}
	text := strings.TrimRight(strings.Join(list, ","), ",")
	if text == "" && key == spec.Names {
		text = "," // no names at all, where empty text would bring back the preset's
	}
	return []spec.Change{key.To(text)}
}

// followWeights does the same for weights. An added item gets an average one.
func followWeights(before spec.Spec, key spec.Key[spec.PriorValue], from []int) []spec.Change {
	old := key.Of(before).Weights
	if old == nil {
		return nil
	}
	weights := make([]float64, len(from))
	for i, origin := range from {
		weights[i] = spec.Round(floats.Sum(old)/float64(len(old)), 3)
		if origin != added && origin < len(old) {
			weights[i] = old[origin]
		}
	}
	if floats.Max(weights) == 0 {
		return []spec.Change{key.To("flat")}
	}
	return []spec.Change{key.To(spec.Format(weights...))}
}
