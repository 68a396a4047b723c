package world

import (
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// plainRow follows the rules of a cycle to the letter, with a flag for each cell.
// It takes the same random numbers as a Row, and has no avoidance.
type plainRow struct {
	Config
	stream      random.Stream
	cycle, cell int
	origins     []int // of the cell in each place
	full        []bool
}

func (r *plainRow) step(action int) (reward float64) {
	if r.Flip > 0 && r.cycle == r.Flip {
		slices.Reverse(r.origins)
		slices.Reverse(r.full)
		r.full[r.cell] = r.full[r.cell] && r.Under
	}
	period := r.stream.Child(uint64(r.cycle / Period))
	for cell, origin := range r.origins {
		offers := period.Child(uint64(origin)).Trials(r.Cells[origin].Rate)
		if offers>>(r.cycle%Period)&1 == 1 && (r.Under || cell != r.cell) {
			r.full[cell] = true
		}
	}
	r.cycle++
	r.cell = r.Move(r.cell, action)
	if r.full[r.cell] {
		reward = r.Cells[r.origins[r.cell]].Prize
	}
	r.full[r.cell] = false
	return reward
}

// walker is a learner that acts at random, and notes its steps.
type walker struct {
	stream random.Stream
	steps  []sim.Step
}

func (w *walker) Act(int) int { return w.stream.IntN(actions) }

func (w *walker) Learn(step *sim.Step) { w.steps = append(w.steps, *step) }

// walk plays 1,000 cycles or a few more, in batches of all sizes.
func walk(t *testing.T, environment sim.Environment) []sim.Step {
	t.Helper()
	learner := new(walker)
	run := sim.NewRun(learner, environment)
	for cycles := 1; run.Cycle() < 1000; cycles += 3 {
		if err := run.Play(cycles); err != nil {
			t.Fatal(err)
		}
	}
	return learner.steps
}

// variants returns a world under every mix of ends, under and flip.
func variants() (worlds []Config) {
	cells := []Cell{{0.3, 1}, {0.05, -2}, {0.9, 3}, {0, 4}, {1, 5}, {0.5, 1}}
	for _, ring := range []bool{false, true} {
		for _, under := range []bool{false, true} {
			for _, flip := range []int{0, 1, Period, 100, 101, 102, 333} {
				worlds = append(worlds, Config{Cells: cells, Ring: ring, Under: under, Flip: flip})
			}
		}
	}
	return worlds
}

func TestRowAgainstThePlainRules(t *testing.T) {
	t.Parallel()
	for _, c := range variants() {
		row := start(t, c)
		plain := plainRow{
			Config: c, stream: row.stream, cell: 3,
			origins: []int{0, 1, 2, 3, 4, 5}, full: make([]bool, len(c.Cells)),
		}
		for cycle, step := range walk(t, row) {
			if want := plain.step(step.Action); step.Reward != want || step.Next != plain.cell {
				t.Fatalf("%+v, cycle %d: %+v, want %v in cell %d", c, cycle, step, want, plain.cell)
			}
		}
	}
}

func TestBatchesEqualSingleSteps(t *testing.T) {
	t.Parallel()
	for _, c := range variants() {
		for _, c.Avoid = range []float64{0, 0.9} {
			stepsOnly := struct{ sim.Environment }{start(t, c)}
			if !slices.Equal(walk(t, start(t, c)), walk(t, stepsOnly)) {
				t.Errorf("%+v plays differently in batches", c)
			}
		}
	}
}

func TestEachStepPaysFromItsSource(t *testing.T) {
	t.Parallel()
	for _, c := range variants() {
		row := start(t, c)
		for cycle, step := range walk(t, row) {
			if row.Sources(step.State, step.Action)[row.Source(&step, cycle)] != step.Level {
				t.Fatalf("%+v, cycle %d: %+v has the wrong source", c, cycle, step)
			}
		}
	}
}
