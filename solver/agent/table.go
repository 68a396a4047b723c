package agent

import (
	"slices"
)

// table is the memory of one state as counts by level and action, from which
// come entropies. It has rows only for the levels that were seen there. Each of
// the others has the starting count for every action.
type table struct {
	memory *memory
	levels []int     // of the rows
	counts []float64 // by row, and then by action
}

// newTable returns a table with room for any state of a memory like m.
func newTable(m *memory) table {
	rows := min(len(m.units), m.mostSources)
	return table{levels: make([]int, 0, rows), counts: make([]float64, rows*m.actions)}
}

// fill makes t the table of a state.
func (t *table) fill(m *memory, state int) {
	t.memory = m
	t.levels = t.levels[:0]
	for action := range m.actions {
		levels, counts := m.sourcesOf(m.pair(state, action))
		for i, count := range counts {
			if count > 0 {
				t.counts[t.rowOf(levels[i])*m.actions+action] += count
			}
		}
	}
}

// rowOf returns the index of a level's row, which it adds if there is none.
func (t *table) rowOf(level int) int {
	if i := slices.Index(t.levels, level); i >= 0 {
		return i
	}
	i := len(t.levels)
	t.levels = append(t.levels, level)
	row := t.row(i)
	for action := range row {
		row[action] = t.memory.startingCount
	}
	return i
}

func (t *table) row(i int) []float64 {
	return t.counts[i*t.memory.actions : (i+1)*t.memory.actions]
}

// unseen returns the number of levels that have no row.
func (t *table) unseen() float64 { return float64(len(t.memory.units) - len(t.levels)) }

// pooled returns Σ n·ln n over the counts of the levels, pooled over actions.
func (t *table) pooled() float64 {
	starting := float64(t.memory.actions) * t.memory.startingCount
	sum := float64(t.unseen() * nLogN(starting))
	for i := range t.levels {
		var count float64
		for _, n := range t.row(i) {
			count += n
		}
		sum += nLogN(count)
	}
	return sum
}

// joint returns Σ n·ln n over the counts of each level with each action.
func (t *table) joint() float64 {
	sum := float64(float64(t.memory.actions) * t.unseen() * nLogN(t.memory.startingCount))
	for i := range t.levels {
		var rowSum float64
		for _, n := range t.row(i) {
			rowSum += nLogN(n)
		}
		sum += rowSum
	}
	return sum
}
