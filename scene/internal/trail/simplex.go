package trail

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/model"
)

// Simplex is the panel of a simplex of up to four outcomes, with the agents on it.
type Simplex struct {
	Figure simplex.Figure
	Agents *Agents
	Cycles int

	// Headings are shown if the panel is Headed, or else if it is the first and so has the stamp.
	Headings []string
	Headed   bool
	// Beneath, if set, adds marks that lie beneath the agents.
	Beneath func(*panel.Frame, *simplex.Diagram)

	PileShares, Unnamed bool // as in [Marks]
}

// Limits leaves room for the corners' names and the legend.
func (Simplex) Limits(f *panel.Frame, _ float64) panel.Limits {
	return panel.Limits{MinWidth: f.Theme.Pick(320, 240), MinHeight: f.Theme.Pick(290, 210)}
}

// Paint paints the simplex, and has the agents move on it.
func (p Simplex) Paint(f *panel.Frame, r draw.Rect) {
	const heightToNameAll = 330
	t := f.Theme
	if p.Headed || f.Stamp != nil {
		r = f.Head(r, p.Headings...)
	}
	diagram := &simplex.Diagram{}
	diagram.Layout(f, r, p.Figure)
	diagram.MarkPrior(&f.Back)
	if p.Beneath != nil {
		p.Beneath(f, diagram)
	}

	marks := NewMarks(t, p.Agents, diagram.Canvas)
	marks.Font = t.Name
	marks.HasKey = p.Agents.AreMany() && p.paintKey(f, diagram)
	marks.Start = func(f *panel.Frame) {
		if prior := diagram.At(p.Figure.Family.Prior()); diagram.Holds(prior) {
			t.Dot().Draw(&f.Front, prior)
		}
	}
	marks.PileShares = p.PileShares
	marks.Unnamed = p.Unnamed || p.Agents.AreMany() && diagram.Area.H < heightToNameAll
	marks.Marker = func(f *panel.Frame, agent int, _ draw.Point) {
		diagram.MarkMeasure(&f.Front, t.Agent(agent), p.Agents.Positions[agent].Measure)
	}
	if p.Agents.Shortfall {
		marks.Under = func(f *panel.Frame, agent int, _ draw.Point) draw.Rect {
			ring, position := t.Ring(t.Colors[agent]), &p.Agents.Positions[agent]
			link := Link(t, t.Colors[agent])
			diagram.Stroke(&f.Front, link, diagram.At(position.Measure), diagram.At(position.Optimum))
			at := diagram.MarkMeasure(&f.Front, ring, position.Optimum)
			return draw.Around(at, ring.Radius+1)
		}
	}
	place := func(r *model.Record) draw.Point { return diagram.At(r.Measure) }
	if len(p.Figure.Names) <= 2 {
		place = p.hang(f, diagram, marks)
		marks.AgainstTime = true
	}
	marks.Follow(place)
	marks.AddCloud(f, place)
	diagram.Annotate()
	f.OnDraw(marks.Draw)
	f.OnHover(r, func(f *panel.Frame) {
		if !marks.Explain(f) {
			diagram.Probe(f)
		}
	})
}

// paintKey lists the agents in the free corner beside a triangle, and reports whether it could.
func (p Simplex) paintKey(f *panel.Frame, diagram *simplex.Diagram) bool {
	t := f.Theme
	roster := plot.NewRoster(t, t.Text, p.Agents.Names, t.Pick(120, 70))
	box, isFree := diagram.TakeCorner(roster.Width, roster.Height())
	if isFree && p.Agents.Shown {
		roster.DrawAll(&f.Back, draw.Pt(box.X, box.Y))
	}
	return isFree
}

// hang lays out an axis of time down from a segment, so that the trails can be
// seen. It returns where a record then goes, and joins each head to the segment.
func (p Simplex) hang(f *panel.Frame, diagram *simplex.Diagram, marks *Marks) Place {
	const heightForRules = 60
	t, area, axis := f.Theme, diagram.Area, CycleAxis(p.Cycles)
	top := diagram.At(p.Figure.Family.Prior()).Y + t.Pick(34, 24)
	height := max(1, area.Bottom()-top-10)
	depth := func(cycle int) float64 { return top + height*axis.Fraction(float64(cycle)) }
	for cycle := 1; cycle <= int(axis.Max) && height > heightForRules; cycle *= 10 {
		ends := []draw.Point{{X: area.X, Y: depth(cycle)}, {X: area.Right(), Y: depth(cycle)}}
		f.Back.Line(t.Line(t.Rule.Fade(0.6), 1), ends...)
		diagram.Labels.Place(plot.Label{
			Text: "cycle " + plot.Count(cycle), Style: t.Quiet(draw.Left),
			Near: ends, Gap: 2, Toward: draw.Pt(0.7, -0.7), Minor: true,
		})
	}
	marks.Marker = func(f *panel.Frame, agent int, head draw.Point) {
		at := diagram.MarkMeasure(&f.Front, t.Agent(agent), p.Agents.Positions[agent].Measure)
		f.Front.Line(t.Dashed(t.Colors[agent].Fade(0.7), 1), at.Add(draw.Pt(0, 9)), head)
		t.Agent(agent).Sized(4.5).Draw(&f.Front, head)
	}
	return func(r *model.Record) draw.Point {
		at := diagram.At(r.Measure)
		if r.Cycle > 0 {
			at.Y = depth(r.Cycle)
		}
		return at
	}
}
