// Package scene turns a spec into pictures. A [Scene] holds the spec, any
// imported data and the passing state: the playhead, the pointer, work under
// way. It knows nothing of browsers, files or back ends.
package scene

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// Scene is one open spec. A method that fails leaves it as it was.
type Scene struct {
	spec    spec.Spec
	data    *table.Data // the file that the spec's data key names, once it is here
	view    view.View
	models  *model.Cache // those that the view uses
	note    string       // on the last change
	clock   clock
	screen  screen
	pointer pointer
	edited  openForm
	work    work
	saved   savedByView
	scripts scripts

	heldJobs map[model.Job]bool // whether each job has waited for Proceed

	onScreen spec.Set // in a camera's scene, the panels of the scene that it was made from
}

// Open returns the scene of a spec or a whole link. data is the file that it
// names, or nil.
func Open(link string, data *table.Data) (*Scene, error) {
	s := &Scene{}
	if err := s.Reopen(link, data); err != nil {
		return nil, err
	}
	return s, nil
}

// Reopen replaces the whole scene, as [Open] would make it, but does not repeat long work.
func (s *Scene) Reopen(link string, data *table.Data) error {
	changes, err := spec.Changes(link)
	if err != nil {
		return err
	}
	if err := s.apply(spec.Spec{}, data, changes); err != nil {
		return err
	}
	// Code runs only once somebody has said that it may, so it need not ask again.
	s.work.mayAsk = !s.playsReadyMade() && spec.Learners.Of(s.spec) == nil
	s.clock.phase = 1
	s.pointer = pointer{}
	return nil
}

// apply makes the scene of a spec with some changes. It shows the data only if
// that spec names it.
func (s *Scene) apply(base spec.Spec, data *table.Data, changes []spec.Change) error {
	next, err := base.With(changes...)
	if err != nil {
		return err
	}
	if data, err = s.dataOf(next, data); err != nil {
		return err
	}
	present, saved := s.presentWork(), s.saved[next.View()]
	models := model.NewCache(present.models, saved.models)
	v, err := newView(view.Input{Spec: next, Data: data, OnScreen: s.onScreen, Models: models})
	models.Detach()
	if err != nil {
		return err
	}
	c, err := s.clockOf(v, next, changes)
	if err != nil {
		return err
	}
	scripts := s.scripts.after(s.spec, next)
	if shown, isNeeded := scripts.standInFor(v, next); isNeeded {
		v, models, c = shown, nil, clock{phase: 1}
	}
	s.saveWork(next, models)
	if s.view != nil && s.pointer.drag == nil && !s.spec.Same(next, sceneKeys...) {
		s.pointer = pointer{} // a finger's tooltip would stay over another picture
	}
	s.spec, s.data = next, data
	s.view, s.models = v, models
	s.clock, s.scripts = c, scripts
	s.note = ""
	s.resumeWork(present, saved)
	s.screen.stale = true
	return nil
}

// sceneKeys are the keys that bring in a whole other scene.
var sceneKeys = []*spec.Field{
	spec.ViewName.Field, spec.Preset.Field, spec.Lesson.Field, spec.Data.Field,
}

// clockOf returns the playhead of a view that some changes have led to.
func (s *Scene) clockOf(v view.View, next spec.Spec, changes []spec.Change) (clock, error) {
	c := clock{phase: 1}
	line, plays := v.(view.Timeline)
	if !plays {
		return c, nil
	}
	at, last := spec.At.Of(next), line.Cycles()
	isGame := moveNames(v) != nil
	if isGame {
		last = spec.Cycles.Of(next) // the moves so far may be fewer
	}
	seeks := spec.Sets(changes, spec.At.Field)
	if seeks && at > last {
		return c, spec.At.Refuse(fmt.Sprintf(
			"%d is past the last cycle; it takes a whole number from 0 to %d", at, last))
	}
	// A game shows its latest move, unless a cycle is asked for.
	if isGame && (!spec.At.In(next) || spec.Sets(changes, next.MovesKey().Field) && !seeks) {
		at = line.Cycles()
	}
	c.cycle = min(at, line.Cycles())
	c.playing = spec.Play.Of(next) && c.cycle < line.Cycles()
	if s.view != nil && c.cycle == s.clock.cycle {
		c.phase = s.clock.phase
	}
	return c, nil
}

// Spec returns the spec of what is shown, with the present cycle.
func (s *Scene) Spec() spec.Spec {
	if _, ok := s.view.(view.Timeline); !ok {
		return s.spec
	}
	at := spec.At.To(strconv.Itoa(s.clock.cycle))
	play := spec.Play.To(strconv.FormatBool(s.clock.playing))
	now, err := s.spec.With(at, play)
	if err != nil {
		return s.spec // so close to the limit on length that the cycle does not fit
	}
	return now
}

// Caption tells a newcomer in a sentence or two what they are seeing. The spec's own
// caption takes the place of the view's, unless that is the result of a game, which follows it.
func (s *Scene) Caption() string {
	given := spec.Caption.Of(s.spec)
	if given == "" || s.GameOver() {
		return prose.Sentences(given, s.view.Caption())
	}
	return given
}

// Title names the scene: by the spec's title, or by its view.
func (s *Scene) Title() string {
	if title := spec.Title.Of(s.spec); title != "" {
		return title
	}
	return "Infotrail: " + s.spec.View().Label
}

// View returns the view of the present spec.
func (s *Scene) View() view.View { return s.view }

// NewRun starts again from cycle 0 with another seed.
func (s *Scene) NewRun() error {
	const seeds = 100_000 // few enough to read out to a class
	// This is any seed but the present one.
	seed := (spec.Seed.Of(s.spec) + 1 + rand.IntN(seeds-1)) % seeds
	restart := []spec.Change{s.spec.MovesKey().To(""), spec.At.To("0"), spec.Play.To("1")}
	return s.Change(append(restart, spec.Seed.To(strconv.Itoa(seed)))...)
}

// Readout returns the numbers on show. A view with none of its own gives its table of data.
func (s *Scene) Readout() report.Readout {
	if reader, ok := s.view.(view.Reader); ok {
		return reader.Readout(s.shown())
	}
	return report.TableReadout(s.Table())
}

// Describe says in words, and in a short table, what is shown.
func (s *Scene) Describe() (string, report.Table) { return s.view.Describe(s.shown()) }

// Table returns the numbers behind the picture.
func (s *Scene) Table() report.Table { return s.view.Data(s.shown()) }

// copied returns a scene with the same spec, view and playhead, which shares the models of s.
func (s *Scene) copied() *Scene {
	return &Scene{
		spec: s.spec, data: s.data, view: s.view, models: s.models, clock: s.clock, scripts: s.scripts,
	}
}
