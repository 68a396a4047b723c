package experiment

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// Layout paints the charts, the line that explains them, and the claims beneath.
func (v *View) Layout(f *panel.Frame) {
	t, r := f.Theme, f.Area
	t.Dress(v.ids)
	v.charts, v.rows, v.walkRows = nil, nil, nil
	if spec.Panels.Of(v.spec).Has("claims") {
		r = v.layOutClaims(f, r)
	}
	if len(v.figures) == 0 {
		v.layOutNote(f, r)
		return
	}
	r = v.layOutNote(f, r)
	var all []series
	for _, fig := range v.figures {
		for _, study := range v.plan {
			all = append(all, v.series(fig, study))
		}
	}
	direct := v.namesFit(t, v.tiles(t, r)[0], all)
	if !direct {
		keys := make([]plot.Key, len(v.names))
		for a, name := range v.names {
			keys[a] = plot.Key{Text: name, Stroke: v.stroke(t, a), Mark: t.Agent(a)}
		}
		r = t.Foot(&f.Back, r, keys...)
	}
	for i, tile := range v.tiles(t, r) {
		first := i - i%len(v.plan)
		v.charts = append(v.charts, v.newChart(f, tile, all[i], v.yAxis(t, all[first:first+len(v.plan)]), direct))
	}
}

// tiles returns the room of each chart, by figure and then by world. A figure's
// worlds stand side by side unless another grid gives much better shapes.
func (v *View) tiles(t *plot.Theme, r draw.Rect) []draw.Rect {
	const aspect = 1.3
	kinds, worlds := len(v.figures), len(v.plan)
	size := func(columns, rows int) float64 { return min(r.W/float64(columns), aspect*r.H/float64(rows)) }
	columns, rows, place := worlds, kinds, func(i int) (int, int) { return i % worlds, i / worlds }
	if size(kinds, worlds) > 1.1*size(columns, rows) {
		columns, rows, place = kinds, worlds, func(i int) (int, int) { return i / worlds, i % worlds }
	}
	if kinds*worlds <= 4 && size(kinds*worlds, 1) > 1.25*size(columns, rows) {
		columns, rows, place = kinds*worlds, 1, func(i int) (int, int) { return i, 0 }
	}
	tiles := make([]draw.Rect, kinds*worlds)
	for i := range tiles {
		column, row := place(i)
		tiles[i] = plot.Columns(plot.Rows(r, t.Pick(14, 6), plot.Equal(rows)...)[row], columnGap(t), plot.Equal(columns)...)[column]
	}
	return tiles
}

func columnGap(t *plot.Theme) float64 { return t.Pick(32, 12) }

// layOutNote says, along the bottom of r, what the marks are and which rules
// made them, and returns the room above.
func (v *View) layOutNote(f *panel.Frame, r draw.Rect) draw.Rect {
	t, l := f.Theme, &f.Back
	width, least := r.W, 0.0
	var button draw.Rect
	label := t.Say("Try the other reading", "Other rules")
	if f.Live {
		button = t.ButtonSize(label)
		width, least = width-button.W-8, button.H
	}
	text := v.note(t.Compact)
	if len(v.figures) > 0 && max(plot.ParagraphHeight(t.Small, width, text), least) > r.H/3 {
		// The charts need the room, but a result must say how many runs it has.
		line := t.Small.Size * 1.2
		l.Text(t.Quiet(draw.Left), draw.Pt(r.X, r.Bottom()-line/2), v.runsDone())
		return r.Inset(0, 0, 0, line)
	}
	height := plot.ParagraphHeight(t.Small, width, text)
	band := r.Inset(0, r.H-max(height, least), 0, 0)
	if len(v.figures) == 0 {
		band.Y = r.Y
	}
	plot.Paragraph(l, t.Quiet(draw.Left), draw.Rect{X: r.X, Y: band.Centre().Y - height/2, W: width, H: height + 1}, text)
	if f.Live {
		button.X, button.Y = r.Right()-button.W, band.Centre().Y-button.H/2
		t.Button(l, button, label)
		f.Add(panel.Handle{ID: "reading", Label: "Switch to the other reading of the rules", Value: v.rules(false), Rect: button, Press: v.otherReading})
	}
	return r.Inset(0, 0, 0, band.H+t.Pick(6, 2))
}

// note explains the marks and the rules.
func (v *View) note(short bool) string {
	runs := v.runsDone()
	switch {
	case len(v.figures) == 0:
		return "From " + runs + ". " + v.rules(short)
	case v.plan[0].Config.Runs == 1:
		return "Only " + runs + ", so no error bars. " + v.rules(short)
	case short:
		return "Mean ± standard deviation, " + runs + ". " + v.rules(short)
	}
	return "Means of " + runs + ", with bars of one standard deviation each way. " + v.rules(short)
}

// rules says how the two rules that the paper leaves open are read.
func (v *View) rules(short bool) string {
	under, memory := "Prizes can appear under the agent", "empty"
	if short {
		under = "Prizes under the agent"
	}
	if !spec.Under.Of(v.spec) {
		under = "No prizes appear under the agent"
		if short {
			under = "No prizes under the agent"
		}
	}
	if counts := spec.Memory.Of(v.spec); counts > 0 {
		memory = "at " + plot.Number(counts, 3)
	}
	if short {
		return under + "; counts start " + memory + "."
	}
	return under + ", and its counts start " + memory + "."
}

func (v *View) otherReading() []spec.Change {
	if spec.Under.Of(v.spec) {
		return []spec.Change{spec.Under.To("0"), spec.Memory.To("1")}
	}
	return []spec.Change{spec.Under.To(""), spec.Memory.To("")}
}
