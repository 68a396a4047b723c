package scene

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// ReadData reads a file as [Scene.Import] does in the named view, so that
// [Open] can restore it. Every view takes rewards. Those that have a utility
// also take that.
func ReadData(name string, r io.Reader, view string) (*table.Data, error) {
	if view == "theory" || view == "duality" || view == "channel" {
		return table.Read(name, r, table.Utilities, table.Columns{})
	}
	return table.Read(name, r, table.Rewards, table.Columns{})
}

// Import shows a user's file. Rewards play in the learn view. Utilities go into
// the spec, unless they are a table that is too large for a link.
func (s *Scene) Import(name string, r io.Reader) error {
	return s.load(name, r, func(*spec.Field) bool { return false })
}

// OpenFile is [Open] and then [Scene.Import], except that the link's keys are
// meant for the file, and so are kept.
func OpenFile(link, name string, r io.Reader) (*Scene, error) {
	asked, err := spec.Parse(link)
	if err != nil {
		return nil, err
	}
	s := &Scene{spec: asked}
	if err := s.load(name, r, func(f *spec.Field) bool { return f.Given(asked) }); err != nil {
		return nil, err
	}
	return s, nil
}

// load reads a file into the scene, and resets the keys that may not suit it
// but for those to keep.
func (s *Scene) load(name string, r io.Reader, keep func(*spec.Field) bool) error {
	view := s.spec.View()
	data, err := ReadData(name, r, view.Name)
	if err != nil {
		return err
	}
	apply := func(data *table.Data, resets []spec.Change, changes ...spec.Change) error {
		resets = slices.DeleteFunc(resets, func(c spec.Change) bool { return keep(c.Field) })
		return s.apply(s.Spec(), data, append(resets, changes...))
	}
	if data.Matrix == nil {
		start := append(cleared(recordingKeys), spec.At.To("0"), spec.Play.To("1"))
		return apply(data, start, spec.ViewName.To("learn"), spec.Cycles.To(strconv.Itoa(data.Cycles())))
	}

	m := data.Matrix
	afresh := func() []spec.Change {
		return append(cleared(view.Keys), spec.Prior.To(cmp.Or(spec.Format(m.Prior...), "flat")),
			spec.States.To(nameList(m.States)), spec.Actions.To(nameList(m.Actions)))
	}
	if view.Name != "channel" {
		utility, ok := m.List()
		if !ok {
			return fmt.Errorf("the table is %d × %d; expected one row or column of utilities, with any prior headed prior. "+
				"A table of states and actions opens in the channel view", len(m.Utility), len(m.Utility[0]))
		}
		m.States, m.Actions = nil, nil // these views number their outcomes
		return apply(nil, afresh(), spec.Utility.To(spec.Format(utility...)))
	}
	const leastBytes = 2 // that a link spends on a number
	if leastBytes*len(m.Utility)*len(m.Utility[0]) < spec.MaxLength {
		if err := apply(nil, afresh(), spec.Utility.To(spec.FormatRows(m.Utility))); !errors.Is(err, spec.ErrTooLong) {
			return err
		}
	}
	return apply(data, cleared(view.Keys))
}

// recordingKeys are the keys whose values suit one set of rewards and not the next.
var recordingKeys = []*spec.Field{
	spec.Lens.Field, spec.Horizon.Field, spec.Window.Field, spec.Prior.Field, spec.Strength.Field,
	spec.Names.Field, spec.Run.Field, spec.Cycles.Field, spec.Axes.Field, spec.Moves.Field,
}

// cleared returns the changes that take away some keys, and the preset and
// lesson step that might fill them in again.
func cleared(keys []*spec.Field) []spec.Change {
	changes := []spec.Change{spec.Preset.To(""), spec.Lesson.To("")}
	for _, f := range keys {
		changes = append(changes, f.To(""))
	}
	return changes
}

// nameList writes names as a link holds them: short, and with commas only between them.
func nameList(names []string) string {
	const longest = 40
	list := make([]string, len(names))
	for i, name := range names {
		list[i] = table.Shorten(strings.ReplaceAll(name, ",", ";"), longest)
	}
	return strings.Join(list, ",")
}

// Unload drops the imported data, and the keys that were set to suit it.
func (s *Scene) Unload() error {
	switch {
	case s.data == nil:
		return nil
	case s.data.Matrix != nil:
		return s.apply(s.Spec(), nil, cleared(s.spec.View().Keys))
	}
	return s.apply(s.Spec(), nil, append(cleared(recordingKeys), spec.At.To("0")))
}

// Imported returns the name of the imported file and a note for the user, or
// nothing if the spec holds all that is shown.
func (s *Scene) Imported() (name, note string) {
	if s.data == nil {
		return "", ""
	}
	return s.data.Name, "The link does not hold this data, which never leaves your browser. To share the picture, export it, or send the file with the link."
}
