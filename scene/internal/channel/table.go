package channel

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
)

// mostEdited is the most cells of a table that is edited cell by cell.
const mostEdited = 100

func (v *View) layOutTable(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	editable := f.Live && v.imported == nil
	line := draw.Rect{X: r.X, Y: r.Y, W: r.W, H: t.Heading.Size * 1.3}
	if editable {
		line.W = v.layOutButtons(f, r)
	}
	top := r
	r = r.Inset(0, max(t.Heading.Size*t.Pick(1.75, 1.45), 21), 0, 0)

	m := &matrix{
		View: v, values: v.problem.Utility(), what: "utility", lo: v.lo, hi: v.hi,
		color: t.Wash.Mix(t.Prize.Fill, 0.8), format: v.formatCell,
	}
	apart, bars := t.Pick(18, 8), min(0.3*r.W, 220)
	m.fit(t, r, bars+apart, 0)
	least := t.Heading.Width("Utility") + 8
	room := least + m.drawScale(f, line.Inset(least, 0, 8, 0))
	f.Head(top, plot.First(t.Heading, room, "What each action is worth in each state", "What each action is worth", "Utility"))
	m.draw(f)
	inPlace := m.roomy(t) && len(v.states.given)*len(v.actions.given) <= mostEdited
	switch {
	case editable && inPlace:
		v.addCellHandles(f, m)
	case editable:
		f.Add(panel.Handle{ID: "cells", Label: "Utility table", Rect: m.grid, Edit: v.tableForm()})
	}
	v.drawPrior(f, m, draw.Rect{X: m.grid.Right() + apart, Y: m.grid.Y, W: bars, H: m.grid.H})
}

// formatCell writes a utility, with further digits where all are far from 0.
func (v *View) formatCell(x float64, digits int) string {
	for size := max(v.hi, -v.lo); digits < 15 && v.hi > v.lo && size > 10*(v.hi-v.lo); size /= 10 {
		digits++
	}
	return plot.Number(x, digits)
}

// layOutButtons puts the buttons that reshape the table at the top right of r,
// and returns the width that is left of that line.
func (v *View) layOutButtons(f *panel.Frame, r draw.Rect) float64 {
	t, l := f.Theme, &f.Back
	x, y := r.Right(), r.Y+t.Heading.Size*0.6
	button := func(label string, h panel.Handle) {
		h.Rect = t.ButtonSize(label)
		x -= h.Rect.W
		h.Rect.X, h.Rect.Y = x, y-h.Rect.H/2
		if h.Press != nil || h.Edit != nil {
			t.Button(l, h.Rect, label)
			f.Add(h)
		}
	}
	stepper := func(n names, resize func(*sheet, int)) {
		press := func(by int) func() []spec.Change {
			if count := len(n.given) + by; count < 1 || count > spec.MaxTableSide {
				return nil
			}
			return func() []spec.Change { return v.edit(func(s *sheet) { resize(s, len(n.given)+by) }) }
		}
		x -= t.Pick(10, 4)
		button("+", panel.Handle{ID: "add-" + n.kind, Label: "Add a last " + n.kind, Press: press(1)})
		button("−", panel.Handle{ID: "remove-" + n.kind, Label: "Remove the last " + n.kind, Press: press(-1)})
		l.Text(t.Quiet(draw.Right), draw.Pt(x-3, y), n.kind+"s")
		x -= t.Small.Width(n.kind+"s") + 3
	}
	first := len(f.Handles)
	button("Edit", panel.Handle{ID: "table", Label: "Edit the whole table", Edit: v.tableForm()})
	stepper(v.actions, (*sheet).setActions)
	stepper(v.states, (*sheet).setStates)
	slices.Reverse(f.Handles[first:]) // the keyboard goes from left to right
	return x - r.X - 6
}

func (v *View) addCellHandles(f *panel.Frame, m *matrix) {
	for a := range v.actions.given {
		box := m.cell(0, a)
		box.Y, box.H = box.Y-min(m.headHeight, 24), min(m.headHeight, 24)
		f.Add(panel.Handle{ID: fmt.Sprint("action-", a+1), Label: fmt.Sprint("Action ", a+1), Value: v.actions.given[a], Rect: box, Edit: v.actionForm(a)})
	}
	for s, row := range m.values {
		box := m.cell(s, 0)
		box.X, box.W = box.X-m.labelWidth, m.labelWidth
		f.Add(panel.Handle{ID: fmt.Sprint("state-", s+1), Label: fmt.Sprint("State ", s+1), Value: v.states.given[s], Rect: box, Edit: v.stateForm(s)})
		for a, x := range row {
			form := v.cellForm(s, a)
			f.Add(panel.Handle{ID: fmt.Sprintf("cell-%d-%d", s+1, a+1), Label: form.Title, Value: spec.Format(x), Rect: m.cell(s, a), Edit: form})
		}
	}
}

// priorText writes a state's chance, no wider than three digits need.
func priorText(p float64) string {
	if p > 0 && p < 0.001 {
		return "<0.1%"
	}
	return plot.Percent(p)
}

// drawPrior paints a bar beside each row. Where there is room for their
// numbers the bars run from 0 to 1, and can be dragged or typed.
func (v *View) drawPrior(f *panel.Frame, m *matrix, r draw.Rect) {
	t, l, prior := f.Theme, &f.Back, v.problem.Prior()
	numbered, full := m.height >= 1.05*t.Small.Size, 1.0
	heading := []string{"prior chance of the state", "prior chance", "prior"}
	if !numbered {
		full = slices.Max(prior)
		heading = []string{"prior, up to " + plot.Percent(full), "prior"}
	}
	l.Text(t.Quiet(draw.Left), draw.Pt(r.X, r.Y-t.Small.Size*0.8), plot.First(t.Small, r.W, heading...))
	numberWidth := t.Small.Width("88.8%")
	track := r
	if numbered {
		track.W = max(r.W-numberWidth-panel.GripRadius, 1)
	}
	for s, p := range prior {
		row := m.cell(s, 0)
		if !numbered {
			l.Box(draw.Style{Fill: t.Rule}, draw.Rect{X: r.X, Y: row.Y, W: track.W * p / full, H: row.H * 0.9}, 0)
			continue
		}
		thick := min(row.H*0.45, 10)
		bar := draw.Rect{X: r.X, Y: row.Centre().Y - thick/2, W: track.W, H: thick}
		l.Box(draw.Style{Fill: t.Tint}, bar, 2)
		bar.W *= p
		l.Box(draw.Style{Fill: t.Muted}, bar, min(2, bar.W/2))
		end := draw.Pt(bar.Right(), row.Centre().Y)
		style, at, text := t.Fine(draw.Right), draw.Pt(r.Right(), end.Y), priorText(p)
		l.Text(style, at, text)
		if f.Live && len(prior) > 1 {
			widget.Underline(f, style.Bounds(at, text))
			f.Add(panel.Handle{
				ID: fmt.Sprint("chance-", s+1), Label: "Type the chance of " + v.states.long(s), Value: text,
				Rect: draw.Rect{X: r.Right() - numberWidth, Y: row.Y, W: numberWidth, H: row.H}, Edit: v.chanceForm(s),
			})
			t.Ring(t.Ink).Sized(min(t.Pick(6.5, 5.5), row.H*0.34)).Draw(l, end)
			f.Add(panel.Handle{
				ID: fmt.Sprint("prior-", s+1), Label: "Prior chance of " + v.states.long(s), Value: plot.Percent(p),
				Rect:  draw.Rect{X: end.X - panel.GripRadius, Y: row.Y, W: 2 * panel.GripRadius, H: row.H},
				Drag:  func(to draw.Point) []spec.Change { return v.withPrior(s, (to.X-track.X)/track.W) },
				Nudge: func(steps draw.Point) []spec.Change { return v.withPrior(s, p+0.01*(steps.X-steps.Y)) },
			})
		}
	}
}
