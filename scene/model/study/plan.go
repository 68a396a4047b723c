// Package study is the model of the Experiment view and of the experiment command.
// A plan has a study of a bandit or of each pattern of cells, in which every agent makes
// many runs at each rate p, or at each value of a parameter. The runs give means to
// chart, compare the agents in pairs, and judge the paper's claims.
package study

import (
	"fmt"
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/experiment"
	"github.com/infotrail/infotrail/solver/run"
	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/trace"
)

// Config describes a plan.
type Config struct {
	Patterns []Pattern
	Common   experiment.Config // what the studies share, which is all but the worlds
	Follow   float64           // what is shown for one p is shown for the nearest to this
	Tuning   Tuning            // a parameter study runs at that p alone

	Against        int  // the index of the agent that the others are held against
	ChoseAgainst   bool // it is the user's choice, and not merely the first
	ShowsIntervals bool // error bars are 95% intervals of the mean, and not deviations

	Claimed []experiment.Quantity // those on which the paper's claims are asked for
	Judging Judging
}

// Pattern is a row of cells, some of which may have the rate p, or else a bandit.
type Pattern struct {
	Notation string      // such as "p,0,p,0,p"
	Rates    []float64   // the values of p; empty if no cell has that rate
	Worlds   []sim.World // one for each p, or else just one
}

// ratesOf returns the p of one world, or nothing if the pattern has no p.
func (p Pattern) ratesOf(world int) []float64 {
	if len(p.Rates) == 0 {
		return nil
	}
	return p.Rates[world : world+1]
}

// nearest returns the world whose p is nearest to a rate.
func (p Pattern) nearest(rate float64) (world int) {
	for i, own := range p.Rates {
		if math.Abs(own-rate) < math.Abs(p.Rates[world]-rate) {
			world = i
		}
	}
	return world
}

// only returns the pattern with just one of its worlds.
func (p Pattern) only(world int) Pattern {
	return Pattern{Notation: p.Notation, Rates: p.ratesOf(world), Worlds: p.Worlds[world : world+1]}
}

// Bandit returns the plan's bandit, if that is its world.
func (p *Plan) Bandit() (machines bandit.Config, ok bool) {
	machines, ok = p.Patterns[0].Worlds[0].(bandit.Config)
	return machines, ok
}

// Followed returns the world of a study whose p is followed.
func (p *Plan) Followed(s Study) int { return s.nearest(p.Follow) }

// Plan is the studies of a [Config], whose results come in as its work goes on.
type Plan struct {
	Config
	Studies []Study

	jobs   []ownJob
	failed map[int]error                 // by agent, for the scripts that have failed
	ranges map[experiment.Quantity]Range // as last returned
	// interval keeps the last experiment.IntervalScale, which is slow to find.
	interval struct {
		runs  int
		scale float64
	}
}

// Study is the runs of every agent in one pattern.
type Study struct {
	Pattern

	curves [][][]Result    // by world, agent and value
	job    *experiment.Job // the first, which has all the agents but tuned ones and scripts
	walk   *experiment.Job // a random walk alone in the same world, if the claims need one
}

// job is an experiment in the form that a cache of models holds.
type job struct {
	*model.Shared
	config experiment.Config
	runs   *experiment.Job
}

// ownJob is a job in one plan. Other plans may share the job.
type ownJob struct {
	*job
	agent int // the index of its first agent
}

func newJob(c experiment.Config) (*job, error) {
	made, err := experiment.New(c)
	if err != nil {
		return nil, err
	}
	return &job{model.Share(made.Job, c.Agents), c, made}, nil
}

// New returns a plan, with whatever runs the cache has for it. The cache may be nil.
func New(cache *model.Cache, c Config) (*Plan, error) {
	p := &Plan{Config: c, failed: map[int]error{}, ranges: map[experiment.Quantity]Range{}}
	groups := c.Tuning.groups(c.Common.Agents)
	trials := 0
	for _, pattern := range c.Patterns {
		if c.Tuning.IsOn() {
			pattern = pattern.only(pattern.nearest(c.Follow))
		}
		trials += len(pattern.Worlds) * len(slices.Concat(groups...))
		if err := p.addStudy(cache, pattern, groups); err != nil {
			return nil, err
		}
	}
	err := run.CheckSize(trials, c.Common.Runs, c.Common.Cycles)
	switch {
	case err != nil && c.Tuning.IsOn():
		return nil, fmt.Errorf("over all the values, %w", err)
	case err != nil:
		return nil, fmt.Errorf("over both worlds, %w", err)
	}
	// The scripts' first runs are played apart too, for what they print.
	first := p.Studies[0]
	_, err = model.Replaying(cache, trace.Config{
		World: first.Worlds[p.Followed(first)], Agents: c.Common.Agents,
		Seed: c.Common.Seed, Cycles: c.Common.Cycles,
	})
	return p, err
}

// addJob adds the runs of some entrants in a pattern to the plan's work.
func (p *Plan) addJob(cache *model.Cache, in Pattern, of ...Entrant) (*experiment.Job, error) {
	c := p.Common
	c.Worlds = in.Worlds
	c.Agents = xslices.Map(of, func(e Entrant) agent.Config { return e.Config })
	added, err := model.Get(cache, c, newJob)
	if err != nil {
		return nil, err
	}
	p.jobs = append(p.jobs, ownJob{added, of[0].Agent})
	return added.runs, nil
}

// Result is how one entrant does in one world.
type Result struct {
	*experiment.Result
	Entrant
	Notation string    // of the world's pattern
	Rates    []float64 // the world's p, if it has one
}

// RunsDone returns the fewest and the most runs that any of the results has.
func (p *Plan) RunsDone() (least, most int) {
	least = math.MaxInt
	for _, s := range p.Studies {
		for _, curves := range s.curves {
			for _, r := range slices.Concat(curves...) {
				least = min(least, r.Runs)
				most = max(most, r.Runs)
			}
		}
	}
	return least, most
}
