package agent

import (
	"slices"

	"github.com/infotrail/infotrail/solver/world"
)

// rule chooses an action from the memory of the agent's cell.
type rule = func(a *Agent, r *row) world.Action

// loop plays a batch of cycles and fills in their steps.
type loop func(a *Agent, steps []world.Step)

// Play plays one batch of between 1 and n cycles and returns their steps, which
// it keeps in buffer. How a run is cut into batches does not change it.
func (a *Agent) Play(buffer *[world.Period]world.Step, n int) []world.Step {
	steps := buffer[:a.World.Begin(n)]
	if cap(a.memory) < world.MaxCells { // room for any cell spares the loop a check; a checkpoint has none
		a.memory = slices.Grow(a.memory, world.MaxCells-len(a.memory))
	}
	a.policy.loop(a, steps)
	a.World.End(steps)
	a.Last = steps[len(steps)-1]
	return steps
}

// playRule is the loop that suits any rule.
func playRule(a *Agent, steps []world.Step) { following(a.policy.rule, a.policy.reads)(a, steps) }

// following returns the loop of a rule. Calls and branches are dear in
// WebAssembly, so all in it but the rule inlines, and nothing branches. The rule
// inlines too in
//
//	following(someRule(), meanOnly)(a, steps)
//
// where someRule returns a function literal: the compiler inlines a long literal
// that is called in one place, but never a long named function.
func following(choose rule, reads summary) loop {
	return func(a *Agent, steps []world.Step) {
		w, memory := &a.World, (*[world.MaxCells]row)(a.memory[:world.MaxCells])
		rewards, scale, prize := w.Rewards(w.Era), w.Scale, 1+w.Era&1
		for i := range steps {
			from := w.Cell % world.MaxCells
			r := &memory[from]
			z := choose(a, r)
			found := bit(w.Enter(z))
			to := w.Cell % world.MaxCells
			reward := &rewards[to][found&1]
			m := &r[uint32(z)%3] // cheaper than a check of bounds
			m.seen[found*prize]++
			m.add(reward.Units, 1)
			m.summarise(reads, scale)
			a.units += reward.Units
			steps[i] = world.Step{From: from, To: to, Action: z, Level: reward.Level}
		}
	}
}
