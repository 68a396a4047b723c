package experiment

import (
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/spec"
)

// This file lets the pointer and the keyboard reach the numbers in a chart's columns.

// strip returns the part of the chart that is nearest to a column.
func (c meansChart) strip(column int) draw.Rect {
	x := func(i int) float64 { return c.At(c.x(c.Columns[i]), c.Y.Min).X }
	r := c.Area
	if column+1 < len(c.Columns) {
		r.W = (x(column)+x(column+1))/2 - r.X
	}
	if column > 0 {
		r = r.Inset((x(column-1)+x(column))/2-r.X, 0, 0, 0)
	}
	return r
}

func (c meansChart) columnName(column study.Column) string {
	switch c.Across {
	case study.Cycles:
		return "Cycle " + plot.Count(int(column.X))
	case study.Rates:
		return "p = " + rate(column.X)
	case study.Values:
		return either(c.params) + " = " + threeDigits(column.X)
	}
	return "After " + plot.Count(int(column.X)) + " cycles"
}

// addHandles gives every column a tooltip. All but the earlier cycles have a handle too.
func (c meansChart) addHandles(f *panel.Frame) {
	c.meansLayer().OnHover(c.explain)
	for i := range c.Columns {
		if c.Across != study.Cycles || i == len(c.Columns)-1 {
			c.addHandle(f, i)
		}
	}
}

func (c meansChart) addHandle(f *panel.Frame, index int) {
	column := c.Columns[index]
	var values []string
	for agent, stat := range column.Stats {
		if stat.Runs > 0 {
			values = append(values, c.names[agent]+" "+c.format(stat.Mean))
		}
	}
	handle := panel.Handle{
		ID:    fmt.Sprint(c.id, "-", index),
		Label: c.headings[0] + ", " + c.worlds[0] + ", " + c.columnName(column),
		Value: strings.Join(values, ", "),
		Rect:  c.strip(index),
	}
	// A strip that is too narrow for a finger is no button, but a click on it still counts.
	follow := []spec.Change{spec.Follow.To(spec.Format(column.X))}
	if c.setsFollow && handle.Rect.W >= panel.MinTarget {
		handle.Press = func() []spec.Change { return follow }
	}
	f.OnClick(func(at draw.Point) []spec.Change {
		if c.setsFollow && handle.Rect.Contains(at) {
			return follow
		}
		return nil
	})
	f.Add(handle)
}

// explain shows the numbers of the column under the pointer.
func (c meansChart) explain(f *panel.Frame) {
	for i, column := range c.Columns {
		hasRuns := slices.ContainsFunc(column.Stats, func(e study.Estimate) bool { return e.Runs > 0 })
		if c.showsMeans && hasRuns && f.Hover(c.strip(i)) {
			c.explainColumn(f, column)
			return
		}
	}
}

func (c meansChart) explainColumn(f *panel.Frame, column study.Column) {
	const widestName = 160
	if c.Across != study.Agents {
		c.Cursor(c.x(column))
	}
	names := plot.FitDistinct(c.theme.Text, widestName, c.names)
	rows := [][]string{{c.unit, "mean", c.barName}}
	for agent, stat := range column.Stats {
		if stat.Runs == 0 {
			continue
		}
		c.theme.Agent(agent).Draw(&f.Front, c.place(column, agent, stat.Mean))
		spread := "–"
		if stat.HasBar {
			spread = c.format(stat.Reach)
		}
		rows = append(rows, []string{names[agent], c.format(stat.Mean), spread})
	}
	if c.barName == "" {
		rows = xslices.Map(rows[1:], func(row []string) []string {
			return []string{row[0], row[1] + " " + c.unit}
		})
	}
	f.Tooltip(c.columnName(column), rows...)
}
