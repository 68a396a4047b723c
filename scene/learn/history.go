package learn

import (
	"slices"

	"github.com/infotrail/infotrail/solver"
)

// history is what the β and path-bound panels show at each sample of a
// finished trace. It takes a few solves a sample, so it is worked out in slices.
type history struct {
	moments [][]moment // by agent
	paths   []solver.Path
	scratch solver.Finite
}

// moment is an agent's history at one sample.
type moment struct {
	cycle           int
	implied, policy float64    // the β of its measure's information, and its policy's own
	integral, bound [2]float64 // ∫U dβ and ∫I dT
}

func (h *history) progress(m *model) float64 {
	if h.moments == nil || m.trace.Done() < m.trace.Cycles() {
		return 0
	}
	return float64(len(h.moments[0])) / float64(len(m.trace.Trail(0)))
}

func (h *history) finished(m *model) bool { return h.progress(m) == 1 }

// work adds a few samples. cell is the chosen one under the choice lens, whose
// moving utilities have no path bounds, and otherwise −1.
func (h *history) work(m *model, cell int) {
	if h.moments == nil {
		h.moments, h.paths = make([][]moment, len(m.ids)), slices.Repeat([]solver.Path{solver.NewPath(m.family)}, len(m.ids))
	}
	const outcomesASlice = 300
	count := max(1, outcomesASlice/(len(m.outcomes.Prior)*len(m.ids)))
	for agent, done := range h.moments {
		samples, path := m.trace.Trail(agent), &h.paths[agent]
		for _, s := range samples[len(done):min(len(done)+count, len(samples))] {
			now, family := moment{cycle: s.Cycle, policy: s.PolicyBeta}, m.family
			if cell >= 0 {
				family = m.familyOf(s.Utility[:len(m.outcomes.Prior)], &h.scratch)
			} else {
				_ = path.Add(s.Mean, s.Info) // if rounding puts the mean a hair out of range, the path stays as it was
				now.integral[0], now.bound[0] = path.MeanIntegral()
				now.integral[1], now.bound[1] = path.InfoIntegral()
			}
			now.implied = optimum(family, s.Info, solver.Upper).Beta
			done = append(done, now)
		}
		h.moments[agent] = done
	}
}

// of returns an agent's moments so far.
func (h *history) of(agent int) []moment {
	if h.moments == nil {
		return nil
	}
	return h.moments[agent]
}

// at returns an agent's last moment up to a cycle.
func (h *history) at(agent, cycle int) moment {
	moments := h.of(agent)
	if n, _ := slices.BinarySearchFunc(moments, cycle+1, func(m moment, cycle int) int { return m.cycle - cycle }); n > 0 {
		return moments[n-1]
	}
	return moment{}
}
