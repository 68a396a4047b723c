package layout

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
)

// measured returns the arrangement with panels that remember their limits,
// since planning asks for those many times.
func (a Arrangement) measured() Arrangement {
	a.Slots = slices.Clone(a.Slots)
	for i, slot := range a.Slots {
		a.Slots[i].Panel = &measuredPanel{panel: slot.Panel, name: slot.Name}
	}
	if a.Footer != nil {
		a.Footer = &measuredPanel{panel: a.Footer, name: "footer"}
	}
	return a
}

type measuredPanel struct {
	panel  panel.Panel
	name   string
	limits map[float64]panel.Limits // by width
}

func (m *measuredPanel) Limits(f *panel.Frame, width float64) panel.Limits {
	limits, known := m.limits[width]
	if known {
		return limits
	}
	if m.limits == nil {
		m.limits = map[float64]panel.Limits{}
	}
	m.limits[width] = m.panel.Limits(f, width)
	return m.limits[width]
}

// Paint also notes where the panel went, and puts its points to drag over its other handles.
func (m *measuredPanel) Paint(f *panel.Frame, r draw.Rect) {
	f.Placed = append(f.Placed, panel.Placement{Name: m.name, Rect: r, Limits: m.Limits(f, r.W)})
	first := len(f.Handles)
	m.panel.Paint(f, r)
	var points, areas []panel.Handle
	for _, handle := range f.Handles[first:] {
		if handle.IsPoint() {
			points = append(points, handle)
		} else {
			areas = append(areas, handle)
		}
	}
	f.Handles = slices.Concat(f.Handles[:first], areas, points)
}
