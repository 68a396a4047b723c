package engine

import (
	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
)

// This file has what the shell's editor of learners needs.

func learnerRules() Object {
	starterOf := func(s assets.Starter) Object {
		return Object{"name": s.Name, "label": s.Label, "code": s.Source}
	}
	return Object{
		"starters":   listOf(assets.Starters(), starterOf),
		"maxBytes":   spec.MaxCode,
		"extensions": list(scene.LearnerExtensions),
	}
}

func learnerOf(l scene.Learner) Object {
	learner := Object{
		"name": l.Name, "code": l.Source, "isAllowed": l.IsAllowed, "printed": l.Printed, "error": nil,
	}
	if l.Failure != nil {
		learner["error"] = Object{"message": l.Failure.Error(), "line": l.Failure.Line}
	}
	return learner
}

func (e *Engine) setLearner(args Arguments) error {
	code := agent.Code{Name: args.Text("name"), Source: args.Text("code")}
	return e.scene.SetLearner(code, args.Text("replaces"))
}

func (e *Engine) removeLearner(args Arguments) error {
	return e.scene.RemoveLearner(args.Text("name"))
}

// allowCode lets some code run. It answers with the state, if a scene is open.
func (e *Engine) allowCode(args Arguments) (any, error) {
	e.sceneToOpen().AllowCode(args.Texts("codes")...)
	if e.scene == nil {
		return nil, nil
	}
	if err := e.scene.RetryCode(); err != nil {
		return nil, err
	}
	return e.answerChange(), nil
}
