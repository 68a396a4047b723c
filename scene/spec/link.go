package spec

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/xslices"
)

// MaxLength is the most bytes that a spec may have.
const MaxLength = 64 << 10

// ErrTooLong is the error for a spec longer than [MaxLength].
var ErrTooLong = errors.New("the spec is longer than the limit of 64 KB")

// Changes reads the keys and values of a spec, or of a whole link. It checks
// the keys' names but not yet their values.
func Changes(link string) ([]Change, error) {
	text := specIn(strings.TrimSpace(link))
	if len(text) > MaxLength {
		return nil, ErrTooLong
	}
	var changes []Change
	for pair := range strings.SplitSeq(strings.ReplaceAll(text, "&amp;", "&"), "&") {
		name, raw, found := strings.Cut(pair, "=")
		name = strings.ToLower(strings.TrimSpace(name))
		if name == "" && !found {
			continue
		}
		f := byName[name]
		if f == nil {
			return nil, &Error{quote(name), "no such key; the keys are " + strings.Join(keyNames(), ", ")}
		}
		if !found {
			return nil, f.Refuse("no value; write " + name + "= and then " + f.Allowed)
		}
		// In free text a plus sign is a space, as forms write it; elsewhere it is a sign.
		unescape := url.PathUnescape
		if f.Type == TextType {
			unescape = url.QueryUnescape
		}
		value, err := unescape(raw)
		if err != nil {
			value = raw // typed by hand, with a bare percent sign
		}
		changes = append(changes, f.To(value))
	}
	return changes, nil
}

// specIn returns the spec in a link, or the whole text if that is a spec already.
func specIn(text string) string {
	address, fragment, hasFragment := strings.Cut(text, "#")
	isLink := isAddress(address) || hasFragment && !strings.Contains(address, "=")
	if !isLink {
		return strings.TrimPrefix(text, "?")
	}
	if fragment != "" {
		return fragment
	}
	_, query, _ := strings.Cut(address, "?")
	return InQuery(query)
}

// InQuery returns the spec that stands after an address's ? in place of its #,
// or nothing. A host may have keys of its own there, even a title or a v. So it is
// a spec only if it names a preset or a view, or has nothing but a spec's keys.
func InQuery(query string) string {
	var pairs []string
	var namesScene, hasOwnKey, hasOtherKey bool
	for pair := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(strings.ToLower(pair), "=")
		f := byName[name]
		if f == nil {
			hasOtherKey = hasOtherKey || name != ""
			continue
		}
		pairs = append(pairs, pair)
		isView := f == ViewName.Field && slices.Contains(optionValues(f.Options), value)
		namesScene = namesScene || isView || f == Preset.Field
		hasOwnKey = hasOwnKey || f != Version.Field && f != P.Field
	}
	if namesScene || hasOwnKey && !hasOtherKey {
		return strings.Join(pairs, "&")
	}
	return ""
}

func isAddress(text string) bool {
	scheme, _, found := strings.Cut(text, "://")
	return found && !strings.Contains(scheme, "=")
}

func keyNames() []string { return slices.Sorted(maps.Keys(byName)) }

// Given returns the keys that s names itself, as the changes that would give them.
func (s Spec) Given() []Change {
	var changes []Change
	for _, f := range fields {
		if f.Given(s) {
			changes = append(changes, f.To(s.given[f].text))
		}
	}
	return changes
}

// String writes the spec as it stands after the # of a link: the version, view
// and preset, then the keys given, in the order of the view's settings.
func (s Spec) String() string {
	keys := []*Field{Version.Field, ViewName.Field, Preset.Field}
	for _, f := range slices.Concat(s.View().Fields(), fields) {
		if f.Given(s) && !slices.Contains(keys, f) {
			keys = append(keys, f)
		}
	}
	return strings.Join(xslices.Map(keys, s.pair), "&")
}

// pair writes a key and its value. A set that is given is written as it was given,
// and not as the options that it comes to.
func (s Spec) pair(f *Field) string {
	return f.Name + "=" + readable.Replace(url.QueryEscape(cmp.Or(s.given[f].text, f.Text(s))))
}

// readable puts back the separators that are safe in a link's fragment.
var readable = strings.NewReplacer("%2C", ",", "%3B", ";", "%3A", ":", "%3D", "=", "+", "%20")
