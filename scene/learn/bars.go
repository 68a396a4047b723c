package learn

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/solver"
)

// bars shows each agent's measure on five or more outcomes against the optimal
// measure with the same information.
type bars struct {
	*View
	simplex.Bars
}

func newBars(v *View, f *panel.Frame, r draw.Rect) *bars {
	b, t, l := &bars{View: v}, f.Theme, &f.Back
	count := plot.Count(len(v.outcomes.Prior))
	r = v.head(f, r, "Each agent's record over "+count+" outcomes", count+" outcomes")
	r = t.Foot(l, r, plot.Key{Text: v.recordLabel(t), Fill: anyAgent(t), Hidden: !v.trails}, plot.Key{Text: "prior ν", Fill: t.Tint},
		plot.Key{Text: "best possible at its information", Stroke: t.Line(t.Ink, 1.5), Hidden: !v.trails || !v.curve})

	// The scale allows for the whole run, judged at cycles that halve from its end.
	perBar := simplex.PerBar(len(v.outcomes.Prior), r.W)
	top := simplex.Tallest(v.outcomes.Prior, perBar)
	var best []float64
	for cycle, probes := v.Ready(), 0; cycle > 0 && probes < 6; cycle, probes = cycle/2-cycle/2%min(v.Stride(), max(cycle/2, 1)), probes+1 {
		for i := range v.agents {
			s := v.trace.Glance(i, cycle)
			best = v.family.Measure(best, optimum(v.family, s.Info, solver.Upper).Beta)
			top = max(top, simplex.Tallest(s.Measure, perBar), simplex.Tallest(best, perBar))
		}
	}
	b.Bars.Layout(f, r.Inset(0, t.Small.Size*0.7, 0, 0), v.outcomes.Utility, len(v.agents), top)
	for i, row := range b.Rows {
		b.Fill(l, i, v.outcomes.Prior, t.Tint)
		at := draw.Pt(row.Area.X+10, row.Area.Y-t.Small.Size*0.25)
		font := draw.Font{Size: t.Small.Size, Bold: true}
		t.Agent(i).Sized(4.5).Draw(l, at)
		l.Text(draw.TextStyle{Font: font, Color: t.Ink}, at.Add(draw.Pt(9, 0)), font.Fit(v.names[i], row.Area.W*0.36-24))
	}
	return b
}

// secret reports whether the outcomes' names would tell a player where the prizes are.
func (b *bars) secret() bool { return b.playing && b.outcomes.Cell != nil }

func (b *bars) draw(f *panel.Frame) {
	for _, i := range b.marked() {
		b.Fill(&f.Front, i, b.agents[i].measure, f.Theme.Colors[i].Fade(0.8))
		if row := b.Rows[i].Area; !b.secret() {
			most := "largest share: " + b.outcomes.Names[floats.MaxIdx(b.agents[i].measure)]
			f.Front.Text(f.Theme.Quiet(draw.Right), draw.Pt(row.Right(), row.Y-f.Theme.Small.Size*0.25), f.Theme.Small.Fit(most, row.W*0.64))
		}
		if b.curve {
			b.Outline(&f.Front, i, b.agents[i].optimum, f.Theme.Line(f.Theme.Ink, 1.3))
		}
	}
}

func (b *bars) explain(f *panel.Frame) {
	row, from, to, ok := b.Hit(f.Pointer)
	if !ok || b.agents[row].blank || b.secret() {
		return
	}
	title := b.outcomes.Names[from]
	if to-from > 1 {
		title += " and " + plot.Count(to-from-1) + " more"
	}
	share := func(measure []float64) string { return plot.Percent(floats.Sum(measure[from:to])) }
	f.Front.Box(draw.Style{Fill: f.Theme.Ink.Fade(0.08)}, b.Bars.Bar(row, from, math.Inf(1)), 0)
	f.Tooltip(title,
		[]string{"utility", plot.Number(b.outcomes.Utility[from], 4)},
		[]string{f.Theme.Text.Fit(b.names[row], 150), share(b.agents[row].measure)},
		[]string{"best possible", share(b.agents[row].optimum)},
		[]string{"prior", share(b.outcomes.Prior)})
}
