package trace

import "github.com/infotrail/infotrail/solver/run"

// viewer reads a lane at any cycle.
type viewer struct {
	reader
	state State
}

// At returns an agent's state after a cycle, which is clamped to those computed.
// The state is valid until the next At for that agent. It allocates nothing,
// and replays from where it last was or from a checkpoint, whichever is nearer.
func (t *Trace) At(agent, cycle int) *State {
	l := &t.lanes[agent]
	return t.read(l, &l.viewer, t.clamp(cycle))
}

// Toward returns the cycle itself if At can bring every agent there within part
// of a frame, and otherwise the last cycle before it to which it can. Showing
// that one and asking again gets there in a few frames.
func (t *Trace) Toward(cycle int) int {
	const slices = 6 // of work, in that part of a frame
	l := &t.lanes[0]
	cycle = t.clamp(cycle)
	from := t.nearest(l, &l.viewer, cycle).head.cycle
	return min(cycle, from+ceilDiv(slices*run.Slice, t.cost))
}

// Glance is At for a cycle that need not be exact: if it is slow to reach, an
// earlier one stands in. It leaves At's place and state alone.
func (t *Trace) Glance(agent, cycle int) *State {
	l := &t.lanes[agent]
	cycle = t.clamp(cycle)
	checkpoint := cycle - cycle%t.stride
	if cycle < t.done && (cycle-checkpoint)*t.cost > run.Slice {
		cycle = checkpoint
	}
	return t.read(l, &l.glancer, cycle)
}

func (t *Trace) clamp(cycle int) int { return min(max(cycle, 0), t.done) }

// nearest returns the place from which a viewer gets to a cycle soonest.
func (t *Trace) nearest(l *lane, v *viewer, cycle int) *place {
	nearest := l.checkpoints[cycle/t.stride]
	if cycle == t.done {
		nearest = &l.worker.place
	}
	if v.head.cycle > cycle || v.head.cycle < nearest.head.cycle {
		return nearest
	}
	return &v.place
}

// read brings a viewer to a cycle, and returns its state.
func (t *Trace) read(l *lane, v *viewer, cycle int) *State {
	if v.state.reader != nil && v.state.Cycle == cycle {
		return &v.state
	}
	if from := t.nearest(l, v, cycle); from != &v.place {
		v.set(from, t.windowed())
	}
	v.advance(cycle)
	v.state.read(&v.reader)
	return &v.state
}
