package scene

import (
	"io"
	"strconv"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// ReadData reads a file as [Scene.Import] does in the named view, so that
// [Open] can restore it.
func ReadData(name string, r io.Reader, _ string) (*table.Data, error) {
	return table.Read(name, r)
}

// Import shows a user's file.
func (s *Scene) Import(name string, r io.Reader) error {
	data, err := ReadData(name, r, s.spec.View().Name)
	if err != nil {
		return err
	}
	cycles := 0
	for _, learner := range data.Rewards {
		for _, rewards := range learner.Runs {
			cycles = max(cycles, len(rewards))
		}
	}
	return s.apply(s.Spec(), data, []spec.Change{
		spec.ViewName.To("learn"), spec.Lens.To("reward"), spec.Cycles.To(strconv.Itoa(cycles)), spec.At.To("0"), spec.Play.To("1"),
		spec.Run.To(""), spec.Names.To(""), spec.Prior.To(""),
	})
}

// Unload drops the imported data.
func (s *Scene) Unload() error {
	return s.apply(s.Spec(), nil, []spec.Change{spec.Cycles.To(""), spec.At.To("0"), spec.Run.To(""), spec.Names.To(""), spec.Prior.To("")})
}

// Imported returns the name of the imported file and a note for the user, or
// nothing if the spec holds all that is shown.
func (s *Scene) Imported() (name, note string) {
	if s.data == nil {
		return "", ""
	}
	return s.data.Name, "The link does not hold this data, which never leaves your browser. To share the picture, export it, or send the file with the link."
}
