package trace

import (
	"errors"
	"fmt"

	"github.com/infotrail/infotrail/solver/lens"
	"github.com/infotrail/infotrail/solver/run"
)

// Series is one recorded run: the reward in each cycle.
type Series = []float64

// recording is a series with the outcome that each cycle counts.
type recording struct {
	rewards  []float64
	outcomes []int8
}

// Data is recorded rewards seen through a lens. Its traces and its cloud share
// one set of outcomes. A series shorter than the longest stays at its end.
type Data struct {
	source source
	runs   int
}

// NewData takes each agent's runs, and keeps their rewards without copying. The
// prior has a weight for each outcome, or is nil for flat; lens.FromRewards
// says how continuous rewards become outcomes.
func NewData(agents [][]Series, prior []float64, l lens.Config) (*Data, error) {
	if len(agents) == 0 || len(agents) > run.MaxAgents {
		return nil, fmt.Errorf("the data has %d agents; it must have from 1 to %d",
			len(agents), run.MaxAgents)
	}
	d := &Data{source: source{agents: len(agents)}}
	var all [][]float64
	for _, runs := range agents {
		if len(runs) == 0 {
			return nil, errors.New("an agent in the data has no runs")
		}
		d.runs = max(d.runs, len(runs))
		for _, s := range runs {
			all = append(all, s)
			d.source.cycles = max(d.source.cycles, len(s))
		}
	}
	if err := run.CheckSize(len(agents), d.runs, d.source.cycles); err != nil {
		return nil, err
	}
	prepared, outcomes, err := lens.FromRewards(l, all, prior)
	if err != nil {
		return nil, err
	}
	d.source.lens = prepared
	recordings := make([]recording, len(all))
	for i := range all {
		recordings[i] = recording{all[i], outcomes[i]}
	}
	for _, runs := range agents {
		d.source.recordings = append(d.source.recordings, recordings[:len(runs)])
		recordings = recordings[len(runs):]
	}
	return d, nil
}

// Runs returns the most runs that any agent has.
func (d *Data) Runs() int { return d.runs }

// Trace returns the trace of one run, counted from 0. For an agent with too few
// runs it has no cycles.
func (d *Data) Trace(run int) *Trace { return newTrace(&d.source, max(run, 0)) }
