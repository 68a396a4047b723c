package table

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver/pace"
)

// Data is an imported file that a link cannot hold. It has Rewards or a Matrix.
type Data struct {
	Name    string // of the file
	Rewards []Learner
	Matrix  *Matrix
	Reading Reading
	// Pacer, if any, paces later passes over the rewards, as it did the reading.
	Pacer pace.Pacer

	checksum string // empty until it is first needed
}

// Learner is the recorded rewards of one agent: a row for each run, with an
// entry for each cycle.
type Learner struct {
	Name string
	Runs [][]float64
}

// Matrix is a utility table, with a row for each state and a column for each action.
type Matrix struct {
	Utility         [][]float64
	Prior           []float64 // the states' weights, or nil
	States, Actions []string  // their names, or nil
}

// Cycles returns the length of the longest run of rewards.
func (d *Data) Cycles() int { return slices.Max(append(runLengths(d.Rewards), 0)) }

// runsOf returns the runs of all the learners.
func runsOf(learners []Learner) [][]float64 {
	return slices.Concat(xslices.Map(learners, func(l Learner) [][]float64 { return l.Runs })...)
}

// runLengths returns the number of cycles in each of those runs.
func runLengths(learners []Learner) []int {
	return xslices.Map(runsOf(learners), func(rewards []float64) int { return len(rewards) })
}

// The checksum multiplies by 2⁶⁴ over the golden ratio and rotates, to spread each bit.
const (
	checksumMultiplier = 0x9e3779b97f4a7c15
	checksumRotation   = 29
)

// Checksum returns a short digest of the numbers that were read, which is the
// same however the file was saved. Links store it, so its method must not change.
func (d *Data) Checksum() string {
	if d.checksum == "" {
		d.checksum = d.digest(&pace.Loop{})
	}
	return d.checksum
}

func (d *Data) digest(loop *pace.Loop) string {
	lists := runsOf(d.Rewards)
	if d.Matrix != nil {
		lists = append(slices.Clone(d.Matrix.Utility), d.Matrix.Prior)
	}
	// This hash takes a whole number at a time, and not a byte as the standard
	// library's do, since a file can hold millions of numbers.
	sum := uint64(1)
	mix := func(word uint64) {
		sum = bits.RotateLeft64((sum^word)*checksumMultiplier, checksumRotation)
	}
	for _, list := range lists {
		for _, part := range pace.Parts(loop, list) {
			for _, x := range part {
				mix(math.Float64bits(x))
			}
		}
		mix(uint64(len(list)))
	}
	return fmt.Sprintf("%08x", uint32(sum^sum>>32))
}
