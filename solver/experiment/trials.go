package experiment

import (
	"sync"

	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/parallel"
	"github.com/infotrail/infotrail/solver/run"
)

// trials is the work of an experiment. A trial is one run of one agent in one world.
// Trials are numbered by run, then world, then agent, and a round is the trials that
// share a run and a world.
type trials struct {
	agents int
	marks  []int
	worlds []trialWorld

	results []Result  // by world and agent
	round   []outcome // the trials that are in, of a round that is not complete
}

// trialWorld is what the trials in one world share.
type trialWorld struct {
	setup func() *run.Setup // It builds the world's tables on first use.
	arms  int               // 0 unless it is a bandit
}

// addWorld adds a world, with a result for each agent.
func (t *trials) addWorld(c run.Config, cycles int) error {
	environment, err := c.Validate()
	if err != nil {
		return err
	}
	w := trialWorld{setup: sync.OnceValue(func() *run.Setup {
		setup, _ := run.New(c) // It is validated above.
		return setup
	})}
	if machines, ok := environment.(*bandit.Machines); ok {
		w.arms = len(machines.Places())
	}
	t.worlds = append(t.worlds, w)

	percent := percentScale(environment, cycles)
	for range t.agents {
		t.results = append(t.results, Result{Curve: make([]Stat, len(t.marks)), percent: percent})
	}
	return nil
}

// locate returns what a trial is of, each by its index.
func (t *trials) locate(trial int) (run, world, agent int) {
	round := trial / t.agents
	return round / len(t.worlds), round % len(t.worlds), trial % t.agents
}

// meanCost returns the work of a trial, in the units of run.Slice. The first world
// stands for all.
func (t *trials) meanCost() (cost float64) {
	w := t.worlds[0]
	cycles := float64(t.marks[len(t.marks)-1])
	for _, policy := range w.setup().Policies {
		cost += cycles * float64(policy.Cost()+countCost) / float64(t.agents)
	}
	return cost + float64(t.fixedCost(w))
}

// fixedCost returns the work of a trial, apart from its cycles.
func (t *trials) fixedCost(w trialWorld) int {
	shape := w.setup().Environment.Shape()
	entries := shape.States*len(shape.Levels) + outcomeSize(len(t.marks), w.arms)
	return trialCost + entryCost*entries
}

func (t *trials) NewPlayer() parallel.Player { return &player{trials: t} }

// Add sums each round that the result completes.
func (t *trials) Add(first, end int, result parallel.Result) {
	numbers := result.Numbers
	for trial := first; trial < end; trial++ {
		_, world, _ := t.locate(trial)
		arms := t.worlds[world].arms
		size := outcomeSize(len(t.marks), arms)
		t.round = append(t.round, outcome{numbers: numbers[:size], arms: arms, err: result.Errs[trial]})
		numbers = numbers[size:]
		if len(t.round) < t.agents {
			continue
		}
		for agent, o := range t.round {
			t.results[world*t.agents+agent].add(o)
		}
		clear(t.round) // It would keep the numbers alive.
		t.round = t.round[:0]
	}
}
