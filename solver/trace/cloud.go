package trace

import (
	"fmt"

	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/parallel"
	"github.com/infotrail/infotrail/solver/run"
)

// MaxCloud is the most runs an agent that a cloud holds.
const MaxCloud = 1000

// Cloud is many runs of each of some agents, measured at a few cycles.
type Cloud struct {
	*parallel.Job
	*source
	runs      int
	keyframes []int
	dots      dotTable
	ready     int
	errs      []error // by agent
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
	cloud := newCloud(s, runs)
	cloud.IsRemote = c.isRemote()
	return cloud, nil
}

// Cloud returns the cloud of the first MaxCloud recorded runs.
func (d *Data) Cloud() *Cloud { return newCloud(&d.source, min(d.runs, MaxCloud)) }

func newCloud(s *source, runs int) *Cloud {
	c := &Cloud{source: s, runs: runs, errs: make([]error, s.agents)}
	c.keyframes = keyframesFor(s.cycles, s.agents*runs)
	c.dots = newDotTable(s.agents, len(c.keyframes), runs)
	trials := cloudTrials{c}
	c.Job = parallel.New(trials, parallel.Group{Trials: runs * s.agents, Cost: trials.meanCost()})
	return c
}

// Runs returns the number of runs an agent that the finished cloud has.
func (c *Cloud) Runs() int { return c.runs }

// Ready returns the number of runs that are finished for all agents.
func (c *Cloud) Ready() int { return c.ready }

// Err returns the error of an agent's first run that ended early, or nil.
func (c *Cloud) Err(agent int) error { return c.errs[agent] }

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
	return c.dots.measured(agent, keyframe, ready, c.measure)
}

// Blank reports whether a dot has no measure: the lens is Choice, and its run
// has made no choice in the cell that the lens follows.
func (c *Cloud) Blank(d *Dot) bool {
	return c.lens.Kind == lens.Choice && d.Info == 0 && d.Measure == [sampleOutcomes]float32{}
}

// keepsCounts reports whether a dot holds its counts until it is asked for. They must
// fit in Dot.Measure.
func (c *Cloud) keepsCounts() bool {
	return c.lens.Kind != lens.Choice && c.outcomes() <= sampleOutcomes
}

// measure completes a dot, if it holds counts.
func (c *Cloud) measure(d *Dot) {
	if !c.keepsCounts() {
		return
	}
	var storage [sampleOutcomes]float64
	measure := storage[:c.outcomes()]
	d.copyCounts(measure)
	c.lens.Measure(measure)
	s := Sample{Reward: float64(d.Reward)}
	s.setMeasure(measure, c.lens.Outcomes.Utility, c.lens.Outcomes.Prior)
	d.set(s)
}
