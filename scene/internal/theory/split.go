package theory

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/model/theory"
)

func init() { panels["split"] = newSplitPanel }

// formulas are the closed forms of the families that have no free measure.
var formulas = map[theory.Kind]string{
	theory.Interval: "Ψ(β) = βc + ln(sinh(βd)/(βd))\nU(β) = c + d·coth(βd) − 1/β",
	theory.Gaussian: "Ψ(β) = ½·ln(π/β),  U(β) = −1/(2β) = −σ²\n" +
		"I is minus the entropy, of either sign.",
}

// newSplitPanel returns the free measure's information or, on a continuum, the
// family's closed forms. Beside the simplex, which it explains, it needs no heading.
func newSplitPanel(v *View, f *panel.Frame) panel.Panel {
	body := paragraph(f, formulas[v.model.Kind])
	heading := "Closed forms"
	if free := v.model.Free; free != nil {
		body = splitPanel{free: free, meanText: utilityText(v.model, free.Mean), shown: v.shows.measure}
		heading = "Useful and wasted information"
	}
	if v.hasPanel("simplex") {
		return body
	}
	return layout.Headed(body, heading)
}

// paragraph returns a panel of centred text.
func paragraph(f *panel.Frame, text string) panel.Panel {
	return widget.Paragraph{Text: text, Style: f.Theme.Plain(draw.Centre)}
}

// splitPanel is the free measure's information, as a bar with a useful and a wasted part.
type splitPanel struct {
	free     *theory.Free
	meanText string
	shown    bool // if not, it only keeps its room
}

// The strokes of the two parts, on the simplex and on the chart of I(U).
func usefulStroke(t *plot.Theme) draw.Stroke { return t.Line(widget.FreeColor(t), 4.5) }
func wastedStroke(t *plot.Theme) draw.Stroke { return t.Dashed(widget.FreeColor(t), 2.2) }

func (splitPanel) Limits(f *panel.Frame, _ float64) panel.Limits {
	height := f.Theme.Pick(54, 39)
	return panel.Limits{MinWidth: f.Theme.Pick(250, 210), MinHeight: height, MaxHeight: height}
}

func (p splitPanel) Paint(f *panel.Frame, r draw.Rect) {
	if p.shown {
		rows := plot.Rows(r, f.Theme.Pick(4, 2), 1.5, 1, 1.4)
		p.paintSummary(f.Theme, &f.Back, rows[0])
		p.paintBar(f.Theme, &f.Back, rows[1])
		p.paintAmounts(f.Theme, &f.Back, rows[2])
	}
}

func (p splitPanel) paintSummary(t *plot.Theme, l *draw.List, r draw.Rect) {
	mark, y := widget.FreeMark(t), r.Centre().Y
	mark.Sized(0.85*mark.Radius).Draw(l, draw.Pt(r.X+mark.Radius, y))

	indent := 2*mark.Radius + 5
	info, shortfall := t.Info(p.free.Info), plot.Number(p.free.Shortfall, 3)
	spends := "μ spends " + info + " for utility " + p.meanText
	l.Text(t.Plain(draw.Left), draw.Pt(r.X+indent, y), plot.First(t.Text, r.W-indent,
		"The measure "+spends+", which is "+shortfall+" short of the best for that much",
		spends+", with shortfall "+shortfall,
		"μ: I = "+info+", U = "+p.meanText+", shortfall "+shortfall,
		"μ: U = "+p.meanText+", shortfall "+shortfall))
}

func (p splitPanel) paintBar(t *plot.Theme, l *draw.List, r draw.Rect) {
	color, useful := widget.FreeColor(t), p.free.UsefulShare()
	widget.Bar(l, draw.Style{Fill: t.Wash}, r, 0, 1)
	if p.free.Waste > 0 {
		widget.Bar(l, draw.Style{Fill: color.Fade(0.12), Stroke: t.Dashed(color, 1.2)}, r, useful, 1)
	}
	widget.Bar(l, draw.Style{Fill: color, Stroke: t.Line(color, 1.2)}, r, 0, useful)
}

func (p splitPanel) paintAmounts(t *plot.Theme, l *draw.List, r draw.Rect) {
	y, room := r.Centre().Y, r.W/2-4
	useful := "useful: " + t.Info(p.free.Cheapest.Info)
	useful = plot.First(t.Small, room, useful+" would buy that utility", useful, "useful")
	wasted := plot.First(t.Small, room, "wasted: "+t.Info(p.free.Waste), "wasted")
	l.Text(t.Quiet(draw.Left), draw.Pt(r.X, y), useful)
	l.Text(t.Quiet(draw.Right), draw.Pt(r.Right(), y), wasted)
}
