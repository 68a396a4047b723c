package theory

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
)

func splitHeight(t *plot.Theme) float64 { return t.Pick(58, 39) }

func usefulStroke(t *plot.Theme) draw.Stroke { return t.Line(widget.FreeColor(t), 4.5) }

func wastedStroke(t *plot.Theme) draw.Stroke { return t.Dashed(widget.FreeColor(t), 2.2) }

// formulas are the closed forms of the families that have no free measure.
var formulas = map[string]string{
	"interval": "Ψ(β) = βc + ln(sinh βd / βd)\nU(β) = c + d·coth βd − 1/β",
	"gaussian": "Ψ(β) = ½·ln(π/β),  U(β) = −1/(2β) = −σ²\nI is minus the entropy, of either sign.",
}

// layOutSplit paints the free measure's information as a bar in two parts, or
// on a continuum the family's closed forms.
func (v *View) layOutSplit(f *panel.Frame, r draw.Rect) {
	t, l, m := f.Theme, &f.Back, v.free
	if spare := r.H - splitHeight(t); spare > 2*t.Heading.Size { // a panel of its own
		heading := "Useful and wasted information"
		if m == nil {
			heading = "Closed forms"
		}
		r = f.Head(r, heading, "Useful and wasted")
		r.H = min(r.H, 1.3*splitHeight(t))
	} else if spare > 0 {
		r = r.Inset(0, spare/2, 0, spare/2)
	}
	if m == nil {
		plot.Paragraph(l, t.Plain(draw.Centre), r.Inset(0, t.Pick(12, 4), 0, 0), formulas[v.kind])
		return
	}
	if !v.layers.Has("measure") || r.H < 2*t.Text.Size {
		return
	}
	rows := plot.Rows(r, t.Pick(4, 2), 1.5, 1, 1.4)
	mark, y := widget.FreeMark(t), rows[0].Centre().Y
	mark.Sized(mark.Radius*0.85).Draw(l, draw.Pt(r.X+mark.Radius, y))
	indent, info, mean, shortfall := 2*mark.Radius+5, t.Info(m.Info), v.utility(m.Mean), plot.Number(m.Shortfall, 3)
	l.Text(t.Plain(draw.Left), draw.Pt(r.X+indent, y), plot.First(t.Text, r.W-indent,
		"The measure μ spends "+info+" for utility "+mean+", which is "+shortfall+" short of the best for that much",
		"μ spends "+info+" for utility "+mean+", "+shortfall+" short of the best",
		"μ: I = "+info+", U = "+mean+", shortfall "+shortfall,
		"μ: U = "+mean+", shortfall "+shortfall))

	share := 0.0
	if m.Info > 1e-15 && !math.IsInf(m.Info, 1) {
		share = 1 - m.Waste/m.Info
	}
	color := widget.FreeColor(t)
	widget.Bar(l, draw.Style{Fill: t.Wash}, rows[1], 0, 1)
	if m.Waste > 0 {
		widget.Bar(l, draw.Style{Fill: color.Fade(0.12), Stroke: t.Dashed(color, 1.2)}, rows[1], share, 1)
	}
	widget.Bar(l, draw.Style{Fill: color, Stroke: t.Line(color, 1.2)}, rows[1], 0, share)

	useful, wasted, y, half := t.Info(m.cheapest.Info), t.Info(m.Waste), rows[2].Centre().Y, r.W/2-4
	l.Text(t.Quiet(draw.Left), draw.Pt(r.X, y), plot.First(t.Small, half, "useful: "+useful+" would buy that utility", "useful: "+useful, "useful"))
	l.Text(t.Quiet(draw.Right), draw.Pt(r.Right(), y), plot.First(t.Small, half, "wasted: "+wasted, "wasted"))
}
