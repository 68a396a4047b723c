package spec

import (
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/xslices"
)

// Type says what kind of value a key takes, and so which control edits it.
type Type string

// The types.
const (
	ChoiceType  Type = "choice"
	FlagType    Type = "flag"
	IntegerType Type = "integer"
	NumberType  Type = "number"
	ListType    Type = "list"  // numbers or cells, separated by commas
	TextType    Type = "text"  // free text
	TableType   Type = "table" // rows of numbers, separated by semicolons
	SetType     Type = "set"   // any of the options
	AgentsType  Type = "agents"
)

// Option is one allowed value of a choice or a set.
type Option struct {
	Value, Label, Help string
	Extra              bool // left out of a set unless asked for
}

// Field is a key's row in the table that drives parsing, writing, the settings
// form and the reference page.
type Field struct {
	Name, Label, Help string
	Group             string // heading in the settings form; empty keeps it out of the form
	Type              Type
	Default           string // empty for a key with no value unless given
	Allowed           string // what values it takes, in words
	Min, Max          float64
	Options           []Option
	Slider            *Slider // the useful range, where a slider suits

	InNats  bool // its first number is information, which a control shows in the picture's unit
	Secret  bool // its value would give a game away
	Lasting bool // it says how any scene is played, so the menu of presets keeps it

	shared    bool   // it is kept when the view changes
	tied      bool   // its value suits one scene only, so it goes when the preset changes
	defining  bool   // with another value the scene is no longer its preset
	exclusive string // keys with the same text here exclude each other
	fallback  string // a key and value that suit every scene; see Fallback
	read      func(text string) (value, error)
}

// Slider is the range and step of a slider, which may be narrower than what
// the key allows.
type Slider struct{ Min, Max, Step float64 }

// value is a parsed value with its canonical text.
type value struct {
	text   string
	parsed any
}

// Key is a field whose values have type T.
type Key[T any] struct{ *Field }

var (
	fields []*Field
	byName = map[string]*Field{}
)

// define adds a field to the table. read returns the value and its canonical
// text, which must read back to the same value.
func define[T any](f Field, read func(text string) (T, string, error)) Key[T] {
	f.read = func(text string) (value, error) {
		parsed, canonical, err := read(text)
		return value{canonical, parsed}, err
	}
	fields = append(fields, &f)
	byName[f.Name] = &f
	return Key[T]{&f}
}

// Of returns the key's value in s: the one given, else the preset's, else the
// default. Callers must not change a slice that it returns.
func (k Key[T]) Of(s Spec) T {
	parsed, _ := s.values[k.Field].parsed.(T)
	return parsed
}

// Text returns the key's value in s as it is written in a link, unescaped.
func (f *Field) Text(s Spec) string { return s.values[f].text }

// In reports whether the key has a value in s, from any source.
func (f *Field) In(s Spec) bool { return f.Text(s) != "" }

// Given reports whether s names the key itself.
func (f *Field) Given(s Spec) bool { return s.given[f].text != "" }

// Shared reports whether the key belongs to the page, and so is kept when the view changes.
func (f *Field) Shared() bool { return f.shared }

// Excludes reports whether giving one of the two keys takes away the other.
func (f *Field) Excludes(other *Field) bool {
	return f != other && f.exclusive != "" && f.exclusive == other.exclusive
}

// Fallback returns the change that mends the named key when a change of another
// has left it unusable, as a prior of the old length is. Not every key has one.
func Fallback(name string) (change Change, exists bool) {
	f := byName[name]
	if f == nil || f.fallback == "" {
		return Change{}, false
	}
	key, text, _ := strings.Cut(f.fallback, "=")
	return byName[key].To(text), true
}

// Change gives a key a new value. Empty text returns the key to its default.
type Change struct {
	Field *Field
	Text  string
}

// To returns the change that gives the key the value written as text.
func (f *Field) To(text string) Change { return Change{f, text} }

// Sets reports whether any of the changes gives the key a value.
func Sets(changes []Change, f *Field) bool {
	return slices.ContainsFunc(changes, func(c Change) bool { return c.Field == f && c.Text != "" })
}

// Touches reports whether any of the changes sets or clears the key.
func Touches(changes []Change, f *Field) bool {
	return slices.ContainsFunc(changes, func(c Change) bool {
		return c.Field == f || c.Field.Excludes(f)
	})
}

// Cleared returns the changes that take away some keys.
func Cleared(keys ...*Field) []Change {
	return xslices.Map(keys, func(f *Field) Change { return f.To("") })
}

// Error is a value that a key does not take, or a key that does not exist.
type Error struct{ Key, Cause string }

func (e *Error) Error() string { return e.Key + ": " + e.Cause }

// Refuse returns an error that names the key and the cause.
func (f *Field) Refuse(cause string) error { return &Error{f.Name, cause} }
