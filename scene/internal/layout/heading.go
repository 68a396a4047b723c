package layout

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
)

// Headed puts a panel under the first of some headings that fits.
func Headed(p panel.Panel, headings ...string) panel.Panel { return headed{p, headings} }

type headed struct {
	body     panel.Panel
	headings []string
}

func (h headed) Limits(f *panel.Frame, width float64) panel.Limits {
	return h.body.Limits(f, width).Taller(f.HeadHeight())
}

func (h headed) Paint(f *panel.Frame, r draw.Rect) { h.body.Paint(f, f.Head(r, h.headings...)) }
