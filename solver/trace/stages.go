package trace

import (
	"slices"
	"sort"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/run"
)

// This file cuts the work of an Average into stages, after each of which it can show more.

// stageGrowth is about how many times as far a stage reaches as the one before.
const stageGrowth = 8

// stage is some runs, in the cycles after one keyframe and up to another. It holds the indices
// of those cycles, among the keyframes and among the stops.
type stage struct {
	firstRun, endRun         int
	fromKeyframe, toKeyframe int
	fromStop, toStop         int
}

func (s stage) runs() int      { return s.endRun - s.firstRun }
func (s stage) stops() int     { return s.toStop - s.fromStop }
func (s stage) keyframes() int { return s.toKeyframe - s.fromKeyframe }

// planStages returns the stages for some agents. Built-in ones are quick enough for all their
// runs to keep ahead of a playhead. A script is not, so two runs come first, and the others follow
// whole, in batches that double until they are a sixteenth of all.
func (a *Average) planStages(agents []agent.Config) []stage {
	if !slices.ContainsFunc(agents, isScript) {
		return a.stagesOfFirst(a.runs)
	}
	const firstBatch, leastBatches = 2, 16
	stages := a.stagesOfFirst(min(a.runs, firstBatch))
	for first := firstBatch; first < a.runs; {
		end := min(first+min(first, ceilDiv(a.runs, leastBatches)), a.runs)
		stages = append(stages, stage{
			firstRun: first, endRun: end, toKeyframe: len(a.keyframes) - 1, toStop: len(a.stops) - 1,
		})
		first = end
	}
	return stages
}

func isScript(a agent.Config) bool {
	_, hasCode := a.Code()
	return hasCode
}

// stagesOfFirst returns stages that take so many runs further and further.
func (a *Average) stagesOfFirst(runs int) (stages []stage) {
	for to := len(a.keyframes) - 1; to > 0; {
		from := sort.SearchInts(a.keyframes, a.keyframes[to]/stageGrowth+1) - 1
		if a.isShort(runs, a.keyframes[to]) {
			from = 0
		}
		stages = append(stages, stage{
			endRun:       runs,
			fromKeyframe: from, fromStop: a.stopAt(a.keyframes[from]),
			toKeyframe: to, toStop: a.stopAt(a.keyframes[to]),
		})
		to = from
	}
	slices.Reverse(stages)
	return stages
}

// isShort reports whether some runs, up to a cycle, are too little work to be worth two stages.
func (a *Average) isShort(runs, cycle int) bool {
	const shortWork = 10 * run.Slice
	var cost float64 // of one run of every agent
	for agent := range a.trails {
		cost += float64(cycle) * float64(a.cycleCost(agent))
	}
	return cost*float64(runs) < shortWork || cost < float64(len(a.trails)*startCost)
}
