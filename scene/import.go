package scene

import (
	"cmp"
	"errors"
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
	fits := viewFor(data, before.View()) == before.View()
	switch {
	case fits && (awaited || isNamed(data, before)):
		err = s.applyOrReset(data, fileKeys(data, columns))
		remark = otherFile(before, data)
	case spec.Data.In(before):
		// These words were about the other file.
		err = s.show(data, columns, spec.Cleared(spec.Title.Field, spec.Caption.Field))
	default:
		err = s.show(data, columns, nil)
	}
	if err != nil {
		return nil, err
	}
	s.note = prose.Sentences(data.Reading.Summary, remark)
	if spec.Data.In(before) {
		s.note = prose.Sentences(s.note, sideEffects(before, s.spec, fileKeys(data, columns)))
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
	if view := viewFor(data, asked.View()); spec.ViewName.Given(asked) && view != asked.View() {
		return nil, spec.ViewName.Refuse(
			"the " + asked.View().Name + " view cannot show this file; it opens in view=" + view.Name)
	}
	// A stored link can still hold the keys of the scene that the file was dropped on.
	// Such a link, unlike a typed spec, has a version.
	mayHaveLeftOvers := data.Rewards != nil && spec.Version.Given(asked)
	var kept []spec.Change
	var unused []string
	for _, c := range asked.Given() {
		switch {
		case mayHaveLeftOvers && slices.Contains(spec.SimulationKeys, c.Field):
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
		remark := "Imported rewards have no use for the link's " + prose.List(unused) + "."
		s.note = prose.Sentences(s.note, remark)
	}
	return s, nil
}

// show makes a new scene for a file. The kept changes override its fresh start.
func (s *Scene) show(data *table.Data, columns table.Columns, kept []spec.Change) error {
	view := viewFor(data, s.spec.View())
	start := spec.Cleared(spec.Preset.Field, spec.Lesson.Field)
	if spec.Lesson.In(s.spec) {
		start = append(start, spec.Cleared(spec.Panels.Field, spec.Layers.Field)...)
	}
	start = append(start, spec.ViewName.To(view.Name))
	apply := func(data *table.Data, fresh, fromFile []spec.Change) error {
		return s.apply(s.Spec(), data, slices.Concat(start, fresh, kept, fromFile))
	}

	if view.Input == spec.Rewards {
		fresh := spec.Cleared(slices.Concat(spec.SimulationKeys, spec.RewardKeys)...)
		fresh = append(fresh, spec.At.To("0"), spec.Play.To("1"))
		return apply(data, fresh, fileKeys(data, columns))
	}
	m := data.Matrix
	empty := spec.Cleared(s.spec.View().Keys...)
	fresh := append(slices.Clone(empty), spec.Prior.To(cmp.Or(spec.Format(m.Prior...), "flat")))
	if view.Input == spec.UtilityList {
		utility, _ := m.List()
		return apply(nil, fresh, []spec.Change{spec.Utility.To(spec.Format(utility...))})
	}
	// A table goes into the link if it fits there, and otherwise stays a file.
	const leastBytes = 2 // that a link spends on a number
	if leastBytes*len(m.Utility)*len(m.Utility[0]) < spec.MaxLength {
		fresh = append(fresh, spec.States.To(nameList(m.States)), spec.Actions.To(nameList(m.Actions)))
		whole := []spec.Change{spec.Utility.To(spec.FormatRows(m.Utility)), spec.NamesColumn.To("")}
		if err := apply(nil, fresh, whole); !errors.Is(err, spec.ErrTooLong) {
			return err
		}
	}
	return apply(data, empty, fileKeys(data, columns))
}

// otherFile remarks on a file that is not the one that a spec names.
func otherFile(s spec.Spec, data *table.Data) string {
	const madeFor = "The link's title, names and settings were made for another file"
	switch {
	case !spec.Data.In(s) || isNamed(data, s):
		return ""
	case spec.Data.Of(s) == data.Name:
		return madeFor + " of this name, with other numbers."
	}
	return madeFor + ", “" + spec.Data.Of(s) + "”."
}

// nameList writes names as a link holds them: short, and with commas only between them.
func nameList(names []string) string {
	list := make([]string, len(names))
	for i, name := range names {
		list[i] = table.Shorten(strings.ReplaceAll(name, ",", ";"), spec.MaxName)
	}
	return strings.Join(list, ",")
}

// Unload drops the imported file, and the keys that were set to suit it.
func (s *Scene) Unload() error {
	if !spec.Data.In(s.spec) {
		return nil
	}
	keys := slices.Concat(spec.RewardKeys, spec.ColumnKeys)
	keys = append(keys, spec.Data.Field, spec.Checksum.Field)
	if s.spec.View().TakesUtilities() {
		keys = s.spec.View().Keys
	}
	return s.apply(s.Spec(), nil, spec.Cleared(keys...))
}
