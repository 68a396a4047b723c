package bandit

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/machines"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/bandit"
)

// payWords writes what machines pay. Where a pull brings 0 or 1 that is a percentage.
type payWords struct {
	least, most float64   // of the levels
	top         float64   // the reward at the end of a bar
	levels      string    // all of them, as the user gave them
	isCoin      bool      // the levels are 0 and 1
	means       []float64 // of the arms, from the worst to the best
	mostPulls   int       // that one machine can get
}

func newPayWords(s spec.Spec, m *machines.Model) payWords {
	levels := m.Bandit().Levels
	w := payWords{
		least: levels[0], most: levels[len(levels)-1], levels: spec.Levels.Text(s),
		isCoin: slices.Equal(levels, []float64{0, 1}),
		means:  m.Average.Family.Utility(), mostPulls: m.Simulation.Cycles,
	}
	// Where every machine seldom pays, bars end sooner, unless that would tell a player so.
	w.top = w.most
	reach := 2 * (slices.Max(w.means) - w.least) // puts the best machine halfway along
	if reach > 0 && !m.MidGame {
		w.top = min(w.most, w.least+chart.RoundStep(reach))
	}
	return w
}

// fraction returns how far along a bar a reward lies.
func (w payWords) fraction(reward float64) float64 {
	return min(max((reward-w.least)/(w.top-w.least), 0), 1)
}

// amount writes an arm's true mean, with the digits that tell it from the others.
func (w payWords) amount(mean float64) string {
	scale, sign := 1.0, ""
	if w.isCoin {
		scale, sign = 100, "%"
	}
	const leastDigits, mostDigits = 3, 15
	digits := leastDigits
	isConfused := func(other float64) bool {
		return other != mean && spec.Round(other, digits) == spec.Round(mean, digits)
	}
	for digits < mostDigits && slices.ContainsFunc(w.means, isConfused) {
		digits++
	}
	return plot.Number(scale*mean, digits) + sign
}

// inFull says what an arm pays, as in "pays 60%" or "pays 1.2 on average".
func (w payWords) inFull(mean float64) string {
	if w.isCoin {
		return "pays " + w.amount(mean)
	}
	return "pays " + w.amount(mean) + " on average"
}

// rough writes a mean that an agent has seen or hopes for.
func (w payWords) rough(mean float64) string {
	if w.isCoin {
		return plot.Fixed(100*mean, 0) + "%"
	}
	return plot.Fixed(mean, plot.Decimals(w.most-w.least))
}

// seenWordings returns the ways to say what some pulls paid on average, the longest first.
func (w payWords) seenWordings(mean float64, pulls int) [4]string {
	if pulls == 0 {
		return [...]string{"never tried", "untried", "untried", "0×"}
	}
	count, unit, link := plot.Count(pulls), " pulls", " in "
	if pulls == 1 {
		unit = " pull"
	}
	if w.isCoin {
		link = " of "
	}
	brief := w.rough(mean) + link + count
	return [...]string{brief + unit, brief, count + unit, count + "×"}
}

// seenText returns the function that writes what an agent has seen of a machine. It uses
// the longest wording that fits a width all through the run, so that the wording stays the
// same. It is nil if not even the number of pulls fits.
func (w payWords) seenText(font draw.Font, width float64) func(bandit.Place) string {
	if font.Width(plot.Count(w.mostPulls)) > width {
		return nil
	}
	const typical = 0.88 // of the way up the levels, which gives a mean with all its digits
	longest := w.seenWordings(w.least+typical*(w.most-w.least), w.mostPulls)
	way := 0
	for way < len(longest)-1 && font.Width(longest[way]) > width {
		way++
	}
	return func(seen bandit.Place) string {
		wordings := w.seenWordings(seen.Mean(), seen.Pulls)
		// A text that is wider than expected, such as 100% of many, falls back on a shorter one.
		return plot.First(font, width, append(wordings[way:], plot.Count(seen.Pulls))...)
	}
}

// armNames names each arm by what it pays, from the worst to the best.
func (w payWords) armNames() []string {
	name := func(mean float64) string { return "the " + w.amount(mean) + " machine" }
	return spec.Numbered(xslices.Map(w.means, name))
}

// cornerNames returns the wordings of each corner of the simplex, from the fullest.
func (w payWords) cornerNames() (corners [][]string) {
	worst, best := w.means[0], w.means[len(w.means)-1]
	for i, mean := range w.means {
		pays := " (" + w.amount(mean) + ")"
		article := "the"
		if isTied := slices.Contains(w.means[:i], mean) || slices.Contains(w.means[i+1:], mean); isTied {
			article = "a"
		}
		rank := "middling"
		switch {
		case worst == best:
			corners = append(corners, []string{fmt.Sprint("always arm ", i+1), fmt.Sprint("arm ", i+1)})
			continue
		case mean == best:
			rank = "best"
		case mean == worst:
			rank = "worst"
		}
		name := "always " + article + " " + rank
		corners = append(corners, []string{
			name + " machine" + pays, name + pays, rank + pays, rank,
		})
	}
	return corners
}
