package channel

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// status says how far from optimal the results can be.
type status struct {
	wordings []string // from the fullest
	failed   bool     // the solver did not converge
}

// statusPanel is a panel with the status to the right of its heading.
type statusPanel struct {
	panel.Panel
	headingWidth float64
	status       status
}

func (p statusPanel) Paint(f *panel.Frame, r draw.Rect) {
	const gap = 10
	p.Panel.Paint(f, r)
	style := f.Theme.Quiet(draw.Right)
	if p.status.failed {
		style.Color = f.Theme.Bad
		style.Font.Bold = true
	}
	text := plot.First(style.Font, r.W-p.headingWidth-gap, p.status.wordings...)
	f.Back.Text(style, draw.Pt(r.Right(), r.Y+0.66*f.Theme.Heading.Size), text)
}
