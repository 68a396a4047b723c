package model

import (
	"math"

	"github.com/infotrail/infotrail/solver/trace"
)

// Range is the least and the greatest of some numbers.
type Range struct{ Min, Max float64 }

// NoRange is the range of no numbers, from which Hold starts.
var NoRange = Range{math.Inf(1), math.Inf(-1)}

// Hold widens the range to hold x.
func (r *Range) Hold(x float64) { *r = Range{min(r.Min, x), max(r.Max, x)} }

// Span returns the length of the range.
func (r Range) Span() float64 { return r.Max - r.Min }

// Extent is how far some records range. Axes that hold it stand still as a run plays.
type Extent struct {
	Reward, Mean, Info Range
	Shares             [3]Range // of the first three outcomes
}

// NewExtent returns the extent of some trails, one for each agent, and of their
// cloud, which may be nil.
func NewExtent(trails [][]trace.Sample, cloud *trace.Cloud) Extent {
	const keyframeStep = 16 // a sample of the keyframes shows how far a cloud ranges
	e := Extent{NoRange, NoRange, NoRange, [3]Range{NoRange, NoRange, NoRange}}
	var ofSample, ofDot Record
	for agent, samples := range trails {
		for i := range samples {
			ofSample.SetSample(&samples[i])
			e.hold(&ofSample)
		}
		if cloud == nil {
			continue
		}
		for keyframe := len(cloud.Keyframes()) - 1; keyframe > 0; keyframe -= keyframeStep {
			dots := cloud.Points(agent, keyframe)
			for run := range dots {
				ofDot.SetDot(&dots[run], cloud.Keyframes()[keyframe])
				e.hold(&ofDot)
			}
		}
	}
	return e
}

func (e *Extent) hold(r *Record) {
	e.Reward.Hold(r.Reward)
	e.Mean.Hold(r.Mean)
	e.Info.Hold(r.Info)
	for outcome := range e.Shares {
		e.Shares[outcome].Hold(r.Measure[outcome])
	}
}
