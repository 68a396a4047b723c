package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/plot"
)

// Game is a view in which the user can be one of the agents.
type Game interface {
	// MoveLetters has a letter for each of the user's actions, as the moves key
	// spells them. It is empty if the user is not playing.
	MoveLetters() string
}

// GameOver is the caption of a finished game whose result is still to be computed.
const GameOver = "The game is over."

// GameResult says how a player did against the other agents.
func GameResult(names []string, totals []float64, player int) string {
	var others []int
	for agent := range names {
		if agent != player {
			others = append(others, agent)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int { return cmp.Compare(totals[b], totals[a]) })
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
	text := GameOver + " You collected " + plot.Total(totals[player])
	if parts != nil {
		text += ": " + strings.Join(parts, "; ")
	}
	return text + "."
}
