package study

import (
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver/experiment"
)

// Margin is by how much one result is better than another, run by run.
type Margin struct {
	Of, Over Result
	experiment.Comparison
}

func marginOf(r, other Result) Margin { return Margin{r, other, r.Against(other.Result)} }

// IsJudged reports whether enough runs are in for a verdict.
func IsJudged(c experiment.Comparison) bool { return c.Runs >= LeastRuns }

// Margins holds each agent in a world against the reference, with tuned agents at their
// best. If [Plan.JudgesTuning], it holds each untuned agent against each tuned one instead.
func (p *Plan) Margins(s Study, world int) (margins []Margin) {
	best := s.Best(world)
	others := best[p.Against : p.Against+1]
	if p.JudgesTuning() {
		others = xslices.Filter(best, Result.IsTuned)
		best = xslices.Filter(best, func(r Result) bool { return !r.IsTuned() })
	}
	for _, r := range best {
		for _, other := range others {
			if r.Agent != other.Agent {
				margins = append(margins, marginOf(r, other))
			}
		}
	}
	return margins
}

// JudgesTuning reports whether there are both tuned and untuned agents, and none was
// chosen to hold the others against.
func (p *Plan) JudgesTuning() bool {
	tuned := xslices.Filter(p.Studies[0].Best(0), Result.IsTuned)
	return !p.ChoseAgainst && len(tuned) > 0 && len(tuned) < len(p.Common.Agents)
}

// Row is a result as a table has it.
type Row struct {
	Result
	IsBest bool   // among the values of its agent
	Margin Margin // over the reference of its world
}

// IsReference reports whether the row is the one that the others are held against.
func (r Row) IsReference() bool { return r.Entrant == r.Margin.Over.Entrant }

// Rows returns the results that have a run, by study, then world, agent and value.
func (p *Plan) Rows() (rows []Row) {
	for _, s := range p.Studies {
		for world, curves := range s.curves {
			best := s.Best(world)
			for agent, curve := range curves {
				for _, r := range curve {
					if r.Runs > 0 {
						rows = append(rows, Row{r, r.Entrant == best[agent].Entrant, marginOf(r, best[p.Against])})
					}
				}
			}
		}
	}
	return rows
}
