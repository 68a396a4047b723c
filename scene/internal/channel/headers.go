package channel

import (
	"math"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/writing"
)

// This file writes the names of a heat map's rows and columns.

// spaced returns the names to write, where each needs room and they stand pitch apart.
// If not all fit, it keeps every stride-th, and none that is near either end.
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
	bare := writing.Bare(name)
	upper = font.Wrap(bare, width+rounding)[0]
	if rest, breaks := strings.CutPrefix(bare, upper+" "); breaks {
		return writing.Isolate(upper), writing.Isolate(rest)
	}
	return "", name
}
