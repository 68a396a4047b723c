package forage

import (
	"github.com/infotrail/infotrail/solver/trace"
	"github.com/infotrail/infotrail/solver/world"
)

// Belief is what an agent remembers of one action in one cell.
type Belief struct {
	Known bool    // it has counts, if only those that it started with
	Mean  float64 // of the rewards counted
	// Leaning is the action's share of the choices that the agent remembers making in the
	// cell. It is 0 if there are none.
	Leaning float64
}

// Beliefs has a belief for each of left, stay and right.
type Beliefs [len(world.ActionNames)]Belief

// Beliefs returns what an agent remembers of a cell.
func (c *Cursor) Beliefs(agent, cell int) (all Beliefs) {
	var choices float64
	for action := range all {
		mean, count := c.States[agent].Belief(cell, action)
		chosen := max(0, count-c.model.startingCounts[agent])
		all[action] = Belief{Known: count > 0, Mean: mean, Leaning: chosen}
		choices += chosen
	}
	for action := 0; action < len(all) && choices > 0; action++ {
		all[action].Leaning /= choices
	}
	return all
}

// startingCounts returns, by agent, the count that each belief has before any choice.
func startingCounts(t *trace.Trace) []float64 {
	counts := make([]float64, t.Agents())
	for agent := range counts {
		_, counts[agent] = t.Glance(agent, 0).Belief(0, 0)
	}
	return counts
}

// Favourite returns the action that was chosen more often than any other, if there is one.
func (b *Beliefs) Favourite() (action int, exists bool) {
	var most float64
	for i, belief := range b {
		if belief.Leaning >= most {
			action, exists, most = i, belief.Leaning > most, belief.Leaning
		}
	}
	return action, exists
}
