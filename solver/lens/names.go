package lens

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// numbered names the states and actions of an environment that has no names.
type numbered struct{}

func (numbered) StateName(state int) string { return "state " + strconv.Itoa(state) }

func (numbered) ActionName(action int) string { return "action " + strconv.Itoa(action) }

// nameDigits is the most digits that the name of a total has.
const nameDigits = 12

// sizeWords has the words that tell one, two or three prizes apart.
var sizeWords = [...][]string{{""}, {"small ", "large "}, {"small ", "medium ", "large "}}

var countWords = [MaxHorizon]string{"one ", "two ", "three ", "four "}

// totalNames names the totals of horizon cycles, given the ascending levels.
func totalNames(totals, levels []float64, horizon int) []string {
	names := make([]string, len(totals))
	for i, total := range totals {
		names[i] = totalName(total, levels, horizon)
	}
	return names
}

// totalName returns words such as "large prize" or "two penalties" where they are
// clear, and otherwise the number.
func totalName(total float64, levels []float64, horizon int) string {
	zero, hasZero := slices.BinarySearch(levels, 0)
	if !hasZero {
		return number(total, nameDigits)
	}
	penalties := zero
	prizes := len(levels) - 1 - zero
	singular, plural, sizes := "prize", "prizes", prizes
	if total < 0 {
		singular, plural, sizes = "penalty", "penalties", penalties
	}
	switch {
	case total == 0 && (horizon == 1 || prizes == 0 || penalties == 0):
		return "nothing"
	case horizon == 1 && sizes <= len(sizeWords):
		fromZero := slices.Index(levels, total) - zero
		return sizeWords[sizes-1][max(fromZero, -fromZero)-1] + singular
	case len(levels) == 2:
		count := int(math.Round(total / levels[1-zero]))
		if count == 1 {
			return countWords[0] + singular
		}
		return countWords[count-1] + plural
	}
	return number(total, nameDigits)
}

// number writes x to at most so many digits, with a true minus sign.
func number(x float64, digits int) string {
	if x == 0 {
		return "0"
	}
	return strings.ReplaceAll(strconv.FormatFloat(x, 'g', digits, 64), "-", "−")
}
