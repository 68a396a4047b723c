package channel

import (
	"github.com/infotrail/infotrail/scene/draw"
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
		stateWidth:  max(plot.Widest(t.Small, states.short...)+nameGap(t), cornerWidth(t)),
		actionWidth: min(plot.Widest(t.Small, actions.short...)+namesApart, t.Pick(70, 58)),
	}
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
