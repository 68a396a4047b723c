package agent

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Config is a kind with its parameters. Configs can be compared, and the zero
// value is the greedy agent.
type Config struct {
	kind      int
	values    [maxParams]float64
	forget    float64
	ownForget bool
}

// Parse reads a learner such as "max", "egreedy:0.1" or
// "egreedy:epsilon=0.1:forget=0.02". Bare values fill the kind's parameters in
// order. Letter case and spaces round the parts do not matter.
func Parse(text string) (Config, error) {
	parts := strings.Split(strings.ToLower(text), ":")
	name := strings.TrimSpace(parts[0])
	c := Config{kind: slices.IndexFunc(kinds, func(k *Kind) bool { return k.Name == name })}
	if c.kind < 0 {
		return Config{}, fmt.Errorf("unknown agent %.40q", name)
	}
	own := c.Kind().Params
	var names []string
	for i, p := range own {
		c.values[i] = p.Default
		names = append(names, p.Name)
	}
	names = append(names, Forget.Name)
	var given [maxParams + 1]bool
	for at, part := range parts[1:] {
		key, value, named := strings.Cut(part, "=")
		if named {
			at = slices.Index(names, strings.TrimSpace(key))
		} else {
			value = key
		}
		if at < 0 || !named && at >= len(own) {
			return Config{}, fmt.Errorf("agent %s cannot take %.40q; it takes %s=…",
				name, part, strings.Join(names, "=…, "))
		}
		if given[at] {
			return Config{}, fmt.Errorf("agent %s is given %s twice", name, names[at])
		}
		given[at] = true
		var err error
		if at < len(own) {
			c.values[at], err = own[at].parse(value)
		} else {
			c.forget, err = Forget.parse(value)
			c.ownForget = true
		}
		if err != nil {
			return Config{}, fmt.Errorf("agent %s: %w", name, err)
		}
	}
	return c, nil
}

func (p Param) parse(text string) (float64, error) {
	text = strings.TrimSpace(text)
	v, err := strconv.ParseFloat(text, 64)
	if err != nil || !(v >= p.Min && v <= p.Max) {
		return 0, fmt.Errorf("%s is %.40q; it must be a number from %s to %s, with a point for decimals",
			p.Name, text, number(p.Min), number(p.Max))
	}
	if v == 0 {
		return 0, nil // not −0, which would be written differently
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
func (c Config) Kind() Kind { return *kinds[c.kind] }

// IsYou reports whether a person makes this agent's moves.
func (c Config) IsYou() bool { return kinds[c.kind] == &you }

// String returns the canonical text, which leaves defaults out. It is the
// agent's identity: it keys its random stream.
func (c Config) String() string {
	k := c.Kind()
	text := k.Name
	for i, p := range k.Params {
		switch {
		case c.values[i] == p.Default:
		case i == 0:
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
// 0.02". It leaves out parameters at their defaults. Different configs have different labels.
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
