package channel

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// The significant digits of a value.
const (
	fewestDigits  = 2
	cellDigits    = 4
	tooltipDigits = 6
)

// heatMap is a table of shaded cells, with a row for each state and a column for each
// action. Either every cell shows its number, or none does and a scale tells the shades.
type heatMap struct {
	*grid
	values   [][]float64 // nil paints it empty
	quantity string      // what a value is, for the tooltip
	lo, hi   float64     // the values at the two ends of the scale
	color    draw.Color  // of hi
	format   func(x float64, digits int) string

	digits      int     // that the cells show
	numberWidth float64 // of the longest number with so many

	// These are set by fit.
	area                  draw.Rect // of all the cells
	cellWidth, cellHeight float64
	nameWidth             float64 // of the room for the states' names
}

// rounding is how far short of a width or a height another may fall, and still count as equal.
const rounding = 0.01

// cellPadding is the least room in a cell beside its number.
const cellPadding = 3

// leastWidth returns the width that shows the names and the numbers, plus strip, the width
// of what stands beside the map. It asks for no more than the narrowest picture has, and
// for less still if even that could hold no numbers.
func (m *heatMap) leastWidth(t *plot.Theme, strip float64) float64 {
	columns, most := float64(len(m.actions.short)), t.Pick(330+2*strip, 300)
	if columns*panel.MinTarget+strip > most {
		return t.Pick(220, 160) + strip
	}
	cell := max(m.numberWidth+cellPadding, m.actionWidth, panel.MinTarget)
	return min(min(m.stateWidth, t.Pick(110, 80))+columns*cell+strip, most)
}

// fit lays the map out in r, with room for some more rows beneath it. The states'
// names give way to the numbers.
func (m *heatMap) fit(t *plot.Theme, r draw.Rect, moreRows float64) {
	const mostForNames, leastForNames = 0.4, 0.2 // as shares of the width
	rows, columns := float64(len(m.states.short)), float64(len(m.actions.short))
	spare := max(r.W-columns*max(m.numberWidth+cellPadding, panel.MinTarget), leastForNames*r.W)
	m.nameWidth = max(min(m.stateWidth, mostForNames*r.W, spare), cornerWidth(t))
	m.area = r.Inset(m.nameWidth, namesHeight(t), 0, 0)
	m.cellWidth = min(m.area.W/columns, max(widestCell, r.W/3))
	m.cellHeight = min(m.area.H/(rows+moreRows), max(tallestCell, r.H/2))
	m.area.W = m.cellWidth * columns
	m.area.H = m.cellHeight * rows
}

// A cell is larger than this only in a large panel.
const widestCell, tallestCell = 150, 84

func (m *heatMap) cell(state, action int) draw.Rect {
	x, y := m.area.X+float64(action)*m.cellWidth, m.area.Y+float64(state)*m.cellHeight
	return draw.Rect{X: x, Y: y, W: m.cellWidth, H: m.cellHeight}
}

// textRow returns the least height of a row that holds text.
func textRow(t *plot.Theme) float64 { return t.Pick(13, 11.5) }

func (m *heatMap) rowsHoldText(t *plot.Theme) bool { return m.cellHeight >= textRow(t)-rounding }

// hasNumbers reports whether the cells can hold their numbers.
func (m *heatMap) hasNumbers(t *plot.Theme) bool {
	return m.rowsHoldText(t) && m.cellWidth >= m.numberWidth+cellPadding-1
}

// span returns the length of the scale, which is never 0.
func (m *heatMap) span() float64 {
	const least = 1e-290
	return max(m.hi-m.lo, least)
}

// shades returns count colours, evenly spaced along the scale.
func (m *heatMap) shades(t *plot.Theme, count int) []draw.Color {
	shades := make([]draw.Color, count)
	for i := range shades {
		shades[i] = t.Wash.Mix(m.color, float64(i)/float64(count-1))
	}
	return shades
}

// paint paints the map where it was fitted. If asked, it says what the columns are.
func (m *heatMap) paint(f *panel.Frame, titlesColumns bool) {
	t := f.Theme
	m.painted = append(m.painted, m)
	m.paintStateNames(f)
	if isFree := m.paintActionNames(f); isFree && titlesColumns {
		f.Back.Text(t.Quiet(draw.Centre), draw.Pt(m.area.Centre().X, m.nameLine(t, 1)), m.actions.kind)
	}
	switch {
	case m.values == nil:
		f.Back.Box(draw.Style{Fill: t.Wash}, m.area, 4)
		return
	case m.hasNumbers(t):
		for state, row := range m.values {
			m.paintRow(f, m.cell(state, 0), row)
		}
	default:
		m.paintShades(f)
	}
	f.OnHover(m.area, func(f *panel.Frame) {
		state := min(int((f.Pointer.Y-m.area.Y)/m.cellHeight), len(m.values)-1)
		action := min(int((f.Pointer.X-m.area.X)/m.cellWidth), len(m.values[0])-1)
		m.explain(f, state, action)
	})
}

// paintRow paints cells with their numbers, from a first box rightwards. Large cells
// get larger type.
func (m *heatMap) paintRow(f *panel.Frame, box draw.Rect, values []float64) {
	t := f.Theme
	const emsHigh, emsWide, numberShare = 3.2, 4.5, 0.7 // a cell's least size; what a number may fill
	fitting := min(m.cellHeight/emsHigh, box.W/emsWide, numberShare*t.Small.Size*box.W/m.numberWidth)
	font := draw.Font{Size: max(t.Small.Size, min(fitting, 1.4*t.Name.Size))}
	for _, x := range values {
		fill := t.Wash.Mix(m.color, (x-m.lo)/m.span())
		paintCellBox(&f.Back, draw.Style{Fill: fill}, box)
		style := draw.TextStyle{Font: font, Color: plot.InkOn(fill), Align: draw.Centre}
		if fill == t.Wash && m.hi > m.lo {
			style.Color = t.Muted
		}
		f.Back.Text(style, box.Centre(), m.format(x, m.digits))
		box.X += box.W
	}
}

// paintCellBox paints a rounded box just within a cell.
func paintCellBox(l *draw.List, style draw.Style, cell draw.Rect) {
	side := min(cell.W, cell.H)
	l.Box(style, cell.Grow(-min(side/24, 1.5)), min(side/8, 5))
}

// paintShades paints cells too small for numbers. Where several share a pixel it
// shows the greatest, so that no peak is lost.
func (m *heatMap) paintShades(f *panel.Frame) {
	const top = 255 // the last of the shades
	states, actions := len(m.values), len(m.values[0])
	rows, columns := min(states, int(m.area.H*f.Scale)+1), min(actions, int(m.area.W*f.Scale)+1)
	shades, perUnit := m.shades(f.Theme, top+1), top/m.span()
	colors, levels := make([]draw.Color, 0, rows*columns), make([]int, columns)
	for row := range rows {
		clear(levels)
		for _, values := range m.values[row*states/rows : (row+1)*states/rows] {
			for action, x := range values {
				column := action * columns / actions
				levels[column] = max(levels[column], int((x-m.lo)*perUnit))
			}
		}
		for _, level := range levels {
			colors = append(colors, shades[min(level, top)])
		}
	}
	f.Back.Grid(m.area, columns, colors)
}

// paintScale paints the scale at the right of a line, if the cells have no numbers.
// It returns the width that is left.
func (m *heatMap) paintScale(f *panel.Frame, line draw.Rect) float64 {
	const steps, gap, height = 16, 4, 8
	t, l := f.Theme, &f.Back
	lo, hi := m.format(m.lo, fewestDigits), m.format(m.hi, fewestDigits)
	y := line.Centre().Y
	bar := draw.Rect{Y: y - height/2, W: t.Pick(48, 24), H: height}
	bar.X = line.Right() - t.Small.Width(hi) - gap - bar.W
	left := bar.X - gap - t.Small.Width(lo) - line.X
	if m.values == nil || m.hasNumbers(t) || left < 0 {
		return line.W
	}
	l.Text(t.Quiet(draw.Right), draw.Pt(bar.X-gap, y), lo)
	l.Grid(bar, steps, m.shades(t, steps))
	l.Text(t.Quiet(draw.Right), draw.Pt(line.Right(), y), hi)
	return left - 2*gap
}
