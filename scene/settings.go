package scene

import (
	"slices"

	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
)

// Setting is a key as a control shows it, which is not always as a link has it.
type Setting struct {
	*spec.Field
	Label, Value string
	Options      []spec.Option // those that this scene can take
	Given        bool          // so it can be reset
	Hidden       bool          // its value would give a game away
}

// Settings returns the controls of the settings form.
func (s *Scene) Settings() []Setting {
	keys := view.Settings(s.view, s.spec)
	return s.settingsOf(slices.DeleteFunc(keys, func(f *spec.Field) bool { return f.Group == "" }))
}

// Bar returns the controls beneath the picture.
func (s *Scene) Bar() []Setting { return s.settingsOf(s.view.Bar()) }

func (s *Scene) settingsOf(keys []*spec.Field) []Setting {
	settings := make([]Setting, len(keys))
	for i, f := range keys {
		settings[i] = s.setting(f)
	}
	return settings
}

// customPreset stands in the menu of presets for a scene that is none of them.
const customPreset = "Custom"

func (s *Scene) setting(f *spec.Field) Setting {
	shown := Setting{Field: f, Label: f.Label, Value: f.Text(s.spec), Given: f.Given(s.spec)}
	shown.Options = s.spec.Options(f)
	switch {
	case f == spec.Agents.Field:
		shown.Value, shown.Options = namedAgents(s.spec), agentOptions(s.spec)
	case f == spec.Preset.Field:
		shown.Given = false // the menu itself has the default
		if s.spec.Edited() {
			shown.Value = customPreset
		} else if borrowed, ok := s.spec.BorrowedPreset(); ok {
			shown.Options = append(shown.Options, borrowed)
		}
	case s.InGame() && f.Secret:
		shown.Value, shown.Given, shown.Hidden = "", false, true
	case f.InNats:
		units := view.Units(s.spec)
		shown.Label += " (I in " + units.InfoUnit + ")"
		if f.Type == spec.NumberType { // the value is I alone, not a list that starts with I
			shown.Label = f.Label + " (" + units.InfoUnit + ")"
		}
		const digits = 12 // hides the rounding of the way there and back
		shown.Value = convertFirst(shown.Value, func(nats float64) float64 {
			return spec.Round(nats*units.PerNat, digits)
		})
	}
	return shown
}

// Edit gives one key the text of its control. Unlike [Scene.Set], it takes
// information in the unit shown, and a preset as the whole ready-made scene.
func (s *Scene) Edit(name, text string) error {
	keys := s.spec.View().Fields()
	i := slices.IndexFunc(keys, func(f *spec.Field) bool { return f.Name == name })
	if i < 0 {
		return &spec.Error{Key: name, Cause: "this view has no such setting"}
	}
	f := keys[i]
	var implied []spec.Change
	switch {
	case f == spec.Preset.Field:
		isLasting := func(f *spec.Field) bool { return f.Lasting }
		implied = spec.Cleared(slices.DeleteFunc(slices.Clone(s.spec.View().Keys), isLasting)...)
	case f.InNats && spec.Units.Of(s.spec) != "nats":
		perNat := view.Units(s.spec).PerNat
		text = convertFirst(text, func(shown float64) float64 { return shown / perNat })
	}
	return s.change([]spec.Change{f.To(text)}, implied)
}

// convertFirst converts a number, or the first of a list. It returns other text
// as it is, for the key to refuse.
func convertFirst(text string, convert func(float64) float64) string {
	if x, err := spec.Number(text); err == nil {
		return spec.Format(convert(x))
	}
	list, err := spec.Numbers(text)
	if err != nil || len(list) == 0 {
		return text
	}
	list[0] = convert(list[0])
	return spec.Format(list...)
}
