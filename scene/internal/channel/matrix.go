package channel

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// matrix is a heat map with a row for each state and a column for each action.
type matrix struct {
	*View
	values [][]float64 // nil draws it empty
	what   string      // a value is, for the tooltip
	lo, hi float64     // the values at the two ends of the colour scale
	color  draw.Color  // of hi
	format func(x float64, digits int) string

	grid          draw.Rect
	width, height float64 // of a cell
	labelWidth    float64 // of the room for the states' names
	headHeight    float64 // and for the actions'
}

// fit lays the matrix out in r, leaving a width free to the right of the grid.
// spare is further rows to keep room for, and words are further labels at the left.
func (m *matrix) fit(t *plot.Theme, r draw.Rect, right, spare float64, words ...string) {
	rows, columns := float64(len(m.states.given)), float64(len(m.actions.given))
	for s := range m.states.given {
		m.labelWidth = max(m.labelWidth, t.Small.Width(m.states.short(s)))
	}
	for _, word := range append(words, "state") {
		m.labelWidth = max(m.labelWidth, t.Small.Width(word))
	}
	m.labelWidth = min(m.labelWidth+t.Pick(9, 5), 0.34*r.W)
	m.headHeight = t.Small.Size * 1.5
	if r.H > 130 {
		m.headHeight *= 1.85
	}
	m.grid = r.Inset(m.labelWidth, m.headHeight, right, 0)
	m.width = min(m.grid.W/columns, max(150, r.W/3))
	m.height = min(m.grid.H/(rows+spare), max(84, r.H/2))
	m.grid.W, m.grid.H = m.width*columns, m.height*rows
	m.matrices = append(m.matrices, m)
	m.AddProbe(m.explain)
}

func (m *matrix) cell(state, action int) draw.Rect {
	return draw.Rect{X: m.grid.X + float64(action)*m.width, Y: m.grid.Y + float64(state)*m.height, W: m.width, H: m.height}
}

// roomy reports whether the cells can hold numbers.
func (m *matrix) roomy(t *plot.Theme) bool {
	return m.width >= 2.1*t.Small.Size && m.height >= 1.05*t.Small.Size
}

func (m *matrix) shade(t *plot.Theme, x float64) draw.Color {
	if m.hi <= m.lo {
		return t.Wash
	}
	return t.Wash.Mix(m.color, min(max((x-m.lo)/(m.hi-m.lo), 0), 1))
}

// inkOn returns black or white, whichever stands out more. One of them always
// has a contrast of 4.5:1.
func inkOn(c draw.Color) draw.Color {
	linear := func(x uint8) float64 { return math.Pow((float64(x)/255+0.055)/1.055, 2.4) }
	if 0.2126*linear(c.R)+0.7152*linear(c.G)+0.0722*linear(c.B) > 0.179 {
		return draw.Hex(0x000000)
	}
	return draw.Hex(0xffffff)
}

// drawCell paints one value in a box, with as many digits as fit.
func (m *matrix) drawCell(f *panel.Frame, box draw.Rect, x float64) {
	t, fill := f.Theme, m.shade(f.Theme, x)
	f.Back.Box(draw.Style{Fill: fill}, box.Grow(-min(box.H/24, 1.5)), min(box.H/8, 5))
	font, ink := t.Small, inkOn(fill)
	if fill == t.Wash && m.hi > m.lo {
		ink = t.Muted
	}
	if box.H > 2*t.Text.Size && box.W > 4*t.Text.Size {
		font = draw.Font{Size: min(max(min(box.H/4.5, box.W/6), t.Name.Size), 1.4*t.Name.Size)}
	}
	for digits := 4; digits > 1; digits-- {
		if text := m.format(x, digits); font.Width(text) <= box.W-2 {
			f.Back.Text(draw.TextStyle{Font: font, Color: ink, Align: draw.Centre}, box.Centre(), text)
			return
		}
	}
}

func (m *matrix) draw(f *panel.Frame) {
	t := f.Theme
	m.drawNames(f)
	switch {
	case m.values == nil:
		f.Back.Box(draw.Style{Fill: t.Wash}, m.grid, 4)
	case m.roomy(t):
		for s, row := range m.values {
			for a, x := range row {
				m.drawCell(f, m.cell(s, a), x)
			}
		}
	default:
		m.drawGrid(f)
	}
}

// drawGrid paints cells too small for numbers. Where several share an output
// pixel it shows the greatest, so that no peak is lost.
func (m *matrix) drawGrid(f *panel.Frame) {
	states, actions := len(m.values), len(m.values[0])
	rows, columns := min(states, int(m.grid.H*f.Scale)+1), min(actions, int(m.grid.W*f.Scale)+1)
	var ramp [256]draw.Color
	for i := range ramp {
		ramp[i] = m.shade(f.Theme, m.lo+(m.hi-m.lo)*float64(i)/255)
	}
	colors, levels := make([]draw.Color, 0, rows*columns), make([]int, columns)
	scale := 255 / max(m.hi-m.lo, 1e-290)
	for row := range rows {
		clear(levels)
		for _, values := range m.values[row*states/rows : (row+1)*states/rows] {
			for a, x := range values {
				column := a * columns / actions
				levels[column] = max(levels[column], int((x-m.lo)*scale))
			}
		}
		for _, level := range levels {
			colors = append(colors, ramp[min(level, 255)])
		}
	}
	f.Back.Grid(m.grid, columns, colors)
}

// every returns a round stride at which labels of a size keep clear of each other.
func every(size, pitch float64) int {
	if size <= pitch {
		return 1
	}
	stride := chart.RoundStep(size / max(pitch, 1e-3))
	if stride == 2.5 {
		return 5
	}
	return int(stride)
}

func (m *matrix) drawNames(f *panel.Frame) {
	t, l := f.Theme, &f.Back
	style := t.Fine(draw.Right)
	x, y := m.grid.X-t.Pick(7, 4), m.grid.Y-t.Small.Size*0.8
	l.Text(t.Quiet(draw.Right), draw.Pt(x, y), t.Small.Fit("state", m.labelWidth))
	if m.headHeight > 2*t.Small.Size {
		l.Text(t.Quiet(draw.Centre), draw.Pt(m.grid.Centre().X, y-t.Small.Size*1.25), "action")
	}
	stride := every(t.Small.Size*1.2, m.height)
	for s := stride / 2; s < len(m.states.given)-stride/2; s++ {
		if (s+1)%stride == 0 {
			l.Text(style, draw.Pt(x, m.cell(s, 0).Centre().Y), t.Small.Fit(m.states.short(s), m.labelWidth-3))
		}
	}
	var widest float64
	for a := range m.actions.given {
		widest = max(widest, t.Small.Width(m.actions.short(a)))
	}
	style.Align, stride = draw.Centre, every(min(widest+2, 2.6*t.Small.Size), m.width)
	for a := stride - 1; a < len(m.actions.given)-stride/3; a += stride {
		l.Text(style, draw.Pt(m.cell(0, a).Centre().X, y), t.Small.Fit(m.actions.short(a), float64(stride)*m.width-2))
	}
}

// drawScale paints the colour scale at the right of a line, where cells have no
// numbers, and returns the width that is left.
func (m *matrix) drawScale(f *panel.Frame, line draw.Rect) float64 {
	t, l := f.Theme, &f.Back
	lo, hi := m.format(m.lo, 2), m.format(m.hi, 2)
	width := t.Pick(48, 24)
	all := t.Small.Width(lo) + t.Small.Width(hi) + width + 8
	if m.values == nil || m.roomy(t) || all > line.W {
		return line.W
	}
	ramp, y := make([]draw.Color, 16), line.Centre().Y
	for i := range ramp {
		ramp[i] = m.shade(t, m.lo+(m.hi-m.lo)*float64(i)/15)
	}
	l.Text(t.Quiet(draw.Left), draw.Pt(line.Right()-all, y), lo)
	l.Grid(draw.Rect{X: line.Right() - all + t.Small.Width(lo) + 4, Y: y - 4, W: width, H: 8}, len(ramp), ramp)
	l.Text(t.Quiet(draw.Right), draw.Pt(line.Right(), y), hi)
	return line.W - all - 8
}

func (m *matrix) outline(f *panel.Frame, state, action int) {
	f.Front.Box(draw.Style{Stroke: f.Theme.Line(f.Theme.Ink, 1.6)}, m.cell(state, action).Grow(-min(m.height/24, m.width/24, 1.5)), min(m.height/8, 5))
}

// explain shows the cell under the pointer.
func (m *matrix) explain(f *panel.Frame) {
	if m.values == nil || !f.Hover(m.grid) || m.grid.W <= 0 || m.grid.H <= 0 {
		return
	}
	s := min(int((f.Pointer.Y-m.grid.Y)/m.height), len(m.values)-1)
	a := min(int((f.Pointer.X-m.grid.X)/m.width), len(m.values[0])-1)
	for _, each := range m.matrices {
		each.outline(f, s, a)
	}
	rows := [][]string{{"prior of the state", plot.Percent(m.problem.Prior()[s])}}
	for _, each := range m.matrices {
		if each.values != nil {
			rows = append(rows, []string{each.what, each.format(each.values[s][a], 6)})
		}
	}
	f.Tooltip(m.states.long(s)+" → "+m.actions.long(a), rows...)
}
