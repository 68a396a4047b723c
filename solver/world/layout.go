package world

import (
	"math"
	"slices"
)

// Layout is a valid Config with the tables that all its runs share. It does not
// change once made.
type Layout struct {
	Config
	// Levels are the rewards that one cycle can bring, ascending: 0 and the
	// distinct prizes of cells with a positive rate.
	Levels []float64
	// Units are the levels times Scale, a power of ten that makes them whole
	// where one can. Sums of units are exact, so 0.1 + 0.2 is 0.3.
	Units []float64
	Scale float64
	// Nothing is the index of the level 0.
	Nothing uint8

	rewards [2]Rewards // before and after the flip
	next    [MaxCells][4]uint8
}

// Rewards gives, by cell, what an agent collects when it finds the cell empty
// (index 0) or full (index 1).
type Rewards [MaxCells][2]struct {
	Units float64
	Level uint8
}

// NewLayout checks c and prepares it for running.
func NewLayout(c Config) (*Layout, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	c.Cells = slices.Clone(c.Cells)
	l := &Layout{Config: c, Levels: []float64{0}}
	for _, cell := range c.Cells {
		if cell.Yields() {
			l.Levels = append(l.Levels, cell.Prize)
		}
	}
	slices.Sort(l.Levels)
	l.Levels = slices.Compact(l.Levels)
	l.Units, l.Scale = wholeUnits(l.Levels)
	l.Nothing = uint8(slices.Index(l.Levels, 0))
	for i, cell := range c.Cells {
		found := &l.rewards[0][i]
		found[0].Level, found[1].Level = l.Nothing, l.Nothing
		if cell.Yields() {
			level := slices.Index(l.Levels, cell.Prize)
			found[1].Level, found[1].Units = uint8(level), l.Units[level]
		}
		l.rewards[1][len(c.Cells)-1-i] = *found
		for z := Left; z <= Right; z++ {
			l.next[i][z] = uint8(c.Move(i, z))
		}
	}
	return l, nil
}

// Rewards returns the cells' rewards before the flip (era 0) or after (era 1).
func (l *Layout) Rewards(era int) *Rewards { return &l.rewards[era] }

// wholeUnits scales the levels by the least power of ten that makes all whole,
// or by 1 if none up to 10⁹ does.
func wholeUnits(levels []float64) (units []float64, scale float64) {
	for scale = 1; scale <= 1/MinPrize; scale *= 10 {
		units = units[:0]
		for _, x := range levels {
			if u := math.Round(x * scale); u/scale == x {
				units = append(units, u)
			}
		}
		if len(units) == len(levels) {
			return units, scale
		}
	}
	return levels, 1
}
