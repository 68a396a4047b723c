// Package trace turns runs into what a view draws: trails of measures, the whole
// state at any cycle, and clouds of many runs. A trace reads the same whether a
// simulation, a person or a file made it.
//
// Traces and clouds are computed in slices by Work, take bounded memory, and
// are not safe for concurrent use.
package trace

import (
	"errors"
	"unsafe"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/run"
	"github.com/infotrail/infotrail/solver/sim"
)

// Sample is one point of a trail.
type Sample struct {
	Cycle      int
	Reward     float64 // total collected
	Mean, Info float64 // U and I of the measure
	PolicyBeta float64 // as in State
	// Measure has the first four outcomes, which are all that a simplex can show.
	Measure [sampleOutcomes]float64
	// Utility has, under the Choice lens, the agent's means for those actions.
	Utility [sampleOutcomes]float64
}

const sampleOutcomes = 4

// A trail's samples are each a share 1/trailDensity later than the one before,
// but there are at least leastSamples, evenly spread.
const (
	trailDensity = 128
	leastSamples = 1024
)

const (
	checkpointBytes  = 64 << 20 // for all agents together
	cellTrailBytes   = 8 << 20  // likewise
	leastCheckpoints = 128      // for each agent, unless the run is short
	leastStride      = 4 * sim.BatchSize
)

// Trace is one run of each of some agents.
type Trace struct {
	*source
	lanes     []lane
	awaited   []agent.Moves // that its scripts replay
	done      int           // cycles computed
	stride    int           // cycles between checkpoints
	cost      int           // of a cycle of all agents
	schedule  []int         // the cycles of a trail's samples
	sampled   int           // how many of them are taken
	cellEvery int           // cell trails take one sample in so many
}

// lane is one agent's part of a trace.
type lane struct {
	worker      reader   // at Trace.done
	viewer      viewer   // where At last was
	glancer     viewer   // and Glance
	checkpoints []*place // at multiples of the stride
	trail       []Sample
	cellTrails  [][]Sample // by cell, under the Choice lens
}

// New returns the trace of a simulation, with only cycle 0 computed. A script that replays
// its [Moves] holds the trace back until those have come.
func New(c Config) (*Trace, error) {
	if c.isRemote() {
		return nil, errors.New("a script in a trace needs an interpreter, or moves to replay")
	}
	s, err := simulate(c)
	if err != nil {
		return nil, err
	}
	t := newTrace(s, c.Run)
	for _, a := range c.Agents {
		if moves := a.Replayed(); moves != nil {
			t.awaited = append(t.awaited, moves)
		}
	}
	return t, nil
}

func newTrace(s *source, run int) *Trace {
	t := &Trace{source: s, lanes: make([]lane, s.agents), cellEvery: 1}
	t.schedule = schedule(s.cycles, trailDensity, max(ceilDiv(s.cycles, leastSamples), 1))
	for i := range t.lanes {
		l := &t.lanes[i]
		l.worker.start(s, i, run)
		l.viewer.startAs(&l.worker)
		l.glancer.startAs(&l.worker)
		l.trail = make([]Sample, 0, len(t.schedule))
		t.cost += s.cycleCost(i)
	}
	if s.lens.Kind == lens.Choice {
		t.makeCellTrails()
	}
	t.stride = t.chooseStride()
	t.record()
	return t
}

// makeCellTrails makes room for a trail in each cell, thinned to fit in memory.
func (t *Trace) makeCellTrails() {
	cells := t.setup.Environment.Shape().States
	samples := t.agents * cells * len(t.schedule)
	t.cellEvery = ceilDiv(samples*int(unsafe.Sizeof(Sample{})), cellTrailBytes)
	room := len(t.schedule)/t.cellEvery + 2 // with the first and the last
	for i := range t.lanes {
		for range cells {
			t.lanes[i].cellTrails = append(t.lanes[i].cellTrails, make([]Sample, 0, room))
		}
	}
}

// chooseStride spaces checkpoints so that replaying all agents from one takes
// about a slice of work, as far as memory allows.
func (t *Trace) chooseStride() int {
	var bytes int // of a checkpoint of each agent
	for i := range t.lanes {
		bytes += t.lanes[i].worker.head.bytes()
	}
	if t.windowed() {
		bytes *= 2
	}
	mostCheckpoints := max(checkpointBytes/bytes, 1)
	wanted := min(run.Slice/t.cost, t.cycles/leastCheckpoints)
	stride := max(wanted, leastStride, ceilDiv(t.cycles, mostCheckpoints))
	return sim.BatchSize * ceilDiv(stride, sim.BatchSize)
}

// schedule lists cycles from 0 to last, each after the one before by that one's
// share 1/density, but by at least 1 and at most widest.
func schedule(last, density, widest int) []int {
	var cycles []int
	for c := 0; c < last; c += min(max(c/density, 1), widest) {
		cycles = append(cycles, c)
	}
	return append(cycles, last)
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// Outcomes returns what the lens tells apart. The caller must not change it.
func (t *Trace) Outcomes() lens.Outcomes { return t.lens.Outcomes }

// Err returns the error that has ended an agent's run early, or nil. The agent
// then stays as it was. Only a learner or a world of your own can fail.
func (t *Trace) Err(agent int) error { return t.lanes[agent].worker.head.run.Err() }

// Cycles returns the length of the run.
func (t *Trace) Cycles() int { return t.cycles }

// Agents returns the number of agents.
func (t *Trace) Agents() int { return t.agents }

// Done returns the number of cycles computed so far.
func (t *Trace) Done() int { return t.done }

// Progress returns the share of the run that is computed.
func (t *Trace) Progress() float64 {
	done := float64(t.done+1) / float64(t.cycles+1)
	if t.awaited == nil || done == 1 {
		return done
	}
	const findingShare = 0.99 // of the work: a script is far slower than its replay
	var found float64
	for _, moves := range t.awaited {
		found += moves.Progress() / float64(len(t.awaited))
	}
	return findingShare*found + (1-findingShare)*done
}

// reach returns the last cycle that can be computed with the moves that have come.
func (t *Trace) reach() int {
	reach := t.cycles
	for _, moves := range t.awaited {
		reach = min(reach, moves.Len())
	}
	return reach
}

// IsWaiting reports whether the trace can go no further until more of a script's moves have come.
func (t *Trace) IsWaiting() bool { return t.done < t.cycles && t.done == t.reach() }

// Stride returns the cycles between checkpoints. At a multiple of it, At replays
// nothing.
func (t *Trace) Stride() int { return t.stride }

// Work computes about a millisecond's worth more, and reports whether the whole
// run is computed.
func (t *Trace) Work() (done bool) {
	reach := t.reach()
	for budget := run.Slice; budget > 0 && t.done < reach; {
		affordable := t.done + ceilDiv(budget, t.cost)
		checkpoint := (t.done/t.stride + 1) * t.stride
		next := min(affordable, checkpoint, t.schedule[t.sampled], reach)
		for i := range t.lanes {
			t.lanes[i].worker.advance(next)
		}
		budget -= (next - t.done) * t.cost
		t.done = next
		budget -= t.record() * t.sampleCost()
	}
	return t.done == t.cycles
}

// record takes the checkpoints and samples that are due, and returns the number
// of samples.
func (t *Trace) record() (samples int) {
	due := t.done == t.schedule[t.sampled]
	for i := range t.lanes {
		l := &t.lanes[i]
		if t.done%t.stride == 0 {
			checkpoint := new(place)
			checkpoint.set(&l.worker.place, t.windowed())
			l.checkpoints = append(l.checkpoints, checkpoint)
		}
		if !due {
			continue
		}
		l.trail = append(l.trail, l.worker.sample(t.lens.Cell))
		samples++
		if t.sampled%t.cellEvery == 0 || t.done == t.cycles {
			for cell := range l.cellTrails {
				l.cellTrails[cell] = append(l.cellTrails[cell], l.worker.sample(cell))
			}
			samples += len(l.cellTrails)
		}
	}
	if due {
		t.sampled++
	}
	return samples
}

// Trail returns an agent's samples so far, from cycle 0 and, in the end, to the
// last. They are every cycle up to 256, then 128 to 180 an octave, and never
// further apart than Cycles/1024 rounded up. The caller must not change them.
func (t *Trace) Trail(agent int) []Sample { return t.lanes[agent].trail }

// CellTrail is Trail for the choices in one cell, thinned if there are many
// cells. It is nil unless the lens is Choice.
func (t *Trace) CellTrail(agent, cell int) []Sample {
	if t.lens.Kind != lens.Choice {
		return nil
	}
	return t.lanes[agent].cellTrails[cell]
}
