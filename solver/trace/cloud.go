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
)

// Dot is one run at one keyframe. Its fields are those of Sample.
type Dot struct {
	Mean, Info, Reward float32
	Measure            [4]float32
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
	// looked at. So where the counts fit in Dot.Measure, which holds them exactly,
	// they wait there. measured then says how many dots of each frame are past that.
	measured []int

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
	c := &Cloud{source: s, runs: runs}
	room := min(mostKeyframes, cloudBytes/(s.agents*runs*int(unsafe.Sizeof(Dot{}))))
	for density := 48; c.keyframes == nil || len(c.keyframes) > room; density-- {
		c.keyframes = schedule(s.cycles, density, max(ceilDiv(s.cycles, 2*density), 1))
	}
	c.dots = make([]Dot, s.agents*len(c.keyframes)*runs)
	if s.lens.Kind != lens.Choice && len(s.lens.Outcomes.Prior) <= len(Dot{}.Measure) {
		c.measured = make([]int, s.agents*len(c.keyframes))
	}
	c.reader.start(s, 0, 0)
	return c
}

// Runs returns the number of runs an agent that the finished cloud has.
func (c *Cloud) Runs() int { return c.runs }

// Ready returns the number of runs that are finished for all agents.
func (c *Cloud) Ready() int { return c.ready }

// Progress returns the share of the work that is done.
func (c *Cloud) Progress() float64 {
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
		for next := &c.measured[agent*len(c.keyframes)+keyframe]; *next < ready; *next++ {
			c.measure(&dots[*next])
		}
	}
	return dots
}

// Blank reports whether a dot has no measure: the lens is Choice, and its run
// has made no choice in the cell that the lens follows.
func (c *Cloud) Blank(d *Dot) bool {
	return c.lens.Kind == lens.Choice && d.Measure == [4]float32{}
}

// measure completes a dot that holds counts.
func (c *Cloud) measure(d *Dot) {
	s, measure := Sample{Reward: float64(d.Reward)}, c.reader.measure
	for i := range measure {
		measure[i] = float64(d.Measure[i])
	}
	c.lens.Measure(measure)
	s.place(measure, c.lens.Outcomes.Utility, c.lens.Outcomes.Prior)
	d.set(s)
}

func (c *Cloud) frame(agent, keyframe int) []Dot {
	return c.dots[(agent*len(c.keyframes)+keyframe)*c.runs:][:c.runs]
}

// Work computes about a millisecond's worth more, and reports whether all runs
// are ready.
func (c *Cloud) Work() (done bool) {
	for budget := run.Slice; budget > 0 && c.ready < c.runs; {
		if budget = c.play(budget); c.keyframe == len(c.keyframes) {
			c.nextRun()
		}
	}
	return c.ready == c.runs
}

// play goes on with one agent's run, and returns what is left of the budget.
func (c *Cloud) play(budget int) int {
	r, cost, sampleCost := &c.reader, c.cycleCost(c.agent), c.sampleCost()
	for ; budget > 0 && c.keyframe < len(c.keyframes); c.keyframe++ {
		due := c.keyframes[c.keyframe]
		work := int64(due-r.head.cycle) * int64(cost)
		if work > int64(budget) {
			r.advance(r.head.cycle + ceilDiv(budget, cost))
			return 0
		}
		r.advance(due)
		budget -= int(work) + sampleCost
		dot := &c.frame(c.agent, c.keyframe)[c.ready]
		if c.measured == nil {
			dot.set(r.sample(c.lens.Cell))
			if c.lens.Kind == lens.Choice && r.choices(c.lens.Cell) == [3]float64{} {
				dot.Measure = [4]float32{}
			}
			continue
		}
		var counts [4]float64
		c.lens.Counts(counts[:len(r.measure)], &r.tail.tally, &r.head.tally, 0)
		dot.Reward = float32(r.reward())
		dot.Measure = [4]float32{float32(counts[0]), float32(counts[1]), float32(counts[2]), float32(counts[3])}
	}
	return budget
}

// nextRun starts the next agent, or the first in the next run.
func (c *Cloud) nextRun() {
	c.keyframe = 0
	if c.agent++; c.agent == c.agents {
		c.agent = 0
		c.ready++
	}
	c.reader.start(c.source, c.agent, c.ready)
}
