package experiment

import (
	"github.com/infotrail/infotrail/solver/parallel"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/run"
	"github.com/infotrail/infotrail/solver/sim"
)

// Rough times in a browser, in the units of run.Slice.
const (
	countCost = 3    // of counting a cycle
	trialCost = 5000 // of starting and summing a trial, apart from its counts and its outcome
	entryCost = 10   // of each number in those
)

// player plays trials, each in as many pieces as it takes.
type player struct {
	*trials
	trial int

	run       *sim.Run
	cycleCost int
	finalCost int // of the trial, apart from its cycles
	marked    int // how many of the marks are passed
	levels    int
	counts    []int32 // by the state where the agent chose, and then by level
	batch     sim.Batch
}

func (p *player) Start(trial int) {
	number, world, agent := p.locate(trial)
	setup := p.worlds[world].setup()
	shape := setup.Environment.Shape()

	p.trial = trial
	p.run = sim.NewRun(setup.Start(agent, number))
	p.cycleCost = setup.Policies[agent].Cost() + countCost
	p.finalCost = p.fixedCost(p.worlds[world])
	if isFirstUse := number == 0 && world > 0 && agent == 0; isFirstUse {
		p.finalCost += run.Slice // Building the world's tables can take that long.
	}
	p.marked = 0
	p.levels = len(shape.Levels)
	p.counts = append(p.counts[:0], make([]int32, shape.States*p.levels)...)
}

func (p *player) Progress() float64 {
	cycles := p.marks[len(p.marks)-1]
	return float64(p.run.Cycle()) / float64(max(cycles, 1))
}

// Play appends the numbers of the trial's outcome to the result.
func (p *player) Play(budget *int, result *parallel.Result) (finished bool) {
	for ; p.marked < len(p.marks); p.marked++ {
		mark := p.marks[p.marked]
		for p.run.Cycle() < mark && p.run.Err() == nil {
			if *budget <= 0 {
				return false
			}
			steps := p.run.PlayBatch(&p.batch, mark-p.run.Cycle())
			p.count(steps)
			*budget -= len(steps) * p.cycleCost
		}
		result.Numbers = appendRecord(result.Numbers, p.run)
	}
	result.Numbers = append(result.Numbers, mutualInfo(p.counts, p.levels))
	number, _, _ := p.locate(p.trial)
	result.Fail(p.trial, run.Failed(number, p.run.Err()))
	*budget -= p.finalCost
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
