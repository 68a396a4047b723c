package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/scene/spec"
)

// unnamed is the name of the learner in a file that has no agents.
const unnamed = "Your learner"

// recording sorts a file's rewards into agents and runs.
type recording struct {
	agents []*agent
	seen   map[label]*series // by the cells as the file spells them
	last   *series
	latest label
}

type label struct{ agent, run string }

type agent struct {
	name   string
	runs   []*series
	byName map[string]*series
}

// series is one run of one agent, in the order of the file.
type series struct {
	label
	row, lastRow int
	rewards      []float64
	places       []place // nil without a cycle column
	trends       []trend // of the unused columns, if it is watched
}

type place struct{ cycle, row int32 }

// find returns the series of a row's agent and run, and starts it if it is new.
func (all *recording) find(agentCell, runCell string, rowNumber int) (*series, error) {
	key := label{agentCell, runCell}
	if all.last != nil && key == all.latest {
		return all.last, nil
	}
	s := all.seen[key]
	if s == nil {
		var err error
		if s, err = all.resolve(key, rowNumber); err != nil {
			return nil, err
		}
		if all.seen == nil {
			all.seen = map[label]*series{}
		}
		all.seen[label{strings.Clone(agentCell), strings.Clone(runCell)}] = s
	}
	all.last, all.latest = s, key
	return s, nil
}

// resolve is find for a new spelling. Letter case and a number's form do not
// tell two names apart.
func (all *recording) resolve(cells label, rowNumber int) (*series, error) {
	at := row{number: rowNumber}
	who, run := name(cells.agent), strings.ToLower(name(cells.run))
	if x, err := spec.Number(run); err == nil {
		run = spec.Format(x)
	}
	i := slices.IndexFunc(all.agents, func(a *agent) bool { return strings.EqualFold(a.name, who) })
	if i < 0 {
		if i = len(all.agents); i == spec.MaxAgents {
			return nil, roleError{agentRole, at.refuse("%s passes the limit of %d agents",
				quote(who), spec.MaxAgents)}
		}
		all.agents = append(all.agents, &agent{name: who, byName: map[string]*series{}})
	}
	a := all.agents[i]
	if a.byName[run] == nil {
		if len(a.runs) == spec.MaxRuns {
			return nil, roleError{runRole, at.refuse("run %s passes the limit of %d runs",
				quote(run), spec.MaxRuns)}
		}
		a.byName[run] = &series{label: label{a.name, run}, row: rowNumber}
		a.runs = append(a.runs, a.byName[run])
	}
	return a.byName[run], nil
}

// runs returns every agent's series. The first is that of the first row.
func (all *recording) runs() []*series {
	var runs []*series
	for _, a := range all.agents {
		runs = append(runs, a.runs...)
	}
	return runs
}

// learners returns the agents as they first appear, with their runs and cycles
// in order.
func (all *recording) learners() ([]Learner, error) {
	first := int32(1) // cycles count from 1, unless any is 0
	for _, s := range all.seen {
		if slices.ContainsFunc(s.places, func(p place) bool { return p.cycle == 0 }) {
			first = 0
		}
	}
	learners := make([]Learner, len(all.agents))
	for i, a := range all.agents {
		if a.name == "" && len(all.agents) > 1 {
			return nil, roleError{agentRole, row{number: a.runs[0].row}.refuse("agent: %w", errEmptyCell)}
		}
		if s := a.byName[""]; s != nil && len(a.runs) > 1 {
			return nil, roleError{runRole, row{number: s.row}.refuse("run: %w", errEmptyCell)}
		}
		slices.SortStableFunc(a.runs, func(s, t *series) int { return cmp.Compare(s.rank(), t.rank()) })
		learners[i].Name = cmp.Or(a.name, unnamed)
		for _, s := range a.runs {
			rewards, err := s.inOrder(first)
			if err != nil {
				return nil, roleError{cycleRole, err}
			}
			learners[i].Runs = append(learners[i].Runs, rewards)
		}
	}
	return learners, nil
}

// rank is a run's number. Runs with other names all have 0, and keep their order.
func (s *series) rank() float64 {
	x, _ := strconv.ParseFloat(s.run, 64)
	return x
}

// inOrder returns the rewards by cycle, each of which must be there once.
func (s *series) inOrder(first int32) ([]float64, error) {
	if s.places == nil {
		return s.rewards, nil
	}
	rewards, rows := make([]float64, len(s.rewards)), make([]int32, len(s.rewards))
	for i, p := range s.places {
		at := int(p.cycle - first)
		if at >= len(rows) {
			continue
		}
		if rows[at] != 0 {
			return nil, row{number: int(p.row)}.refuse(
				"cycle %d%s is also in row %d; choose or add a column that tells the runs or agents apart",
				p.cycle, s.of(), rows[at])
		}
		rewards[at], rows[at] = s.rewards[i], p.row
	}
	gap := slices.Index(rows, 0)
	if gap < 0 {
		return rewards, nil
	}
	missing := first + int32(gap)
	later := slices.DeleteFunc(s.places, func(p place) bool { return p.cycle < missing })
	next := slices.MinFunc(later, func(p, q place) int { return cmp.Compare(p.cycle, q.cycle) })
	return nil, row{number: int(next.row)}.refuse(
		"cycle %d%s is missing before this row's cycle %d; give every cycle a row, or choose none for the cycle",
		missing, s.of(), next.cycle)
}

// of says whose series it is, for a message.
func (s *series) of() (text string) {
	if s.agent != "" {
		text = " of " + quote(s.agent)
	}
	if s.run != "" {
		text += " in run " + quote(s.run)
	}
	return text
}
