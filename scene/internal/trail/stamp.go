package trail

import (
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// Stamp returns the text that says, after a prefix, which cycle of a run is shown. It
// adds the cycle of the dots, if there is a cloud and that is another.
func Stamp(prefix string, cycles int, cloud Cloud) *panel.Stamp {
	text := func(cycle, dots int) string {
		if cloud == nil || dots == cycle {
			return prefix + "cycle " + plot.Count(cycle)
		}
		return prefix + "cycle " + plot.Count(cycle) + " (dots: " + plot.Count(dots) + ")"
	}
	present := func(f *panel.Frame) string {
		if cloud == nil || f.Elapsed > 0 { // moving dots glide between keyframes
			return text(f.Cycle, f.Cycle)
		}
		keyframe, _ := Keyframe(cloud, f)
		return text(f.Cycle, cloud.Keyframes()[keyframe])
	}
	return &panel.Stamp{Widest: text(cycles, cycles-1), Text: present}
}
