package view

import (
	"math"
	"sort"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/trace"
)

// Game is a view in which the user can be one of the agents.
type Game interface {
	// MoveNames has a name for each of the user's actions, or is nil if the user is not playing.
	MoveNames() []string
}

// ComputeShortGame does the work of a game at once, if it is short, so that the first
// caption of a finished one has the result.
func ComputeShortGame(job model.Job) {
	const mostSlices = 30
	for slice := 0; slice < mostSlices && job.Progress() < 1; slice++ {
		job.Work()
	}
}

// GameResult says how a player did against the other agents in a finished game.
func GameResult(names []string, game *trace.Trace, player int) string {
	const over = "The game is over."
	if game.Progress() < 1 {
		return over
	}
	totals := make([]float64, len(names))
	for agent := range totals {
		trail := game.Trail(agent)
		totals[agent] = trail[len(trail)-1].Reward
	}
	return over + " " + standing(names, totals, player)
}

// standing gives a player's total, and compares it with the others' from the highest down.
func standing(names []string, totals []float64, player int) string {
	var others []int
	for agent := range names {
		if agent != player {
			others = append(others, agent)
		}
	}
	sort.SliceStable(others, func(i, j int) bool { return totals[others[i]] > totals[others[j]] })

	// The same rewards, added in another order, can give a slightly different sum.
	const rounding = 1e-12
	tolerance := rounding * floats.Norm(totals, math.Inf(1))
	var behind, level, ahead []string
	for _, agent := range others {
		withTotal := names[agent] + " (" + plot.Total(totals[agent]) + ")"
		switch lead := totals[player] - totals[agent]; {
		case lead > tolerance:
			behind = append(behind, withTotal)
		case lead < -tolerance:
			ahead = append(ahead, withTotal)
		default:
			level = append(level, names[agent])
		}
	}

	text, separator := "You collected "+plot.Total(totals[player]), ": "
	compare := func(relation string, agents []string) {
		if agents != nil {
			text += separator + relation + " " + strings.Join(agents, ", ")
			separator = "; "
		}
	}
	compare("more than", behind)
	compare("as much as", level)
	compare("less than", ahead)
	return text + "."
}

// PlayBar returns the keys for the bar beneath a picture that plays. A game has none
// until it is over.
func PlayBar(midGame bool) []*spec.Field {
	if midGame {
		return nil
	}
	return []*spec.Field{spec.Preset.Field, spec.Speed.Field}
}
