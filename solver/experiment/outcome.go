package experiment

import (
	"slices"

	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/sim"
)

// outcome is what one trial gives. Its numbers are a record for each mark, and then
// I(x; y). A record is the reward so far, and on a bandit then the regret and each arm's pulls.
type outcome struct {
	numbers []float64
	arms    int   // 0 unless the world is a bandit
	err     error // that ended the trial early
}

func recordSize(arms int) int {
	if arms == 0 {
		return 1
	}
	return 2 + arms
}

func outcomeSize(marks, arms int) int { return marks*recordSize(arms) + 1 }

// appendRecord appends the record of a run as it stands.
func appendRecord(numbers []float64, r *sim.Run) []float64 {
	numbers = append(numbers, r.Reward())
	machines, ok := r.Environment().(*bandit.Machines)
	if !ok {
		return numbers
	}
	numbers = append(numbers, machines.Regret())
	firstArm, places := len(numbers), machines.Places()
	numbers = slices.Grow(numbers, len(places))[:firstArm+len(places)]
	for _, place := range places {
		numbers[firstArm+place.Arm] = float64(place.Pulls)
	}
	return numbers
}

func (o outcome) record(mark int) []float64 {
	return o.numbers[mark*recordSize(o.arms):][:recordSize(o.arms)]
}

func (o outcome) reward(mark int) float64  { return o.record(mark)[0] }
func (o outcome) regret(mark int) float64  { return o.record(mark)[1] }
func (o outcome) pulls(mark int) []float64 { return o.record(mark)[2:] }
func (o outcome) info() float64            { return o.numbers[len(o.numbers)-1] }
