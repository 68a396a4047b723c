package trace

import (
	"slices"

	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/parallel"
	"github.com/infotrail/infotrail/solver/run"
)

// cloudTrials is the work of a cloud. A trial is one run of one agent, and trials are
// numbered by run and then by agent.
//
// A trial's result has a record for each keyframe. That is the reward and the counts, if
// the cloud keeps those. Otherwise it is the reward, the measure, the mean and the information.
type cloudTrials struct{ *Cloud }

func (t cloudTrials) recordSize() int {
	if t.keepsCounts() {
		return 1 + t.outcomes()
	}
	return 1 + sampleOutcomes + 2
}

// keyframeCost is the work of making one record.
func (t cloudTrials) keyframeCost() int {
	if t.keepsCounts() {
		return recordCost
	}
	return recordCost + t.sampleCost()
}

// meanCost is the work of a trial.
func (t cloudTrials) meanCost() (cost float64) {
	for agent := range t.agents {
		cost += float64(t.cycles) * float64(t.cycleCost(agent)) / float64(t.agents)
	}
	return cost + float64(startCost+len(t.keyframes)*t.keyframeCost())
}

func (t cloudTrials) NewPlayer() parallel.Player { return &cloudPlayer{cloudTrials: t} }

// Add turns the records into dots. It fills one keyframe at a time, since the dots of
// a keyframe lie together in memory.
func (t cloudTrials) Add(first, end int, result parallel.Result) {
	size := t.recordSize()
	for keyframe := range t.keyframes {
		for trial := first; trial < end; trial++ {
			record := result.Numbers[((trial-first)*len(t.keyframes)+keyframe)*size:][:size]
			t.read(t.dots.add(trial%t.agents, keyframe), record)
		}
	}
	for trial := first; trial < end; trial++ {
		if agent := trial % t.agents; t.errs[agent] == nil {
			t.errs[agent] = result.Errs[trial]
		}
	}
	t.ready = end / t.agents
}

// read fills in a dot from a record.
func (t cloudTrials) read(d *Dot, record []float64) {
	if t.keepsCounts() {
		d.setCounts(record)
		return
	}
	rest := record[1+sampleOutcomes:]
	measure := [sampleOutcomes]float64(record[1:])
	d.set(Sample{Reward: record[0], Measure: measure, Mean: rest[0], Info: rest[1]})
}

// cloudPlayer plays the trials of a cloud.
type cloudPlayer struct {
	cloudTrials
	trial    int
	keyframe int // the next to be recorded
	reader   reader
}

func (p *cloudPlayer) Start(trial int) {
	p.trial, p.keyframe = trial, 0
	p.reader.start(p.source, trial%p.agents, trial/p.agents)
}

func (p *cloudPlayer) Progress() float64 {
	return float64(p.reader.head.cycle) / float64(max(p.cycles, 1))
}

func (p *cloudPlayer) Play(budget *int, result *parallel.Result) (finished bool) {
	r := &p.reader
	cycleCost, keyframeCost := p.cycleCost(p.trial%p.agents), p.keyframeCost()
	for ; p.keyframe < len(p.keyframes); p.keyframe++ {
		if *budget <= 0 {
			return false
		}
		due := p.keyframes[p.keyframe]
		work := int64(due-r.head.cycle) * int64(cycleCost)
		if work > int64(*budget) {
			r.advance(r.head.cycle + ceilDiv(*budget, cycleCost))
			*budget = 0
			return false
		}
		r.advance(due)
		*budget -= int(work) + keyframeCost
		result.Numbers = p.appendRecord(result.Numbers)
	}
	result.Fail(p.trial, run.Failed(p.trial/p.agents, r.head.run.Err()))
	*budget -= startCost
	return true
}

// appendRecord appends the record of the reader's present cycle.
func (p *cloudPlayer) appendRecord(numbers []float64) []float64 {
	r := &p.reader
	numbers = append(numbers, r.reward())
	if p.keepsCounts() {
		start := len(numbers)
		numbers = slices.Grow(numbers, p.outcomes())[:start+p.outcomes()]
		p.lens.Counts(numbers[start:], &r.tail.tally, &r.head.tally, 0)
		return numbers
	}
	s := r.sample(p.lens.Cell)
	if p.lens.Kind == lens.Choice && !r.hasChosen(p.lens.Cell) {
		s = Sample{Mean: s.Mean} // see Cloud.Blank
	}
	numbers = append(numbers, s.Measure[:]...)
	return append(numbers, s.Mean, s.Info)
}
