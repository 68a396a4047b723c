package export

import (
	"fmt"
	"image"
	"io"

	"github.com/infotrail/infotrail/render/internal/pace"
	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/scene/draw"
)

// clip is what the writers of clips share.
type clip struct {
	w       io.Writer
	pacing  *pace.Loop
	painter *raster.FramePainter
	size    image.Point // zero until the first frame
}

func newClip(w io.Writer) clip {
	pacing := pace.For(w)
	return clip{w: w, pacing: pacing, painter: raster.NewFramePainter(pacing)}
}

// admit takes the clip's size from its first frame, and refuses a frame of another.
func (c *clip) admit(p *draw.Picture) error {
	if err := check(p); err != nil {
		return err
	}
	size := image.Pt(p.Pixels())
	if c.size == (image.Point{}) {
		c.size = size
	}
	if size != c.size {
		return fmt.Errorf("a frame is %d × %d pixels, but the clip is %d × %d",
			size.X, size.Y, c.size.X, c.size.Y)
	}
	return nil
}
