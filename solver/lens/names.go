package lens

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// totalNames names the totals of horizon cycles, given the ascending levels.
func totalNames(totals, levels []float64, horizon int) []string {
	zero := slices.Index(levels, 0)
	penalties, prizes := zero, len(levels)-1-zero
	names := make([]string, len(totals))
	for i, total := range totals {
		noun, plural, kinds := "prize", "prizes", prizes
		if total < 0 {
			noun, plural, kinds = "penalty", "penalties", penalties
		}
		switch {
		case total == 0 && (horizon == 1 || prizes == 0 || penalties == 0):
			names[i] = "nothing"
		case horizon == 1 && kinds <= 3:
			rank := slices.Index(levels, total) - zero
			sizes := [...][]string{{""}, {"small ", "large "}, {"small ", "medium ", "large "}}
			names[i] = sizes[kinds-1][max(rank, -rank)-1] + noun
		case len(levels) == 2:
			counted := [MaxHorizon]string{"one " + noun, "two " + plural, "three " + plural, "four " + plural}
			names[i] = counted[int(math.Round(total/levels[1-zero]))-1]
		default:
			names[i] = number(total, 12)
		}
	}
	return names
}

// number writes x to at most so many digits, with a true minus sign.
func number(x float64, digits int) string {
	if x == 0 {
		return "0"
	}
	return strings.ReplaceAll(strconv.FormatFloat(x, 'g', digits, 64), "-", "−")
}
