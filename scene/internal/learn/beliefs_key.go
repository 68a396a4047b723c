package learn

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/solver/world"
)

// This file has the line beneath the lanes that explains the beliefs in them. It speaks
// of memory, because an agent that forgets counts its old choices for less.

func keyHeight(t *plot.Theme) float64 { return t.Small.Size * t.Pick(1.6, 1.4) }

// keyLine writes a key from left to right.
type keyLine struct {
	theme *plot.Theme
	list  *draw.List
	at    draw.Point // where the next part starts
}

// The sizes of a key's parts, in ems.
const (
	keySlot     = 0.8 // for the sign or the bar of one action
	keyIconGap  = 0.3
	keyTextGap  = 0.9
	keyIconSize = float64(len(world.ActionNames))*keySlot + keyIconGap
)

func (k *keyLine) text(text string) {
	k.list.Text(k.theme.Quiet(draw.Left), k.at, text)
	k.at.X += k.theme.Small.Width(text) + keyTextGap*k.theme.Small.Size
}

// icon has paint draw something in a small box for each action.
func (k *keyLine) icon(paint func(action int, box draw.Rect)) {
	em := k.theme.Small.Size
	for action := range world.ActionNames {
		centre := k.at.Add(draw.Pt(keySlot*em*(float64(action)+0.5), 0))
		paint(action, draw.Around(centre, 0.45*keySlot*em))
	}
	k.at.X += keyIconSize * em
}

func (k *keyLine) signs() {
	k.icon(func(action int, box draw.Rect) { drawSign(k.list, k.theme.Muted, box, action) })
}

func (k *keyLine) bars() {
	heights := [...]float64{0.6, 1.3, 0.95} // as shares of the box
	k.icon(func(action int, box draw.Rect) {
		bar := box.Inset(0.5, box.H*(1-heights[action])+1, 0.5, -1)
		k.list.Box(draw.Style{Fill: trail.AnyAgent(k.theme)}, bar, 0)
	})
}

// paintBeliefKey explains the signs and the bars, as fully as there is room for.
func (l *placedWorld) paintBeliefKey(f *panel.Frame, r draw.Rect) {
	t := l.theme
	key := keyLine{t, &f.Back, draw.Pt(r.X, r.Centre().Y)}
	switch {
	case l.detail == everyAction:
		words := l.keyWords(r.W - 2*(keyIconSize+keyTextGap)*t.Small.Size)
		key.text(words[0])
		key.signs()
		key.text(words[1])
		key.bars()
		key.text(words[2])
	case l.detail == favourite:
		key.signs()
		key.text(plot.First(t.Small, r.W-keyIconSize*t.Small.Size,
			"left, stay or right: what it remembers choosing most in that cell",
			"what it remembers choosing most"))
	case f.Live:
		key.text(plot.First(t.Small, r.W,
			"Point at a cell to see what the agents remember of it.", "Point at a cell for beliefs."))
	}
}

// keyWords returns the fullest lead, words for the signs and words for the bars that fit a width.
func (l *placedWorld) keyWords(width float64) (words [3]string) {
	scale := " (" + plot.Number(l.means.Min, 3) + " to " + plot.Number(l.means.Max, 3) + ")"
	for _, words = range [...][3]string{
		{"It remembers", "how often it chose left, stay, right", "the mean reward of each" + scale},
		{"It remembers", "how often it chose left, stay, right", "their mean rewards"},
		{"Memory:", "choices of left, stay, right", "mean reward"},
		{"Memory:", "how often chosen", "mean reward"},
		{"Memory:", "choices", "reward"},
	} {
		if l.theme.Small.Width(words[0]+words[1]+words[2]) <= width {
			break
		}
	}
	return words
}
