package agent

import "slices"

// Params returns every parameter that the learner takes: its kind's own, and then Forget.
// A script takes none.
func (c Config) Params() []Param {
	if c.isScript() {
		return nil
	}
	return append(slices.Clone(c.Kind().Params), Forget)
}

// Tuned returns the learner with another value of one of its [Config.Params]. It
// reports false if it has no such parameter, or the value is out of its range.
func (c Config) Tuned(name string, value float64) (tuned Config, ok bool) {
	for i, p := range c.Params() {
		if p.Name != name || !(value >= p.Min && value <= p.Max) {
			continue
		}
		if p == Forget {
			c.forget, c.ownForget = value, true
		} else {
			c.values[i] = value
		}
		return c, true
	}
	return c, false
}

// Untuned returns the learner as it is when one of its parameters is not given.
func (c Config) Untuned(name string) Config {
	if name == Forget.Name {
		c.forget, c.ownForget = 0, false
	}
	for i, p := range c.Kind().Params {
		if p.Name == name {
			c.values[i] = p.Default
		}
	}
	return c
}
