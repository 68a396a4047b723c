package table

import (
	"cmp"
	"errors"
	"math"
	"strconv"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/pace"
)

var errNoRewards = errors.New("the file has no numbers; expected a column headed reward " +
	"(with agent, run and cycle if you have them), or a single column of numbers")

// rewardReader reads a file of rewards in one pass. Once it has a reason to ask the
// user, it reads on all the same, since a good suggestion needs the whole file.
type rewardReader struct {
	sheet       *sheet
	layout      layout
	chosen      choices
	roles       roleColumns
	reasonToAsk string // the first that was found, or ""

	recording           recording
	watcher             watcher
	lastRow, beforeLast row
}

// readRewards reads the whole file as rewards. The error may be a [*Question].
func (s *sheet) readRewards(l layout, columns Columns) ([]Learner, Reading, error) {
	if err := l.check(); err != nil {
		return nil, Reading{}, err
	}
	rd := &rewardReader{sheet: s, layout: l, chosen: choicesOf(columns)}
	rd.roles, rd.reasonToAsk = l.assignRoles(rd.chosen)
	if isColumn(columns.Names) {
		rd.addReason("the file is read as rewards, which have no states to name; " +
			"to read it as utilities, choose none for the reward")
	}
	isGuess := rd.reasonToAsk != ""
	if isGuess && !l.hasCell(rd.roles[rewardRole], looksNumeric) { // there is nothing to suggest
		return nil, Reading{}, withHeadings(errNoRewards, l.headings)
	}
	learners, err := rd.read()
	if fault, isRoleError := errors.AsType[roleError](err); isRoleError {
		rd.addReason(fault.Error())
		return nil, Reading{}, rd.question(rd.roles.with(fault.role, noColumn))
	}
	// After a guess, a fault in a row is not reported, since the right columns may not have it.
	if _, isRowError := errors.AsType[rowError](err); err != nil && (!isRowError || !isGuess) {
		return nil, Reading{}, err
	}
	rd.addReason(rd.groupingReason())
	if rd.reasonToAsk != "" {
		return nil, Reading{}, rd.question(rd.roles)
	}
	return learners, l.reading(rd.roles, learners), nil
}

// addReason notes a reason to ask the user, unless there is one already.
func (rd *rewardReader) addReason(reason string) { rd.reasonToAsk = cmp.Or(rd.reasonToAsk, reason) }

// read reads every row, and then checks what can only be judged from the whole file.
func (rd *rewardReader) read() ([]Learner, error) {
	rd.reset()
	firstRow, headingRow := rd.layout.firstRow(), rd.layout.headingRow
	for r, err := range rd.sheet.rows(rd.layout.separator) {
		// A title may have stray quotation marks, but with no headings such a row might be data.
		isTitle := r.number > 0 && r.number < firstRow && (err == nil || headingRow > 0)
		if isTitle || err == nil && r.number == headingRow {
			continue
		}
		if err == nil {
			err = rd.addRow(r)
		}
		if fault, isRoleError := errors.AsType[roleError](err); isRoleError {
			rd.dropRole(fault)
		} else if err != nil {
			return nil, err
		}
	}
	if rd.lastRow.number == 0 && rd.reasonToAsk == "" {
		return nil, errorInRow(headingRow, "there are no rows under the headings")
	}
	if rd.recording.latest == nil {
		return nil, nil // a role was dropped at the last row
	}
	if err := cmp.Or(rd.checkTotals(), rd.sheet.numbers.checkAmbiguity()); err != nil {
		return nil, err
	}
	return rd.recording.learners(&rd.sheet.loop)
}

// reset forgets the rewards that have been read.
func (rd *rewardReader) reset() {
	rd.recording = recording{byCells: map[runLabel]*series{}}
	rd.watcher = newWatcher(rd.layout.headings, rd.roles)
}

// dropRole takes a role from a column that cannot have it, and starts afresh from
// the next row. A column with too many values for agents is tried as the run.
func (rd *rewardReader) dropRole(fault roleError) {
	rd.addReason(fault.Error())
	if fault.role == agentRole && rd.roles[runRole] == noColumn {
		rd.roles[runRole] = rd.roles[agentRole]
	}
	rd.roles[fault.role] = noColumn
	rd.reset()
}

// addRow adds one row's reward to its run.
func (rd *rewardReader) addRow(r row) error {
	if headings := rd.layout.headings; len(r.cells) > len(headings) {
		return withHeadings(errorInRow(r.number,
			"it has %d cells, but the file has %s; put quotation marks round a cell that holds %q",
			len(r.cells), plural(len(headings), "column"), rd.layout.separator), headings)
	}
	reward, err := rd.sheet.numbers.parse(r.cell(rd.roles[rewardRole]), r.number)
	if err != nil {
		return errorInRow(r.number, "%s: %w", rd.layout.rewardHeading, err)
	}
	label := runLabel{agent: r.cell(rd.roles[agentRole]), run: r.cell(rd.roles[runRole])}
	run, err := rd.recording.find(label, r.number)
	if err != nil {
		return err
	}
	if len(run.rewards) == spec.MaxCycles {
		return errorInRow(r.number, "a run is longer than the limit of %d cycles", spec.MaxCycles)
	}
	if rd.roles[cycleRole] != noColumn {
		cycle, err := rd.parseCycle(r)
		if err != nil {
			return err
		}
		at := position{int32(cycle), int32(r.number)}
		run.positions = pace.Append(&rd.sheet.loop, run.positions, at)
		rd.recording.hasCycleZero = rd.recording.hasCycleZero || cycle == 0
	}
	if err := rd.watcher.addRow(run, r); err != nil {
		return err
	}
	run.rewards = pace.Append(&rd.sheet.loop, run.rewards, reward)
	run.lastRow = r.number
	// The two rows swap, so that the new one is copied into the memory of the oldest.
	rd.beforeLast, rd.lastRow = rd.lastRow, rd.beforeLast
	rd.lastRow.number = r.number
	rd.lastRow.cells = append(rd.lastRow.cells[:0], r.cells...)
	return nil
}

// parseCycle reads a row's cycle. It blames the row if the column has numbers in
// other rows and this cell is not one. Otherwise it blames the column's role.
func (rd *rewardReader) parseCycle(r row) (int, error) {
	text := r.cell(rd.roles[cycleRole])
	if cycle, err := strconv.Atoi(text); err == nil && cycle >= 0 && cycle <= spec.MaxCycles {
		return cycle, nil // the usual case, and much the quicker
	}
	x, err := rd.sheet.numbers.parse(text, r.number)
	if err != nil && rd.layout.hasCell(rd.roles[cycleRole], isNumber) {
		return 0, errorInRow(r.number,
			"cycle: %w; correct it, or remove the row if it sums up others", err)
	}
	if err != nil || x != math.Trunc(x) || x < 0 || x > spec.MaxCycles {
		return 0, roleError{cycleRole, errorInRow(r.number,
			"cycle: %s is not a whole number from 0 to the limit of %d, without separators",
			quote(text), spec.MaxCycles)}
	}
	return int(x), nil
}

// reading says how a file of rewards is read. For a suggestion, learners is nil.
func (l layout) reading(roles roleColumns, learners []Learner) Reading {
	s := summary{headings: l.headings, firstRow: l.firstRow(), hasTitle: l.hasTitle}
	s.addUse("the "+l.rewardHeading, roles[rewardRole])
	for r := agentRole; r < roleCount; r++ {
		s.addUse("the "+r.String(), roles[r])
	}
	if learners != nil {
		s.size = sizeOfRewards(learners, roles[cycleRole] != noColumn)
	}
	return s.reading(Rewards, l.body, roles.asChoices())
}
