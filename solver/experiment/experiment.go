// Package experiment repeats runs of some agents in some worlds and summarises
// them, as in section 2.4 of "Information Trajectory of Optimal Learning".
//
// Runs are always summed in the same order, so a job gives the same bits whether
// it is done in slices, on any number of goroutines, or in several programs.
package experiment

import (
	"errors"
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/parallel"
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
type Job struct {
	*parallel.Job
	config Config
	trials *trials
}

// New returns a job with nothing done. The caller must not change the worlds
// while the job is in use.
func New(c Config) (*Job, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	c.Agents = slices.Clone(c.Agents)
	c.Worlds = slices.Clone(c.Worlds)
	t := &trials{agents: len(c.Agents)}
	for i := range curveSteps + 1 {
		t.marks = append(t.marks, c.Cycles*i/curveSteps)
	}
	t.marks = slices.Compact(t.marks)
	for i := range c.Worlds {
		if err := t.addWorld(c.run(i), c.Cycles); err != nil {
			return nil, err
		}
	}
	all := parallel.Group{Trials: c.Runs * len(t.results), Cost: t.meanCost()}
	job := parallel.New(t, all)
	job.IsRemote = slices.ContainsFunc(c.Agents, agent.Config.IsRemote)
	return &Job{Job: job, config: c, trials: t}, nil
}

// Marks returns the cycles of Result.Curve, from 0 to the last. The caller must
// not change them.
func (j *Job) Marks() []int { return j.trials.marks }

// Result returns the summary so far of an agent in a world, both by index. It
// changes with further work, and the caller must not change it.
func (j *Job) Result(world, agent int) *Result {
	return &j.trials.results[world*j.trials.agents+agent]
}
