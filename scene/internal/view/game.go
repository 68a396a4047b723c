package view

import (
	"cmp"
	"sort"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model"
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
		totals[agent] = game.Trail(agent)[len(game.Trail(agent))-1].Reward
	}
	var others []int
	for agent := range names {
		if agent != player {
			others = append(others, agent)
		}
	}
	sort.SliceStable(others, func(i, j int) bool { return totals[others[i]] > totals[others[j]] })
	var parts []string
	for i, relation := range [...]string{"more than ", "as much as ", "less than "} {
		var matched []string
		for _, agent := range others {
			switch order := cmp.Compare(totals[agent], totals[player]); {
			case order != i-1:
			case order == 0:
				matched = append(matched, names[agent])
			default:
				matched = append(matched, names[agent]+" ("+plot.Total(totals[agent])+")")
			}
		}
		if matched != nil {
			parts = append(parts, relation+strings.Join(matched, ", "))
		}
	}
	text := over + " You collected " + plot.Total(totals[player])
	if parts != nil {
		text += ": " + strings.Join(parts, "; ")
	}
	return text + "."
}
