// Package experiment repeats runs of some agents in some worlds and summarises
// them, as in section 2.4 of "Information Trajectory of Optimal Learning".
//
// Runs are always summed in the same order, so a job gives the same bits whether
// it is done in slices or on any number of goroutines.
package experiment

import (
	"errors"
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/run"
	"github.com/infotrail/infotrail/solver/sim"
)

// MaxWorlds is the most worlds that one experiment compares.
const MaxWorlds = 32

// curveSteps is the number of equal steps at which reward is recorded.
const curveSteps = 30

// Config describes an experiment. Its run k is the run that a trace with the
// same settings gives for Run = k.
type Config struct {
	Worlds         []sim.World // one for each p
	Agents         []agent.Config
	Memory, Forget float64 // as in agent.Options
	Seed           uint64
	Runs, Cycles   int
}

// Validate returns an error that names the first thing wrong with c.
func (c Config) Validate() error {
	if len(c.Worlds) == 0 || len(c.Worlds) > MaxWorlds {
		return fmt.Errorf("the experiment has %d worlds, one for each p; it must have from 1 to %d",
			len(c.Worlds), MaxWorlds)
	}
	if slices.ContainsFunc(c.Agents, agent.Config.IsYou) {
		return errors.New("the agent you plays by hand, so it cannot be in an experiment")
	}
	for i := range c.Worlds {
		if _, err := c.run(i).Validate(); err != nil {
			return err
		}
	}
	if err := run.CheckSize(len(c.Agents), c.Runs, c.Cycles); err != nil {
		return err
	}
	if err := run.CheckSize(len(c.Worlds)*len(c.Agents), c.Runs, c.Cycles); err != nil {
		return fmt.Errorf("over %d values of p, %w", len(c.Worlds), err)
	}
	return nil
}

func (c Config) run(i int) run.Config {
	options := agent.Options{Memory: c.Memory, Forget: c.Forget}
	return run.Config{World: c.Worlds[i], Agents: c.Agents, Options: options, Seed: c.Seed}
}

// Job is an experiment under way. Its results can be read between slices of
// work, and fill in evenly over worlds and agents. It is not safe for concurrent
// use.
//
// A trial is one run of one agent in one world. Trials are numbered by run, then
// world, then agent, and a round is the trials that share a run and a world.
type Job struct {
	config  Config
	setups  []*run.Setup // by world; nil until first needed
	marks   []int
	results []Result // by world and agent
	rounds  int      // finished and summed

	player  player    // of Work
	playing bool      // player is partway through a trial
	round   []outcome // of the round that Work is in
}

// New returns a job with nothing done. The caller must not change the worlds
// while the job is in use.
func New(c Config) (*Job, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	c.Agents = slices.Clone(c.Agents)
	c.Worlds = slices.Clone(c.Worlds)
	j := &Job{config: c, setups: make([]*run.Setup, len(c.Worlds))}
	for i := range curveSteps + 1 {
		j.marks = append(j.marks, c.Cycles*i/curveSteps)
	}
	j.marks = slices.Compact(j.marks)
	for i := range c.Worlds {
		environment, err := c.run(i).Validate()
		if err != nil {
			return nil, err
		}
		percent := percentScale(environment, c.Cycles)
		for range c.Agents {
			j.results = append(j.results, Result{Curve: make([]Stat, len(j.marks)), percent: percent})
		}
	}
	return j, nil
}

// Marks returns the cycles of Result.Curve, from 0 to the last. The caller must
// not change them.
func (j *Job) Marks() []int { return j.marks }

// Result returns the summary so far of an agent in a world, both by index. It
// changes with further work, and the caller must not change it.
func (j *Job) Result(world, agent int) *Result {
	return &j.results[world*len(j.config.Agents)+agent]
}

// Done reports whether all runs are finished.
func (j *Job) Done() bool { return j.rounds == j.allRounds() }

func (j *Job) allRounds() int { return j.config.Runs * len(j.config.Worlds) }

// Progress returns the share of the work that is done.
func (j *Job) Progress() float64 {
	agents := len(j.config.Agents)
	trials := float64(j.rounds*agents + len(j.round))
	if j.playing {
		trials += j.player.progress()
	}
	return trials / float64(j.allRounds()*agents)
}

// Work does about a millisecond's worth more, and reports whether the job is done.
func (j *Job) Work() (done bool) {
	agents := len(j.config.Agents)
	for budget := run.Slice; budget > 0 && !j.Done(); {
		if j.prepare(j.rounds % len(j.setups)) {
			break // that took this slice
		}
		if !j.playing {
			j.player.start(j, j.rounds*agents+len(j.round))
		}
		j.playing = !j.player.play(&budget)
		if j.playing {
			break
		}
		j.round = append(j.round, j.player.outcome)
		if len(j.round) == agents {
			j.sum(j.round)
			j.round = j.round[:0]
		}
	}
	return j.Done()
}

// prepare builds a world's tables, and reports whether that was still to do.
// It can take a slice's worth of time.
func (j *Job) prepare(world int) bool {
	if j.setups[world] != nil {
		return false
	}
	j.setups[world], _ = run.New(j.config.run(world)) // New has validated it
	return true
}

// sum adds the next round to the results.
func (j *Job) sum(round []outcome) {
	for agent := range round {
		j.Result(j.rounds%len(j.setups), agent).add(&round[agent])
	}
	j.rounds++
}
