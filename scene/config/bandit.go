package config

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/machines"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/trace"
)

// Bandit returns the model of a spec of the bandit view, with its work still to do.
// The cache may be nil.
func Bandit(s spec.Spec, cache *model.Cache) (*machines.Model, error) {
	world, err := s.BanditConfig()
	if err != nil {
		return nil, err
	}
	pulls := spec.Pulls.Of(s)
	if pulls != nil && slices.Max(pulls) >= len(world.Arms) {
		return nil, spec.Pulls.Refuse(fmt.Sprintf("this bandit has machines 1 to %d", len(world.Arms)))
	}
	return machines.New(cache, machines.Config{
		Simulation: trace.Config{
			World: world, Agents: s.AllAgents(), Moves: pulls,
			Memory: spec.Memory.Of(s), Forget: spec.Forget.Of(s),
			Seed: uint64(spec.Seed.Of(s)), Run: spec.Run.Of(s) - 1, Cycles: spec.Cycles.Of(s),
		},
		Runs: spec.Runs.Of(s), MidGame: s.MidGame(),
	})
}

// AgentNames returns the names by which the simulated agents of a spec are shown.
func AgentNames(s spec.Spec) []string {
	return s.AgentNames(xslices.Map(s.AllAgents(), agent.Config.Label))
}
