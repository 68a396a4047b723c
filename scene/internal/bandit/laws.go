package bandit

import (
	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// This file shows each machine's law as a bar, with a part for each reward that is as wide
// as its chance. Of two machines with the same mean, one can be steady and the other risky.

// showsLaws reports whether a mean leaves something unsaid that may be told.
func (p machinesPanel) showsLaws() bool { return len(p.bandit.Levels) > 2 && !p.isSecret }

// lawsHeight returns the room for the bars, over the header.
func (p machinesPanel) lawsHeight(t *plot.Theme) float64 {
	if !p.showsLaws() {
		return 0
	}
	return t.Pick(18, 12)
}

// chances returns the chance of each level at a machine.
func (p machinesPanel) chances(place int) []float64 {
	weights := p.bandit.Arms[p.places[place].Arm]
	return floats.ScaleTo(make([]float64, len(weights)), 1/floats.Sum(weights), weights)
}

// paintLaws paints the bars. A larger reward is more golden.
func (l *placedMachines) paintLaws(f *panel.Frame) {
	t, height := l.theme, l.lawsHeight(l.theme)
	top := l.Header.Y - height
	key := plot.First(t.Small, l.Corner.W, "what a pull brings", "a pull brings", "brings")
	f.Back.Text(t.Quiet(draw.Left), draw.Pt(l.Corner.X, top+height/2), key)
	for place := range l.places {
		column := l.Box(0, place)
		part := draw.Rect{X: column.X, Y: top, H: height}
		for level, chance := range l.chances(place) {
			part.X += part.W
			part.W = chance * column.W
			l.paintChance(f, part, l.bandit.Levels[level], chance)
		}
	}
}

// paintChance paints one part of a bar, with as much of its reward and its chance as fits.
func (l *placedMachines) paintChance(f *panel.Frame, part draw.Rect, reward, chance float64) {
	t := l.theme
	gold := (reward - l.pay.least) / (l.pay.most - l.pay.least)
	fill := t.Tint.Mix(t.Prize.Fill, gold)
	f.Back.Box(draw.Style{Fill: fill}, part.Inset(0, 0, min(1, part.W/4), 0), 2)
	style := t.Fine(draw.Centre)
	style.Color = plot.InkOn(fill)
	amount := plot.Number(reward, 3)
	text := plot.Fitting(t.Small, part.W-1, amount+" ("+plot.Percent(chance)+")", amount)
	f.Back.Text(style, part.Centre(), text)
}

// lawRows returns the tooltip's rows on a machine's law, unless those would be too many.
func (l *placedMachines) lawRows(place int) (rows [][]string) {
	const mostLevels = 6
	if !l.showsLaws() || len(l.bandit.Levels) > mostLevels {
		return nil
	}
	for level, chance := range l.chances(place) {
		reward := plot.Number(l.bandit.Levels[level], 3)
		rows = append(rows, []string{"chance of " + reward, plot.Percent(chance)})
	}
	return rows
}
