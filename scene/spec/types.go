package spec

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver/typed"
)

// This file has the constructors of keys, one for each type of value.

func choice(f Field) Key[string] {
	f.Type = ChoiceType
	f.Allowed = "one of " + strings.Join(optionValues(f.Options), ", ")
	return define(f, func(text string) (string, string, error) {
		text = strings.ToLower(text)
		return text, text, allowIf(slices.Contains(optionValues(f.Options), text))
	})
}

func optionValues(options []Option) []string {
	return xslices.Map(options, func(o Option) string { return o.Value })
}

// errNotAllowed is a value whose only fault is that it is not what Allowed says.
var errNotAllowed = errors.New("not allowed")

// allowIf returns errNotAllowed unless a value meets its key's condition.
func allowIf(isMet bool) error {
	if isMet {
		return nil
	}
	return errNotAllowed
}

// completeError names its own remedy, so the key adds nothing about what it takes.
type completeError struct{ error }

func flag(f Field) Key[bool] {
	f.Type = FlagType
	f.Allowed = "0 or 1"
	return define(f, func(text string) (bool, string, error) {
		switch strings.ToLower(text) {
		case "1", "true", "yes", "on":
			return true, "1", nil
		case "0", "false", "no", "off":
			return false, "0", nil
		}
		return false, "", errNotAllowed
	})
}

func integer(f Field) Key[int] {
	f.Type = IntegerType
	f.Allowed = fmt.Sprintf("a whole number from %.0f to %.0f", f.Min, f.Max)
	return define(f, func(text string) (int, string, error) {
		x, err := Number(typed.Ungroup(text))
		isWhole := err == nil && x == math.Trunc(x)
		return int(x), strconv.Itoa(int(x)), allowIf(isWhole && x >= f.Min && x <= f.Max)
	})
}

// number defines a key for one number. An infinite limit admits infinity.
func number(f Field) Key[float64] {
	f.Type = NumberType
	f.Allowed = "a number" + rangeText(f)
	return define(f, func(text string) (float64, string, error) {
		x, err := Number(text)
		return x, Format(x), cmp.Or(err, allowIf(x >= f.Min && x <= f.Max))
	})
}

// rangeText says in words which numbers a key takes.
func rangeText(f Field) string { return " from " + Format(f.Min) + " to " + Format(f.Max) }

// numbers defines a key for a list of least to most numbers.
func numbers(f Field, least, most int) Key[[]float64] {
	f.Type = ListType
	f.Allowed = fmt.Sprintf("%d to %d numbers%s, separated by commas", least, most, rangeText(f))
	if least == most {
		f.Allowed = strings.TrimPrefix(f.Allowed, strconv.Itoa(least)+" to ")
	}
	return define(f, func(text string) ([]float64, string, error) {
		xs, err := Numbers(text)
		fits := len(xs) >= least && len(xs) <= most && within(xs, f.Min, f.Max)
		return xs, Format(xs...), cmp.Or(err, allowIf(fits))
	})
}

// within reports whether there are some numbers, and all lie from lo to hi.
func within(xs []float64, lo, hi float64) bool {
	return len(xs) > 0 && slices.Min(xs) >= lo && slices.Max(xs) <= hi
}

// text defines a key for one line of at most f.Max characters.
func text(f Field) Key[string] {
	f.Type = TextType
	f.Allowed = fmt.Sprintf("text of up to %.0f characters", f.Max)
	return define(f, func(text string) (string, string, error) {
		text = typed.OneLine(text)
		return text, text, allowIf(utf8.RuneCountInString(text) <= int(f.Max))
	})
}

// MaxName is the most characters of a name.
const MaxName = 40

// names defines a key for a list of up to f.Max names. An empty one keeps the usual name.
func names(f Field) Key[[]string] {
	f.Type = TextType
	f.Allowed = fmt.Sprintf("up to %.0f names of up to %d characters, separated by commas",
		f.Max, MaxName)
	return define(f, func(text string) ([]string, string, error) {
		list := xslices.Map(strings.Split(text, ","), typed.OneLine)
		longest := slices.Max(xslices.Map(list, utf8.RuneCountInString))
		return list, strings.Join(list, ","), allowIf(len(list) <= int(f.Max) && longest <= MaxName)
	})
}

// Set is some of a key's options.
type Set []string

// Has reports whether the option is in the set.
func (s Set) Has(option string) bool { return slices.Contains(s, option) }

// set defines a key for any of its options, which may depend on the view, so
// they are checked when the whole spec is known.
func set(f Field) Key[Set] {
	f.Type = SetType
	f.Allowed = "all, none, or names separated by commas; " +
		"names with a minus sign are taken from the usual set"
	return define(f, func(text string) (Set, string, error) {
		list := items(strings.ToLower(text))
		return list, strings.Join(list, ","), allowIf(len(list) > 0)
	})
}

// expand turns what a link says of a set into the options that it means.
func expand(asked Set, options []Option) (Set, error) {
	all := optionValues(options)
	onlyRemoves := !slices.ContainsFunc(asked, func(name string) bool { return name[0] != '-' })
	for _, name := range asked {
		isWord := slices.Contains([]string{"all", "none", "1", "0"}, name)
		if !isWord && !slices.Contains(all, strings.TrimPrefix(name, "-")) {
			return nil, fmt.Errorf("%s is not allowed; it takes all, none, or any of %s",
				quote(name), strings.Join(all, ", "))
		}
	}
	chosen := Set{}
	for _, o := range options {
		wanted := asked.Has(o.Value) || asked.Has("all") || asked.Has("1") || onlyRemoves && !o.Extra
		if wanted && !asked.Has("-"+o.Value) {
			chosen = append(chosen, o.Value)
		}
	}
	return chosen, nil
}
