package table

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver/pace"
)

// A row of totals may be labelled in any language or not at all, so it is found
// by its numbers. Since those could match by chance, the row is never dropped in
// silence: the file is refused, and the message says how to keep the row.

// A sum is taken for more than chance if at least this many of its terms are not 0.
const (
	minTermsIfLabelled = 2 // where the row has a name of its own
	minTermsIfBare     = 3
)

// roundingTolerance is the relative error that is allowed in a total of fractions.
const roundingTolerance = 1e-3

// sum adds up numbers, to see whether another is their total.
type sum struct {
	total        float64
	terms        int // how many are not 0
	hasFractions bool
}

func sumOf(lists ...[]float64) (s sum) {
	for _, list := range lists {
		s.add(list)
	}
	return s
}

// sumOf is the function of that name for lists that may be long.
func (rd *rewardReader) sumOf(lists ...[]float64) (s sum) {
	for _, list := range lists {
		for _, part := range pace.Parts(&rd.sheet.loop, list) {
			s.add(part)
		}
	}
	return s
}

func (s *sum) add(numbers []float64) {
	for _, x := range numbers {
		s.total += x
		s.hasFractions = s.hasFractions || x != math.Trunc(x)
		if x != 0 {
			s.terms++
		}
	}
}

// matches reports whether x is the total, allowing for fractions that were rounded.
func (s sum) matches(x float64) bool {
	return x == s.total || s.hasFractions && math.Abs(x-s.total) <= roundingTolerance*math.Abs(x)
}

func totalsError(rowNumber int, otherRemedy string) error {
	return errorInRow(rowNumber, "it looks like a row of totals; remove it%s", otherRemedy)
}

// checkTotals refuses a row that sums up the rewards of others.
func (rd *rewardReader) checkTotals() error {
	// An agent with rows of its own may be called Total.
	isAgent := isTotal(rd.lastRow.cell(rd.roles[agentRole])) && len(rd.recording.latest.rewards) > 1
	if slices.ContainsFunc(rd.lastRow.cells, isTotal) && !isAgent {
		return totalsError(rd.lastRow.number, "")
	}
	if rd.roles[cycleRole] != noColumn || len(rd.layout.body) < 2 {
		return nil // a row that has a cycle is a reward, and a lone row sums up nothing
	}
	runs := rd.recording.runs()
	searches := []func([]*series) int{rd.findGrandTotal, rd.findTotalsAgent, rd.findSubtotal}
	for _, find := range searches {
		if rowNumber := find(runs); rowNumber > 0 {
			return totalsError(rowNumber, ", or if it is a reward, number the rows in a column headed cycle")
		}
	}
	return nil
}

// findGrandTotal returns the last or first row if it is the sum of all the others, or 0.
func (rd *rewardReader) findGrandTotal(runs []*series) int {
	body, lastRun := rd.layout.body, rd.recording.latest
	switch {
	case rd.isGrandTotal(runs, lastRun, len(lastRun.rewards)-1, rd.lastRow, rd.beforeLast):
		return rd.lastRow.number
	case rd.isGrandTotal(runs, runs[0], 0, body[0], body[1]):
		return body[0].number
	}
	return 0
}

// isGrandTotal reports whether the reward at an index of a run is the sum of all the
// other rewards. It came from row r, and the neighbour shows what a usual row holds.
func (rd *rewardReader) isGrandTotal(
	runs []*series, run *series, index int, r, neighbour row,
) bool {
	if run.isNumbered() {
		return false
	}
	x := run.rewards[index]
	others := [][]float64{run.rewards[:index], run.rewards[index+1:]}
	for _, other := range runs {
		if other != run {
			others = append(others, other.rewards)
		}
	}
	s := rd.sumOf(others...)
	if !s.matches(x) {
		return false
	}
	for column, cell := range neighbour.cells {
		if looksNumeric(cell) && !looksNumeric(r.cell(column)) && s.terms > 0 {
			return true // it has a label or a gap where other rows have a number
		}
	}
	if len(run.rewards) == 1 { // it has an agent or a run to itself, which labels it
		return s.terms >= minTermsIfLabelled
	}
	minTerms := minTermsIfBare
	if index > 0 && slices.ContainsFunc(run.trends, trend.endsInNewWord) {
		minTerms = minTermsIfLabelled
	}
	occursElsewhere := slices.ContainsFunc(others, func(rewards []float64) bool {
		for _, part := range pace.Parts(&rd.sheet.loop, rewards) {
			if slices.Contains(part, x) {
				return true
			}
		}
		return false
	})
	return s.terms >= minTerms && !occursElsewhere
}

// findTotalsAgent returns the first row of an agent whose few rewards are all sums
// of runs, or 0.
func (rd *rewardReader) findTotalsAgent(runs []*series) int {
	agents := rd.recording.agents
	if len(agents) < 2 {
		return 0
	}
	sums := xslices.Map(runs, func(run *series) sum { return rd.sumOf(run.rewards) })
	isNoSum := func(x float64) bool {
		return !slices.ContainsFunc(sums, func(s sum) bool {
			return s.terms >= minTermsIfLabelled && s.matches(x)
		})
	}
	for _, a := range agents {
		run := a.runs[0]
		hasFewRows := len(a.runs) == 1 && len(run.rewards) < len(agents)
		if hasFewRows && !run.isNumbered() && !slices.ContainsFunc(run.rewards, isNoSum) {
			return run.firstRow
		}
	}
	return 0
}

// findSubtotal returns a run's last row if each of several runs ends in its own sum, or 0.
func (rd *rewardReader) findSubtotal(runs []*series) int {
	var summed []*series
	terms := 0
	for _, run := range runs {
		last := len(run.rewards) - 1
		if last == 0 {
			continue // this may be the grand total
		}
		s := rd.sumOf(run.rewards[:last])
		if run.isNumbered() || !s.matches(run.rewards[last]) {
			return 0
		}
		summed = append(summed, run)
		terms += s.terms
	}
	if len(summed) < 2 || terms < minTermsIfBare {
		return 0
	}
	return summed[0].lastRow
}

// isNumbered reports whether an unused column counts every row of a run. A row of
// totals would have no number.
func (s *series) isNumbered() bool {
	return slices.ContainsFunc(s.trends, func(t trend) bool { return t.countsCycles() && !t.stalls })
}

// findTotalsLine returns the index of the row or column of a table of utilities that
// is the sum of the others, or −1. Without names, only the last can be that.
func findTotalsLine(lines [][]float64, names []string) int {
	if index := slices.IndexFunc(names, isTotal); index >= 0 {
		return index
	}
	last := len(lines) - 1
	switch hasNames := names != nil; {
	case last < minTermsIfLabelled: // there are too few lines to tell
	case isSumOfOthers(lines, last, hasNames):
		return last
	case hasNames && isSumOfOthers(lines, 0, hasNames):
		return 0
	}
	return -1
}

// isSumOfOthers reports whether each number of a line is the sum of those in the other
// lines, by more than chance. That takes one long sum, or with names two short ones.
func isSumOfOthers(lines [][]float64, index int, hasNames bool) bool {
	longSums, shortSums := 0, 0
	for _, numbers := range Transposed(lines) {
		s := sumOf(numbers[:index], numbers[index+1:])
		switch {
		case !s.matches(numbers[index]):
			return false
		case s.terms >= minTermsIfBare && s.total != 0:
			longSums++
		case s.terms >= minTermsIfLabelled:
			shortSums++
		}
	}
	return longSums > 0 || hasNames && shortSums > 1
}
