package scene

import (
	"math"
	"strconv"

	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
)

// clock is the playhead.
type clock struct {
	cycle   int
	phase   float64 // how far the move into the cycle has gone; beyond 1, how many cycles are due
	playing bool
}

// The automatic speed, in cycles a second, is firstSpeed + acceleration × cycle.
// So the first moves can be followed, and n cycles take
// ln(1 + acceleration·n/firstSpeed)/acceleration seconds: 40 for 3,000.
const (
	firstSpeed   = 1.5
	acceleration = 0.14

	stepSpeed = 2.2 // of a single step
	blurSpeed = 12  // above which moves are too quick to animate

	// At more strides a second than this, the playhead stops only at checkpoints.
	stridesToSkip = 10
)

// Playback is where a view that plays stands.
type Playback struct {
	Cycle, Cycles int
	Playing       bool
}

// Playback returns the playhead, and whether the view has one.
func (s *Scene) Playback() (Playback, bool) {
	line, ok := s.view.(view.Timeline)
	if !ok {
		return Playback{}, false
	}
	return Playback{s.clock.cycle, line.Cycles(), s.clock.playing}, true
}

// shown returns the cycle to draw: the playhead's, or the last one computed.
func (s *Scene) shown() int {
	if line, ok := s.view.(view.Timeline); ok {
		return min(s.clock.cycle, line.Done())
	}
	return 0
}

// ended reports whether the playhead stands at the end of a run.
func (s *Scene) ended() bool {
	p, plays := s.Playback()
	return plays && p.Cycle == p.Cycles
}

// Play sets the scene going, from the start if it is at the end.
func (s *Scene) Play() {
	if p, ok := s.Playback(); ok && p.Cycles > 0 {
		if s.ended() {
			s.Seek(0)
		}
		s.clock.playing = true
	}
}

// Pause stops at the present cycle, settled.
func (s *Scene) Pause() {
	s.clock.playing = false
	s.Seek(s.clock.cycle)
}

// Seek moves the playhead, within the run.
func (s *Scene) Seek(cycle int) {
	p, _ := s.Playback()
	s.clock.cycle = min(max(cycle, 0), p.Cycles)
	s.clock.phase = 1
	s.screen.dirty = true
}

// Step pauses and moves by some cycles. One step forward shows its move.
func (s *Scene) Step(by int) {
	from := s.clock.cycle
	s.Pause()
	s.Seek(from + by)
	if s.clock.cycle == from+1 {
		s.clock.phase = 0
	}
}

// Moving reports whether the picture changes as time passes.
func (s *Scene) Moving() bool {
	return s.clock.playing && !s.work.waiting || s.clock.phase < 1
}

func (s *Scene) speed() float64 {
	if !s.clock.playing {
		return stepSpeed
	}
	if fixed, err := strconv.ParseFloat(spec.Speed.Of(s.spec), 64); err == nil {
		return fixed
	}
	return firstSpeed + acceleration*float64(s.clock.cycle)
}

// Advance lets some seconds pass.
func (s *Scene) Advance(seconds float64) {
	line, ok := s.view.(view.Timeline)
	if !ok || !s.Moving() {
		return
	}
	c := &s.clock
	c.phase += seconds * s.speed()
	s.screen.dirty = true
	s.screen.elapsed += seconds
	if c.phase <= 1 {
		return
	}
	if !c.playing || c.cycle >= line.Done() { // A step is over, or no more is computed.
		c.phase = 1
		c.playing = c.playing && c.cycle < line.Cycles()
		return
	}
	next := c.cycle + int(math.Ceil(c.phase-1))
	if stride := line.Stride(); s.speed() > float64(stridesToSkip*stride) {
		next = max(c.cycle, next-next%stride)
	}
	next = min(next, line.Done())
	c.phase -= float64(next - c.cycle)
	c.cycle = next
}

// phase returns how far the move into the shown cycle has gone.
func (s *Scene) phase() float64 {
	if s.speed() > blurSpeed || s.shown() != s.clock.cycle {
		return 1
	}
	return min(s.clock.phase, 1)
}

// paced returns where the automatic speed has got to, a fraction t of the way
// through the time that it takes to play a run.
func paced(cycles int, t float64) float64 {
	const doubling = firstSpeed / acceleration // the cycle at which the speed has doubled
	return doubling * math.Expm1(t*math.Log1p(float64(cycles)/doubling))
}
