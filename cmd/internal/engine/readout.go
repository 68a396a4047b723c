package engine

import (
	"github.com/infotrail/infotrail/scene/report"
)

// readout returns the numbers on show, once they are computed.
func (e *Engine) readout(Arguments) (any, error) {
	// A run needs only the cycle on show. Any other view needs all its work.
	isPending := func() bool {
		_, isRun := e.scene.Playback()
		return e.scene.Behind() || (!isRun && e.scene.Progress() < 1)
	}
	if err := e.workWhile(isPending); err != nil {
		return nil, err
	}
	if err := e.scene.Unready(); err != nil { // A user's code may have failed meanwhile.
		return nil, err
	}
	return readoutOf(e.scene.Readout()), nil
}

func readoutOf(readout report.Readout) Object {
	object := objectOf(readout.Own)
	object["cycle"] = readout.Cycle
	object["prior"] = list(readout.Prior)
	object["utility"] = list(readout.Utility)
	object["agents"] = listOf(readout.Agents, agentOf)
	return object
}

func agentOf(a report.AgentReadout) Object {
	object := objectOf(a.Own)
	object["agent"] = a.Agent
	object["reward"] = a.Reward
	if a.Measure != nil { // A game that is not over may hide these, which would give it away.
		object["measure"] = list(a.Measure)
		object["mean"] = a.Mean
		object["info"] = a.Info
		object["bound"] = a.Bound
	}
	return object
}

// objectOf converts each of a view's own numbers to a value that an [Object] may hold.
func objectOf(numbers report.Numbers) Object {
	object := Object{}
	for name, value := range numbers {
		switch v := value.(type) {
		case []float64:
			object[name] = list(v)
		case [][]float64:
			object[name] = listOf(v, list[float64])
		case report.Numbers:
			object[name] = objectOf(v)
		case []report.Numbers:
			object[name] = listOf(v, objectOf)
		default:
			object[name] = v
		}
	}
	return object
}
