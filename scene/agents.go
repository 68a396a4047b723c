package scene

import (
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
)

// This file has what the control for the list of agents needs.

// namedAgents writes the agents with the name of each parameter, so that a control can
// tell them apart without knowing their order.
func namedAgents(s spec.Spec) string {
	return strings.Join(xslices.Map(spec.Agents.Of(s), agent.Config.Named), ",")
}

// agentOptions returns the kinds of agent that can play in the view and the world of a spec.
func agentOptions(s spec.Spec) []spec.Option {
	options := spec.Agents.Options
	if !s.View().Has(s.MovesKey().Field) { // Nobody plays by hand here.
		options = xslices.Filter(options, func(kind spec.Option) bool { return kind.Value != "you" })
	}
	if !hasMachines(s) {
		return options // Every kind plays in a row of cells.
	}
	// Neither can fail, since the scene is open.
	bandit, _ := s.BanditConfig()
	start, _ := bandit.Prepare()
	machines := start(0, 0)
	return xslices.Filter(options, func(kind spec.Option) bool {
		a, err := agent.Parse(kind.Value)
		return err == nil && a.Fits(machines) == nil
	})
}

// hasMachines reports whether the world of a spec is a bandit.
func hasMachines(s spec.Spec) bool {
	if s.View().Has(spec.Kind.Field) { // It takes either kind of world.
		return s.OnBandit()
	}
	return s.View().Has(spec.Arms.Field)
}

// Params returns the parameters of a kind of agent. Each has as its default the value
// that an agent of this scene gets unless it has its own.
func (s *Scene) Params(kind string) []agent.Param {
	a, err := agent.Parse(kind)
	if err != nil {
		return nil
	}
	forget := agent.Forget
	forget.Help = "" // It would be repeated under every agent, and the key forget explains it.
	forget.Default = spec.Forget.Of(s.spec)
	return append(slices.Clone(a.Kind().Params), forget)
}
