// Package scene turns a spec into pictures. A [Scene] holds the spec, any
// imported data and the passing state: the playhead, the pointer, work under
// way. It knows nothing of browsers, files or back ends.
package scene

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/scene/view"
)

// Scene is one open spec. A method that fails leaves it as it was.
type Scene struct {
	spec    spec.Spec
	data    *table.Data
	view    view.View
	clock   clock
	screen  screen
	pointer pointer
	work    work
}

// Open returns the scene of a spec or a whole link, with imported data or nil.
func Open(link string, data *table.Data) (*Scene, error) {
	changes, err := spec.Changes(link)
	if err != nil {
		return nil, err
	}
	s := &Scene{clock: clock{phase: 1}, work: work{waiting: true}}
	if err := s.apply(spec.Spec{}, data, changes); err != nil {
		return nil, err
	}
	return s, nil
}

// Set changes the keys that text gives, in the form of a spec.
func (s *Scene) Set(text string) error {
	changes, err := spec.Changes(text)
	if err != nil {
		return err
	}
	return s.Change(changes...)
}

// Change makes changes to the spec, and resets any other key that they leave
// unusable. A preset or a lesson step drops imported data.
func (s *Scene) Change(changes ...spec.Change) error {
	data := s.data
	if names(changes, spec.Preset.Field) || names(changes, spec.Lesson.Field) {
		data = nil
	}
	for {
		err := s.apply(s.Spec(), data, changes)
		var refused *spec.Error
		if !errors.As(err, &refused) {
			return err
		}
		cure, curable := cures[refused.Key]
		if !curable || slices.ContainsFunc(changes, func(c spec.Change) bool { return c.Field.Name == refused.Key || c.Field == cure.Field }) {
			return err
		}
		changes = append(slices.Clip(changes), cure)
	}
}

// cures holds a value that suits every scene for each key that a change of
// another can leave unusable: a prior of the old length, a mean now out of range.
var cures = map[string]spec.Change{
	spec.Prior.Name:      spec.Prior.To("flat"),
	spec.Measure.Name:    spec.Measure.To("auto"),
	spec.Alpha.Name:      spec.Alpha.To("1"),
	spec.Beta.Name:       spec.Beta.To("1"),
	spec.Info.Name:       spec.Beta.To("1"),
	spec.Mean.Name:       spec.Beta.To("1"),
	spec.States.Name:     spec.States.To(""),
	spec.Actions.Name:    spec.Actions.To(""),
	spec.ChosenCell.Name: spec.ChosenCell.To(""),
}

// names reports whether any of the changes gives the key a value.
func names(changes []spec.Change, f *spec.Field) bool {
	return slices.ContainsFunc(changes, func(c spec.Change) bool { return c.Field == f && c.Text != "" })
}

func (s *Scene) apply(base spec.Spec, data *table.Data, changes []spec.Change) error {
	next, err := base.With(changes...)
	if err != nil {
		return err
	}
	if data == s.data && data != nil && next.View() != s.spec.View() {
		data = nil
	}
	v, err := newView(view.Input{Spec: next, Data: data, Previous: s.view})
	if err != nil {
		return err
	}
	c := clock{phase: 1}
	if line, ok := v.(view.Timeline); ok {
		at := spec.At.Of(next)
		if last := max(line.Cycles(), spec.Cycles.Of(next)); at > last && names(changes, spec.At.Field) {
			return spec.At.Refuse(fmt.Sprintf("%d is past the last cycle; it takes a whole number from 0 to %d", at, last))
		}
		if data == nil && next.HasPlayer() && (!spec.At.In(next) || names(changes, spec.Moves.Field) && !names(changes, spec.At.Field)) {
			at = line.Cycles()
		}
		c.cycle = min(at, line.Cycles())
		c.playing = spec.Play.Of(next) && c.cycle < line.Cycles()
		if c.cycle == s.clock.cycle {
			c.phase = s.clock.phase
		}
	}
	s.spec, s.data, s.view, s.clock = next, data, v, c
	s.work = work{guarded: s.work.waiting, from: s.Progress()}
	s.screen.stale = true
	return nil
}

// Spec returns the spec of what is shown, with the present cycle.
func (s *Scene) Spec() spec.Spec {
	if _, ok := s.view.(view.Timeline); !ok {
		return s.spec
	}
	now, err := s.spec.With(spec.At.To(strconv.Itoa(s.clock.cycle)), spec.Play.To(strconv.FormatBool(s.clock.playing)))
	if err != nil {
		return s.spec // so close to the limit on length that the cycle does not fit
	}
	return now
}

// View returns the view of the present spec.
func (s *Scene) View() view.View { return s.view }

// NewRun starts again from cycle 0 with another seed.
func (s *Scene) NewRun() error {
	const seeds = 100_000 // few enough to read out to a class
	seed := (spec.Seed.Of(s.spec) + 1 + rand.IntN(seeds-1)) % seeds
	return s.Change(spec.Seed.To(strconv.Itoa(seed)), spec.Moves.To(""), spec.At.To("0"), spec.Play.To("1"))
}

// HasPlayer reports whether the user moves one of the agents.
func (s *Scene) HasPlayer() bool {
	_, plays := s.view.(view.Timeline)
	return plays && s.data == nil && s.spec.HasPlayer()
}

// Move adds a move of the user's agent: 0 left, 1 stay, 2 right.
func (s *Scene) Move(action int) error {
	if !s.HasPlayer() || action < 0 || action >= len(spec.MoveLetters) {
		return spec.Moves.Refuse("a move is 0, 1 or 2, and needs you among the agents")
	}
	moves := spec.Moves.Text(s.spec)
	if len(moves) >= spec.Cycles.Of(s.spec) {
		return spec.Cycles.Refuse("the run is over; raise the cycles to go on, or start a new run")
	}
	if err := s.Change(spec.Moves.To(moves + spec.MoveLetters[action:action+1])); err != nil {
		return err
	}
	s.clock.phase = 0
	return nil
}

// Readout returns the numbers on show.
func (s *Scene) Readout() view.Readout {
	if reader, ok := s.view.(view.Reader); ok {
		return reader.Readout(s.shown())
	}
	return view.Readout{}
}

// Describe says in words, and in a short table, what is shown.
func (s *Scene) Describe() (string, view.Table) { return s.view.Describe(s.shown()) }

// Table returns the numbers behind the picture.
func (s *Scene) Table() view.Table { return s.view.Data(s.shown()) }
