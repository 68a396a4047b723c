package experiment

import (
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// Rough times in a browser, in the units of run.Slice.
const (
	countCost = 3    // of counting a cycle
	trialCost = 5000 // of starting and summing a trial, apart from its counts
	entryCost = 10   // of each of those counts
)

// outcome is what one trial gives.
type outcome struct {
	curve [curveSteps + 1]float64 // reward at each mark
	info  float64
	err   error // that ended the trial early

	standings []standing // at each mark, on a bandit
}

// player plays trials, each in as many pieces as it takes.
type player struct {
	outcome outcome

	run    *sim.Run
	cost   int   // of a cycle
	marks  []int // the cycles at which the reward is recorded
	marked int   // how many of them are passed
	levels int
	counts []int32 // by the state where the agent chose, and then by level
	batch  sim.Batch
}

func (p *player) start(j *Job, trial int) {
	agent := trial % len(j.config.Agents)
	round := trial / len(j.config.Agents)
	setup := j.setups[round%len(j.setups)]
	shape := setup.Environment.Shape()

	p.run = sim.NewRun(setup.Start(agent, round/len(j.setups)))
	p.cost = setup.Policies[agent].Cost() + countCost
	p.marks = j.marks
	p.marked = 0
	p.outcome = outcome{}
	p.levels = len(shape.Levels)
	p.counts = append(p.counts[:0], make([]int32, shape.States*p.levels)...)
}

// progress returns the share of the trial that is played.
func (p *player) progress() float64 {
	if p.marked == len(p.marks) {
		return 1
	}
	cycles := p.marks[len(p.marks)-1]
	return float64(p.run.Cycle()) / float64(max(cycles, 1))
}

// play spends budget, in the units of run.Slice, and reports whether the trial
// is finished.
func (p *player) play(budget *int) (finished bool) {
	for ; p.marked < len(p.marks); p.marked++ {
		mark := p.marks[p.marked]
		for p.run.Cycle() < mark && p.run.Err() == nil {
			if *budget <= 0 {
				return false
			}
			steps := p.run.PlayBatch(&p.batch, mark-p.run.Cycle())
			p.count(steps)
			*budget -= len(steps) * p.cost
		}
		p.outcome.curve[p.marked] = p.run.Reward()
		if machines, ok := p.run.Environment().(*bandit.Machines); ok {
			p.outcome.standings = append(p.outcome.standings, standingOf(machines))
		}
	}
	p.outcome.info = mutualInfo(p.counts, p.levels)
	p.outcome.err = p.run.Err()
	*budget -= trialCost + entryCost*len(p.counts)
	return true
}

func (p *player) count(steps []sim.Step) {
	counts, levels := p.counts, p.levels
	for i := range steps {
		counts[steps[i].State*levels+steps[i].Level]++
	}
}

// mutualInfo returns the mutual information, in nats, between the rows and the
// columns of a table of counts.
func mutualInfo(counts []int32, columns int) float64 {
	byRow := make([]float64, len(counts)/columns)
	byColumn := make([]float64, columns)
	var total, sum float64
	for i, n := range counts {
		byRow[i/columns] += float64(n)
		byColumn[i%columns] += float64(n)
		total += float64(n)
	}
	for i, count := range counts {
		if n := float64(count); n > 0 {
			sum += float64(n * random.Log(n*total/(byRow[i/columns]*byColumn[i%columns])))
		}
	}
	return max(sum, 0) / max(total, 1)
}
