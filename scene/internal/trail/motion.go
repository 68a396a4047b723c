package trail

import "github.com/infotrail/infotrail/scene/internal/panel"

// Motion is a part of one cycle's animation, from one fraction of the cycle to another.
type Motion struct{ From, To float64 }

// In each cycle prizes arrive and the agent hops. Then its prize pops, as its
// measure steps towards that prize's corner.
var (
	Arrive = Motion{0, 0.2}
	Hop    = Motion{0.12, 0.52}
	Step   = Motion{Hop.To, 0.85}
	Pop    = Motion{Hop.To, 1}
)

// At returns how far, from 0 to 1, the motion has gone at a phase of the cycle.
// It starts and stops gently.
func (m Motion) At(phase float64) float64 {
	t := min(max((phase-m.From)/(m.To-m.From), 0), 1)
	return t * t * (3 - 2*t)
}

// resting says how much of the trails is in the part of the picture that stands
// still. While a run plays on screen they move there piece by piece, so that a
// frame draws only their ends.
type resting struct {
	from, to int     // the cycles that come to rest in this frame; earlier ones already have
	seconds  float64 // since the last piece came to rest

	started  bool
	stillOps int // how many operations stood still before any trail did
}

func (r *resting) startFrame(f *panel.Frame) {
	const interval = 0.5 // seconds
	if !r.started {
		*r = resting{started: true, stillOps: len(f.Back.Ops), seconds: interval}
	}
	reached := max(f.Cycle-1, 0)
	if f.Elapsed == 0 || !f.Live || reached < r.to {
		f.Back.Truncate(r.stillOps)
		r.from, r.to, r.seconds = 0, 0, interval
		return
	}
	r.from = r.to
	r.seconds += f.Elapsed
	if r.seconds > interval {
		r.to, r.seconds = reached, 0
	}
}
