package table

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/infotrail/infotrail/scene/spec"
)

var errNoRewards = errors.New("the file has no numbers; expected a column headed reward " +
	"(with agent, run and cycle if you have them), or a single column of numbers")

// rewardReader reads a file of rewards in one pass. Once it has cause to ask, it
// reads on all the same, since a good suggestion needs the whole file.
type rewardReader struct {
	sheet  *sheet
	layout layout
	chosen choices
	roles  roles
	cause  string // of the first doubt

	all            recording
	watch          watch
	previous, last row // the latest two
}

func (s *sheet) rewards(l layout, columns Columns) ([]Learner, Reading, error) {
	if err := l.check(); err != nil {
		return nil, Reading{}, err
	}
	rd := &rewardReader{sheet: s, layout: l}
	rd.chosen = choices{columns.Reward, columns.Agent, columns.Run, columns.Cycle}
	rd.roles, rd.cause = l.assign(rd.chosen)
	if isColumn(columns.Names) {
		rd.doubt("the file is read as rewards, which have no states to name; " +
			"to read it as utilities, choose none for the reward")
	}
	isGuess := rd.cause != ""
	if isGuess && !l.hasNumbers(rd.roles[rewardRole]) { // so there is nothing to suggest
		return nil, Reading{}, withHeadings(errNoRewards, l.headings)
	}
	learners, err := rd.read()
	fault, isRoleFault := errors.AsType[roleError](err)
	_, isRowFault := errors.AsType[rowError](err)
	switch {
	case isRoleFault:
		rd.doubt(fault.Error())
		return nil, Reading{}, rd.question(fault.role)
	case isRowFault && isGuess: // the fault may go with the right columns
	case err != nil:
		return nil, Reading{}, err
	}
	rd.doubt(rd.grouping())
	if rd.cause != "" {
		return nil, Reading{}, rd.question()
	}
	return learners, l.reading(rd.roles, learners), nil
}

func (rd *rewardReader) doubt(cause string) { rd.cause = cmp.Or(rd.cause, cause) }

func (rd *rewardReader) read() ([]Learner, error) {
	rd.restart()
	firstRow, headingRow := rd.layout.firstRow(), rd.layout.headingRow
	for r, err := range rd.sheet.rows(rd.layout.separator) {
		// A title may have stray quotation marks, but with no headings it might be data.
		isTitle := r.number > 0 && r.number < firstRow && (err == nil || headingRow > 0)
		if isTitle || err == nil && r.number == headingRow {
			continue
		}
		if err == nil {
			err = rd.add(r)
		}
		if err == nil {
			continue
		}
		fault, isRoleFault := errors.AsType[roleError](err)
		if !isRoleFault {
			return nil, err
		}
		rd.giveUp(fault)
	}
	if rd.last.number == 0 && rd.cause == "" {
		return nil, row{number: headingRow}.refuse("there are no rows under the headings")
	}
	if rd.all.last == nil {
		return nil, nil // a role was given up at the last row
	}
	if err := rd.checkTotals(); err != nil {
		return nil, err
	}
	if err := rd.sheet.settle(); err != nil {
		return nil, err
	}
	return rd.all.learners()
}

func (rd *rewardReader) restart() {
	rd.all = recording{}
	rd.watch = newWatch(rd.layout.headings, rd.roles)
}

// giveUp takes a role from a column that cannot have it, and starts again from
// the next row. What are too many for agents may do as runs.
func (rd *rewardReader) giveUp(fault roleError) {
	rd.doubt(fault.Error())
	if fault.role == agentRole && rd.roles[runRole] == noColumn {
		rd.roles[runRole] = rd.roles[agentRole]
	}
	rd.roles[fault.role] = noColumn
	rd.restart()
}

// add adds one row to its run.
func (rd *rewardReader) add(r row) error {
	if headings := rd.layout.headings; len(r.cells) > len(headings) {
		return withHeadings(r.refuse("it has %d cells, but the file has %s; put quotation marks round a cell that holds %q",
			len(r.cells), count(len(headings), "column"), rd.layout.separator), headings)
	}
	reward, err := rd.sheet.parse(r.cell(rd.roles[rewardRole]), r.number)
	if err != nil {
		return r.refuse("%s: %w", rd.layout.rewardHeading, err)
	}
	run, err := rd.all.find(r.cell(rd.roles[agentRole]), r.cell(rd.roles[runRole]), r.number)
	if err != nil {
		return err
	}
	if len(run.rewards) == spec.MaxCycles {
		return r.refuse("a run is longer than the limit of %d cycles", spec.MaxCycles)
	}
	if rd.roles[cycleRole] != noColumn {
		cycle, err := rd.cycle(r)
		if err != nil {
			return err
		}
		run.places = append(run.places, place{int32(cycle), int32(r.number)})
	}
	if err := rd.watch.see(run, r); err != nil {
		return err
	}
	run.rewards, run.lastRow = append(run.rewards, reward), r.number
	rd.previous, rd.last = rd.last, row{number: r.number, cells: append(rd.previous.cells[:0], r.cells...)}
	return nil
}

func (rd *rewardReader) cycle(r row) (int, error) {
	text := r.cell(rd.roles[cycleRole])
	cycle, err := strconv.Atoi(text)
	if err != nil {
		x, err := rd.sheet.parse(text, r.number)
		if err != nil && slices.ContainsFunc(cellsOf(rd.layout.body, rd.roles[cycleRole]), isNumber) {
			return 0, r.refuse("cycle: %w; correct it, or remove the row if it sums up others", err)
		}
		cycle = -1
		if err == nil && x == math.Trunc(x) && math.Abs(x) <= spec.MaxCycles {
			cycle = int(x)
		}
	}
	if cycle < 0 || cycle > spec.MaxCycles {
		return 0, roleError{cycleRole, r.refuse("cycle: %s is not a whole number from 0 to the limit of %d, without separators",
			quote(text), spec.MaxCycles)}
	}
	return cycle, nil
}

// reading says how a file of rewards is read. A suggestion has no learners.
func (l layout) reading(at roles, learners []Learner) Reading {
	var uses []string
	var unused []int
	for r, column := range at {
		what := fmt.Sprint("the ", role(r))
		if role(r) == rewardRole {
			what = "the " + l.rewardHeading
		}
		if column != noColumn {
			uses = append(uses, describe(l.headings, column)+" as "+what)
		}
	}
	for column := range l.headings {
		if !at.uses(column) {
			unused = append(unused, column)
		}
	}
	s := summary{uses: uses, headings: l.headings, unused: unused, firstRow: l.firstRow(), hasTitle: l.hasTitle}
	if learners != nil {
		s.size = sizeOfRewards(learners, at[cycleRole] != noColumn)
	}
	return Reading{Rewards, s.String(), l.headings, preview(l.body, len(l.headings)), at.columns()}
}
