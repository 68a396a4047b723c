package trace

import (
	"fmt"
	"unsafe"

	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/run"
)

// MaxCloud is the most runs an agent that a cloud holds.
const MaxCloud = 1000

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

// Cloud is many runs of each of some agents, measured at a few cycles.
type Cloud struct {
	*source
	runs      int
	keyframes []int
	dots      []Dot // by agent, keyframe and run
	// Measuring at every keyframe would take as long as a short run, and few are
	// looked at. So where the counts fit in Dot.Measure, a dot holds its counts
	// until Points measures it. measured has, by agent and keyframe, the number of
	// dots that it has measured. It is nil if dots are measured at once.
	measured []int
	errs     []error // by agent

	// The work goes run by run, and within a run agent by agent.
	ready, agent, keyframe int
	reader                 reader
}

// NewCloud returns the cloud of runs 0 to runs−1, with none computed. Run k is
// the one that New gives for Config.Run = k.
func NewCloud(c Config, runs int) (*Cloud, error) {
	if runs < 1 || runs > MaxCloud {
		return nil, fmt.Errorf("runs is %d; a cloud holds from 1 to %d", runs, MaxCloud)
	}
	if err := run.CheckSize(len(c.Agents), runs, c.length()); err != nil {
		return nil, err
	}
	s, err := simulate(c)
	if err != nil {
		return nil, err
	}
	return newCloud(s, runs), nil
}

// Cloud returns the cloud of the first MaxCloud recorded runs.
func (d *Data) Cloud() *Cloud { return newCloud(&d.source, min(d.runs, MaxCloud)) }

func newCloud(s *source, runs int) *Cloud {
	c := &Cloud{source: s, runs: runs, errs: make([]error, s.agents)}
	c.keyframes = keyframesFor(s.cycles, s.agents*runs)
	c.dots = make([]Dot, s.agents*len(c.keyframes)*runs)
	if s.lens.Kind != lens.Choice && s.outcomes() <= sampleOutcomes {
		c.measured = make([]int, s.agents*len(c.keyframes))
	}
	c.reader.start(s, 0, 0)
	return c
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

// Runs returns the number of runs an agent that the finished cloud has.
func (c *Cloud) Runs() int { return c.runs }

// Ready returns the number of runs that are finished for all agents.
func (c *Cloud) Ready() int { return c.ready }

// Err returns the error of an agent's first run that ended early, or nil.
func (c *Cloud) Err(agent int) error { return c.errs[agent] }

// Progress returns the share of the work that is done.
func (c *Cloud) Progress() float64 {
	if c.ready == c.runs {
		return 1
	}
	within := float64(c.reader.head.cycle) / float64(max(c.cycles, 1))
	return (float64(c.ready*c.agents+c.agent) + within) / float64(c.runs*c.agents)
}

// Keyframes returns the cycles at which the runs are measured: dense early and
// sparser later, with 0 and the last. The caller must not change them.
func (c *Cloud) Keyframes() []int { return c.keyframes }

// Points returns a dot for each ready run of an agent, in order of run, at the
// keyframe with the given index. A recorded agent may have fewer runs.
func (c *Cloud) Points(agent, keyframe int) []Dot {
	ready := c.ready
	if c.recordings != nil {
		ready = min(ready, len(c.recordings[agent]))
	}
	dots := c.frame(agent, keyframe)[:ready]
	if c.measured != nil {
		frame := agent*len(c.keyframes) + keyframe
		for run := c.measured[frame]; run < ready; run++ {
			c.measure(&dots[run])
		}
		c.measured[frame] = ready
	}
	return dots
}

// Blank reports whether a dot has no measure: the lens is Choice, and its run
// has made no choice in the cell that the lens follows.
func (c *Cloud) Blank(d *Dot) bool {
	return c.lens.Kind == lens.Choice && d.Info == 0 && d.Measure == [sampleOutcomes]float32{}
}

// measure completes a dot that holds counts.
func (c *Cloud) measure(d *Dot) {
	s := Sample{Reward: float64(d.Reward)}
	measure := c.reader.measure
	for i := range measure {
		measure[i] = float64(d.Measure[i])
	}
	c.lens.Measure(measure)
	s.setMeasure(measure, c.lens.Outcomes.Utility, c.lens.Outcomes.Prior)
	d.set(s)
}

// frame returns the dots of all runs of an agent at a keyframe.
func (c *Cloud) frame(agent, keyframe int) []Dot {
	return c.dots[(agent*len(c.keyframes)+keyframe)*c.runs:][:c.runs]
}

// Work computes about a millisecond's worth more, and reports whether all runs
// are ready.
func (c *Cloud) Work() (done bool) {
	for budget := run.Slice; budget > 0 && c.ready < c.runs; {
		budget = c.play(budget)
		if c.keyframe == len(c.keyframes) {
			c.nextRun()
		}
	}
	return c.ready == c.runs
}

// play goes on with one agent's run, and returns what is left of the budget.
func (c *Cloud) play(budget int) int {
	r := &c.reader
	cost := c.cycleCost(c.agent)
	for ; budget > 0 && c.keyframe < len(c.keyframes); c.keyframe++ {
		due := c.keyframes[c.keyframe]
		work := int64(due-r.head.cycle) * int64(cost)
		if work > int64(budget) {
			r.advance(r.head.cycle + ceilDiv(budget, cost))
			return 0
		}
		r.advance(due)
		budget -= int(work) + c.sampleCost()
		c.record(&c.frame(c.agent, c.keyframe)[c.ready])
	}
	return budget
}

// record fills in a dot from the reader's present cycle.
func (c *Cloud) record(dot *Dot) {
	r := &c.reader
	if c.measured != nil {
		c.lens.Counts(r.measure, &r.tail.tally, &r.head.tally, 0)
		dot.Reward = float32(r.reward())
		for i, count := range r.measure {
			dot.Measure[i] = float32(count)
		}
		return
	}
	dot.set(r.sample(c.lens.Cell))
	if c.lens.Kind == lens.Choice && !r.hasChosen(c.lens.Cell) {
		*dot = Dot{Mean: dot.Mean, Reward: dot.Reward} // see Blank
	}
}

// nextRun starts the next agent, or the first in the next run.
func (c *Cloud) nextRun() {
	if err := c.reader.head.run.Err(); err != nil && c.errs[c.agent] == nil {
		c.errs[c.agent] = fmt.Errorf("in run %d, %w", c.ready+1, err)
	}
	c.keyframe = 0
	c.agent++
	if c.agent == c.agents {
		c.agent = 0
		c.ready++
	}
	if c.ready < c.runs {
		c.reader.start(c.source, c.agent, c.ready)
	}
}
