package scene

import (
	"cmp"
	"io"

	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// This file ties an imported file to the spec that names it.

// ReadData reads the file that a spec names, as that spec says to, for [Open].
func ReadData(s spec.Spec, r io.Reader) (*table.Data, error) {
	return readFile(spec.Data.Of(s), r, s.View(), ColumnsOf(s))
}

// readFile reads a file that is brought to a view, under a name that a link can hold.
func readFile(name string, r io.Reader, v *spec.View, columns table.Columns) (*table.Data, error) {
	named, err := spec.Spec{}.With(spec.Data.To(table.Shorten(name, spec.MaxFileName)))
	if err != nil {
		return nil, err
	}
	expect := table.Rewards
	if v.TakesUtilities() {
		expect = table.Utilities
	}
	return table.Read(cmp.Or(spec.Data.Of(named), "unnamed file"), r, expect, columns)
}

// ColumnsOf returns the columns that a spec chooses in its file.
func ColumnsOf(s spec.Spec) table.Columns {
	return table.Columns{
		Reward: spec.RewardColumn.Of(s), Agent: spec.AgentColumn.Of(s), Run: spec.RunColumn.Of(s),
		Cycle: spec.CycleColumn.Of(s), Names: spec.NamesColumn.Of(s),
	}
}

// fileKeys returns the changes that make a spec name a file and its chosen columns.
func fileKeys(data *table.Data, c table.Columns) []spec.Change {
	return []spec.Change{
		spec.Data.To(data.Name), spec.Checksum.To(data.Checksum()),
		spec.RewardColumn.To(c.Reward), spec.AgentColumn.To(c.Agent),
		spec.RunColumn.To(c.Run), spec.CycleColumn.To(c.Cycle), spec.NamesColumn.To(c.Names),
	}
}

// isNamed reports whether a file is the one that a spec names.
func isNamed(data *table.Data, s spec.Spec) bool {
	if data.Name != spec.Data.Of(s) {
		return false
	}
	return !spec.Checksum.In(s) || data.Checksum() == spec.Checksum.Of(s)
}

// dataOf returns the data if it is what a spec asks for, and otherwise nil.
func (s *Scene) dataOf(next spec.Spec, data *table.Data) (*table.Data, error) {
	if !spec.Data.In(next) {
		return nil, nil
	}
	v := next.View()
	if !v.Has(spec.Data.Field) {
		return nil, spec.Data.Refuse("the " + v.Name + " view cannot show an imported file; " +
			"the " + prose.List(viewsWith(spec.Data.Field)) + " views can")
	}
	for _, f := range spec.SimulationKeys {
		if f.Given(next) && v.Has(f) {
			return nil, f.Refuse("imported rewards are shown as they were recorded, " +
				"so this has no effect on them; leave it out")
		}
	}
	needsRereading := data == s.data && !s.spec.Same(next, spec.ColumnKeys...)
	if data == nil || !isNamed(data, next) || viewFor(data, v) != v || needsRereading {
		return nil, nil
	}
	return data, nil
}

// viewsWith returns the names of the views that have a key.
func viewsWith(f *spec.Field) (names []string) {
	for _, v := range spec.Views {
		if v.Has(f) {
			names = append(names, v.Name)
		}
	}
	return names
}

// viewFor returns the view in which a file opens from the present one.
func viewFor(data *table.Data, present *spec.View) *spec.View {
	if data.Matrix == nil {
		return spec.ViewFor(spec.Rewards, present)
	}
	if _, isList := data.Matrix.List(); isList {
		return spec.ViewFor(spec.UtilityList, present)
	}
	return spec.ViewFor(spec.UtilityTable, present)
}

// Data returns the imported file on show, or nil if the spec holds all there is.
func (s *Scene) Data() *table.Data { return s.data }
