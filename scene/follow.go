package scene

import (
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// Some keys are lists that run beside another: a name for each agent, a weight
// for each row of a table. This file keeps them in step when that other changes.

// followers returns the changes that keep such lists with their items. It
// leaves alone any list that the changes set themselves.
func followers(before spec.Spec, changes []spec.Change) []spec.Change {
	if !touches(changes, spec.Agents.Field) && !names(changes, spec.Utility.Field) {
		return nil
	}
	after, err := before.With(changes...)
	if err != nil || after.View() != before.View() || touches(changes, spec.Preset.Field) || names(changes, spec.Lesson.Field) {
		return nil
	}
	var follow []spec.Change
	switch {
	case !before.Same(after, spec.Agents.Field):
		follow = followAgents(before, after)
	case !names(changes, spec.Utility.Field) || !spec.Utility.In(before):
	case slices.Contains(before.View().Keys, spec.States.Field):
		follow = followTable(before, after)
	default:
		follow = followOutcomes(before, after)
	}
	return slices.DeleteFunc(follow, func(c spec.Change) bool {
		return touches(changes, c.Field) || c.Text == c.Field.Text(after)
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

// RemoveAgent takes one agent, counted from 0, and its name out of the scene.
// Among twins, the new list of agents alone would not show which one went.
func (s *Scene) RemoveAgent(index int) error {
	agents := agentTexts(s.spec)
	if len(agents) == 1 || index < 0 || index >= len(agents) {
		return spec.Agents.Refuse("there is no such agent to remove, and one must stay")
	}
	var from []int
	for i := range agents {
		if i != index {
			from = append(from, i)
		}
	}
	rest := spec.Agents.To(strings.Join(slices.Delete(agents, index, index+1), ","))
	return s.Change(append(followNames(s.spec, spec.Names, from), rest)...)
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
	return slices.Concat(followWeights(before, spec.Prior, from), followWeights(before, spec.Measure, from))
}

// followNames returns the change that puts a list of names in a new order.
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

// added stands for the origin of an item that is new.
const added = -1

// places is [origins] for utilities. A list of the same length has only had its
// numbers changed, even if they are now those of other outcomes.
func places[T any](old, now []T, same func(a, b T) bool) []int {
	if len(old) == len(now) {
		same = func(T, T) bool { return true }
	}
	return origins(old, now, same)
}

// origins returns, for each item of an edited list, its place in the old list.
// Items that are still there are found wherever they went. Any other is taken
// for an edit of the old item that stood after the same neighbour.
func origins[T any](old, now []T, same func(a, b T) bool) []int {
	from := slices.Repeat([]int{added}, len(now))
	taken := make([]bool, len(old))
	link := func(i, origin int) { from[i], taken[origin] = origin, true }
	isFree := func(origin int) bool { return origin < len(old) && !taken[origin] }

	if len(old) == len(now) {
		for i := range now {
			if same(old[i], now[i]) {
				link(i, i)
			}
		}
	}
	for i := range now {
		for origin := 0; origin < len(old) && from[i] == added; origin++ {
			if isFree(origin) && same(old[origin], now[i]) {
				link(i, origin)
			}
		}
	}
	next := 0
	for i := range now {
		switch {
		case from[i] != added:
		case len(old) == len(now) && isFree(i):
			link(i, i)
		case isFree(next):
			link(i, next)
		default:
			continue
		}
		next = from[i] + 1
	}
	return from
}

// sameLine reports whether two rows, or two columns, are the same but for
// numbers that one has and the other lacks.
func sameLine(a, b []float64) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	for _, x := range b {
		if len(a) > 0 && a[0] == x {
			a = a[1:]
		}
	}
	return len(a) == 0
}
