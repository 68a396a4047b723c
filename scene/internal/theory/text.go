package theory

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// textPanel is a paragraph.
type textPanel string

func (p textPanel) Limits(f *panel.Frame, width float64) panel.Limits {
	height := math.Ceil(plot.ParagraphHeight(f.Theme.Text, width, string(p))) + 1
	return panel.Limits{MinWidth: chart.Limits(f).MinWidth, MinHeight: height, MaxHeight: height}
}

func (p textPanel) Paint(f *panel.Frame, r draw.Rect) {
	plot.Paragraph(&f.Back, f.Theme.Plain(draw.Centre), r, string(p))
}
