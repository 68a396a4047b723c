package channel

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

func init() { panels["table"] = newTablePanel }

// mostEdited is the most cells of a table that is edited cell by cell.
const mostEdited = 100

// tablePanel is the utilities, with the prior beside them.
type tablePanel struct {
	heatMap
	editor   *editor
	editable bool // the utilities and the names take input, and not only the prior
}

func newTablePanel(v *View, f *panel.Frame) panel.Panel {
	t, m := f.Theme, v.model
	p := &tablePanel{editor: v.editor, editable: f.Live && !v.imported, heatMap: heatMap{
		grid: v.grid, values: m.Utility(), quantity: "utility", lo: m.Lo, hi: m.Hi,
		color:  t.Wash.Mix(t.Prize.Fill, 0.8),
		format: func(x float64, digits int) string { return cellText(x, digits, m.Lo, m.Hi) },
	}}
	if m.Cells() <= mostEdited { // a larger table asks for no more room to show its numbers
		p.useDigits(t, cellDigits)
	}
	return p
}

// cellText writes a utility, with further digits where all from lo to hi are far from 0.
func cellText(x float64, digits int, lo, hi float64) string {
	const mostDigits = 15
	// Each factor of ten by which the size passes the range takes one more digit.
	for size := max(hi, -lo); digits < mostDigits && hi > lo && size > 10*(hi-lo); size /= 10 {
		digits++
	}
	return plot.Number(x, digits)
}

// useDigits sets the digits of the cells, and measures the longest number.
func (p *tablePanel) useDigits(t *plot.Theme, digits int) {
	p.digits, p.numberWidth = digits, 0
	for _, x := range slices.Concat(p.values...) {
		p.numberWidth = max(p.numberWidth, t.Small.Width(p.format(x, digits)))
	}
}

// headingHeight is the room for the heading and the buttons beside it.
const headingHeight = panel.MinTarget + 1

// Limits gives each row a finger's height on screen, unless the rows are very many.
func (p *tablePanel) Limits(f *panel.Frame, _ float64) panel.Limits {
	t := f.Theme
	row := textRow(t)
	if f.Live {
		row = panel.MinTarget
	}
	cells := row * min(float64(len(p.values)), t.Pick(10, 8))
	return panel.Limits{
		MinWidth:  max(p.leastWidth(t, leastPriorWidth(t)), t.Pick(310, 255)),
		MinHeight: headingHeight + namesHeight(t) + cells,
	}
}

func (p *tablePanel) Paint(f *panel.Frame, r draw.Rect) {
	const priorShare, widestPrior = 0.33, 240
	t := f.Theme
	spare := r.W - p.leastWidth(t, 0)
	priorWidth := max(min(priorShare*r.W, widestPrior, spare), leastPriorWidth(t))
	p.fit(t, r.Inset(0, headingHeight, priorWidth, 0), 0)
	p.chooseDigits(t)
	p.paintHeading(f, draw.Rect{X: r.X, Y: r.Y, W: r.W, H: panel.MinTarget})

	inPlace := p.editable && p.hasNumbers(t) && p.editor.table.Cells() <= mostEdited
	p.paint(f, !inPlace)
	if inPlace {
		p.addCellHandles(f)
	} else if p.editable {
		f.Add(panel.Handle{ID: "cells", Label: "Utility table", Rect: p.area, Edit: p.editor.tableForm()})
	}
	p.paintPrior(f, draw.Rect{X: p.area.Right(), Y: p.area.Y, W: priorWidth, H: p.area.H})
}

// chooseDigits gives the cells as many digits as fit them all.
func (p *tablePanel) chooseDigits(t *plot.Theme) {
	const leastEms = 1.6        // of a cell that is worth trying
	p.numberWidth = p.cellWidth // so that hasNumbers is false until some digits fit
	isWorthTrying := p.rowsHoldText(t) && p.cellWidth > leastEms*t.Small.Size
	for digits := cellDigits; isWorthTrying && digits >= fewestDigits && !p.hasNumbers(t); digits-- {
		p.useDigits(t, digits)
	}
}

// paintHeading fills a line from the right: the buttons, any scale, and the heading.
func (p *tablePanel) paintHeading(f *panel.Frame, line draw.Rect) {
	const gap, shortest = 8, "Utility"
	t := f.Theme
	if p.editable {
		line.W = p.paintButtons(f, line) - gap
	}
	least := t.Heading.Width(shortest) + gap
	line.W = least + p.paintScale(f, line.Inset(least, 0, 0, 0))
	f.Head(line.Inset(0, t.Pick(0, 3), 0, 0),
		"What each action is worth in each state", "What each action is worth", shortest)
}

// paintButtons puts the buttons that reshape the table at the right of a line, and
// returns the width that is left.
func (p *tablePanel) paintButtons(f *panel.Frame, line draw.Rect) float64 {
	t, e := f.Theme, p.editor
	x := line.Right()
	addButton := func(text string, isPossible bool, h panel.Handle) {
		size := t.ButtonSize(text)
		x -= size.W
		h.Rect = draw.Rect{X: x, Y: line.Y, W: size.W, H: size.H}
		if isPossible {
			t.Button(&f.Back, h.Rect, text)
			f.Add(h)
		}
	}
	addPair := func(n names, add func() []spec.Change, remove func(int) []spec.Change) {
		const gap = 3
		count := len(n.given)
		x -= t.Pick(10, 4)
		addButton("+", count < spec.MaxTableSide,
			panel.Handle{ID: "add-" + n.kind, Label: "Add a last " + n.kind, Press: add})
		addButton("−", count > 1, panel.Handle{
			ID: "remove-" + n.kind, Label: "Remove the last " + n.kind,
			Press: func() []spec.Change { return remove(count - 1) },
		})
		f.Back.Text(t.Quiet(draw.Right), draw.Pt(x-gap, line.Centre().Y), n.kind+"s")
		x -= t.Small.Width(n.kind+"s") + gap
	}
	first := len(f.Handles)
	addButton("Edit", true,
		panel.Handle{ID: "table", Label: "Edit the whole table", Edit: e.tableForm()})
	addPair(p.actions, e.addAction, e.removeAction)
	addPair(p.states, e.addState, e.removeState)
	slices.Reverse(f.Handles[first:]) // the keyboard goes from left to right
	return x - line.X
}

// addCellHandles lets each name and each utility open its form.
func (p *tablePanel) addCellHandles(f *panel.Frame) {
	add := func(id, value string, box draw.Rect, form *panel.Form) {
		f.Add(panel.Handle{ID: id, Label: form.Title, Value: value, Rect: box, Edit: form})
	}
	for a, name := range p.actions.given {
		over := p.cell(0, a).Inset(0, -namesHeight(f.Theme), 0, p.cellHeight)
		add(fmt.Sprint("action-", a+1), name, over, p.editor.actionForm(a))
	}
	for s, name := range p.states.given {
		beside := p.cell(s, 0).Inset(-p.nameWidth, 0, p.cellWidth, 0)
		add(fmt.Sprint("state-", s+1), name, beside, p.editor.stateForm(s))
		for a, x := range p.values[s] {
			add(fmt.Sprintf("cell-%d-%d", s+1, a+1), spec.Format(x), p.cell(s, a), p.editor.cellForm(s, a))
		}
	}
}
