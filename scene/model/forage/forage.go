// Package forage is the model of the learn view: one run of each of some agents,
// simulated or recorded, and perhaps a cloud of their other runs.
package forage

import (
	"slices"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/trace"
	"github.com/infotrail/infotrail/solver/world"
)

// Config is all that a model depends on.
type Config struct {
	// Simulation says what is simulated. Of a recording, only its Lens and Run apply.
	Simulation trace.Config
	Recording  Recording

	Runs    int  // of each agent. More than one make a cloud.
	History bool // work out the followed run's history too
	MidGame bool // the user plays an agent, and has moves left to make
}

// Recording is rewards from a file. It is empty for a simulation.
type Recording struct {
	Names   []string         // of the agents
	Rewards [][]trace.Series // by agent and run
	Prior   []float64        // a weight for each outcome, or nil for equal ones
}

// IsRecorded reports whether the rewards come from a file, and not from a simulation.
func (c *Config) IsRecorded() bool { return len(c.Recording.Rewards) > 0 }

// Row returns the row of cells that is simulated. That of a recording has none.
func (c *Config) Row() world.Config {
	row, _ := c.Simulation.World.(world.Config)
	return row
}

// UsesChoiceLens reports whether the outcomes are the actions chosen in a cell. Their
// utilities are then each agent's own means, which move as it learns.
func (c *Config) UsesChoiceLens() bool { return c.Simulation.Lens.Kind == lens.Choice }

// ChosenCell returns the cell that the choice lens follows, from 0.
func (c *Config) ChosenCell() int { return c.Simulation.Lens.Cell }

// IDs returns the agents as the agents key or the file names them.
func (c *Config) IDs() []string {
	ids := slices.Clone(c.Recording.Names)
	for _, a := range c.Simulation.Agents {
		ids = append(ids, a.String())
	}
	return ids
}

// Player returns the agent that the user moves, if there is one.
func (c *Config) Player() (index int, exists bool) {
	index = slices.IndexFunc(c.Simulation.Agents, agent.Config.IsYou)
	return index, index >= 0
}

// IsHidden reports whether an agent's whereabouts would tell a player where the prizes are.
func (c *Config) IsHidden(index int) bool {
	return c.MidGame && !c.Simulation.Agents[index].IsYou()
}

// Model is the numbers of a configuration.
type Model struct {
	Config
	*Run               // the one that is followed
	Cloud *trace.Cloud // nil if there is only one run
}

// New returns a model with its work still to do. It takes what it can from a cache,
// which may be nil: the cloud is the same whichever run is followed, and a run is
// the same however many others there are.
func New(cache *model.Cache, c Config) (*Model, error) {
	anyRun := Config{Simulation: c.Simulation, Recording: c.Recording}
	anyRun.Simulation.Run = 0
	all, err := model.Get(cache, anyRun, newSource)
	if err != nil {
		return nil, err
	}
	m := &Model{Config: c}
	followed := Config{Recording: c.Recording}
	if followed.Simulation, err = model.Replaying(cache, c.Simulation); err != nil {
		return nil, err
	}
	if m.Run, err = model.Get(cache, followed, all.newRun); err != nil {
		return nil, err
	}
	if c.Runs == 1 {
		return m, nil
	}
	anyRun.Runs = c.Runs
	many, err := model.Get(cache, anyRun, all.newCloud)
	m.Cloud = many.dots
	return m, err
}

// Work computes the followed run, then its history if that is wanted, then the cloud.
func (m *Model) Work() {
	switch {
	case m.Run.Progress() < 1:
		m.Run.Work()
	case m.History && !m.HasHistory():
		m.extendHistory()
	case m.Cloud != nil:
		m.Cloud.Work()
	}
}

// Progress returns the fraction of the work that is done.
func (m *Model) Progress() float64 {
	// The parts are weighed in runs.
	const historyWeight = 1.0 / 8
	done, all := m.Run.Progress(), 1.0
	if m.History {
		done += historyWeight * m.historyProgress()
		all += historyWeight
	}
	if m.Cloud != nil {
		done += float64(m.Cloud.Runs()) * m.Cloud.Progress()
		all += float64(m.Cloud.Runs())
	}
	return done / all
}
