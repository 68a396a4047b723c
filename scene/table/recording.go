package table

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/pace"
)

// unnamed is the name of the learner in a file that has no agents.
const unnamed = "Your learner"

// recording sorts a file's rewards into agents and runs.
type recording struct {
	agents  []*agent
	byCells map[runLabel]*series // by the cells as the file spells them
	// Most rows belong to the same run as the row before, so that run is kept at hand.
	latest      *series
	latestCells runLabel

	hasCycleZero bool // and so every run counts from 0
}

// runLabel names one run of one agent.
type runLabel struct{ agent, run string }

type agent struct {
	name   string
	runs   []*series
	byName map[string]*series
}

// series is one run of one agent, in the order of the file.
type series struct {
	runLabel
	firstRow, lastRow int
	rewards           []float64
	positions         []position // one for each reward, or nil without a cycle column
	trends            []trend    // one for each watched column, or nil if the run is not watched
}

// position is a reward's cycle, and the row that it came from.
type position struct{ cycle, row int32 }

// find returns the series for a row's agent and run cells, and starts it if it is new.
func (rec *recording) find(cells runLabel, rowNumber int) (*series, error) {
	if rec.latest != nil && cells == rec.latestCells {
		return rec.latest, nil
	}
	s := rec.byCells[cells]
	if s == nil {
		var err error
		if s, err = rec.findByName(cells, rowNumber); err != nil {
			return nil, err
		}
		// A cell shares its memory with its whole row, which a copy lets go.
		rec.byCells[runLabel{strings.Clone(cells.agent), strings.Clone(cells.run)}] = s
	}
	rec.latest, rec.latestCells = s, cells
	return s, nil
}

// findByName is find for a spelling that has not come before. Letter case and a
// number's form do not tell two names apart.
func (rec *recording) findByName(cells runLabel, rowNumber int) (*series, error) {
	agentName := cleanName(cells.agent)
	i := slices.IndexFunc(rec.agents, func(a *agent) bool {
		return strings.EqualFold(a.name, agentName)
	})
	if i < 0 {
		i = len(rec.agents)
		if i == spec.MaxAgents {
			return nil, roleError{agentRole, errorInRow(rowNumber,
				"%s passes the limit of %d agents", quote(agentName), spec.MaxAgents)}
		}
		rec.agents = append(rec.agents, &agent{name: agentName, byName: map[string]*series{}})
	}
	return rec.agents[i].findRun(cells.run, rowNumber)
}

func (a *agent) findRun(cell string, rowNumber int) (*series, error) {
	name := strings.ToLower(cleanName(cell))
	if x, err := spec.Number(name); err == nil {
		name = spec.Format(x)
	}
	if a.byName[name] == nil {
		if len(a.runs) == spec.MaxRuns {
			return nil, roleError{runRole, errorInRow(rowNumber,
				"run %s passes the limit of %d runs", quote(name), spec.MaxRuns)}
		}
		a.byName[name] = &series{runLabel: runLabel{a.name, name}, firstRow: rowNumber}
		a.runs = append(a.runs, a.byName[name])
	}
	return a.byName[name], nil
}

// runs returns every agent's series. The first is that of the first row.
func (rec *recording) runs() []*series {
	return slices.Concat(xslices.Map(rec.agents, func(a *agent) []*series { return a.runs })...)
}

// learners returns the agents as they first appear, with their runs and cycles
// in order.
func (rec *recording) learners(loop *pace.Loop) ([]Learner, error) {
	firstCycle := int32(1)
	if rec.hasCycleZero {
		firstCycle = 0
	}
	learners := make([]Learner, len(rec.agents))
	for i, a := range rec.agents {
		if a.name == "" && len(rec.agents) > 1 {
			return nil, emptyCellError(agentRole, a.runs[0].firstRow)
		}
		if s := a.byName[""]; s != nil && len(a.runs) > 1 {
			return nil, emptyCellError(runRole, s.firstRow)
		}
		sort.SliceStable(a.runs, func(i, j int) bool {
			return cmp.Less(a.runs[i].runNumber(), a.runs[j].runNumber())
		})
		learners[i].Name = cmp.Or(a.name, unnamed)
		for _, s := range a.runs {
			rewards, err := s.rewardsByCycle(loop, firstCycle)
			if err != nil {
				return nil, roleError{cycleRole, err}
			}
			learners[i].Runs = append(learners[i].Runs, rewards)
		}
	}
	return learners, nil
}

func emptyCellError(r role, rowNumber int) error {
	return roleError{r, errorInRow(rowNumber, "%s: %w", r, errEmptyCell)}
}

// runNumber is 0 for any run whose name is not a number, so those keep their order.
func (s *series) runNumber() float64 {
	x, _ := strconv.ParseFloat(s.run, 64)
	return x
}

// rewardsByCycle sorts the rewards by their cycles, each of which must be there once.
func (s *series) rewardsByCycle(loop *pace.Loop, firstCycle int32) ([]float64, error) {
	if s.positions == nil {
		return s.rewards, nil
	}
	rewards := make([]float64, len(s.rewards))
	rows := make([]int32, len(s.rewards)) // the row of each cycle, or 0 until it is found
	for start, part := range pace.Parts(loop, s.positions) {
		for i, p := range part {
			index := int(p.cycle - firstCycle)
			if index >= len(rows) {
				continue // an earlier cycle must be missing, which is reported below
			}
			if rows[index] != 0 {
				return nil, errorInRow(int(p.row), "cycle %d%s is also in row %d; "+
					"choose or add a column that tells the runs or agents apart",
					p.cycle, s.whose(), rows[index])
			}
			rewards[index], rows[index] = s.rewards[start+i], p.row
		}
	}
	for start, part := range pace.Parts(loop, rows) {
		if gap := slices.Index(part, 0); gap >= 0 {
			return nil, s.missingCycleError(loop, firstCycle+int32(start+gap))
		}
	}
	return rewards, nil
}

// missingCycleError points to the row of the first cycle after the missing one.
func (s *series) missingCycleError(loop *pace.Loop, missing int32) error {
	next := position{cycle: math.MaxInt32}
	for _, part := range pace.Parts(loop, s.positions) {
		for _, p := range part {
			if p.cycle >= missing && p.cycle < next.cycle {
				next = p
			}
		}
	}
	return errorInRow(int(next.row), "cycle %d%s is missing before this row's cycle %d; "+
		"give every cycle a row, or choose none for the cycle", missing, s.whose(), next.cycle)
}

// whose names the series for a message, as in " of “SARSA” in run “2”".
func (s *series) whose() (text string) {
	if s.agent != "" {
		text = " of " + quote(s.agent)
	}
	if s.run != "" {
		text += " in run " + quote(s.run)
	}
	return text
}
