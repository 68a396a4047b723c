package world

import (
	"math/bits"
	"slices"

	"github.com/infotrail/infotrail/solver/random"
)

// Period is the number of cycles for which arrivals are drawn at once, and so
// the time between changes of rate under Config.Avoid.
const Period = 64

// Step records one cycle.
type Step struct {
	From, To uint8 // the cell where the agent chose, and where it arrived
	Action   Action
	Level    uint8 // index in Layout.Levels of what it collected
}

// World is one agent's copy of a world. It is a plain value: assigning it takes
// a checkpoint.
//
// Cycles are played in batches: Begin, then Enter for each cycle, then End.
// All that can be is done once a batch, so that Enter is small and inlines.
type World struct {
	*Layout
	Cycle int   // cycles played
	Cell  uint8 // where the agent is
	Era   int   // 0 before the flip, 1 after

	next   [MaxCells][4]uint8 // the layout's, here so that Enter follows no pointer
	stream random.Stream
	// offers has a bit for each cycle of this period in which the cell is
	// offered its prize. A visit clears the bits so far, so a cell is full if
	// any of those is set.
	offers   [MaxCells]uint64
	past     uint64 // the bits of this period's cycles so far
	shield   uint64 // the bits of this batch, if nothing appears under the agent
	visits   [MaxCells]uint8
	wariness [MaxCells]float64
}

// Start returns the empty world with the agent in its middle cell. Worlds with
// the same stream use the same random numbers for their prizes.
func (l *Layout) Start(stream random.Stream) World {
	return World{Layout: l, Cell: uint8(len(l.Cells) / 2), next: l.next, stream: stream}
}

// Begin starts a batch of at most n ≥ 1 cycles and returns its length, which is
// at most Period.
func (w *World) Begin(n int) int {
	if w.Flip > 0 && w.Cycle == w.Flip {
		cells := len(w.Cells)
		slices.Reverse(w.offers[:cells])
		slices.Reverse(w.visits[:cells])
		slices.Reverse(w.wariness[:cells])
		w.Era = 1
	}
	if w.Cycle%Period == 0 {
		w.draw()
	}
	if w.Cycle < w.Flip {
		n = min(n, w.Flip-w.Cycle)
	}
	n = min(n, Period-w.Cycle%Period)
	if !w.Under {
		w.shield = 1<<(w.Cycle%Period+n) - 1
		w.offers[w.Cell] &^= w.past<<1 | 1
	}
	return n
}

// draw makes the next period's offers. A prize left lying becomes an offer in
// its first cycle.
func (w *World) draw() {
	period := w.stream.Child(uint64(w.Cycle / Period))
	for i := range w.Cells {
		origin := w.origin(i)
		if !w.Cells[origin].Yields() {
			continue
		}
		w.wariness[i] = float64((w.wariness[i] + float64(float64(w.visits[i])/Period)) / 2)
		if w.wariness[i] < 0x1p-60 {
			w.wariness[i] = 0 // subnormal numbers are slow
		}
		w.visits[i] = 0
		w.offers[i] = min(w.offers[i], 1) | period.Child(uint64(origin)).Trials(w.Present(i).Rate)
	}
	w.past = 0
}

// Enter plays a cycle: prizes appear, and the agent moves and empties the cell
// where it arrives. It reports whether that was full.
func (w *World) Enter(z Action) (found bool) {
	past, to := w.past<<1|1, w.next[w.Cell%MaxCells][z&3]
	offers := &w.offers[to%MaxCells]
	found = *offers&past != 0
	*offers &^= past | past<<1&w.shield // and the next offer, if shielded
	w.past, w.Cell = past, to
	return found
}

// Now returns, during a batch, the number of cycles played so far.
func (w *World) Now() int { return w.Cycle&^(Period-1) + bits.Len64(w.past) }

// End closes a batch, given its steps.
func (w *World) End(steps []Step) {
	w.Cycle += len(steps)
	if w.Avoid > 0 {
		for _, s := range steps {
			w.visits[s.To]++
		}
	}
}

// origin returns the place in Config.Cells of the cell that is now at i.
func (w *World) origin(i int) int {
	if w.Era == 1 {
		return len(w.Cells) - 1 - i
	}
	return i
}

// Present returns the rate and prize that cell i has now.
func (w *World) Present(i int) Cell {
	cell := w.Cells[w.origin(i)]
	if cell.Prize > 0 {
		cell.Rate *= 1 - float64(w.Avoid*w.wariness[i])
	}
	return cell
}

// Full returns a bit for each cell that holds its prize.
func (w *World) Full() (cells uint64) {
	for i := range w.Cells {
		cells |= min(w.offers[i]&w.past, 1) << i
	}
	return cells
}
