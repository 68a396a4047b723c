package trail

import (
	"math"

	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver"
)

// This file has what the views' charts of agents share: the plane, and those against time.

// NewPlaneMarks returns the marks for a chart of utility against information. They have
// no names if the chart is too low for them.
func NewPlaneMarks(t *plot.Theme, agents *Agents, c *chart.Chart) *Marks {
	const heightOfMarks, heightOfName = 70, 15
	m := NewMarks(t, agents, c.Canvas)
	m.Unnamed = c.Area.H < heightOfMarks+heightOfName*float64(len(agents.Names))
	return m
}

// FinishPlane paints the rest of a plane, with the bound of a family unless that is nil,
// and has the marks move on it.
func (m *Marks) FinishPlane(f *panel.Frame, c *chart.Chart, bound *solver.Finite) {
	if bound != nil {
		c.PaintBest(bound)
	}
	c.PaintAxes()
	c.PlaceLabels()
	f.OnDraw(m.Draw)
	f.OnHover(c.Area.Grow(8), func(f *panel.Frame) {
		if !m.Explain(f) && bound != nil {
			c.ExplainBound(bound)
		}
	})
}

// CycleAxis returns a logarithmic axis of a run's cycles.
func CycleAxis(cycles int) chart.Axis {
	return chart.Axis{Min: 1, Max: float64(max(cycles, 10)), Log: true, Label: "cycle"}
}

// PointedCycle returns the cycle under the pointer on a chart against time, or the
// present one if that is earlier.
func PointedCycle(f *panel.Frame, c *chart.Chart) int {
	x, _ := c.Values(f.Pointer)
	return min(int(math.Round(x)), f.Cycle)
}

// Reading returns what a tooltip says of an agent at its last sample up to some cycle, and
// the cycle of that sample. It has no cells if there is nothing to say.
type Reading func(agent, cycle int) (cells []string, sampled int)

// RowsAtPointer returns a tooltip's rows on the agents whose runs reach the pointed cycle,
// and the cycle that those rows are of, which it marks on the chart.
func (a *Agents) RowsAtPointer(
	f *panel.Frame, c *chart.Chart, read Reading,
) (rows [][]string, cycle int) {
	pointed := PointedCycle(f, c)
	rows = f.Theme.AgentRows(a.Names, func(agent int) []string {
		if p := &a.Positions[agent]; p.Absent || p.Cycle < pointed-1 {
			return nil
		}
		cells, sampled := read(agent, pointed)
		cycle = max(cycle, sampled)
		return cells
	})
	c.Cursor(max(float64(cycle), c.X.Min))
	return rows, cycle
}
