package trace

import "unsafe"

const (
	cloudBytes    = 40 << 20
	mostKeyframes = 400
	// Keyframes are each a share 1/keyframeDensity later than the one before, if
	// there is room for so many.
	keyframeDensity = 48
)

// Dot is one run at one keyframe. Its fields are those of Sample.
type Dot struct {
	Mean, Info, Reward float32
	Measure            [sampleOutcomes]float32
}

func (d *Dot) set(s Sample) {
	d.Mean, d.Info, d.Reward = float32(s.Mean), float32(s.Info), float32(s.Reward)
	for i, p := range s.Measure {
		d.Measure[i] = float32(p)
	}
}

// setCounts makes d a dot that is still to be measured. The numbers are its reward, and
// then a count for each outcome.
func (d *Dot) setCounts(numbers []float64) {
	d.Reward = float32(numbers[0])
	for i, count := range numbers[1:] {
		d.Measure[i] = float32(count)
	}
}

// copyCounts copies the counts of a dot that is still to be measured.
func (d *Dot) copyCounts(dst []float64) {
	for i := range dst {
		dst[i] = float64(d.Measure[i])
	}
}

// keyframesFor returns as dense a list of keyframes as there is room for, with so many
// dots at each.
func keyframesFor(cycles, dots int) (keyframes []int) {
	room := min(mostKeyframes, cloudBytes/(max(dots, 1)*int(unsafe.Sizeof(Dot{}))))
	for density := keyframeDensity; keyframes == nil || len(keyframes) > room; density-- {
		keyframes = schedule(cycles, density, max(ceilDiv(cycles, 2*density), 1))
	}
	return keyframes
}

// dotTable has a dot for each agent, keyframe and run.
//
// Measuring at every keyframe would take as long as a short run, and few are looked at.
// So a dot may hold its counts, and be measured when it is first asked for.
type dotTable struct {
	keyframes, runs int
	frames          []dotFrame // by agent and keyframe
}

// dotFrame is the dots of one agent at one keyframe.
type dotFrame struct {
	dots     []Dot // by run, as far as they are in
	measured int   // how many of those are measured
}

func newDotTable(agents, keyframes, runs int) dotTable {
	return dotTable{keyframes: keyframes, runs: runs, frames: make([]dotFrame, agents*keyframes)}
}

// add returns the empty dot of an agent's next run at a keyframe.
func (t *dotTable) add(agent, keyframe int) *Dot {
	f := &t.frames[agent*t.keyframes+keyframe]
	if f.dots == nil {
		f.dots = make([]Dot, 0, t.runs)
	}
	f.dots = f.dots[:len(f.dots)+1]
	return &f.dots[len(f.dots)-1]
}

// measured returns the dots of an agent's first runs at a keyframe. It calls measure on
// those that it has not returned before.
func (t *dotTable) measured(agent, keyframe, runs int, measure func(*Dot)) []Dot {
	f := &t.frames[agent*t.keyframes+keyframe]
	for ; f.measured < runs; f.measured++ {
		measure(&f.dots[f.measured])
	}
	return f.dots[:runs]
}
