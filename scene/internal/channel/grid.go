package channel

import (
	"math"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// grid is the rows and columns that the heat maps of one picture share. Through it
// a cell that is pointed at in one map is outlined in them all.
type grid struct {
	states, actions names
	prior           []float64

	stateWidth  float64 // the room that the states' names would like
	actionWidth float64 // and that one action's would, which can take two lines
	painted     []*heatMap
}

// namesApart is the least room between the names of two columns.
const namesApart = 2

func newGrid(t *plot.Theme, states, actions names, prior []float64) *grid {
	return &grid{
		states: states, actions: actions, prior: prior,
		stateWidth:  max(widest(t, states.short)+nameGap(t), cornerWidth(t)),
		actionWidth: min(widest(t, actions.short)+namesApart, t.Pick(70, 58)),
	}
}

// widest returns the width of the longest of some texts, in small type.
func widest(t *plot.Theme, texts []string) (width float64) {
	for _, text := range texts {
		width = max(width, t.Small.Width(text))
	}
	return width
}

// nameGap returns the room between a state's name and its row.
func nameGap(t *plot.Theme) float64 { return t.Pick(7, 4) }

// cornerWidth returns the least room to the left of the cells, which holds the view's own words.
func cornerWidth(t *plot.Theme) float64 { return t.Small.Width(marginalName) + nameGap(t) }

// smallLine returns the height of a line of small type.
func smallLine(t *plot.Theme) float64 { return t.Small.Size * draw.LineHeight }

// namesHeight returns the room over the cells, which is also enough for a finger.
func namesHeight(t *plot.Theme) float64 { return 2*smallLine(t) + 2 }

// outline marks a cell in every map, for this frame only.
func (g *grid) outline(f *panel.Frame, state, action int) {
	for _, m := range g.painted {
		paintCellBox(&f.Front, draw.Style{Stroke: f.Theme.Line(f.Theme.Ink, 1.6)}, m.cell(state, action))
	}
}

// explain shows what every map holds in a cell.
func (g *grid) explain(f *panel.Frame, state, action int) {
	g.outline(f, state, action)
	rows := [][]string{{"prior of the state", plot.Percent(g.prior[state])}}
	for _, m := range g.painted {
		if m.values != nil {
			rows = append(rows, []string{m.quantity, m.format(m.values[state][action], tooltipDigits)})
		}
	}
	f.Tooltip(g.states.long(state)+" → "+g.actions.long(action), rows...)
}

// spaced returns as many of some names as keep clear of each other, if each needs
// some room and has a pitch. They are every stride-th, and none is near either end.
func spaced(all []string, room, pitch float64) (kept []string, stride int) {
	const airy = 1.4 // names that are picked out read as ticks, and need more room
	if room <= pitch+rounding {
		return all, 1
	}
	stride = int(chart.RoundStep(math.Ceil(airy * room / pitch)))
	for i := stride - 1; i < len(all)-stride/2; i += stride {
		kept = append(kept, all[i])
	}
	return kept, stride
}

// paintStateNames writes the names to the left of a map's rows.
func (m *heatMap) paintStateNames(f *panel.Frame) {
	t := f.Theme
	x := m.area.X - nameGap(t)
	f.Back.Text(t.Quiet(draw.Right), draw.Pt(x, m.nameLine(t, 0)), m.states.kind)
	kept, stride := spaced(m.states.short, textRow(t), m.cellHeight)
	for i, name := range plot.FitDistinct(t.Small, m.nameWidth-nameGap(t), kept) {
		f.Back.Text(t.Fine(draw.Right), draw.Pt(x, m.cell((i+1)*stride-1, 0).Centre().Y), name)
	}
}

// nameLine returns the middle of a line over the cells, counting upwards from 0.
func (m *heatMap) nameLine(t *plot.Theme, line float64) float64 {
	return m.area.Y - 2 - (line+0.5)*smallLine(t)
}

// paintActionNames writes the names over a map's columns, on two lines where they
// need that. It reports whether the upper line is still free.
func (m *heatMap) paintActionNames(f *panel.Frame) (isFree bool) {
	t, room := f.Theme, m.actionWidth
	if m.hasNumbers(t) { // every column then has its name, even if that is cut short
		room = 0
	}
	kept, stride := spaced(m.actions.short, room, m.cellWidth)
	width := float64(stride)*m.cellWidth - namesApart
	upper, lower := make([]string, len(kept)), make([]string, len(kept))
	for i, name := range kept {
		upper[i], lower[i] = breakName(t.Small, width, name)
	}
	for i, end := range plot.FitDistinct(t.Small, width, lower) {
		x := m.cell(0, (i+1)*stride-1).Centre().X
		f.Back.Text(t.Fine(draw.Centre), draw.Pt(x, m.nameLine(t, 1)), upper[i])
		f.Back.Text(t.Fine(draw.Centre), draw.Pt(x, m.nameLine(t, 0)), end)
	}
	return strings.Join(upper, "") == ""
}

// breakName breaks a name at the last space within a width. If it fits, or has no
// such space, it all goes on the lower line.
func breakName(font draw.Font, width float64, name string) (upper, lower string) {
	upper = font.Wrap(name, width+rounding)[0]
	if rest, breaks := strings.CutPrefix(name, upper+" "); breaks {
		return upper, rest
	}
	return "", name
}
