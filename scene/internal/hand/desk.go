package hand

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/spec"
)

// Desk is what answers the pointer in a view's last layout. A view that embeds
// one has its Draw and Click, and empties it as each layout starts.
type Desk struct {
	tracks     []*Track
	firstValue int // the index, among the handles, of the first track's value
	probes     []func(*panel.Frame)
}

// AddTrack paints a track into r and adds the handles of its knob and its value.
func (d *Desk) AddTrack(f *panel.Frame, r draw.Rect, track Track) {
	if len(d.tracks) == 0 {
		d.firstValue = len(f.Handles)
	}
	track.layOut(f, r)
	// Where tracks are close a value reaches the knob above, so all values lie under all knobs.
	f.Handles = slices.Insert(f.Handles, d.firstValue+len(d.tracks), track.valueHandle(f.Theme))
	d.tracks = append(d.tracks, &track)
}

// AddProbe adds a function that shows a panel's detail under the pointer.
func (d *Desk) AddProbe(probe func(*panel.Frame)) { d.probes = append(d.probes, probe) }

// Draw rings the grip that is under the pointer, in focus or being dragged,
// and shows the detail under the pointer.
func (d *Desk) Draw(f *panel.Frame) {
	for _, h := range f.Handles {
		if h.ID == f.Active && h.Drag != nil && h.Rect.W == 2*panel.GripRadius {
			f.Theme.Grip(&f.Front, h.Rect.Centre(), f.Theme.Ink)
		}
	}
	for _, probe := range d.probes {
		probe(f)
	}
}

// Click brings a track's knob to a click on its rail, away from the knob and the values.
func (d *Desk) Click(p draw.Point) []spec.Change {
	if slices.ContainsFunc(d.tracks, func(k *Track) bool { return k.clickable.Contains(p) }) {
		return nil
	}
	for _, k := range d.tracks {
		if k.Lo < k.Hi && k.rail.Grow(9).Contains(p) && math.Abs(p.X-k.at(k.Value).X) > panel.GripRadius {
			return k.drag(p)
		}
	}
	return nil
}
