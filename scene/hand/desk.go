package hand

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
)

// Desk is what answers the pointer in a view's last layout. A view that embeds
// one has its Draw and Click, and empties it as each layout starts.
type Desk struct {
	tracks []*Track
	probes []func(*view.Frame)
}

// AddTrack paints a track into r and adds its handle.
func (d *Desk) AddTrack(f *view.Frame, r draw.Rect, track Track) {
	track.layOut(f, r)
	d.tracks = append(d.tracks, &track)
}

// AddProbe adds a function that shows a panel's detail under the pointer.
func (d *Desk) AddProbe(probe func(*view.Frame)) { d.probes = append(d.probes, probe) }

// Draw rings the grip that is under the pointer, in focus or being dragged,
// and shows the detail under the pointer.
func (d *Desk) Draw(f *view.Frame) {
	for _, h := range f.Handles {
		if h.ID == f.Active && h.Drag != nil && h.Rect.W == 2*view.GripRadius {
			f.Theme.Grip(&f.Front, h.Rect.Centre(), f.Theme.Ink)
		}
	}
	for _, probe := range d.probes {
		probe(f)
	}
}

// Click brings a track's knob to a click on its rail, away from the knob.
func (d *Desk) Click(p draw.Point) []spec.Change {
	for _, k := range d.tracks {
		if k.Lo < k.Hi && k.rail.Grow(9).Contains(p) && math.Abs(p.X-k.at(k.Value).X) > view.GripRadius {
			return k.drag(p)
		}
	}
	return nil
}
