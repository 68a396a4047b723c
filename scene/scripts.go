package scene

import (
	"errors"
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/typed"
)

// This file decides whether users' code may run, and shows why when it does not. A scene never
// runs it: the jobs that need it are remote, and go to workers or to a sandbox.

// Sandboxes returns the sandbox for the jobs of a spec.
type Sandboxes func(spec.Spec) model.Sandbox

// scripts is what a scene knows of users' code.
type scripts struct {
	allowed   map[string]bool    // by source
	sandboxes Sandboxes          // if it is not nil, all code is allowed
	failure   *agent.ScriptError // of a learner in the present spec
}

// OpenWithCode is [Open] for a scene whose learners run unasked, in a sandbox, when a [Camera]
// or [Scene.Finish] needs them.
func OpenWithCode(link string, sandboxes Sandboxes) (*Scene, error) {
	s := &Scene{scripts: scripts{sandboxes: sandboxes}}
	if err := s.Reopen(link, nil); err != nil {
		return nil, err
	}
	return s, nil
}

func (c scripts) allows(code agent.Code) bool {
	return c.sandboxes != nil || c.allowed[code.Source]
}

// after returns c as it is after a change of spec. A failure holds for the same simulation only.
func (c scripts) after(before, next spec.Spec) scripts {
	keys := append([]*spec.Field{spec.ViewName.Field, spec.Learners.Field}, next.View().Keys...)
	if !before.Same(next, keys...) {
		c.failure = nil
	}
	return c
}

// standInFor returns what to show in place of a view, if some of its code waits or has failed.
func (c scripts) standInFor(v view.View, s spec.Spec) (shown standIn, isNeeded bool) {
	if c.failure != nil {
		heading := typed.Quote(c.failure.Name) + " has stopped"
		return standIn{
			heading: heading, detail: c.failure.Error(),
			caption: heading + ", so there is no run to show. Mend its code, and run it again.",
			cause:   NameLearner(c.failure), hidden: v,
		}, true
	}
	for _, code := range spec.Learners.Of(s) {
		if !c.allows(code) {
			name := typed.Quote(code.Name)
			return standIn{
				heading: "Waiting to run " + name,
				caption: "This scene has a learner that somebody wrote. Its code runs when you say so.",
				cause:   fmt.Errorf("the code of the learner %s waits for a click on Run", name),
				hidden:  v,
			}, true
		}
	}
	return standIn{}, false
}

// NameLearner puts the learner's name before a script's error. It returns any other as it is.
func NameLearner(err error) error {
	if stopped, isOfScript := errors.AsType[*agent.ScriptError](err); isOfScript {
		return fmt.Errorf("the learner %s has stopped: %w", typed.Quote(stopped.Name), stopped)
	}
	return err
}

// RetryCode runs any code that has waited and is now allowed, or that has failed.
func (s *Scene) RetryCode() error {
	if s.Unready() == nil {
		return nil
	}
	s.scripts.failure = nil
	if err := s.apply(s.spec, s.data, nil); err != nil {
		return err
	}
	s.Proceed()
	return nil
}

// AllowCode lets the learners with these sources run, from the next change on. The scene need
// not be open yet.
func (s *Scene) AllowCode(sources ...string) {
	if s.scripts.allowed == nil {
		s.scripts.allowed = map[string]bool{}
	}
	for _, source := range sources {
		s.scripts.allowed[spec.CleanCode(source)] = true
	}
}

// StopCode takes the news that one of the scene's learners has failed. The scene then shows
// that, and has no work.
func (s *Scene) StopCode(failure *agent.ScriptError) error {
	isNamed := func(code agent.Code) bool { return code.Name == failure.Name }
	if !slices.ContainsFunc(spec.Learners.Of(s.spec), isNamed) {
		return fmt.Errorf("the scene has no learner %s", typed.Quote(failure.Name))
	}
	s.spec = s.Spec() // The playhead is kept for when the code is mended.
	s.scripts.failure = failure
	return s.apply(s.spec, s.data, nil)
}
