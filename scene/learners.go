package scene

import (
	"cmp"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/typed"
)

// This file lists and edits the learners that users write.

// LearnerExtensions are the endings of files that hold a learner's code, without their dots.
var LearnerExtensions = []string{"py", "star"}

// IsLearnerFile reports whether a file's name has one of [LearnerExtensions].
func IsLearnerFile(name string) bool {
	extension := strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))
	return slices.Contains(LearnerExtensions, extension)
}

// ReadCode reads a learner's code from its file.
func ReadCode(r io.Reader) (string, error) {
	// Line ends may take twice the room in a file. Whatever is past that cannot fit.
	const mostBytes = 2*spec.MaxCode + 8
	text, err := io.ReadAll(io.LimitReader(r, mostBytes))
	source := spec.CleanCode(string(text))
	switch {
	case err != nil:
		return "", err
	case strings.ContainsRune(source, 0):
		return "", errors.New("the file is not plain text; save the code as UTF-8")
	case len(source) > spec.MaxCode:
		return "", spec.ErrTooMuchCode
	}
	return source, nil
}

// LinkExtension is the ending of a file in which a student may hand in a link.
const LinkExtension = "txt"

// MaxHandedIn is more bytes than a file needs for any link or code that fits, and a page of prose.
const MaxHandedIn = 2 * spec.MaxLength

// HandedInLink returns the first link with learners in a text, unless the text is itself code.
func HandedInLink(text string) (link string, found bool) {
	if strings.Contains(text, "def act") {
		return "", false
	}
	for word := range strings.FieldsSeq(text) {
		if strings.Contains(word, spec.Learners.Name+"=") {
			return strings.Trim(word, `<>()[]"'.,;`), true
		}
	}
	return "", false
}

// LearnerNameOf returns a file's name without its extension.
func LearnerNameOf(fileName string) string {
	return cmp.Or(strings.TrimSuffix(fileName, path.Ext(fileName)), fileName)
}

// Learner is a user's learner as an editor shows it.
type Learner struct {
	agent.Code
	IsAllowed bool               // to run
	Failure   *agent.ScriptError // or nil
	Printed   string             // in the run that is followed, or in the one that failed
}

// Learners returns the learners that the spec holds.
func (s *Scene) Learners() (learners []Learner) {
	for _, code := range spec.Learners.Of(s.spec) {
		l := Learner{Code: code, IsAllowed: s.scripts.allows(code), Printed: s.models.Printed(code)}
		if failure := s.scripts.failure; failure != nil && failure.Name == code.Name {
			l.Failure, l.Printed = failure, failure.Printed
		}
		learners = append(learners, l)
	}
	return learners
}

// SetLearner puts code that the user has written in place of the learner of some name, or adds
// it if there is none, and lets it run. It gets another name if its own is empty or taken.
func (s *Scene) SetLearner(code agent.Code, replaces string) error {
	before := s.scripts.failure
	s.scripts.failure = nil
	s.AllowCode(code.Source)
	if err := s.putLearner(code, replaces); err != nil {
		s.scripts.failure = before
		return err
	}
	s.Proceed()
	return nil
}

// ImportLearner adds the learner in a file, or replaces the one of that name. Its code does not
// run until it is allowed to. A scene in which it could not play makes way for the bandit.
func (s *Scene) ImportLearner(fileName string, r io.Reader) error {
	source, err := ReadCode(r)
	if err != nil {
		return err
	}
	name := spec.LearnerName(LearnerNameOf(fileName), nil)
	return s.putLearner(agent.Code{Name: name, Source: source}, name)
}

func (s *Scene) putLearner(code agent.Code, replaces string) error {
	others := slices.Clone(spec.Learners.Of(s.spec))
	place := s.findLearner(replaces)
	if place < 0 {
		place = len(others)
	} else {
		others = slices.Delete(others, place, place+1)
	}
	code = agent.Code{Name: spec.LearnerName(code.Name, others), Source: spec.CleanCode(code.Source)}
	all := slices.Insert(others, place, code)
	if err := spec.CheckLearners(all); err != nil {
		return err
	}
	changes := []spec.Change{spec.LearnersTo(all)}
	switch {
	case spec.Lesson.In(s.spec) && s.spec.View().Has(spec.Agents.Field):
		changes = append(changes, spec.Lesson.To(""))
	case !s.spec.TakesLearners():
		changes = append(changes, spec.ViewName.To("bandit"))
	}
	return s.Change(changes...)
}

// CanCompare reports whether [Scene.Compare] has anything to show.
func (s *Scene) CanCompare() bool {
	_, isRun := s.view.(view.Timeline)
	return isRun && s.spec.View().Has(spec.Arms.Field) && !s.spec.HasPlayer()
}

// Compare turns a bandit into the experiment by which the command marks its learners.
func (s *Scene) Compare() error {
	experiment, err := config.AsExperiment(s.spec)
	if err != nil {
		return err
	}
	changes, err := spec.Changes(experiment.String())
	if err != nil {
		return err
	}
	return s.apply(s.Spec(), nil, append(changes, spec.Panels.To("pairs,regret"), spec.Bars.To("ci")))
}

// RemoveLearner takes the learner of some name out of the spec.
func (s *Scene) RemoveLearner(name string) error {
	place := s.findLearner(name)
	if place < 0 {
		return spec.Learners.Refuse("none is named " + typed.Quote(name))
	}
	rest := slices.Delete(slices.Clone(spec.Learners.Of(s.spec)), place, place+1)
	return s.Change(spec.LearnersTo(rest))
}

func (s *Scene) findLearner(name string) int {
	isNamed := func(code agent.Code) bool { return code.Name == name }
	return slices.IndexFunc(spec.Learners.Of(s.spec), isNamed)
}
