package script

import (
	"go.starlark.net/starlark"

	"github.com/infotrail/infotrail/solver/agent"
)

// newSolverModule returns the module that gives β, and what follows, from information.
func newSolverModule() *namespace {
	return newModule("solver",
		solving("solver.beta", func(o agent.Optimum) starlark.Value {
			return starlark.Float(o.Beta)
		}),
		solving("solver.value", func(o agent.Optimum) starlark.Value {
			return starlark.Float(o.Value)
		}),
		solving("solver.policy", func(o agent.Optimum) starlark.Value {
			return starlark.NewList(floats(o.Measure))
		}),
	)
}

// solving defines a function that returns one part of an optimum.
func solving(name string, part func(agent.Optimum) starlark.Value) *starlark.Builtin {
	solve := func(_ *starlark.Thread, args arguments) (starlark.Value, error) {
		utilities, err := asFloats(args[0])
		if err != nil {
			return nil, err
		}
		var prior []float64
		if args.has(2) {
			if prior, err = asFloats(args[2]); err != nil {
				return nil, err
			}
		}
		optimum, err := agent.FindOptimum(utilities, prior, args.float(1))
		if err != nil {
			return nil, err
		}
		return part(optimum), nil
	}
	return define(name, solve,
		collection.named("utilities"), number.named("information"), collection.optional("prior"))
}
