package forage

import (
	"sort"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/trace"
)

// source makes the single runs and the clouds of one simulation or recording.
type source struct {
	trace func(c trace.Config) (*trace.Trace, error)
	cloud func(c trace.Config, runs int) (*trace.Cloud, error)
}

func newSource(c Config) (source, error) {
	if !c.IsRecorded() {
		return source{trace: trace.New, cloud: trace.NewCloud}, nil
	}
	data, err := trace.NewData(c.Recording.Rewards, c.Recording.Prior, c.Simulation.Lens)
	return source{
		trace: func(c trace.Config) (*trace.Trace, error) { return data.Trace(c.Run), nil },
		cloud: func(trace.Config, int) (*trace.Cloud, error) { return data.Cloud(), nil },
	}, err
}

// cloud makes a job of a cloud, so that the cache knows it for long work.
type cloud struct {
	*model.Shared
	dots *trace.Cloud
}

func (s source) newCloud(c Config) (cloud, error) {
	made, err := s.cloud(c.Simulation, c.Runs)
	if err != nil {
		return cloud{}, err
	}
	return cloud{model.Share(made.Job, c.Simulation.Agents), made}, nil
}

// Run is one run of each agent.
type Run struct {
	Trace    *trace.Trace
	Outcomes lens.Outcomes
	Family   *solver.Finite // under the choice lens only its prior has meaning

	number  int       // from 0
	history []history // by agent

	startingCounts []float64   // by agent
	yardsticks     *Yardsticks // nil for a recording
}

func (s source) newRun(c Config) (*Run, error) {
	traced, err := s.trace(c.Simulation)
	if err != nil {
		return nil, err
	}
	r := &Run{Trace: traced, Outcomes: traced.Outcomes(), number: c.Simulation.Run}
	if r.Family, err = solver.NewFinite(r.Outcomes.Utility, r.Outcomes.Prior); err != nil {
		return nil, err
	}
	if !c.IsRecorded() {
		if r.yardsticks, err = newYardsticks(c.Simulation, c.Row(), traced.Cycles()); err != nil {
			return nil, err
		}
	}
	r.startingCounts = startingCounts(traced)
	for range traced.Agents() {
		r.history = append(r.history, history{path: solver.NewPath(r.Family)})
	}
	return r, nil
}

// Work computes some more of the run.
func (r *Run) Work() {
	r.Trace.Work()
	if r.yardsticks != nil {
		r.yardsticks.catchUp(r.Trace.Done())
	}
}

// Progress returns the fraction of the run that is computed.
func (r *Run) Progress() float64 { return r.Trace.Progress() }

// Length returns the cycles of an agent's run. They differ only in a recording.
func (r *Run) Length(agent int) int { return r.Trace.Length(agent, r.number) }

// Samples returns an agent's trail so far, up to the end of its own run.
func (r *Run) Samples(agent int) []trace.Sample {
	all := r.Trace.Trail(agent)
	isPastEnd := func(i int) bool { return all[i].Cycle > r.Length(agent) }
	return all[:sort.Search(len(all), isPastEnd)]
}

// IsAbsent reports whether a recording lacks this run of an agent.
func (m *Model) IsAbsent(agent int) bool { return m.IsRecorded() && m.Length(agent) == 0 }

// FamilyAt returns the family by which a state is judged. Under the choice lens
// that is the agent's own, which is made in scratch.
func (m *Model) FamilyAt(state *trace.State, scratch *solver.Finite) *solver.Finite {
	_, means := state.Choice(m.ChosenCell())
	return m.familyOf(means, scratch)
}

// familyOf is FamilyAt for an agent whose means for the actions are given.
func (m *Model) familyOf(means []float64, scratch *solver.Finite) *solver.Finite {
	if m.UsesChoiceLens() && scratch.Reset(means[:len(m.Outcomes.Prior)], nil) == nil {
		return scratch
	}
	return m.Family
}
