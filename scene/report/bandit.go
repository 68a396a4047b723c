package report

import (
	"fmt"
	"iter"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/machines"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/bandit"
)

// Bandit makes the tables of the bandit view.
type Bandit struct {
	Model     *machines.Model
	Names     []string // of the agents, as they are shown
	WithNames bool     // a last column has those names
}

func (b Bandit) ids() []string {
	return spec.Numbered(xslices.Map(b.Model.Simulation.Agents, agent.Config.String))
}

// headed ends some headings with that of the names, if they have a column.
func (b Bandit) headed(head ...string) []string {
	if b.WithNames {
		return append(head, "name")
	}
	return head
}

// named ends an agent's row with its name, if the names have a column.
func (b Bandit) named(row []any, agent int) []any {
	if b.WithNames {
		return append(row, b.Names[agent])
	}
	return row
}

// Table has each agent's average at the samples of its trail, up to a cycle. The
// shares q1, q2 and so on are in the order of the arms. In the middle of a game it
// has no rows, since they would give the machines away.
func (b Bandit) Table(upTo int) Table {
	m, ids := b.Model, b.ids()
	head := []string{"cycle", "agent", "runs", "mean", "knowledge", "bound", "regret", "best_share"}
	for arm := range m.Average.Arms {
		head = append(head, fmt.Sprint("q", arm+1))
	}
	cycles := xslices.Filter(m.Average.Keyframes(), func(c int) bool { return c > 0 && c < upTo })
	if last := m.PositionsAt(upTo)[0].Cycle; !slices.Contains(cycles, last) {
		cycles = append(cycles, last)
	}
	if m.MidGame {
		cycles = nil
	}
	return Table{Head: b.headed(head...), Rows: func(yield func([]any) bool) {
		for _, cycle := range cycles {
			for agent, p := range m.PositionsAt(cycle) {
				row := []any{
					cycle, ids[agent], m.Average.Averaged(), p.Mean, p.Info, p.Bound.Mean,
					m.Regret(&p.Record), m.BestShare(p.Measure),
				}
				if !yield(b.named(AppendCells(row, m.ByArm(p.Measure)), agent)) {
					return
				}
			}
		}
	}}
}

// Head names the columns of [Bandit.EveryCycle]. A machine is a place, counted from the
// left, and its arm is the one hidden there. The table can be imported again as rewards.
func (b Bandit) Head() []string {
	return b.headed("cycle", "agent", "machine", "arm", "reward", "total", "regret")
}

// EveryCycle returns each pull of the followed run, as table.WriteLong takes its
// rows. It computes the run as they are read.
func (b Bandit) EveryCycle() iter.Seq2[[]any, []float64] {
	ids := AppendCells(nil, b.ids())
	return func(yield func([]any, []float64) bool) {
		var cells []any
		var numbers []float64
		for cycle := range computedCycles(b.Model.Trace) {
			for agent, id := range ids {
				s := b.Model.Trace.At(agent, cycle)
				world := s.Environment().(*bandit.Machines)
				cells = append(cells[:0], cycle, id, s.Action+1, world.Places()[s.Action].Arm+1)
				numbers = append(numbers[:0], s.Gain, s.Reward, world.Regret())
				if b.WithNames { // the name comes after the numbers, so they must be cells too
					cells, numbers = b.named(AppendCells(cells, numbers), agent), numbers[:0]
				}
				if !yield(cells, numbers) {
					return
				}
			}
		}
	}
}

// Readout returns each agent's average after a cycle, with the arms in their own order,
// and what it has collected in the followed run. In the middle of a game it has only that.
func (b Bandit) Readout(cycle int) Readout {
	m, family := b.Model, b.Model.Average.Family
	r := Readout{Cycle: cycle, Own: Numbers{"runs": m.Average.Averaged()}}
	positions := m.PositionsAt(cycle)
	for agent, id := range b.ids() {
		a := AgentReadout{Agent: id, Reward: m.Trace.At(agent, cycle).Reward}
		if p := &positions[agent]; !m.MidGame {
			a.Measure, a.Regret = m.ByArm(p.Measure), m.Regret(&p.Record)
			a.Mean, a.Info, a.Bound = p.Mean, p.Info, p.Bound.Mean
			a.Own = Numbers{
				"knowledge": a.Info, "regret": a.Regret, "bestShare": m.BestShare(p.Measure),
				"beta": p.Bound.Beta,
			}
		}
		r.Agents = append(r.Agents, a)
	}
	if !m.MidGame {
		r.Prior, r.Utility = family.Prior(), m.ByArm(family.Utility())
	}
	return r
}
