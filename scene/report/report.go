// Package report turns models into tables. The command prints them, and the page
// exports the same ones.
package report

import (
	"iter"

	"github.com/infotrail/infotrail/solver/trace"
)

// Table is a header and rows. A cell is a string, an int or a float64. A row
// is only valid until the next.
type Table struct {
	Head []string
	Rows iter.Seq[[]any]
}

// AppendCells appends some values to a row.
func AppendCells[T any](row []any, values []T) []any {
	for _, value := range values {
		row = append(row, value)
	}
	return row
}

// computedCycles yields the cycles of a run from 1, and computes each before it does.
func computedCycles(run *trace.Trace) iter.Seq[int] {
	return func(yield func(int) bool) {
		for cycle := 1; cycle <= run.Cycles(); cycle++ {
			for run.Done() < cycle {
				run.Work()
			}
			if !yield(cycle) {
				return
			}
		}
	}
}
