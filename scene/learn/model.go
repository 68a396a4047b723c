package learn

import (
	"fmt"
	"sort"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/trace"
)

// model is what is computed from a spec, as opposed to how it is shown. Views
// of specs that agree on cloudKeys and run share it.
type model struct {
	trace    *trace.Trace
	cloud    *trace.Cloud // nil for a single run
	recorded *trace.Data  // nil for a simulation
	outcomes lens.Outcomes
	family   *solver.Finite // under the choice lens only its prior has meaning
	ids      []string       // the agents, as a spec or a file names them
	labels   []string       // and in plain words
	lengths  []int          // the cycles of each agent's run, which differ only in a file
	history  *history
}

// cloudKeys are the keys that a cloud depends on. A trace also depends on run.
var cloudKeys = []*spec.Field{
	spec.Agents.Field, spec.Memory.Field, spec.Forget.Field, spec.World.Field, spec.P.Field, spec.Ends.Field,
	spec.Under.Field, spec.Avoid.Field, spec.Flip.Field, spec.Seed.Field, spec.Cycles.Field, spec.Runs.Field,
	spec.Lens.Field, spec.Horizon.Field, spec.Prior.Field, spec.Strength.Field, spec.Window.Field,
	spec.ChosenCell.Field, spec.Moves.Field,
}

// newModel starts the work for a spec, keeping what it can of an older view's.
func newModel(s spec.Spec, data *table.Data, old *View) (*model, error) {
	m := &model{}
	if old != nil && old.data == data && s.Same(old.spec, cloudKeys...) {
		if s.Same(old.spec, spec.Run.Field) {
			return old.model, nil
		}
		m.cloud, m.recorded = old.cloud, old.recorded
	}
	var err error
	if data != nil {
		err = m.load(s, data.Rewards)
	} else {
		err = m.simulate(s)
	}
	if err != nil {
		return nil, err
	}
	for agent := range m.ids {
		m.lengths = append(m.lengths, m.trace.Length(agent, spec.Run.Of(s)-1))
	}
	m.outcomes, m.history = m.trace.Outcomes(), &history{}
	m.family, err = solver.NewFinite(m.outcomes.Utility, m.outcomes.Prior)
	return m, err
}

// lacksRun reports whether the file does not have this run of an agent.
func (m *model) lacksRun(agent int) bool { return m.recorded != nil && m.lengths[agent] == 0 }

// samples returns an agent's trail so far, up to the end of its own run.
func (m *model) samples(agent int) []trace.Sample {
	all := m.trace.Trail(agent)
	return all[:sort.Search(len(all), func(i int) bool { return all[i].Cycle > m.lengths[agent] })]
}

// Config returns the simulation that a spec describes.
func Config(s spec.Spec) (trace.Config, error) {
	c := trace.Config{
		Agents: spec.Agents.Of(s), Memory: spec.Memory.Of(s), Forget: spec.Forget.Of(s), Lens: lensOf(s),
		Seed: uint64(spec.Seed.Of(s)), Run: spec.Run.Of(s) - 1, Cycles: spec.Cycles.Of(s), Moves: spec.Moves.Of(s),
	}
	p, cells := spec.P.Of(s), len(spec.World.Of(s))
	switch {
	case len(p) > 1:
		return c, spec.P.Refuse("a single run takes one rate, with a point as its decimal mark; a list is for an experiment")
	case spec.Prior.Of(s).Weights != nil:
		return c, spec.Prior.Refuse("in a world it is auto or flat; weights are for imported rewards")
	case spec.ChosenCell.Of(s) > cells && c.Lens.Kind == lens.Choice:
		return c, spec.ChosenCell.Refuse(fmt.Sprintf("this world has cells 1 to %d", cells))
	}
	c.World = s.WorldConfig(p[0])
	if c.Lens.Kind == lens.Choice {
		c.Lens.Cell = chosenCell(s)
	}
	return c, nil
}

// chosenCell returns the cell that the choice lens follows: the one given, or
// else the richest before any flip, and of equals the nearest to the start. In a
// game the richest is a secret, so it follows the start.
func chosenCell(s spec.Spec) int {
	if spec.ChosenCell.In(s) {
		return spec.ChosenCell.Of(s) - 1
	}
	cells := spec.World.Of(s).Cells(spec.P.Of(s)[0])
	start := len(cells) / 2
	if s.MidGame() {
		return start
	}
	best := start
	for i, c := range cells {
		worth, most := c.Rate*c.Prize, cells[best].Rate*cells[best].Prize
		if worth > most || worth == most && max(i-start, start-i) < max(best-start, start-best) {
			best = i
		}
	}
	return best
}

func lensOf(s spec.Spec) lens.Config {
	kinds := map[string]lens.Kind{"reward": lens.Reward, "joint": lens.Joint, "choice": lens.Choice}
	c := lens.Config{
		Kind: kinds[spec.Lens.Of(s)], Horizon: 1, Flat: spec.Prior.Of(s).Flat, Strength: spec.Strength.Of(s), Window: spec.Window.Of(s),
	}
	if c.Kind == lens.Reward {
		c.Horizon = spec.Horizon.Of(s)
	}
	return c
}

func (m *model) simulate(s spec.Spec) error {
	c, err := Config(s)
	if err != nil {
		return err
	}
	runs := spec.Runs.Of(s)
	if runs > trace.MaxCloud {
		return spec.Runs.Refuse("the learn view takes up to 1,000 runs; the experiment view takes more")
	}
	if runs > 1 && m.cloud == nil {
		if m.cloud, err = trace.NewCloud(c, runs); err != nil {
			return err
		}
	}
	for _, a := range c.Agents {
		m.ids, m.labels = append(m.ids, a.String()), append(m.labels, a.Label())
	}
	m.trace, err = trace.New(c)
	return err
}

func (m *model) load(s spec.Spec, learners []table.Learner) (err error) {
	if spec.Lens.Of(s) != "reward" {
		return spec.Lens.Refuse("imported rewards have no cells or actions, so they take the reward lens")
	}
	series := make([][]trace.Series, len(learners))
	for i, learner := range learners {
		m.ids, m.labels = append(m.ids, learner.Name), append(m.labels, learner.Name)
		series[i] = learner.Runs
	}
	if m.recorded == nil {
		if m.recorded, err = trace.NewData(series, spec.Prior.Of(s).Weights, lensOf(s)); err != nil {
			return err
		}
		if m.recorded.Runs() > 1 {
			m.cloud = m.recorded.Cloud()
		}
	}
	if spec.Run.Of(s) > m.recorded.Runs() {
		return spec.Run.Refuse(fmt.Sprintf("the data has runs 1 to %d", m.recorded.Runs()))
	}
	m.trace = m.recorded.Trace(spec.Run.Of(s) - 1)
	return nil
}

// familyAt returns the family against which a state is judged. Under the
// choice lens that is the agent's own, which it makes in scratch.
func (m *model) familyAt(state *trace.State, cell int, scratch *solver.Finite) *solver.Finite {
	if cell < 0 {
		return m.family
	}
	_, means := state.Choice(cell)
	return m.familyOf(means, scratch)
}

// familyOf returns the family of an agent's means for the actions, made in scratch.
func (m *model) familyOf(means []float64, scratch *solver.Finite) *solver.Finite {
	if scratch.Reset(means, nil) != nil {
		return m.family
	}
	return scratch
}
