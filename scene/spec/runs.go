package spec

import (
	"fmt"
	"strings"

	"github.com/infotrail/infotrail/solver/world"
)

// Limits on a simulation.
const (
	MaxAgents = 8
	MaxCycles = 10_000_000
	MaxRuns   = 10_000
)

// The keys that say what is simulated.
var (
	Agents = define(Field{
		Name: "agents", Label: "Agents", Group: "Agents",
		Type: AgentsType, Default: "max,noisy,randml", defining: true,
		Options: agentOptions(),
		Allowed: fmt.Sprintf("up to %d of %s, separated by commas, each with any parameters "+
			"after colons, as in egreedy:0.1 or max:forget=0.02",
			MaxAgents, strings.Join(optionValues(agentOptions()), ", ")),
		Help: "Who plays. Each has its own copy of the world, with the same luck.",
	}, readAgents)
	Names = names(Field{
		Name: "names", Label: "Names", Group: "Agents", Max: MaxAgents, tied: true,
		Help: "Names to show for the agents, in their order. Leave one empty to keep it.",
	})
	Memory = number(Field{
		Name: "memory", Label: "Starting counts", Group: "Agents", Default: "0", Min: 0, Max: 1e6,
		Help: "Counts on every prize level that an agent's memory starts with.",
	})
	Forget = number(Field{
		Name: "forget", Label: "Forgetting", Group: "Agents", Default: "0", Min: 0, Max: 1,
		Help: "How fast old counts fade, for agents with no forget parameter of their own.",
	})

	World = define(Field{
		Name: "world", Label: "Cells", Group: "World",
		Type: ListType, Default: "0.8,0.8,0,0.4x2,0.9x2", Secret: true, defining: true,
		Allowed: fmt.Sprintf("1 to %d cells separated by commas, each a rate from 0 to 1 (or p) "+
			"with any prize after an x, as in 0.4x2", world.MaxCells),
		Help: "Each cell's chance of gaining a prize in a cycle, and the prize: 0.4x2 is 40% and " +
			"2. A negative prize is a penalty.",
	}, readPattern)
	P = numbers(Field{
		Name: "p", Label: "Rate p", Group: "World", Default: "0.1", Min: 0, Max: 1,
		Secret: true, defining: true,
		Help: "The rate of the cells written as p. An experiment takes a list.",
	}, 1, 32)
	Ends = choice(Field{
		Name: "ends", Label: "Ends", Group: "World", Default: "walls", defining: true,
		Options: []Option{{Value: "walls", Label: "Walls"}, {Value: "ring", Label: "Ring"}},
		Help:    "A wall leaves the agent in place; a ring wraps round.",
	})
	Under = flag(Field{
		Name: "under", Label: "Prizes appear under the agent", Group: "World", Default: "1",
		defining: true,
		Help:     "Whether the cell where the agent stands can gain a prize.",
	})
	Avoid = number(Field{
		Name: "avoid", Label: "Prizes avoid the hunter", Group: "World",
		Default: "0", Min: 0, Max: 1, Slider: &Slider{0, 1, 0.05}, defining: true,
		Help: "Cat and mice: how strongly prizes learn to keep away from where the agent hunts.",
	})
	Flip = integer(Field{
		Name: "flip", Label: "Flip after cycle", Group: "World",
		Default: "0", Min: 0, Max: MaxCycles, defining: true,
		Help: "The row of cells is mirrored after this cycle. 0 is never.",
	})

	Seed = integer(Field{
		Name: "seed", Label: "Seed", Group: "Run", Default: "43", Min: 0, Max: 1<<53 - 1,
		Lasting: true,
		Help:    "Fixes all the luck, so the same link always shows the same run.",
	})
	Cycles = integer(Field{
		Name: "cycles", Label: "Cycles", Group: "Run", Default: "3000", Min: 1, Max: MaxCycles,
		Help: "The length of a run.",
	})
	Runs = integer(Field{
		Name: "runs", Label: "Runs", Group: "Run", Default: "1", Min: 1, Max: MaxRuns,
		Help: "How many independent runs each agent makes. The learn view shows up to 1,000 as a " +
			"cloud.",
	})
)

// WorldConfig returns the world of s, with the given rate in the cells written as p.
func (s Spec) WorldConfig(p float64) world.Config {
	return world.Config{
		Cells: World.Of(s).Cells(p), Ring: Ends.Of(s) == "ring",
		Under: Under.Of(s), Avoid: Avoid.Of(s), Flip: Flip.Of(s),
	}
}
