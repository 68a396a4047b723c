// Package machines is the model of the bandit view: one run of each of some agents at
// the machines, and the average of many.
//
// An arm is a law of rewards, in the order of the configuration. A place is a machine,
// counted from the left: each run shuffles the arms among the places. An outcome is an arm
// too, but counted from the worst to the best.
package machines

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/trace"
)

// Config is all that a model depends on.
type Config struct {
	Simulation trace.Config // its world is a bandit.Config, and its run is the one followed
	Runs       int          // in the average
	MidGame    bool         // the user plays an agent, and has moves left to make
}

// Bandit returns the world.
func (c *Config) Bandit() bandit.Config { return c.Simulation.World.(bandit.Config) }

// Player returns the agent that the user moves, if there is one.
func (c *Config) Player() (index int, exists bool) {
	index = slices.IndexFunc(c.Simulation.Agents, agent.Config.IsYou)
	return index, index >= 0
}

// IsHidden reports whether an agent's pulls would tell a player which machine is best.
func (c *Config) IsHidden(index int) bool {
	return c.MidGame && !c.Simulation.Agents[index].IsYou()
}

// Model is the numbers of a configuration.
type Model struct {
	Config
	Trace   *trace.Trace   // of the run that is followed
	Average *trace.Average // its outcomes are the arms, from the worst to the best
}

// New returns a model with its work still to do. It takes what it can from a cache,
// which may be nil: the average is the same whichever run is followed.
func New(cache *model.Cache, c Config) (*Model, error) {
	followed, err := model.Replaying(cache, c.Simulation)
	if err != nil {
		return nil, err
	}
	one, err := model.Get(cache, followed, newTraceJob)
	if err != nil {
		return nil, err
	}
	m := &Model{Config: c, Trace: one.Trace}
	if _, plays := c.Player(); plays { // A player's moves belong to the one run played.
		m.Average, err = model.Get(cache, followed, newGameAverage)
		return m, err
	}
	all := Config{Simulation: c.Simulation, Runs: c.Runs}
	all.Simulation.Run = 0
	many, err := model.Get(cache, all, newAverageJob)
	m.Average = many.average
	return m, err
}

// newGameAverage returns the average of a game's one run. No other core is asked to help with it.
func newGameAverage(c trace.Config) (*trace.Average, error) { return trace.NewAverage(c, 1) }

// These adapt a trace and an average to [model.Job], by which the cache tells long work.
type (
	traceJob   struct{ *trace.Trace }
	averageJob struct {
		*model.Shared
		average *trace.Average
	}
)

func newTraceJob(c trace.Config) (traceJob, error) {
	made, err := trace.New(c)
	return traceJob{made}, err
}

func newAverageJob(c Config) (averageJob, error) {
	made, err := trace.NewAverage(c.Simulation, c.Runs)
	if err != nil {
		return averageJob{}, err
	}
	return averageJob{model.Share(made.Job, c.Simulation.Agents), made}, nil
}

func (j traceJob) Work() { j.Trace.Work() }

// Work computes more of the followed run or of the average, whichever is behind. If others
// play the average, it gets on with the followed run. A game's average needs the whole run first,
// since it replays the same moves.
func (m *Model) Work() {
	_, isGame := m.Player()
	isRunDue := m.Trace.Done() <= m.Average.Done() || m.Average.IsLent() || isGame
	if m.Trace.Progress() < 1 && isRunDue {
		m.Trace.Work()
	} else {
		m.Average.Work()
	}
}

// Progress returns the fraction of the work that is done, counted in runs.
func (m *Model) Progress() float64 {
	runs := float64(m.Average.Planned())
	return (m.Trace.Progress() + runs*m.Average.Progress()) / (1 + runs)
}

// Done returns the last cycle that can be shown.
func (m *Model) Done() int { return min(m.Trace.Done(), m.Average.Done()) }

// IsDraft reports whether the average still lacks some of its runs.
func (m *Model) IsDraft() bool { return m.Average.Averaged() < m.Average.Planned() }

// Places returns the machines of the followed run before any pull, from left to right.
func (m *Model) Places() []bandit.Place {
	return slices.Clone(m.Trace.Glance(0, 0).Environment().(*bandit.Machines).Places())
}

// Regret returns how much less a record's pulls are worth than as many of the best arm.
func (m *Model) Regret(r *model.Record) float64 {
	_, best := m.Average.Family.Range()
	return float64(r.Cycle) * max(0, best-r.Mean)
}

// BestShare returns the share of a measure that is on the best arm, or on those tied for it.
func (m *Model) BestShare(measure []float64) float64 {
	means := m.Average.Family.Utility()
	firstBest := slices.Index(means, means[len(means)-1])
	return floats.Sum(measure[firstBest:])
}

// ByArm reorders a list with a number for each outcome into the order of the bandit's arms.
func (m *Model) ByArm(byOutcome []float64) []float64 {
	byArm := make([]float64, len(byOutcome))
	for outcome, arm := range m.Average.Arms {
		byArm[arm] = byOutcome[outcome]
	}
	return byArm
}

// Bias returns roughly the most knowledge, in nats, that luck alone gives the average. It is
// (arms − 1)/(2·runs), the usual bias of an estimate of KL from that many samples.
func (m *Model) Bias() float64 {
	return float64(len(m.Average.Arms)-1) / float64(2*m.Average.Averaged())
}

// TypicalMeasures returns the agents' measures at the last cycle computed, and the
// optimal measures with the same knowledge.
func (m *Model) TypicalMeasures() (measures [][]float64) {
	for _, p := range m.PositionsAt(m.Average.Done()) {
		measures = append(measures, p.Measure, p.Optimum)
	}
	return measures
}
