package main

import (
	"context"
	"errors"
	"strings"
	"unicode"

	"github.com/infotrail/infotrail/cmd/internal/sandbox"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
)

// This file runs the learners of a scene, and shows what they print.

// notePrinted shows what a learner has printed.
func (c console) notePrinted(name, printed string) {
	for line := range strings.Lines(printed) {
		c.note(name + ": " + forTerminal(strings.TrimSuffix(line, "\n")))
	}
}

// forTerminal returns a user's text without the characters that a terminal would obey.
func forTerminal(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// finishLearners does the work of a scene that has learners, and shows what they print.
func (c console) finishLearners(ctx context.Context, s *scene.Scene) error {
	if spec.Learners.Of(s.Spec()) == nil {
		return nil
	}
	if err := s.Finish(ctx, c.progress("Computing")); err != nil {
		return c.noteFailure(err)
	}
	for _, l := range s.Learners() {
		c.notePrinted(l.Name, l.Printed)
	}
	return nil
}

// noteFailure shows what a learner printed before it failed, and returns its error.
func (c console) noteFailure(err error) error {
	if stopped, isOfScript := errors.AsType[*agent.ScriptError](err); isOfScript {
		c.notePrinted(stopped.Name, stopped.Printed)
	}
	return err
}

// openScene opens the scene of a spec. If it has learners, it does all its work too, since
// the processes that run them do not outlast this call.
func openScene(ctx context.Context, c console, asked spec.Spec) (*scene.Scene, error) {
	pool := sandbox.NewPool()
	defer pool.Close()
	s, err := scene.OpenWithCode(asked.String(), pool.For)
	if err != nil {
		return nil, err
	}
	return s, c.finishLearners(ctx, s)
}
