package agent

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/typed"
)

// Config is a kind with its parameters. Configs can be compared, and the zero
// value is the greedy agent.
type Config struct {
	kind      int                // its index in kinds
	custom    *Kind              // in place of that, if made by Custom
	script    script             // or if made by Script
	values    [maxParams]float64 // in the order of Kind.Params
	forget    float64
	ownForget bool // forget is given, and overrides Options.Forget
}

// Parse reads a learner such as "max", "egreedy:10%" or
// "anneal:temperature=2, cooling=50". Bare values fill the kind's parameters in
// order. Letter case and spaces round the parts do not matter.
func Parse(text string) (Config, error) {
	parts := splitParts(text)
	name := strings.ToLower(parts[0])
	c := Config{kind: slices.IndexFunc(kinds, func(k *Kind) bool { return k.Name == name })}
	if c.kind < 0 {
		return Config{}, fmt.Errorf("unknown agent %s", typed.Quote(parts[0]))
	}
	own := c.Kind().Params
	for i, p := range own {
		c.values[i] = p.Default
	}
	params := c.Params()
	given := make([]bool, len(params))
	for place, part := range parts[1:] {
		at, valueText, ok := findParam(params, place, part)
		if !ok {
			return Config{}, fmt.Errorf("agent %s cannot take %s; it takes %s",
				name, typed.Quote(part), listParams(params))
		}
		if given[at] {
			return Config{}, fmt.Errorf("agent %s is given %s twice", name, params[at].Name)
		}
		given[at] = true
		value, err := params[at].parse(valueText)
		if err != nil {
			return Config{}, fmt.Errorf("agent %s: %w", name, err)
		}
		if at < len(own) {
			c.values[at] = value
		} else {
			c.forget = value
			c.ownForget = true
		}
	}
	return c, nil
}

// findParam returns the index of the parameter that a part gives, by its name or
// else by its place, and the text of its value. The last of params is Forget,
// which must be named.
func findParam(params []Param, place int, part string) (at int, value string, ok bool) {
	if key, value, named := strings.Cut(part, "="); named {
		key = strings.ToLower(strings.TrimSpace(key))
		at = slices.IndexFunc(params, func(p Param) bool { return p.Name == key })
		return at, value, at >= 0
	}
	own := len(params) - 1
	// Where two values could be meant, 2 100 is not taken for 2100.
	mayBeTwo := own > 1 && typed.Ungroup(part) != part && strings.Contains(part, " ")
	return place, part, place < own && !mayBeTwo
}

// listParams returns a list such as "epsilon=…, forget=…".
func listParams(params []Param) string {
	names := make([]string, len(params))
	for i, p := range params {
		names[i] = p.Name + "=…"
	}
	return strings.Join(names, ", ")
}

var partSeparators = strings.NewReplacer(";", ":", ", ", ":")

// splitParts returns a learner's name and then its parameters, each as typed.
// A colon, a semicolon or a comma and a space separates them. So does a comma
// or a space alone before name=, where it cannot be part of a number.
func splitParts(text string) []string {
	var parts []string
	text = partSeparators.Replace(strings.TrimRight(text, ":;, "))
	for part := range strings.SplitSeq(text, ":") {
		start := 0
		for i, r := range part {
			if r != '=' {
				continue
			}
			upToName := strings.TrimRight(part[start:i], " ")
			before := strings.TrimRightFunc(upToName, unicode.IsLetter)
			previous := strings.TrimRight(before, ", ")
			if previous != "" && previous != before { // a value and a separator come before the name
				parts = append(parts, strings.TrimSpace(previous))
				start += len(before)
			}
		}
		parts = append(parts, strings.TrimSpace(part[start:]))
	}
	return parts
}

func (p Param) parse(text string) (float64, error) {
	v, err := typed.Number(text)
	if err != nil {
		return 0, fmt.Errorf("for %s, %w", p.Name, err)
	}
	if v < p.Min || v > p.Max {
		return 0, fmt.Errorf("%s is %s, but must be from %s to %s",
			p.Name, typed.Quote(text), number(p.Min), number(p.Max))
	}
	return v, nil
}

// number writes v briefly and without a plus sign, which links read as a space.
func number(v float64) string {
	if v >= 1 {
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	return strconv.FormatFloat(v, 'g', -1, 64)
}

// Kind returns the sort of learner.
func (c Config) Kind() Kind {
	if c.custom != nil {
		return *c.custom
	}
	if c.isScript() {
		return c.script.kind()
	}
	return *kinds[c.kind]
}

// Fits returns an error if the learner cannot play in an environment.
func (c Config) Fits(environment sim.Environment) error {
	if err := environment.Shape().Validate(); err != nil {
		return err
	}
	if check := c.Kind().check; check != nil {
		return check(environment)
	}
	return nil
}

// IsYou reports whether a person makes this agent's moves.
func (c Config) IsYou() bool { return kinds[c.kind] == &youKind }

// String returns the canonical text, which leaves defaults out, or a script's name. Except
// for a script, it is the agent's identity: it keys its random stream.
func (c Config) String() string { return c.write(false) }

// Named is like [Config.String], but writes the first parameter's name too.
func (c Config) Named() string { return c.write(true) }

func (c Config) write(namesFirst bool) string {
	if c.isScript() {
		return c.script.code.Name
	}
	k := c.Kind()
	text := k.Name
	for i, p := range k.Params {
		switch {
		case c.values[i] == p.Default:
		case i == 0 && !namesFirst:
			text += ":" + number(c.values[i])
		default:
			text += ":" + p.Name + "=" + number(c.values[i])
		}
	}
	if c.ownForget {
		text += ":" + Forget.Name + "=" + number(c.forget)
	}
	return text
}

// Label returns a name for a legend, such as "ε-greedy 0.3" or "Greedy, forgets
// 0.02". It leaves out parameters at their defaults. Different configs of the
// built-in kinds have different labels.
func (c Config) Label() string {
	k := c.Kind()
	label := k.Label
	for i, p := range k.Params {
		switch {
		case c.values[i] == p.Default:
		case i == 0:
			label += " " + number(c.values[i])
		default:
			label += ", " + p.Name + " " + number(c.values[i])
		}
	}
	switch {
	case c.forget > 0:
		label += ", forgets " + number(c.forget)
	case c.ownForget:
		label += ", never forgets"
	}
	return label
}
