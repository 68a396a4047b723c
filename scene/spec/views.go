package spec

import (
	"slices"
	"sync"

	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/scene/internal/xslices"
)

// View lists what a spec can say about one view.
type View struct {
	Name, Label    string
	Defaults       string   // a spec of the defaults that differ from the keys' own
	Keys           []*Field // its own keys, in the order of the settings form
	Panels, Layers []Option
	Input          Input // what it shows of a user's own numbers

	// Dependents lists, for a key, those whose values in a preset go when it is given.
	Dependents map[*Field][]*Field
	// NotBorrowed are the keys that it does not take from another view's preset.
	NotBorrowed []*Field
}

// Input is a kind of numbers that a user can bring to a view.
type Input uint8

// The kinds of input.
const (
	NoInput      Input = iota
	Rewards            // what learners collected, cycle by cycle
	UtilityList        // a utility for each outcome
	UtilityTable       // a row for each state; a list is a table too
)

// TakesUtilities reports whether the view shows a list or a table of utilities.
func (v *View) TakesUtilities() bool { return v.Input == UtilityList || v.Input == UtilityTable }

// Has reports whether a key is one of the view's own.
func (v *View) Has(f *Field) bool { return slices.Contains(v.Keys, f) }

// ViewFor returns the view in which a kind of input opens: the present one if it
// can show it, or else the first that is made for it.
func ViewFor(input Input, present *View) *View {
	if present.Input == input || input == UtilityList && present.TakesUtilities() {
		return present
	}
	return Views[slices.IndexFunc(Views, func(v *View) bool { return v.Input == input })]
}

// Views are the views, in the order of the page's tabs. The first is the default.
var Views = []*View{
	&learnView, &banditView, &theoryView, &dualityView, &experimentView, &channelView,
}

// Fields returns every key that the view reads.
func (v *View) Fields() []*Field {
	return slices.Concat([]*Field{Preset.Field}, v.Keys, commonKeys)
}

// Options returns the options of a choice or a set in this view.
func (v *View) Options(f *Field) []Option {
	switch f.Name {
	case "panels":
		return v.Panels
	case "layers":
		return v.Layers
	case "preset":
		return v.Presets()
	}
	return f.Options
}

// Presets returns the view's presets. The first is its default.
func (v *View) Presets() []Option {
	return xslices.Map(presets[v.Name], func(p assets.Preset) Option {
		return Option{Value: p.Name, Label: p.Label}
	})
}

var presets = func() map[string][]assets.Preset {
	byView := map[string][]assets.Preset{}
	for _, v := range Views {
		byView[v.Name] = assets.Presets(v.Name)
	}
	return byView
}()

// findPreset returns the spec of the named preset and the view it belongs to.
func findPreset(name string) (text, view string) {
	for view, list := range presets {
		for _, p := range list {
			if p.Name == name {
				return p.Spec, view
			}
		}
	}
	return "", ""
}

// BorrowedPreset returns the preset of s, if that belongs to another view.
func (s Spec) BorrowedPreset() (preset Option, isBorrowed bool) {
	for _, v := range Views {
		for _, option := range v.Presets() {
			if option.Value == Preset.Text(s) {
				return option, v != s.View()
			}
		}
	}
	return Option{}, false
}

// The keys that say which scene this is.
var (
	Version = choice(Field{
		Name: "v", Label: "Format", Default: "1",
		Options: []Option{{Value: "1"}},
		Help:    "The version of the link format.",
	})
	ViewName = choice(Field{
		Name: "view", Label: "View", Default: "learn",
		Options: xslices.Map(Views, (*View).option),
		Help:    "Which view to show. A preset implies its own.",
	})
	Preset = choice(Field{
		Name: "preset", Label: "Preset", Group: "Scene",
		Options: slices.Concat(xslices.Map(Views, (*View).Presets)...),
		Help:    "A ready-made scene. Other keys change it.",
	})
)

func (v *View) option() Option { return Option{Value: v.Name, Label: v.Label} }

// defaults holds every key's own default.
var defaults = sync.OnceValue(func() source {
	src := source{}
	for _, f := range fields {
		if f.Default != "" {
			src[f], _ = f.read(f.Default) // the tests read every default
		}
	}
	return src
})
