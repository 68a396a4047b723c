package bandit

import (
	"slices"
	"strconv"
	"unsafe"

	"github.com/infotrail/infotrail/solver/internal/quick"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// laws is what all the runs of a bandit share.
type laws struct {
	shape sim.Shape
	means []float64 // by arm
	best  float64   // the greatest of them
	// ceilings has, by arm and level, the chance of that level or a lower one. It
	// leaves out the arm's highest level, which takes whatever rounding leaves over.
	ceilings [][]float64
}

func newLaws(c Config) *laws {
	l := &laws{shape: c.shape(), means: c.Means()}
	l.shape.Levels = slices.Clone(c.Levels)
	l.best = slices.Max(l.means)
	for arm := range c.Arms {
		law := c.Law(arm)
		for law[len(law)-1] == 0 {
			law = law[:len(law)-1]
		}
		for level := 1; level < len(law); level++ {
			law[level] += law[level-1]
		}
		l.ceilings = append(l.ceilings, law[:len(law)-1])
	}
	return l
}

// Machines is one agent's own copy of a bandit in one run. An action is a place.
type Machines struct {
	*laws
	places []Place
}

// Place is one machine, and what has come of it so far.
type Place struct {
	Arm    int     // which of Config.Arms is hidden here
	Pulls  int     // how often it has been pulled
	Reward float64 // what those pulls brought

	// The arm's own stream gives every agent the same reward at its nth pull.
	stream random.Stream
	coming int // the level that its next pull will pay
}

func newMachines(shared *laws, luck random.Stream, run int) *Machines {
	m := &Machines{laws: shared, places: make([]Place, len(shared.means))}
	rewards := luck.Child(uint64(run))
	for place, arm := range hiddenOrder(luck, run, len(m.places)) {
		m.places[place] = Place{Arm: arm, stream: rewards.Child(uint64(arm))}
		m.drawAhead(&m.places[place])
	}
	return m
}

// hiddenOrder returns the arm at each place. One order is drawn for each block of as
// many runs as there are arms, and is rotated through the block. So in a whole block
// every arm is at every place once, and a favourite place earns nothing.
func hiddenOrder(luck random.Stream, run, arms int) []int {
	stream := luck.Named("order").Child(uint64(run / arms))
	order := make([]int, arms)
	for arm := range order { // Fisher and Yates's shuffle, built up from the front
		place := stream.IntN(arm + 1)
		order[arm] = order[place]
		order[place] = arm
	}
	turn := run % arms
	return slices.Concat(order[turn:], order[:turn])
}

// Shape returns one state, an action for each machine, and the levels.
func (m *Machines) Shape() sim.Shape { return m.shape }

// State returns 0, the only state.
func (m *Machines) State() int { return 0 }

// Step pulls the machine at a place.
func (m *Machines) Step(place int) (reward float64, next int) {
	return m.shape.Levels[m.pull(&m.places[place])], 0
}

// pull returns the level that a machine pays.
func (m *Machines) pull(p *Place) (level int) {
	level = p.coming
	p.Pulls++
	p.Reward += m.shape.Levels[level]
	m.drawAhead(p)
	return level
}

// drawAhead draws the level of a machine's next pull. The processor can then work on the
// draw beside the learner's choice, and the learner does not wait for its reward.
func (l *laws) drawAhead(p *Place) {
	drawn := p.stream.Float64()
	level := 0
	for _, ceiling := range l.ceilings[p.Arm] {
		level += quick.Bit(drawn >= ceiling)
	}
	p.coming = level
}

// PlayBatch plays a cycle for each of steps. It is quicker than Step, as it knows the levels.
func (m *Machines) PlayBatch(learner sim.Learner, steps []sim.Step) ([]sim.Step, error) {
	for i := range steps {
		place := learner.Act(0)
		if place < 0 || place >= len(m.places) {
			return steps[:i], sim.BadAction(place, len(m.places))
		}
		level := m.pull(&m.places[place])
		step := &steps[i]
		step.State, step.Action, step.Next = 0, place, 0
		step.Reward, step.Level = m.shape.Levels[level], level
		learner.Learn(step)
	}
	return steps, nil
}

// Places returns the machines, from left to right. The caller must not change them.
func (m *Machines) Places() []Place { return m.places }

// Regret returns how much less the pulls so far are worth, on average, than as many
// pulls of the best arm.
func (m *Machines) Regret() (regret float64) {
	for _, p := range m.places {
		regret += float64(float64(p.Pulls) * (m.best - m.means[p.Arm]))
	}
	return regret
}

// Offer returns the mean reward of the best arm, if that is positive.
func (m *Machines) Offer() float64 { return max(m.best, 0) }

// StateName names the only state.
func (m *Machines) StateName(int) string { return "the machines" }

// ActionName names a place.
func (m *Machines) ActionName(place int) string { return "machine " + strconv.Itoa(place+1) }

// Copy returns an independent copy, in the storage of old if there is one.
func (m *Machines) Copy(old sim.Environment) sim.Environment {
	to, ok := old.(*Machines)
	if !ok {
		to = new(Machines)
	}
	to.laws = m.laws
	to.places = append(to.places[:0], m.places...)
	return to
}

// Bytes returns roughly how much memory a copy takes.
func (m *Machines) Bytes() int {
	return int(unsafe.Sizeof(*m)) + len(m.places)*int(unsafe.Sizeof(Place{}))
}
