package channel

import (
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/spec"
)

// sheet is a copy of the table, to be edited. Its parts keep in step, so that
// no edit leaves a key of the old size behind.
type sheet struct {
	utility         [][]float64
	weights         []float64 // nil if flat
	states, actions []string
}

// edit returns the changes that give the table after an edit.
func (v *View) edit(change func(*sheet)) []spec.Change {
	s := sheet{weights: slices.Clone(v.weights), states: slices.Clone(v.states.given), actions: slices.Clone(v.actions.given)}
	for _, row := range v.problem.Utility() {
		s.utility = append(s.utility, slices.Clone(row))
	}
	change(&s)
	prior := "flat"
	if slices.ContainsFunc(s.weights, func(w float64) bool { return w != 0 }) {
		prior = spec.Format(s.weights...)
	}
	return []spec.Change{
		spec.Utility.To(spec.FormatRows(s.utility)), spec.Prior.To(prior),
		spec.States.To(joinNames(s.states)), spec.Actions.To(joinNames(s.actions)),
	}
}

func joinNames(list []string) string {
	for i := range list {
		list[i] = strings.ReplaceAll(list[i], ",", ";") // commas part the names
	}
	return strings.TrimRight(strings.Join(list, ","), ",")
}

func resize[T any](list []T, n int) []T { return append(list, make([]T, max(n-len(list), 0))...)[:n] }

// setStates drops the last rows, or adds rows of zeros with an average weight.
func (s *sheet) setStates(n int) {
	for len(s.utility) < n {
		s.utility = append(s.utility, make([]float64, len(s.actions)))
	}
	for len(s.weights) > 0 && len(s.weights) < n {
		var sum float64
		for _, w := range s.weights {
			sum += w
		}
		s.weights = append(s.weights, spec.Round(sum/float64(len(s.weights)), 3))
	}
	s.utility, s.weights, s.states = s.utility[:n], s.weights[:min(n, len(s.weights))], resize(s.states, n)
}

// setActions drops the last columns, or adds columns of zeros.
func (s *sheet) setActions(n int) {
	for i := range s.utility {
		s.utility[i] = resize(s.utility[i], n)
	}
	s.actions = resize(s.actions, n)
}

func (s *sheet) removeState(i int) {
	s.utility, s.states = slices.Delete(s.utility, i, i+1), slices.Delete(s.states, i, i+1)
	if s.weights != nil {
		s.weights = slices.Delete(s.weights, i, i+1)
	}
}

func (s *sheet) removeAction(a int) {
	for i := range s.utility {
		s.utility[i] = slices.Delete(s.utility[i], a, a+1)
	}
	s.actions = slices.Delete(s.actions, a, a+1)
}
