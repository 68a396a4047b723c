package trace

import (
	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/parallel"
	"github.com/infotrail/infotrail/solver/run"
	"github.com/infotrail/infotrail/solver/sim"
)

// averageTrials is the work of an Average, stage by stage. A trial is one stage of one run of
// one agent, and trials are numbered by stage, then agent, then run.
//
// A trial plays its run again from the start. That adds a seventh to the cycles, but no
// learner has to be kept between stages, so anybody can play any trial in little memory.
//
// The result of a part starts with its pulls, by stop and outcome. Then each run that has
// dots has a record for each keyframe: its reward, and its pulls by outcome. Pulls are whole
// numbers, so their sums are exact.
type averageTrials struct {
	*Average
	stages []stage
	// tables has, by agent, the pulls of the stage that is being added up. Each stop has those
	// since the stop before.
	tables [][]float64
}

func (a *Average) cycleCost(agent int) int {
	return a.setup.Policies[agent].Cost() + countCost
}

// groups returns a group for each stage and agent.
func (t averageTrials) groups() (groups []parallel.Group) {
	dotShare := float64(t.dots.runs) / float64(t.runs)
	for _, s := range t.stages {
		for agent := range t.trails {
			cycles := float64(t.stops[s.toStop]) * float64(t.cycleCost(agent))
			groups = append(groups, parallel.Group{
				Trials:   s.runs(),
				Cost:     startCost + cycles + dotShare*float64(s.keyframes()*recordCost),
				Overhead: float64(t.tableSize(s) * countCost),
			})
		}
	}
	return groups
}

// tableSize returns how many numbers the pulls of a part take.
func (t averageTrials) tableSize(s stage) int { return s.stops() * len(t.Arms) }

// locate returns what a trial is of. The run is counted from the average's first.
func (t averageTrials) locate(trial int) (s stage, agent, run int) {
	for _, s = range t.stages {
		trials := len(t.trails) * s.runs()
		if trial < trials {
			break
		}
		trial -= trials
	}
	return s, trial / s.runs(), s.firstRun + trial%s.runs()
}

func (t averageTrials) NewPlayer() parallel.Player { return &averagePlayer{averageTrials: t} }

func (t averageTrials) Add(first, end int, result parallel.Result) {
	s, agent, firstRun := t.locate(first)
	pulls, records := result.Numbers[:t.tableSize(s)], result.Numbers[t.tableSize(s):]
	if firstRun == s.firstRun {
		t.tables[agent] = pulls
	} else {
		floats.Add(t.tables[agent], pulls)
	}

	size := 1 + len(t.Arms)
	for keyframe := range s.keyframes() {
		for at := keyframe * size; at < len(records); at += s.keyframes() * size {
			t.dots.add(agent, s.fromKeyframe+1+keyframe).setCounts(records[at:][:size])
		}
	}

	if agent == len(t.trails)-1 && firstRun+end-first == s.endRun {
		t.finishStage(s)
	}
}

// finishStage makes the pulls of a stage part of the average.
func (t averageTrials) finishStage(s stage) {
	arms := len(t.Arms)
	for agent, table := range t.tables {
		floats.Add(table[:arms], t.pullsAt(agent, s.fromStop))
		for i := arms; i < len(table); i++ {
			table[i] += table[i-arms]
		}
		if s.firstRun == 0 { // It has later cycles of the same runs.
			t.pulls[agent] = append(t.pulls[agent], table...)
		} else { // It has more runs.
			floats.Add(t.pulls[agent][arms:], table)
		}
	}
	clear(t.tables)
	t.averaged = s.endRun
	t.sampleTrails(s.fromKeyframe+1, s.toKeyframe)
}

// averagePlayer plays the trials of an Average.
type averagePlayer struct {
	averageTrials
	trial    int
	stage    stage
	stepCost int // of a cycle of this trial
	hasDots  bool

	run      *sim.Run
	places   []bandit.Place
	outcomes [bandit.MaxArms]int // by place
	keyframe int                 // the next to be reached
	stop     int                 // likewise
	batch    sim.Batch
}

func (p *averagePlayer) Start(trial int) {
	s, agent, number := p.locate(trial)
	p.trial, p.stage = trial, s
	p.stepCost = p.cycleCost(agent)
	p.hasDots = number < p.dots.runs
	p.run = sim.NewRun(p.setup.Start(agent, p.first+number))
	p.places = p.run.Environment().(*bandit.Machines).Places()
	for i, place := range p.places {
		p.outcomes[i] = p.outcomeOf[place.Arm]
	}
	p.keyframe, p.stop = s.fromKeyframe, s.fromStop+1
}

func (p *averagePlayer) Progress() float64 {
	return float64(p.run.Cycle()) / float64(p.stops[p.stage.toStop])
}

func (p *averagePlayer) Play(budget *int, result *parallel.Result) (finished bool) {
	if result.Numbers == nil {
		result.Numbers = make([]float64, p.tableSize(p.stage))
	}
	for p.keyframe <= p.stage.toKeyframe {
		isReplay := p.keyframe == p.stage.fromKeyframe
		due := p.keyframes[p.keyframe]
		for p.run.Cycle() < due && p.run.Err() == nil {
			if *budget <= 0 {
				return false
			}
			steps := p.run.PlayBatch(&p.batch, due-p.run.Cycle())
			*budget -= len(steps) * p.stepCost
			if !isReplay {
				p.count(steps, result.Numbers)
			}
		}
		if p.hasDots && !isReplay {
			result.Numbers = p.appendRecord(result.Numbers)
			*budget -= recordCost
		}
		p.keyframe++
		if !p.hasDots { // There is nothing to stop for before the end.
			p.keyframe = max(p.keyframe, p.stage.toKeyframe)
		}
	}
	_, _, number := p.locate(p.trial)
	result.Fail(p.trial, run.Failed(p.first+number, p.run.Err()))
	*budget -= startCost
	return true
}

// count adds the steps that have just been played to the part's table of pulls.
func (p *averagePlayer) count(steps []sim.Step, table []float64) {
	cycle := p.run.Cycle() - len(steps)
	stops, stop, arms := p.stops, p.stop, len(p.places)
	for i := range steps {
		if cycle+i == stops[stop] {
			stop++
		}
		table[(stop-p.stage.fromStop-1)*arms+p.outcomes[steps[i].Action]]++
	}
	p.stop = stop
}

// appendRecord appends the record of where the run stands.
func (p *averagePlayer) appendRecord(numbers []float64) []float64 {
	var pulls [sampleOutcomes]float64
	for i := range p.places {
		pulls[p.outcomes[i]] = float64(p.places[i].Pulls)
	}
	numbers = append(numbers, p.run.Reward())
	return append(numbers, pulls[:len(p.places)]...)
}
