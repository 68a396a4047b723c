package trace

import (
	"math"
	"slices"
	"unsafe"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/internal/replay"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/sim"
)

// cursor is a cycle of one run, with all that was counted up to it. It may be
// past the end of a run that is short, or that has failed.
type cursor struct {
	cycle int
	tally lens.Tally
	run   sim.Run // if simulated
	total float64 // if recorded
}

func (c *cursor) simulated() bool { return c.run.Learner() != nil }

// set makes c a copy of another cursor of the same agent.
func (c *cursor) set(from *cursor) {
	c.cycle = from.cycle
	c.total = from.total
	c.tally.Set(&from.tally)
	if from.simulated() {
		c.run.Set(&from.run)
	}
}

// bytes returns roughly how much memory a copy takes.
func (c *cursor) bytes() int {
	bytes := int(unsafe.Sizeof(*c)) + c.tally.Bytes()
	if c.simulated() {
		bytes += c.run.Bytes()
	}
	return bytes
}

// place is a cursor at a cycle, and one at the start of its window. A copy is a
// checkpoint. Without a window, the tail has only an empty tally.
type place struct{ head, tail cursor }

func (p *place) set(from *place, windowed bool) {
	p.head.set(&from.head)
	if windowed {
		p.tail.set(&from.tail)
	}
}

// reader measures one run at any cycle. A window's counts are the difference
// between two cursors on the same run, so a long window takes no more memory
// than a short one.
type reader struct {
	*source
	place
	recording *recording // nil if simulated

	// Storage that methods reuse.
	measure []float64 // of the last sample
	choices []float64 // by action, in the cell last asked about
	means   []float64 // likewise
	batch   sim.Batch
}

// start puts the reader at cycle 0 of a run.
func (r *reader) start(s *source, agent, run int) {
	r.reset(s)
	if s.setup != nil {
		learner, environment := s.setup.Start(agent, run)
		r.head.run = *sim.NewRun(replay.Copyable(learner), environment)
	} else {
		r.recording = s.recorded(agent, run)
	}
	if s.windowed() {
		r.tail.run = sim.Run{} // it may be another agent's, which set cannot reuse
		r.tail.set(&r.head)
	}
}

// startAs makes a new reader read the same run as another, from the same cycle.
func (r *reader) startAs(other *reader) {
	r.reset(other.source)
	r.recording = other.recording
	r.set(&other.place, r.windowed())
}

// reset empties the reader's counts, and makes or reuses its storage.
func (r *reader) reset(s *source) {
	r.source = s
	r.head.cycle = 0
	r.head.total = 0
	s.lens.Reset(&r.head.tally)
	s.lens.Reset(&r.tail.tally)
	if r.measure != nil {
		return
	}
	r.measure = make([]float64, s.outcomes())
	if s.lens.Kind == lens.Choice {
		r.choices = make([]float64, s.outcomes())
		r.means = make([]float64, s.outcomes())
	}
}

// advance plays forward to a cycle.
func (r *reader) advance(cycle int) {
	r.play(&r.head, cycle)
	if r.windowed() {
		r.play(&r.tail, max(r.played()-r.lens.Window, 0))
	}
}

func (r *reader) play(c *cursor, cycle int) {
	if data := r.recording; data != nil {
		for i := c.cycle; i < min(cycle, len(data.rewards)); i++ {
			c.total += data.rewards[i]
			c.tally.Add(int(data.outcomes[i]))
		}
	} else {
		for c.run.Cycle() < cycle && c.run.Err() == nil {
			r.lens.Count(&c.tally, c.run.PlayBatch(&r.batch, cycle-c.run.Cycle()))
		}
	}
	c.cycle = cycle
}

// played returns the present cycle, or the run's last if it has ended before.
func (r *reader) played() int {
	if r.recording != nil {
		return min(r.head.cycle, len(r.recording.rewards))
	}
	return r.head.run.Cycle()
}

// reward returns the total collected.
func (r *reader) reward() float64 {
	if r.recording != nil {
		return r.head.total
	}
	return r.head.run.Reward()
}

// belief returns what the learner remembers of an action, or zeros if it does not say.
func (r *reader) belief(cell, action int) (mean, count float64) {
	if believer, ok := r.head.run.Learner().(sim.Believer); ok {
		return believer.Belief(cell, action)
	}
	return 0, 0
}

// countChoices returns how often each action was chosen in a cell, within the window.
func (r *reader) countChoices(cell int) []float64 {
	r.lens.Counts(r.choices, &r.tail.tally, &r.head.tally, cell)
	return r.choices
}

func (r *reader) hasChosen(cell int) bool { return slices.Max(r.countChoices(cell)) > 0 }

// choice returns the measure of the actions chosen in a cell, and their means.
func (r *reader) choice(cell int) (measure, means []float64) {
	measure = r.countChoices(cell)
	r.lens.Measure(measure)
	for action := range r.means {
		r.means[action], _ = r.belief(cell, action)
	}
	return measure, r.means
}

// sample measures the present cycle, and leaves the whole measure in r.measure.
// Only the Choice lens reads cell.
func (r *reader) sample(cell int) Sample {
	s := Sample{Cycle: r.head.cycle, Reward: r.reward(), PolicyBeta: math.NaN()}
	if reporter, ok := r.head.run.Learner().(sim.BetaReporter); ok {
		s.PolicyBeta = reporter.Beta()
	}
	utility := r.lens.Outcomes.Utility
	if r.lens.Kind == lens.Choice {
		measure, means := r.choice(cell)
		copy(r.measure, measure)
		copy(s.Utility[:], means)
		utility = means
	} else {
		r.lens.Counts(r.measure, &r.tail.tally, &r.head.tally, 0)
		r.lens.Measure(r.measure)
	}
	s.setMeasure(r.measure, utility, r.lens.Outcomes.Prior)
	return s
}

// setMeasure fills in a measure and what follows from it.
func (s *Sample) setMeasure(measure, utility, prior []float64) {
	for i, p := range measure {
		s.Mean += float64(p * utility[i])
	}
	s.Info = solver.KL(measure, prior)
	copy(s.Measure[:], measure)
}
