// Package parallel does long work that is made of independent trials: in slices on one
// thread, on goroutines, or in other programs, such as a page's Web Workers.
//
// A [Job] cuts its trials into parts. Anybody may play a part, and the job adds up the
// results in the order of the parts. So its numbers do not depend on who played them.
package parallel

import (
	"cmp"

	"github.com/infotrail/infotrail/solver/run"
)

// Trials is the work of a job. Its trials are numbered from 0.
type Trials interface {
	// NewPlayer returns a player for one part. Goroutines may call it at the same time.
	NewPlayer() Player
	// Add takes in the result of the trials from first up to, but not including, end.
	// Parts come in order.
	Add(first, end int, result Result)
}

// Player plays trials, one after another.
type Player interface {
	// Start begins a trial.
	Start(trial int)
	// Play goes on with the trial, and writes what it finds into the result of its part. It
	// stops when it has spent the budget, which is in the units of [run.Slice].
	Play(budget *int, result *Result) (finished bool)
	// Progress returns the share of the trial that is played.
	Progress() float64
}

// Result is what the trials of one part give.
type Result struct {
	Numbers []float64     // in a layout that the [Trials] choose
	Text    string        // anything that is not a number
	Errs    map[int]error // by trial, for those that ended early
}

// Fail records the error of a trial, unless that is nil.
func (r *Result) Fail(trial int, err error) {
	if err == nil {
		return
	}
	if r.Errs == nil {
		r.Errs = map[int]error{}
	}
	r.Errs[trial] = err
}

// Group is some trials in a row that take about as long as each other. No part has
// trials of two groups. Costs are in the units of [run.Slice].
type Group struct {
	Trials   int
	Cost     float64 // of each trial
	Overhead float64 // of each part, apart from its trials
}

// partSize returns how many of the group's trials make a part. A part is short enough
// to share out evenly, and long enough to be worth a message and its overhead.
func (g Group) partSize() int {
	const usualCost, timesOverhead = 10 * run.Slice, 10
	size := max(usualCost, timesOverhead*g.Overhead) / max(g.Cost, 1)
	return max(int(size), 1)
}

func (g Group) parts() int { return (g.Trials + g.partSize() - 1) / g.partSize() }

// Part plays the trials of one part. It touches nothing else of its job, so it can be
// played on any goroutine.
type Part struct {
	player            Player
	first, trial, end int
	result            Result
	err               error
}

// Work plays about a millisecond's worth more, and reports whether the part is finished.
// It returns after any trial that fails, since that may have taken far longer than its cost says.
func (p *Part) Work() (finished bool) {
	for budget := run.Slice; budget > 0 && p.trial < p.end; {
		if !p.player.Play(&budget, &p.result) {
			break
		}
		if err := p.result.Errs[p.trial]; err != nil {
			p.err = cmp.Or(p.err, err)
			budget = 0
		}
		p.trial++
		if p.trial < p.end {
			p.player.Start(p.trial)
		}
	}
	return p.trial == p.end
}

// Progress returns the share of the part that is played.
func (p *Part) Progress() float64 {
	if p.trial == p.end {
		return 1
	}
	return (float64(p.trial-p.first) + p.player.Progress()) / float64(p.end-p.first)
}

// Result returns the result of a finished part.
func (p *Part) Result() Result { return p.result }

// Err returns the error of the first trial that has ended early, or nil.
func (p *Part) Err() error { return p.err }
