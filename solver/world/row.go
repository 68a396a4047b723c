package world

import (
	"slices"
	"unsafe"

	"github.com/infotrail/infotrail/solver/internal/quick"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// Period is the number of cycles for which arrivals are drawn at once, and so
// the time between changes of rate under Config.Avoid.
const Period = 64

// faintWariness is the wariness below which a cell has none. Halving it for ever
// would reach subnormal numbers, which are slow.
const faintWariness = 0x1p-60

// Row is one agent's own copy of a world. Its state is the agent's cell.
//
// It does not draw a number for each cell in each cycle. Once a period it draws
// a word for each cell, with a bit for each cycle in which the cell is offered
// its prize. A visit clears the bits up to the present, so the cell is full
// whenever one of those is set.
type Row struct {
	*layout
	stream random.Stream
	cycle  int // cycles played
	cell   int // where the agent is
	era    int

	offers [MaxCells]uint64
	past   uint64 // the bits of this period's cycles so far
	// shielded has the bits of this period's cycles up to the end of the batch, if no
	// prize may appear under the agent.
	shielded uint64

	visits   [MaxCells]uint8 // cycles of this period that the agent ended in each cell
	wariness [MaxCells]float64
}

// State returns the agent's cell.
func (r *Row) State() int { return r.cell }

// Step plays one cycle: prizes appear, and the agent moves and collects what
// lies where it arrives.
func (r *Row) Step(action int) (reward float64, next int) {
	r.beginBatch(1)
	to := int(r.next[r.cell][action])
	paid := r.payouts[r.era][to][r.enter(to)]
	r.endBatch([]sim.Step{{Next: to}})
	return paid.reward, to
}

// PlayBatch plays cycles up to the end of the period or the flip, whichever is
// first. It is quicker than Step, as it checks for those once.
func (r *Row) PlayBatch(learner sim.Learner, steps []sim.Step) ([]sim.Step, error) {
	act := func(cell int) int { return learner.Act(cell) }
	learn := func(step *sim.Step) { learner.Learn(step) }
	return r.PlayRule(steps, act, learn)
}

// PlayRule is PlayBatch for a learner that is given as two functions. The compiler inlines
// it, and with it any function literals, so a [sim.BatchLearner] can play without calls.
func (r *Row) PlayRule(
	steps []sim.Step, act func(cell int) int, learn func(*sim.Step),
) ([]sim.Step, error) {
	return inlinedBatch(func() ([]sim.Step, error) {
		steps := steps[:r.beginBatch(len(steps))]
		payouts, next := &r.payouts[r.era], &r.next
		for i := range steps {
			from := r.cell
			action := act(from)
			if uint(action) >= actions {
				r.endBatch(steps[:i])
				return steps[:i], sim.BadAction(action, actions)
			}
			to := int(next[inRow(from)][action])
			paid := &payouts[inRow(to)][r.enter(to)&1]
			step := &steps[i]
			step.State, step.Action, step.Next = from, action, to
			step.Reward, step.Level = paid.reward, paid.level
			learn(step)
		}
		r.endBatch(steps)
		return steps, nil
	})
}

// inlinedBatch lets a long function be inlined. The compiler never inlines a long named
// function, but it does inline a long function literal that is called once.
func inlinedBatch(body func() ([]sim.Step, error)) ([]sim.Step, error) { return body() }

// inRow returns a cell unchanged, in a form that shows the compiler that it is
// below MaxCells. That spares a check of bounds in each use as an index.
func inRow(cell int) uint { return uint(cell) % MaxCells }

// beginBatch readies the row for at most so many cycles, and returns how many it
// can play before it must be called again.
func (r *Row) beginBatch(cycles int) int {
	if r.era != r.eraAfter(r.cycle) {
		r.flip()
	}
	inPeriod := r.cycle % Period
	if inPeriod == 0 {
		r.drawPeriod()
	}
	cycles = min(cycles, Period-inPeriod)
	if r.cycle < r.config.Flip {
		cycles = min(cycles, r.config.Flip-r.cycle)
	}
	if !r.config.Under {
		r.shielded = 1<<(inPeriod+cycles) - 1
		r.offers[r.cell] &^= oneMore(r.past)
	}
	return cycles
}

// enter ends a cycle with the agent in a cell, which it empties. It returns 1 if
// the cell was full, and otherwise 0.
func (r *Row) enter(cell int) int {
	r.cell = cell
	r.past = oneMore(r.past)
	offers := &r.offers[inRow(cell)]
	found := *offers & r.past
	// If the agent shields its cell, the next cycle's offer goes too.
	*offers &^= r.past | r.past<<1&r.shielded
	return quick.Bit(found != 0)
}

// oneMore returns the bits of a period's first cycles, with that of the next.
func oneMore(cycles uint64) uint64 { return cycles<<1 | 1 }

// endBatch counts the cycles that were played since beginBatch.
func (r *Row) endBatch(steps []sim.Step) {
	r.cycle += len(steps)
	if r.config.Avoid > 0 {
		for i := range steps {
			r.visits[steps[i].Next]++
		}
	}
}

// flip mirrors the row, but leaves the agent where it is.
func (r *Row) flip() {
	cells := len(r.config.Cells)
	slices.Reverse(r.offers[:cells])
	slices.Reverse(r.visits[:cells])
	slices.Reverse(r.wariness[:cells])
	r.era = afterFlip
}

// drawPeriod updates each cell's wariness, and draws its offers for the next
// period. A prize left lying becomes an offer in the period's first cycle.
func (r *Row) drawPeriod() {
	period := r.stream.Child(uint64(r.cycle / Period))
	for cell := range r.config.Cells {
		origin := r.origin(cell)
		if !r.config.Cells[origin].Yields() {
			continue
		}
		share := float64(float64(r.visits[cell]) / Period)
		r.visits[cell] = 0
		r.wariness[cell] = float64((r.wariness[cell] + share) / 2)
		if r.wariness[cell] < faintWariness {
			r.wariness[cell] = 0
		}
		lying := min(r.offers[cell], 1) // the first cycle's bit, if any offer is left
		r.offers[cell] = lying | period.Child(uint64(origin)).Trials(r.Present(cell).Rate)
	}
	r.past = 0
}

// origin returns the place in Config.Cells of the cell that is now at a place.
func (r *Row) origin(cell int) int {
	if r.era == afterFlip {
		return r.mirror(cell)
	}
	return cell
}

// Present returns the rate and prize that a cell has now.
func (r *Row) Present(cell int) Cell {
	present := r.config.Cells[r.origin(cell)]
	if present.Prize > 0 {
		present.Rate *= 1 - float64(r.config.Avoid*r.wariness[cell])
	}
	return present
}

// Full returns a bit for each cell that holds its prize.
func (r *Row) Full() (cells uint64) {
	for cell := range r.config.Cells {
		cells |= min(r.offers[cell]&r.past, 1) << cell
	}
	return cells
}

// Copy returns an independent copy, in the storage of old if that is a Row.
func (r *Row) Copy(old sim.Environment) sim.Environment {
	row, ok := old.(*Row)
	if !ok {
		row = new(Row)
	}
	*row = *r
	return row
}

// Bytes returns the size of a copy.
func (r *Row) Bytes() int { return int(unsafe.Sizeof(*r)) }
