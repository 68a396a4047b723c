package bandit

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/model/machines"
)

func init() { panels["optimist"] = newOptimistPanel }

// optimist is what the Optimist makes of each machine in the run that is followed.
type optimist struct {
	index  int // among the agents
	run    *machines.Run
	levels []float64
	laws   [][]float64 // each machine's true one, by place
	pay    payWords
	hopes  []machines.Hope // by place, in the frame being drawn
}

// newOptimistPanel shows each machine's own record, ring of information and optimal
// trajectory: in a triangle if there are three levels, and otherwise along the reward.
func newOptimistPanel(s *source, f *panel.Frame) panel.Panel {
	const name, mostTriangles = "Inside the Optimist", 6
	t, m := f.Theme, s.model
	index, plays := m.Optimist()
	if !plays {
		text := "Add the Optimist to the agents to see how it chooses."
		return layout.Headed(widget.Paragraph{Text: text, Style: t.Plain(draw.Left)}, name)
	}
	o := &optimist{index: index, run: &s.cursor.Runs[index], levels: m.Bandit().Levels, pay: s.pay}
	for _, place := range m.Places() {
		o.laws = append(o.laws, m.Bandit().Law(place.Arm))
	}
	o.hopes = make([]machines.Hope, len(o.laws))
	f.OnDraw(func(*panel.Frame) { o.run.ReadHopes(o.hopes, o.levels) })

	var body panel.Panel = hopeChart{o}
	ring := plot.Key{Text: "laws within I of it", Stroke: ringStroke(t)}
	if len(o.levels) == 3 && len(o.laws) <= mostTriangles {
		var triangles []panel.Panel
		for place := range o.laws {
			triangles = append(triangles, hopeTriangle{o, place})
		}
		body = layout.Grid(1, triangles...)
	}
	legend := widget.Legend{
		{Text: "its record ν", Mark: o.recordMark(t)},
		ring,
		{Text: "optimal trajectory", Stroke: t.Curve()},
		{Text: "its hope U(I)", Mark: widget.OptimumMark(t)},
		{Text: "the truth, hidden from it", Mark: truthMark(t)},
	}
	return layout.Headed(layout.Column(body, legend),
		name+": each ring holds what the machine may still be, and it pulls the best case",
		name+": it pulls the highest hope", name)
}

// recordMark shows what the Optimist has seen of a machine.
func (o *optimist) recordMark(t *plot.Theme) plot.Mark {
	return t.Agent(o.index).Sized(t.Pick(6.5, 5))
}

// ringStroke outlines a ring: all the laws within the information I of a record.
func ringStroke(t *plot.Theme) draw.Stroke { return t.Line(t.Muted, 1.6) }

func (o *optimist) ringFill(t *plot.Theme) draw.Color { return t.Colors[o.index].Fade(0.14) }

// truthMark shows what a machine really pays.
func truthMark(t *plot.Theme) plot.Mark {
	return plot.Mark{Shape: draw.Cross, Style: draw.Style{Fill: t.Prize.Rim}, Radius: t.Pick(5, 4)}
}

// isNext reports whether a machine has the highest hope, alone or tied with others.
func (o *optimist) isNext(place int) bool {
	for i := range o.hopes {
		if o.hopes[i].Value > o.hopes[place].Value {
			return false
		}
	}
	return true
}

// isTied reports whether another machine has the same hope as the one at a place.
func (o *optimist) isTied(place int) bool {
	for i := range o.hopes {
		if i != place && o.hopes[i].Value == o.hopes[place].Value {
			return true
		}
	}
	return false
}

// valueText writes the U(I) of a hope.
func (o *optimist) valueText(h *machines.Hope) string {
	if math.IsInf(h.Value, 1) {
		return "untried"
	}
	if o.pay.isCoin {
		return plot.Fixed(100*h.Value, 1) + "%"
	}
	return plot.Fixed(h.Value, plot.Decimals(o.pay.most-o.pay.least)+1)
}

// explain gives the numbers behind one machine's hope.
func (o *optimist) explain(f *panel.Frame, place int) {
	h := &o.hopes[place]
	f.Tooltip("Machine "+plot.Count(place+1),
		[]string{"pulls n", plot.Count(o.run.Shown().Places[place].Pulls)},
		[]string{"information I = ln(t/n)/n", f.Theme.Info(h.Info)},
		[]string{"mean of its record", o.pay.rough(h.Family.Mean(h.Family.Prior()))},
		[]string{"β", plot.Number(h.Best.Beta, 3)},
		[]string{"hope U(I)", o.valueText(h)})
}
