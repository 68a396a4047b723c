package lens

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/infotrail/infotrail/solver/sim"
)

const (
	// indexSize is the most packed spans whose outcomes are tabulated.
	indexSize = 1 << 12
	// relativeSlack is how near two totals must be to count as the same, as a share
	// of the largest reward. Sums of the same rewards in another order may differ.
	relativeSlack = 1e-14
)

// listTotals finds the outcomes of the Reward lens.
func (l *Lens) listTotals(walker sim.RandomWalker) {
	if l.Horizon > 1 {
		l.slack = relativeSlack * max(-l.units[0], l.units[len(l.units)-1])
	}
	totals, weights := walkLaw(walker, l.Horizon, func(span []sim.Step) (total float64) {
		for i := range span {
			total += l.units[span[i].Level]
		}
		return total
	})
	o := &l.Outcomes
	for i, total := range totals {
		if i > 0 && total-totals[i-1] <= l.slack {
			o.Prior[len(o.Prior)-1] += weights[i]
			continue
		}
		l.totals = append(l.totals, total)
		o.Utility = append(o.Utility, total/l.scale)
		o.Prior = append(o.Prior, weights[i])
	}
	o.Names = totalNames(o.Utility, l.shape.Levels, l.Horizon)

	l.levelBits = bits.Len(uint(len(l.units) - 1))
	if spans := 1 << (l.levelBits * l.Horizon); spans <= indexSize {
		l.index = make([]int32, indexSize)
		for span := range spans {
			l.index[span] = int32(l.findTotal(span))
		}
	}
}

// findTotal returns the outcome of a packed span, or NoOutcome if its total is
// none of them. In a row of cells, only a span across the flip has such a total.
//
// A packed span has levelBits for the level of each step, with the latest lowest.
func (l *Lens) findTotal(span int) int {
	var total float64
	for age := l.Horizon - 1; age >= 0; age-- {
		level := (span >> (age * l.levelBits)) & (1<<l.levelBits - 1)
		if level >= len(l.units) {
			return NoOutcome
		}
		total += l.units[level]
	}
	at, _ := slices.BinarySearch(l.totals, total-l.slack)
	if at == len(l.totals) || math.Abs(l.totals[at]-total) > l.slack {
		return NoOutcome
	}
	return at
}

// triple numbers a step by level, then state, then action.
func (l *Lens) triple(s *sim.Step) int {
	return (s.Level*l.shape.States+s.State)*l.shape.Actions + s.Action
}

// listTriples finds the outcomes of the Joint lens.
func (l *Lens) listTriples(walker sim.RandomWalker, names sim.Namer) {
	levels, states, actions := l.shape.Levels, l.shape.States, l.shape.Actions
	triples, prior := walkLaw(walker, 1, func(span []sim.Step) int { return l.triple(&span[0]) })
	l.index = slices.Repeat([]int32{NoOutcome}, len(levels)*states*actions)
	o := &l.Outcomes
	o.Prior = prior
	for i, triple := range triples {
		action := triple % actions
		state := triple / actions % states
		reward := levels[triple/actions/states]
		name := fmt.Sprintf("%s, %s: %s",
			names.StateName(state), names.ActionName(action), totalName(reward, levels, 1))
		l.index[triple] = int32(i)
		o.Names = append(o.Names, name)
		o.Utility = append(o.Utility, reward)
		o.Cell = append(o.Cell, state)
		o.Action = append(o.Action, action)
	}
}

// listActions lists the outcomes of the Choice lens.
func (l *Lens) listActions(names sim.Namer) {
	o := &l.Outcomes
	o.Utility = make([]float64, l.shape.Actions)
	o.Prior = flat(l.shape.Actions)
	for action := range l.shape.Actions {
		o.Names = append(o.Names, names.ActionName(action))
		o.Action = append(o.Action, action)
	}
}
