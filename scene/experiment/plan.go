package experiment

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/experiment"
	"github.com/infotrail/infotrail/solver/run"
)

// Plan is the experiment that a spec asks for: a study of each of its one or
// two worlds.
type Plan []Study

// Study is the runs of every agent in one pattern of cells, at each p.
type Study struct {
	Pattern spec.Pattern
	Rates   []float64 // the p of each of Config.Worlds; nil if the pattern has no p
	Config  experiment.Config
	Job     *experiment.Job // finish it with Work or Run

	names []string        // of the agents as shown, if the spec gives any
	walk  *experiment.Job // nil until AddWalk
}

// NewPlan returns the experiment of a spec of any view, with nothing yet done.
// It has the paper's 30 runs unless the spec gives a number.
func NewPlan(s spec.Spec) (Plan, error) {
	agents, err := agentsOf(s)
	if err != nil {
		return nil, err
	}
	common := experiment.Config{
		Agents: agents, Memory: spec.Memory.Of(s), Forget: spec.Forget.Of(s),
		Seed: uint64(spec.Seed.Of(s)), Runs: paperRuns, Cycles: spec.Cycles.Of(s),
	}
	if spec.Runs.Given(s) { // another view's own number of runs is not an experiment's
		common.Runs = spec.Runs.Of(s)
	}
	var names []string
	if spec.Names.In(s) {
		names = s.AgentNames(labelsOf(agents))
	}
	var plan Plan
	worlds := 0
	for _, pattern := range patternsOf(s) {
		study := Study{Pattern: pattern, Config: common, names: names}
		rates := []float64{0}
		if pattern.UsesP() {
			rates = spec.P.Of(s)
			study.Rates = rates
		}
		for _, p := range rates {
			w := s.WorldConfig(p)
			w.Cells = pattern.Cells(p)
			study.Config.Worlds = append(study.Config.Worlds, w)
		}
		if study.Job, err = experiment.New(study.Config); err != nil {
			return nil, err
		}
		plan, worlds = append(plan, study), worlds+len(rates)
	}
	if err := run.CheckSize(worlds*len(agents), common.Runs, common.Cycles); err != nil {
		return nil, fmt.Errorf("over both worlds, %w", err)
	}
	return plan, nil
}

const paperRuns = 30

// patternsOf returns one or two worlds. A preset's second goes when the first
// is given, also in the spec of another view.
func patternsOf(s spec.Spec) []spec.Pattern {
	first, second := spec.World.Of(s), spec.Versus.Of(s)
	if second == nil || spec.World.Given(s) && !spec.Versus.Given(s) {
		return []spec.Pattern{first}
	}
	return []spec.Pattern{first, second}
}

// walkName is the random walk in the agents key.
const walkName = "uniform"

func isWalk(a agent.Config) bool { return a.String() == walkName }

func labelsOf(agents []agent.Config) (labels []string) {
	for _, a := range agents {
		labels = append(labels, a.Label())
	}
	return labels
}

func agentsOf(s spec.Spec) ([]agent.Config, error) {
	agents := spec.Agents.Of(s)
	switch {
	case s.HasPlayer():
		return nil, spec.Agents.Refuse("you play by hand, so you cannot be in an experiment")
	case !spec.Baseline.Of(s) || slices.ContainsFunc(agents, isWalk):
		return agents, nil
	case len(agents) == spec.MaxAgents:
		return nil, spec.Baseline.Refuse(fmt.Sprintf("the random walk would pass the limit of %d agents; remove one", spec.MaxAgents))
	}
	walk, err := agent.Parse(walkName)
	return append(slices.Clone(agents), walk), err
}

// Progress returns the share of the work that is done.
func (p Plan) Progress() float64 {
	var done, all float64
	for _, study := range p {
		size := float64(len(study.Config.Worlds) * len(study.Config.Agents))
		done, all = done+size*study.Job.Progress(), all+size
		if study.walk != nil {
			done, all = done+study.walk.Progress(), all+1
		}
	}
	return done / all
}

// Table returns the results so far, with a row for each world, p and agent.
// Information is in nats, and runs is how many are done. The p of a world that
// has none is empty. A plan of two worlds adds a column that says which, and
// then names that the spec gives add another.
func (p Plan) Table() report.Table {
	head := []string{"agent", "p", "runs", "cycles", "reward_mean", "reward_sd", "percent_mean", "percent_sd", "info_mean", "info_sd"}
	if len(p) > 1 {
		head = append(head, "world")
	}
	if p[0].names != nil {
		head = append(head, "name")
	}
	return report.Table{Head: head, Rows: func(yield func([]any) bool) {
		for _, study := range p {
			for w := range study.Config.Worlds {
				var rate any = ""
				if study.Rates != nil {
					rate = study.Rates[w]
				}
				for a, config := range study.Config.Agents {
					r := study.Job.Result(w, a)
					row := []any{
						config.String(), rate, r.Runs, study.Config.Cycles,
						r.Reward.Mean, r.Reward.SD, r.Percent.Mean, r.Percent.SD, r.Info.Mean, r.Info.SD,
					}
					if len(p) > 1 {
						row = append(row, study.Pattern.String())
					}
					if study.names != nil {
						row = append(row, study.names[a])
					}
					if r.Runs > 0 && !yield(row) {
						return
					}
				}
			}
		}
	}}
}
