package learn

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/trace"
)

// choicesPanel has a small triangle of left, stay and right for each cell.
type choicesPanel struct {
	figure  simplex.Figure
	cells   int
	agents  *trail.Agents
	cursor  *forage.Cursor
	trails  func(agent, cell int) []trace.Sample
	counted string // what a record counts
	keys    []plot.Key

	isHidden   func(agent int) bool
	chosen     int  // the cell that the other panels follow
	marksIt    bool // they are shown, so it is marked
	isEnlarged bool // it is drawn large beneath
}

// newChoicesPanel returns the simplex panel of the choice lens: the small triangles,
// and the given cell's drawn large.
func newChoicesPanel(s *source, f *panel.Frame) panel.Panel {
	t, m := f.Theme, s.model
	hasPlane := spec.Panels.Of(s.spec).Has("plane")
	p := choicesPanel{
		figure: simplex.Figure{Family: m.Family, Names: m.Outcomes.Names, NoText: true},
		cells:  len(m.Row().Cells), agents: s.agents, cursor: s.cursor,
		trails: m.Trace.CellTrail, counted: s.counted(), isHidden: m.IsHidden,
		chosen: m.ChosenCell(), isEnlarged: s.hasLargeSimplex(),
		marksIt: hasPlane || s.hasLargeSimplex(),
	}
	headings := []string{
		"Choices in each cell: left, stay (top) or right", "Choices: left, stay (top), right",
		"Choices in each cell",
	}
	if p.isEnlarged {
		small := layout.Weight(0.32+0.005*float64(p.cells), p)
		return layout.Headed(layout.Column(small, newSimplexPanel(s, f)), headings...)
	}
	p.keys = []plot.Key{
		s.agents.Key(t, s.recordLabel(t)),
		{Text: "chance: a third each", Mark: t.Dot().Sized(3)},
		{Text: "the cell on the plane", Fill: t.Tint, Hidden: !hasPlane},
	}
	return layout.Headed(p, headings...)
}

// Limits leave each triangle large enough for a finger, and larger if they are the whole figure.
func (p choicesPanel) Limits(f *panel.Frame, width float64) panel.Limits {
	const side = panel.MinTarget + 2*tileGap
	rows := math.Ceil(float64(p.cells) / max(1, math.Floor(width/side)))
	height := rows * side
	if !p.isEnlarged {
		height = max(height, f.Theme.Pick(180, 130))
	}
	legend := plot.NewLegend(f.Theme, width, p.keys...)
	return panel.Limits{MinWidth: f.Theme.Pick(300, 240), MinHeight: height + legend.H}
}

const tileGap = 2

// tiles divides r into equal tiles, row by row, in the grid that makes them largest.
func tiles(r draw.Rect, count int) (all []draw.Rect) {
	best, columns := draw.Point{}, 1
	for across := 1; across <= count; across++ {
		down := (count + across - 1) / across
		size := draw.Pt(r.W/float64(across), r.H/float64(down))
		if min(size.X, size.Y) > min(best.X, best.Y) {
			best, columns = size, across
		}
	}
	for i := range count {
		x, y := r.X+best.X*float64(i%columns), r.Y+best.Y*float64(i/columns)
		all = append(all, draw.Rect{X: x, Y: y, W: best.X, H: best.Y}.Grow(-tileGap/2))
	}
	return all
}

func (p choicesPanel) Paint(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	for cell, tile := range tiles(t.PaintLegend(&f.Back, r, p.keys...), p.cells) {
		if cell == p.chosen && p.marksIt {
			f.Back.Box(draw.Style{Fill: t.Tint.Fade(0.7)}, tile, 6)
		}
		diagram := p.paintTriangle(f, tile.Grow(-min(8, tile.W/20)), cell)
		if p.agents.Shown {
			p.addAgents(f, diagram, cell)
		}
		verb, change := "Enlarge", spec.ChosenCell.To(strconv.Itoa(cell+1))
		if p.isEnlarged && cell == p.chosen {
			verb, change = "Shrink", spec.ChosenCell.To("")
		}
		f.Add(panel.Handle{
			ID: fmt.Sprint("choice-", cell+1), Label: fmt.Sprint(verb, " cell ", cell+1), Rect: tile,
			Press: func() []spec.Change { return []spec.Change{change} },
		})
		f.OnHover(tile, func(f *panel.Frame) { p.explain(f, cell, verb) })
	}
}

// paintTriangle paints a cell's triangle, with as many of its names as there is room for.
func (p choicesPanel) paintTriangle(f *panel.Frame, r draw.Rect, cell int) *simplex.Diagram {
	const widthToNameCorners, markerRoom = 125, 4
	t, line := f.Theme, f.Theme.Small.Size*1.3
	if spare := r.H - 0.87*r.W - 2*line; spare > 0 { // the names keep close to the triangle
		r = r.Inset(0, spare/2, 0, spare/2)
	}
	namesCorners := min(r.W, (r.H-2*line)/0.87) > widthToNameCorners
	if namesCorners {
		f.Back.Text(t.Quiet(draw.Centre), draw.Pt(r.Centre().X, r.Y+line/2), "stay")
		r = r.Inset(0, line+markerRoom, 0, 0)
	}
	foot := r.Bottom() - line/2
	if r.H > 3*line {
		style := draw.TextStyle{Font: t.Small.Bolder(), Color: t.Ink, Align: draw.Centre}
		name := plot.First(style.Font, r.W, fmt.Sprint("cell ", cell+1), strconv.Itoa(cell+1))
		f.Back.Text(style, draw.Pt(r.Centre().X, foot), name)
		r = r.Inset(0, 0, 0, line)
	}
	diagram := &simplex.Diagram{}
	diagram.Layout(f, r, p.figure)
	diagram.MarkPrior(&f.Back)
	if namesCorners {
		f.Back.Text(t.Quiet(draw.Left), draw.Pt(diagram.At([]float64{1, 0, 0}).X, foot), "left")
		f.Back.Text(t.Quiet(draw.Right), draw.Pt(diagram.At([]float64{0, 0, 1}).X, foot), "right")
	}
	return diagram
}

// addAgents draws in each frame the agents that have chosen in a cell, with their
// trails unless those would be too many to read.
func (p choicesPanel) addAgents(f *panel.Frame, diagram *simplex.Diagram, cell int) {
	const mostTrails = 64
	t, paths := f.Theme, make([]trail.Path, len(p.agents.Names))
	place := func(r *model.Record) draw.Point { return diagram.At(r.Measure) }
	for agent := range paths {
		if p.cells*len(paths) <= mostTrails && !p.isHidden(agent) {
			paths[agent] = trail.NewPath(p.trails(agent, cell), place)
		}
	}
	head := func(agent int) draw.Point {
		measure, _ := p.cursor.States[agent].Choice(cell)
		return diagram.At(measure)
	}
	radius := min(max(min(diagram.Area.W, diagram.Area.H)/18, 1.8), 6)
	f.OnDraw(func(f *panel.Frame) {
		for agent := range paths {
			// The first quarter of the time so far is pale, which shows the way that time runs.
			color, early := t.Colors[agent], f.Cycle/4
			f.Front.Line(t.Line(color.Mix(t.Paper, 0.55), 1), paths[agent].Until(early)...)
			f.Front.Line(t.Line(color, 1.3), paths[agent].To(early, f.Cycle, head(agent))...)
		}
		for agent := range paths {
			if mark := t.Agent(agent); p.cursor.ShowsChoices(agent, cell) {
				f.Front.Marker(draw.Style{Fill: mark.Style.Fill}, mark.Shape, radius, head(agent))
			}
		}
	})
}

// explain shows how often each agent chose each action in a cell. verb is what a click does.
func (p choicesPanel) explain(f *panel.Frame, cell int, verb string) {
	head := [][]string{append([]string{"times chosen"}, p.figure.Names...)}
	rows := f.Theme.AgentRows(p.agents.Names, func(agent int) []string {
		if p.isHidden(agent) {
			return nil
		}
		return xslices.Map(p.cursor.States[agent].Choices(cell), plot.Total)
	})
	hint := [][]string{{"click to " + strings.ToLower(verb)}}
	f.Tooltip(fmt.Sprint("Cell ", cell+1, ": ", p.counted), slices.Concat(head, rows, hint)...)
}
