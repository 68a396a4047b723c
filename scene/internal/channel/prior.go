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

// leastPriorWidth returns the room for a short bar, its number, and the gap before them.
func leastPriorWidth(t *plot.Theme) float64 { return t.Pick(115, 82) }

// paintPrior paints a bar beside each row of the table. Where the rows are too low
// for numbers, the longest bar takes the whole width.
func (p *tablePanel) paintPrior(f *panel.Frame, r draw.Rect) {
	t, l := f.Theme, &f.Back
	r = r.Inset(t.Pick(18, 10), 0, 0, 0)
	largest := slices.Max(p.prior)
	headings := []string{"prior, up to " + plot.Percent(largest), "prior"}
	if p.rowsHoldText(t) {
		headings = []string{"prior chance of the state", "prior chance", "prior"}
	}
	l.Text(t.Quiet(draw.Left), draw.Pt(r.X, p.nameLine(t, 0)), plot.First(t.Small, r.W, headings...))
	for state, chance := range p.prior {
		row := draw.Rect{X: r.X, Y: p.cell(state, 0).Y, W: r.W, H: p.cellHeight}
		if p.rowsHoldText(t) {
			p.paintChance(f, row, state)
		} else {
			l.Box(draw.Style{Fill: t.Rule}, row.Inset(0, 0, r.W*(1-chance/largest), row.H/10), 0)
		}
	}
}

// paintChance paints one state's bar, on a scale from 0 to 1, and its number. On
// screen the bar can be dragged, and the number typed.
func (p *tablePanel) paintChance(f *panel.Frame, row draw.Rect, state int) {
	t, l := f.Theme, &f.Back
	chance := p.prior[state]
	number := row.Inset(row.W-t.Small.Width("88.8%")-1, 0, 0, 0)
	margin := (row.H - min(0.45*row.H, 10)) / 2
	track := row.Inset(0, margin, number.W+panel.HandleRadius, margin)
	widget.Bar(l, draw.Style{Fill: t.Tint}, track, 0, 1)
	widget.Bar(l, draw.Style{Fill: t.Muted}, track, 0, chance)
	style, end, text := t.Fine(draw.Right), draw.Pt(row.Right(), row.Centre().Y), priorText(chance)
	l.Text(style, end, text)
	if !f.Live || len(p.prior) == 1 {
		return
	}

	name := p.states.long(state)
	widget.Underline(f, style.Bounds(end, text))
	f.Add(panel.Handle{
		ID: fmt.Sprint("chance-", state+1), Label: "Type the chance of " + name, Value: text,
		Rect: number, Edit: p.editor.chanceForm(state),
	})
	knob := draw.Pt(track.X+chance*track.W, end.Y)
	t.Ring(t.Ink).Sized(min(t.Pick(6.5, 5.5), row.H/3)).Draw(l, knob)
	f.Add(panel.Handle{
		ID: fmt.Sprint("prior-", state+1), Label: "Prior chance of " + name, Value: plot.Percent(chance),
		Rect: draw.Rect{X: knob.X - panel.HandleRadius, Y: row.Y, W: 2 * panel.HandleRadius, H: row.H},
		Drag: func(to draw.Point) []spec.Change {
			return p.editor.dragChance(state, (to.X-track.X)/track.W)
		},
		Nudge: func(steps draw.Point) []spec.Change {
			return p.editor.dragChance(state, chance+(steps.X-steps.Y)/100)
		},
	})
}

// priorText writes a state's chance, no wider than three digits need.
func priorText(chance float64) string {
	if chance > 0 && chance < 0.001 {
		return "<0.1%"
	}
	return plot.Percent(chance)
}
