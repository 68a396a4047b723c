package table

import (
	"math"
	"slices"
)

// A row of totals may be labelled in any language or not at all, so it is found
// by its numbers. Since that could be chance, it is refused and never dropped.

// How many of its terms must not be 0 for a sum to be more than chance.
const (
	termsIfLabelled = 2 // where the row has a name of its own
	termsIfBare     = 3
)

// sum adds up numbers, to see whether another is their total.
type sum struct {
	total        float64
	terms        int // that are not 0
	hasFractions bool
}

func sumOf(lists ...[]float64) sum {
	var s sum
	for _, list := range lists {
		for _, x := range list {
			s.total += x
			s.hasFractions = s.hasFractions || x != math.Trunc(x)
			if x != 0 {
				s.terms++
			}
		}
	}
	return s
}

// is reports whether x is the total, allowing for fractions that were rounded.
func (s sum) is(x float64) bool {
	const rounding = 1e-3
	return x == s.total || s.hasFractions && math.Abs(x-s.total) <= rounding*math.Abs(x)
}

func refuseTotals(rowNumber int, remedy string) error {
	return row{number: rowNumber}.refuse("it looks like a row of totals; remove it%s", remedy)
}

// checkTotals refuses a row that sums up the rewards of others.
func (rd *rewardReader) checkTotals() error {
	// An agent with rows of its own may be called Total.
	isAgent := isTotal(rd.last.cell(rd.roles[agentRole])) && len(rd.all.last.rewards) > 1
	if slices.ContainsFunc(rd.last.cells, isTotal) && !isAgent {
		return refuseTotals(rd.last.number, "")
	}
	if rd.roles[cycleRole] != noColumn || len(rd.layout.body) < 2 {
		return nil
	}
	runs := rd.all.runs()
	for _, find := range []func([]*series) int{rd.findGrandTotal, rd.findTotalsAgent, findSubtotal} {
		if rowNumber := find(runs); rowNumber > 0 {
			return refuseTotals(rowNumber, ", or if it is a reward, number the rows in a column headed cycle")
		}
	}
	return nil
}

// findGrandTotal returns the last or first row if it is the sum of all the others, or 0.
func (rd *rewardReader) findGrandTotal(runs []*series) int {
	body, last := rd.layout.body, rd.all.last
	switch {
	case rd.isGrandTotal(runs, last, len(last.rewards)-1, rd.last, rd.previous):
		return rd.last.number
	case rd.isGrandTotal(runs, runs[0], 0, body[0], body[1]):
		return body[0].number
	}
	return 0
}

// isGrandTotal reports whether a run's reward, from row r, is the sum of all the others.
func (rd *rewardReader) isGrandTotal(runs []*series, run *series, at int, r, neighbour row) bool {
	if run.isNumbered() {
		return false
	}
	x := run.rewards[at]
	others := [][]float64{run.rewards[:at], run.rewards[at+1:]}
	for _, other := range runs {
		if other != run {
			others = append(others, other.rewards)
		}
	}
	s := sumOf(others...)
	if !s.is(x) {
		return false
	}
	for column, cell := range neighbour.cells {
		if isValue(cell) && !isValue(r.cell(column)) && s.terms > 0 {
			return true // a label or a gap, where other rows have a number
		}
	}
	if len(run.rewards) == 1 {
		return s.terms >= termsIfLabelled
	}
	least := termsIfBare
	if at > 0 && slices.ContainsFunc(run.trends, func(t trend) bool { return t.endsInNewWord() }) {
		least = termsIfLabelled
	}
	isUsual := slices.ContainsFunc(others, func(list []float64) bool { return slices.Contains(list, x) })
	return s.terms >= least && !isUsual
}

// findTotalsAgent returns the first row of an agent whose rewards are the sums
// of other runs, or 0.
func (rd *rewardReader) findTotalsAgent(runs []*series) int {
	if len(rd.all.agents) < 2 {
		return 0
	}
	var sums []sum
	for _, run := range runs {
		if s := sumOf(run.rewards); s.terms >= termsIfLabelled {
			sums = append(sums, s)
		}
	}
	isReward := func(x float64) bool {
		return !slices.ContainsFunc(sums, func(s sum) bool { return s.is(x) })
	}
	for _, a := range rd.all.agents {
		run := a.runs[0]
		isFew := len(a.runs) == 1 && len(run.rewards) < len(rd.all.agents)
		if isFew && !run.isNumbered() && !slices.ContainsFunc(run.rewards, isReward) {
			return run.row
		}
	}
	return 0
}

// findSubtotal returns a run's last row if each of several runs ends in its own sum, or 0.
func findSubtotal(runs []*series) int {
	var summed []*series
	terms := 0
	for _, run := range runs {
		last := len(run.rewards) - 1
		if last == 0 {
			continue // perhaps the grand total
		}
		s := sumOf(run.rewards[:last])
		if run.isNumbered() || !s.is(run.rewards[last]) {
			return 0
		}
		summed = append(summed, run)
		terms += s.terms
	}
	if len(summed) < 2 || terms < termsIfBare {
		return 0
	}
	return summed[0].lastRow
}

// isNumbered reports whether an unused column counts every row of a run.
func (s *series) isNumbered() bool {
	return slices.ContainsFunc(s.trends, func(t trend) bool { return t.countsCycles() && !t.stalls })
}

// totalsLine returns the line of a table that is the sum of the others, or −1.
// A line with no name can be that only if it is the last.
func totalsLine(lines [][]float64, names []string) int {
	if at := slices.IndexFunc(names, isTotal); at >= 0 {
		return at
	}
	last := len(lines) - 1
	switch isNamed := names != nil; {
	case last < termsIfLabelled:
	case isSumOfOthers(lines, last, isNamed):
		return last
	case isNamed && isSumOfOthers(lines, 0, isNamed):
		return 0
	}
	return -1
}

func isSumOfOthers(lines [][]float64, at int, isNamed bool) bool {
	long, short := 0, 0 // sums
	for _, numbers := range Transposed(lines) {
		s := sumOf(numbers[:at], numbers[at+1:])
		switch {
		case !s.is(numbers[at]):
			return false
		case s.terms >= termsIfBare && s.total != 0:
			long++
		case s.terms >= termsIfLabelled:
			short++
		}
	}
	return long > 0 || isNamed && short > 1
}
