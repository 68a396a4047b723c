package study

import (
	"context"
	"errors"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/agent"
)

// Work goes on with the job that is furthest behind, so that all fill in evenly. It leaves
// those that others play.
func (p *Plan) Work() {
	var due *job
	for _, j := range p.jobs {
		if !j.Parts.IsLent() && (due == nil || j.Progress() < due.Progress()) {
			due = j.job
		}
	}
	if due != nil {
		due.Work()
	}
}

// Progress returns the share of the work that is done.
func (p *Plan) Progress() float64 {
	var done, all float64
	for _, j := range p.jobs {
		share := j.Progress()
		if p.Failure(j.agent) != nil {
			share = 1
		}
		done += j.Parts.TotalCost() * share
		all += j.Parts.TotalCost()
	}
	return done / all
}

// Run finishes the work on some goroutines, and tells progress the share that is done.
// Scripts play in the sandbox, which may be nil if there are none. One that fails is left
// out of the results, and the others go on: see [Plan.Failure].
func (p *Plan) Run(
	ctx context.Context, workers int, sandbox model.Sandbox, progress func(done float64),
) error {
	for _, j := range p.jobs {
		if p.Failure(j.agent) != nil {
			continue
		}
		err := j.Job(j.config).Finish(ctx, workers, sandbox, func(float64) { progress(p.Progress()) })
		if stopped, ok := errors.AsType[*agent.ScriptError](err); ok {
			p.Fail(j.agent, stopped) // A script has a job to itself.
		} else if err != nil {
			return err
		}
	}
	progress(1)
	return nil
}

// Fail takes a script, which is given by its index among the agents, out of the work and the
// results.
func (p *Plan) Fail(agent int, err error) { p.failed[agent] = err }

// Failure returns why an agent has no results, or nil if it has.
func (p *Plan) Failure(agent int) error { return p.failed[agent] }
