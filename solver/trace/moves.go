package trace

import (
	"slices"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/parallel"
	"github.com/infotrail/infotrail/solver/run"
	"github.com/infotrail/infotrail/solver/sim"
)

// Moves is the job of finding a script's actions in one run. A trace can then replay them
// in a program that does not run the script: see [agent.Config.Replaying].
//
// It goes in stages, as an [Average] does, so the first moves come early. A trial is one
// stage, and its result is the actions that the stage adds.
type Moves struct {
	*parallel.Job
	setup  *run.Setup
	number int   // of the run
	ends   []int // 0, and then the last cycle of each stage

	actions []int32
	printed string
}

// NewMoves returns the job for the run c.Run of the one agent of c. The lens is not used.
func NewMoves(c Config) (*Moves, error) {
	if err := run.CheckSize(1, 1, c.Cycles); err != nil {
		return nil, err
	}
	setup, err := run.New(c.run())
	if err != nil {
		return nil, err
	}
	const shortestStage = 100 // cycles
	m := &Moves{setup: setup, number: c.Run, ends: []int{0, c.Cycles}}
	for m.ends[1] >= stageGrowth*shortestStage {
		m.ends = slices.Insert(m.ends, 1, m.ends[1]/stageGrowth)
	}
	var groups []parallel.Group
	for _, end := range m.ends[1:] {
		cost := startCost + float64(end)*float64(setup.Policies[0].Cost())
		groups = append(groups, parallel.Group{Trials: 1, Cost: cost})
	}
	m.Job = parallel.New(movesTrials{m}, groups...)
	m.IsRemote = c.isRemote()
	return m, nil
}

// Len returns how many actions are found so far.
func (m *Moves) Len() int { return len(m.actions) }

// At returns the action after so many earlier cycles.
func (m *Moves) At(cycle int) int { return int(m.actions[cycle]) }

// Printed returns what the script printed while it made those moves.
func (m *Moves) Printed() string { return m.printed }

type movesTrials struct{ *Moves }

func (t movesTrials) NewPlayer() parallel.Player { return &movesPlayer{movesTrials: t} }

func (t movesTrials) Add(_, _ int, result parallel.Result) {
	t.actions = slices.Grow(t.actions, len(result.Numbers))
	for _, action := range result.Numbers {
		t.actions = append(t.actions, int32(action))
	}
	t.printed = result.Text
}

// movesPlayer plays a stage of [Moves].
type movesPlayer struct {
	movesTrials
	stage int
	run   *sim.Run
	batch sim.Batch
}

func (p *movesPlayer) Start(stage int) {
	p.stage = stage
	p.run = sim.NewRun(p.setup.Start(0, p.number))
}

func (p *movesPlayer) Progress() float64 {
	return float64(p.run.Cycle()) / float64(max(p.ends[p.stage+1], 1))
}

func (p *movesPlayer) Play(budget *int, result *parallel.Result) (finished bool) {
	start, end := p.ends[p.stage], p.ends[p.stage+1]
	if result.Numbers == nil {
		result.Numbers = make([]float64, 0, end-start)
	}
	for p.run.Cycle() < end && p.run.Err() == nil {
		if *budget <= 0 {
			return false
		}
		before := p.run.Cycle()
		steps := p.run.PlayBatch(&p.batch, end-before)
		for i, step := range steps {
			if before+i >= start {
				result.Numbers = append(result.Numbers, float64(step.Action))
			}
		}
		*budget -= len(steps) * p.setup.Policies[0].Cost()
	}
	if printer, ok := p.run.Learner().(agent.Printer); ok {
		result.Text = printer.Printed()
	}
	result.Fail(p.stage, run.Failed(p.number, p.run.Err()))
	return true
}
