package experiment

import (
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/world"
)

// outcome is what one trial gives.
type outcome struct {
	curve [curveSteps + 1]float64 // reward at each mark
	info  float64
}

// player plays trials, each in as many pieces as it takes.
type player struct {
	outcome outcome

	marks  []int
	marked int
	cost   int
	agent  agent.Agent
	counts []int32 // by the cell where the agent chose, and level
	steps  [world.Period]world.Step
}

func (p *player) start(j *Job, trial int) {
	index, round := trial%len(j.config.Agents), trial/len(j.config.Agents)
	setup := j.setups[round%len(j.setups)]
	setup.Start(&p.agent, index, round/len(j.setups))
	p.marks, p.marked, p.cost = j.marks, 0, setup.Policies[index].Cost()+3
	p.counts = append(p.counts[:0], make([]int32, len(setup.Layout.Cells)*len(setup.Layout.Levels))...)
}

// progress returns the share of the trial that is played.
func (p *player) progress() float64 {
	if p.marked == len(p.marks) {
		return 1
	}
	return float64(p.agent.World.Cycle) / float64(max(p.marks[len(p.marks)-1], 1))
}

// play spends budget, in the units of run.Slice, and reports whether the trial
// is finished.
func (p *player) play(budget *int) (finished bool) {
	w := &p.agent.World
	counts, levels := p.counts, len(w.Levels)
	for ; p.marked < len(p.marks); p.marked++ {
		for mark := p.marks[p.marked]; w.Cycle < mark; {
			if *budget <= 0 {
				return false
			}
			steps := p.agent.Play(&p.steps, mark-w.Cycle)
			for i := range steps {
				counts[int(steps[i].From)*levels+int(steps[i].Level)]++
			}
			*budget -= len(steps) * p.cost
		}
		p.outcome.curve[p.marked] = p.agent.Reward()
	}
	p.outcome.info = mutualInfo(counts, levels)
	*budget -= 3000 + 10*len(counts)
	return true
}

// mutualInfo returns the mutual information, in nats, between the rows and the
// columns of a table of counts.
func mutualInfo(counts []int32, columns int) float64 {
	var byRow [world.MaxCells]float64
	var byColumn [world.MaxCells + 1]float64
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
