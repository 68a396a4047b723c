package forage

import (
	"sort"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/trace"
)

// RecentRate returns the reward a cycle that a record has had lately: since the last sample
// of its trail that is at least span cycles old, or else since the start.
func RecentRate(trail []trace.Sample, now *model.Record, span int) float64 {
	then := SampleAt(trail, now.Cycle-span)
	return (now.Reward - then.Reward) / float64(max(now.Cycle-then.Cycle, 1))
}

// SampleAt returns the last sample of a trail up to a cycle, or else its first.
func SampleAt(trail []trace.Sample, cycle int) *trace.Sample {
	later := sort.Search(len(trail), func(i int) bool { return trail[i].Cycle > cycle })
	return &trail[max(later-1, 0)]
}
