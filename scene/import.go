package scene

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// Import shows a user's file, and returns what it read. [Scene.TakeNote] then says
// that in words. The error may be a [*table.Question] about the columns.
//
// Rewards play in the learn view. Utilities go into the spec, unless they are a
// table that is too large for a link. A scene that waits for a file, or shows
// this very one, keeps its settings. Any other starts afresh.
func (s *Scene) Import(name string, r io.Reader, columns table.Columns) (*table.Data, error) {
	before, awaited := s.spec, s.Missing() != nil
	if awaited && columns == (table.Columns{}) {
		columns = ColumnsOf(before)
	}
	data, err := readFile(name, r, before.View(), columns)
	if err != nil {
		return nil, err
	}
	remark := ""
	switch fits := viewFor(data, before.View()) == before.View().Name; {
	case fits && (awaited || isNamed(data, before)):
		err = s.applyOrReset(data, marks(data, columns))
		remark = otherFile(before, data)
	case spec.Data.In(before):
		err = s.show(data, columns, []spec.Change{spec.Title.To("")}) // it was the other file's
	default:
		err = s.show(data, columns, nil)
	}
	if err != nil {
		return nil, err
	}
	s.note = prose.Sentences(data.Reading.Summary, remark)
	if spec.Data.In(before) {
		s.note = prose.Sentences(s.note, sideEffects(before, s.spec, marks(data, columns)))
	}
	return data, nil
}

// OpenFile returns the scene of a spec that is meant for a file, and so keeps
// its keys. [Scene.TakeNote] says what was read.
func OpenFile(asked spec.Spec, name string, r io.Reader) (*Scene, error) {
	columns := ColumnsOf(asked)
	data, err := readFile(name, r, asked.View(), columns)
	if err != nil {
		return nil, err
	}
	if view := viewFor(data, asked.View()); spec.ViewName.Given(asked) && view != asked.View().Name {
		return nil, spec.ViewName.Refuse(fmt.Sprintf("the %s view cannot show this file; it opens in view=%s", asked.View().Name, view))
	}
	var kept []spec.Change
	var unused []string
	for _, c := range asked.Given() {
		// A stored link can still hold the keys of the scene that the file was dropped on.
		isLeftOver := data.Rewards != nil && spec.Version.Given(asked) && slices.Contains(spec.SimulationKeys, c.Field)
		switch {
		case isLeftOver:
			unused = append(unused, c.Field.Name)
		case c.Field != spec.Data.Field && c.Field != spec.Checksum.Field:
			kept = append(kept, c)
		}
	}
	s := &Scene{spec: asked}
	if err := s.show(data, columns, kept); err != nil {
		return nil, err
	}
	s.note = prose.Sentences(data.Reading.Summary, otherFile(asked, data))
	if unused != nil {
		s.note = prose.Sentences(s.note, "Imported rewards have no use for the link's "+prose.List(unused)+".")
	}
	return s, nil
}

// show makes a new scene for a file. The kept changes override its fresh start.
func (s *Scene) show(data *table.Data, columns table.Columns, kept []spec.Change) error {
	view := viewFor(data, s.spec.View())
	start := cleared([]*spec.Field{spec.Preset.Field, spec.Lesson.Field})
	if spec.Lesson.In(s.spec) {
		start = append(start, spec.Panels.To(""), spec.Layers.To(""))
	}
	start = append(start, spec.ViewName.To(view))
	apply := func(data *table.Data, fresh, fromFile []spec.Change) error {
		return s.apply(s.Spec(), data, slices.Concat(start, fresh, kept, fromFile))
	}

	m := data.Matrix
	if m == nil {
		fresh := append(cleared(slices.Concat(spec.SimulationKeys, recordingKeys)), spec.At.To("0"), spec.Play.To("1"))
		return apply(data, fresh, marks(data, columns))
	}
	empty := cleared(s.spec.View().Keys)
	fresh := append(slices.Clone(empty), spec.Prior.To(cmp.Or(spec.Format(m.Prior...), "flat")))
	if view != "channel" {
		utility, _ := m.List()
		return apply(nil, fresh, []spec.Change{spec.Utility.To(spec.Format(utility...))})
	}
	const leastBytes = 2 // that a link spends on a number
	if leastBytes*len(m.Utility)*len(m.Utility[0]) < spec.MaxLength {
		fresh = append(fresh, spec.States.To(nameList(m.States)), spec.Actions.To(nameList(m.Actions)))
		whole := []spec.Change{spec.Utility.To(spec.FormatRows(m.Utility)), spec.NamesColumn.To("")}
		if err := apply(nil, fresh, whole); !errors.Is(err, spec.ErrTooLong) {
			return err
		}
	}
	return apply(data, empty, marks(data, columns))
}

// viewFor names the view in which a file opens from the present one.
func viewFor(data *table.Data, present *spec.View) string {
	if data.Matrix == nil {
		return "learn"
	}
	switch _, isList := data.Matrix.List(); {
	case !isList:
		return "channel"
	case takesUtilities(present):
		return present.Name
	}
	return "theory"
}

// otherFile remarks on a file that is not the one that a spec names.
func otherFile(s spec.Spec, data *table.Data) string {
	switch {
	case !spec.Data.In(s) || isNamed(data, s):
		return ""
	case spec.Data.Of(s) == data.Name:
		return "The link's title, names and settings were made for another file of this name, with other numbers."
	}
	return fmt.Sprintf("The link's title, names and settings were made for another file, “%s”.", spec.Data.Of(s))
}

// recordingKeys are the keys whose values suit one set of rewards and not the next.
var recordingKeys = []*spec.Field{
	spec.Lens.Field, spec.Horizon.Field, spec.Window.Field, spec.Prior.Field, spec.Strength.Field,
	spec.Names.Field, spec.Run.Field, spec.Axes.Field, spec.At.Field,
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

// Unload drops the imported file, and the keys that were set to suit it.
func (s *Scene) Unload() error {
	if !spec.Data.In(s.spec) {
		return nil
	}
	keys := slices.Concat(recordingKeys, columnKeys, []*spec.Field{spec.Data.Field, spec.Checksum.Field})
	if takesUtilities(s.spec.View()) {
		keys = s.spec.View().Keys
	}
	return s.apply(s.Spec(), nil, cleared(keys))
}
