package spec

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver/world"
)

// Cell is one cell of the world key. Where UsesP is set, the key p gives its rate.
type Cell struct {
	world.Cell
	UsesP bool
}

// Pattern is the value of the world key.
type Pattern []Cell

// Cells returns the cells with p put in.
func (pattern Pattern) Cells(p float64) []world.Cell {
	return xslices.Map(pattern, func(c Cell) world.Cell {
		if c.UsesP {
			c.Rate = p
		}
		return c.Cell
	})
}

// UsesP reports whether the key p gives the rate of any cell.
func (pattern Pattern) UsesP() bool {
	return slices.ContainsFunc(pattern, func(c Cell) bool { return c.UsesP })
}

// String writes the pattern as the world key takes it.
func (pattern Pattern) String() string { return strings.Join(xslices.Map(pattern, Cell.text), ",") }

func (c Cell) text() string {
	text := Format(c.Rate)
	if c.UsesP {
		text = "p"
	}
	if c.Prize != 1 {
		text += "x" + Format(c.Prize)
	}
	return text
}

// largestPrize keeps a total over the longest run exact for whole prizes.
const largestPrize = 1e8

func isOutsizePrize(prize float64) bool {
	size := math.Abs(prize)
	return size > largestPrize || size != 0 && size < 1/largestPrize
}

var timesSigns = strings.NewReplacer(" × ", "x", " x ", "x", " * ", "x", "×", "x", "*", "x")

func readPattern(text string) (Pattern, string, error) {
	list := items(timesSigns.Replace(strings.ToLower(text)))
	if len(list) == 0 || len(list) > world.MaxCells {
		return nil, "", fmt.Errorf("%d cells are not allowed", len(list))
	}
	pattern := make(Pattern, len(list))
	for i, item := range list {
		rate, prize, hasPrize := strings.Cut(item, "x")
		if !hasPrize {
			prize = "1"
		}
		var err error
		if pattern[i], err = ReadCell(rate, prize); err != nil {
			return nil, "", fmt.Errorf("in cell %d, %w", i+1, err)
		}
	}
	return pattern, pattern.String(), nil
}

// ReadCell reads one cell's rate, which may be p, and its prize.
func ReadCell(rate, prize string) (c Cell, err error) {
	c.UsesP = strings.EqualFold(strings.TrimSpace(rate), "p")
	if !c.UsesP {
		if c.Rate, err = Number(rate); err != nil {
			return c, fmt.Errorf("the rate %w", err)
		}
	}
	if c.Prize, err = Number(prize); err != nil {
		return c, fmt.Errorf("the prize %w", err)
	}
	if c.Rate < 0 || c.Rate > 1 {
		return c, fmt.Errorf("the rate %s is not between 0 and 1", quote(rate))
	}
	if isOutsizePrize(c.Prize) {
		return c, fmt.Errorf("the prize %s is neither 0 nor between 1e-8 and 1e8 in size", quote(prize))
	}
	return c, nil
}
