package duality

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/solver"
)

// polar is the plane of utilities, less constants, with the polar set on it.
type polar struct {
	*View
	area   draw.Rect
	origin draw.Point
	scale  float64 // pixels to an arrow of length 1
	labels plot.Labels
	notes  []plot.Label
}

func (v *View) layOutPolar(f *panel.Frame, r draw.Rect) {
	t, l := f.Theme, &f.Back
	r = f.Head(r, "Utilities: its polar set", "Its polar set")
	note := "Each point is a utility, less any constant.\nAs the ball grows, its polar shrinks."
	if height := plot.ParagraphHeight(t.Small, r.W, note) + 1; r.H > r.W*0.9 && height < 5*t.Small.Size {
		plot.Paragraph(l, t.Quiet(draw.Centre), r.Inset(0, r.H-height, 0, 0), note)
		r = r.Inset(0, 0, 0, height+6)
	}
	p := &polar{View: v, area: r, origin: r.Centre()}
	p.scale = max(min(r.W, r.H), 1) / 2 / p.extent()
	p.labels.Reset(t, r.Grow(-2))
	l.Box(draw.Style{Fill: t.Wash.Mix(t.Paper, 0.3)}, r, 6)
	if v.layers.Has("sets") {
		p.set(f)
	}
	p.axes(f)
	if v.layers.Has("tangent") {
		p.dualPoint(f)
	}
	l.Marker(draw.Style{Fill: t.Ink}, draw.Circle, t.Pick(3.5, 2.6), p.origin)
	p.notes = append(p.notes, widget.Note(t, "constant", draw.Pt(0, 1), p.origin))
	p.labels.PlaceAll(p.notes)
	p.labels.Draw(l)
	v.AddProbe(p.probe)
}

// extent returns the longest arrow in view. It depends on the prior alone, so
// that the polar set is seen to change with I and α.
func (p *polar) extent() float64 {
	const info, directions = 0.11, 12 // the polar of this ball just fits
	family, err := solver.NewFinite(make([]float64, outcomes), p.family.Prior())
	if err != nil {
		return 1
	}
	ball, _ := family.Ball(info)
	radii := make([]float64, directions)
	for i := range radii {
		h, _ := ball.Support(p.plane.utility(heading(2 * math.Pi * float64(i) / directions)))
		radii[i] = 1 / h
	}
	return min(slices.Max(radii), 3*slices.Min(radii), 1e3)
}

// edge returns where the ray of utilities one way leaves the polar set, or a
// point well out of view if that is farther.
func (p *polar) edge(way draw.Point) draw.Point {
	h, _ := p.ball.Support(p.plane.utility(way))
	return p.origin.Add(way.Mul(min(p.scale/h, 2*(p.area.W+p.area.H))))
}

// reach returns how far the panel goes from the origin one way.
func (p *polar) reach(way draw.Point) float64 {
	return min(p.area.W/2/math.Abs(way.X), p.area.H/2/math.Abs(way.Y))
}

func (p *polar) set(f *panel.Frame) {
	t, l, color := f.Theme, &f.Back, widget.UtilityColor(f.Theme)
	outline := plot.Sample(0, 2*math.Pi, 32, func(angle float64) draw.Point { return p.edge(heading(angle)) })
	visible := plot.ClipPolygon(p.area, outline)
	l.Polygon(draw.Style{Fill: color.Fade(0.1)}, visible...)
	plot.ClipLine(l, p.area, t.Line(color, 2.2), outline...)
	p.labels.Avoid(plot.Firm, outline...)
	name := setName(t, "polar set", "best gain h ≤ 1", outline)
	name.Near = append(name.Near, p.origin.Add(draw.Pt(0, p.area.H/3)))
	p.notes = append(p.notes, name)
}

// axes paints, for each outcome, the ray of utilities that raise it alone.
func (p *polar) axes(f *panel.Frame) {
	t, l := f.Theme, &f.Back
	for i := range outcomes {
		x := make([]float64, outcomes)
		x[i] = 1
		unit := p.plane.arrow(x).Mul(p.scale)
		way := unit.Unit()
		length := min(p.reach(way)-t.Pick(8, 4), 0.6*min(p.area.W, p.area.H))
		tip := p.origin.Add(way.Mul(length))
		widget.Arrow(l, t.Line(t.Muted, 1), p.origin, tip)
		p.labels.Avoid(plot.Firm/2, p.origin, tip)
		name := widget.Note(t, "favours "+widget.Name(i), draw.Pt(-0.5*way.X, math.Copysign(0.85, way.Y)), tip)
		name.Minor = false
		p.notes = slices.Insert(p.notes, 0, name)
		step := plot.Nice(0.36 * length / unit.Len())
		for k := 1.0; k < 4 && k*step*unit.Len() < length-24; k++ {
			at := p.origin.Add(unit.Mul(k * step))
			l.Line(t.Line(t.Muted, 1), at.Sub(across(way).Mul(3)), at.Add(across(way).Mul(3)))
			tick := widget.Note(t, "+"+plot.Number(k*step, 3), across(way), at)
			tick.Style, tick.Gap = t.Quiet(draw.Left), 5
			p.notes = append(p.notes, tick)
		}
	}
}

// dualPoint paints the utility scaled to the polar's edge, and the line that
// supports the polar there. The move to the optimum stands square on that line.
func (p *polar) dualPoint(f *panel.Frame) {
	t, l, way := f.Theme, &f.Back, p.direction()
	color, blue := widget.UtilityColor(t), widget.InfoColor(t)
	tip, name := p.edge(way), "dual point"
	move := p.plane.move(floats.SubTo(make([]float64, outcomes), p.optimum, p.family.Prior())).Unit()
	switch room := p.reach(way) - 12; {
	case way.Len() == 0:
		tip, name = p.origin, "utility x"
	case tip.Sub(p.origin).Len() > room:
		tip, name = p.origin.Add(way.Mul(room)), "utility x"
	default:
		if p.layers.Has("sets") {
			p.supportingLine(f, tip, move)
		}
		if end := p.area.Grow(-2).Clamp(tip.Add(move.Mul(t.Pick(46, 26)))); end.Sub(tip).Len() > 14 {
			widget.Arrow(l, t.Line(blue, 2.6), tip, end)
			p.labels.Avoid(plot.Firm, tip, end)
			note := widget.Note(t, "best move", across(move), end, tip.Lerp(end, 0.7))
			note.Gap, note.Minor, note.Or = 9, false, []string{"best\nmove"}
			p.notes = slices.Insert(p.notes, 0, note)
		}
	}
	widget.Grip(f, tip, color, p.turnHandle("dual", p.origin))
	label := widget.Marked(f, &p.labels, tip, name, draw.Pt(-way.X*0.6-way.Y*0.8, -way.Y*0.6+way.X*0.8))
	if name == "dual point" {
		if t.Compact {
			label.Far, label.Style.Font.Size, label.Or = false, t.Small.Size, []string{"dual\npoint"}
		} else {
			label.Text += "\nx / h(x)"
		}
		widget.Arrow(l, t.Line(color, 2.6), p.origin, tip.Sub(way.Mul(t.Pick(7, 5))))
		widget.OptimumMark(t).Draw(l, tip)
	} else {
		widget.Arrow(l, t.Line(color, 2.6), p.origin, tip)
	}
	p.labels.Avoid(plot.Firm, p.origin, tip)
	p.notes = slices.Insert(p.notes, 0, label)
}

// supportingLine paints the line that touches the polar set at a point, square to a move.
func (p *polar) supportingLine(f *panel.Frame, at, move draw.Point) {
	t := f.Theme
	reach := across(move).Mul(t.Pick(0.33, 0.2) * min(p.area.W, p.area.H))
	ends := []draw.Point{at.Sub(reach), at.Add(reach)}
	plot.ClipLine(&f.Back, p.area, t.Line(widget.InfoColor(t), 2.2), ends...)
	p.labels.Avoid(plot.Firm, ends...)
	near := []draw.Point{ends[0], ends[1], ends[0].Lerp(at, 0.4), ends[1].Lerp(at, 0.4)}
	p.notes = append(p.notes, widget.Note(t, "supporting line", move, near...))
}

// probe shows the utility under the pointer.
func (p *polar) probe(f *panel.Frame) {
	if !f.Hover(p.area) || f.Active != "" {
		return
	}
	x := p.plane.utility(f.Pointer.Sub(p.origin).Mul(1 / p.scale))
	floats.AddConst(-slices.Min(x), x)
	h, _ := p.ball.Support(x)
	var rows [][]string
	for i, value := range x {
		rows = append(rows, []string{widget.Name(i), plot.Number(value, 3)})
	}
	f.Tooltip("This utility", append(rows, []string{"best gain h", plot.Number(h, 3)})...)
}
