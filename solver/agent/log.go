package agent

import (
	"github.com/infotrail/infotrail/solver/random"
)

// wholeLogs holds ln n for the counts that most runs stay within.
var wholeLogs = func() (logs [1 << 13]float64) {
	for n := 1; n < len(logs); n++ {
		logs[n] = random.Log(float64(n))
	}
	return logs
}()

// logOfCount is random.Log of a positive count, and quicker where that is whole.
func logOfCount(count float64) float64 {
	if n := int64(count); n < int64(len(wholeLogs)) && float64(n) == count {
		return wholeLogs[n]
	}
	return random.Log(count)
}

// logOfVisits returns ln t for the visits t to a state, and is never negative. There are
// none at first, and small starting counts can add up to less than one.
func logOfVisits(visits float64) float64 {
	return inlinedNumber(func() float64 {
		if visits < 1 {
			return 0
		}
		return logOfCount(visits)
	})
}

// nLogN returns n·ln n, which is 0 at 0.
func nLogN(n float64) float64 {
	if n < random.LeastLog {
		return 0
	}
	return float64(n * logOfCount(n))
}
