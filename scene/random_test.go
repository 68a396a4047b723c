package scene_test

import (
	"math/rand/v2"
	"strings"

	"github.com/infotrail/infotrail/scene/spec"
)

// inventor makes up values of the right form for any key, often at its extremes.
type inventor struct{ *rand.Rand }

func newInventor(seed uint64) inventor { return inventor{rand.New(rand.NewPCG(seed, 0))} }

func oneOf[T any](in inventor, items ...T) T { return items[in.IntN(len(items))] }

func (in inventor) number(least, most float64) string {
	x := oneOf(
		in,
		least,
		most,
		0,
		1,
		1,
		2,
		3,
		0.5,
		5e-324,
		1e-300,
		1e-15,
		1e-6,
		1-1e-16,
		1+2e-16,
		1e8,
		1e15,
		in.Float64(),
		in.Float64(),
		5*in.Float64(),
	)
	if least < 0 && in.IntN(4) == 0 {
		x = -x
	}
	return spec.Format(min(max(x, least), most))
}

func (in inventor) list(n int, separator string, item func() string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, separator)
}

func (in inventor) numbers(n int, least, most float64) string {
	return in.list(n, ",", func() string { return in.number(least, most) })
}

func (in inventor) text() string {
	return oneOf(
		in,
		"a",
		"",
		"<b>&\"#%+",
		"=1+1",
		"中文 ✓",
		"a\tb",
		strings.Repeat("W", 40),
		"x;y",
		" two  words ",
	)
}

// value returns a value for a key of a view, in a problem with n outcomes or states.
func (in inventor) value(v *spec.View, f *spec.Field, n int) string {
	option := func() string { return oneOf(in, v.Options(f)...).Value }
	switch f {
	case spec.Cycles.Field, spec.At.Field:
		return oneOf(in, "1", "2", "9", "40", "300")
	case spec.Runs.Field:
		return oneOf(in, "1", "2", "5")
	case spec.World.Field, spec.Versus.Field:
		return in.list(oneOf(in, 1, 2, 3, 5, 9), ",", func() string {
			return oneOf(
				in,
				"p",
				in.number(0, 1),
				in.number(0, 1),
			) + "x" + oneOf(
				in,
				"1",
				"2",
				in.number(-1e9, 1e9),
			)
		})
	case spec.Agents.Field:
		return in.list(
			oneOf(in, 1, 2, 3, 8),
			",",
			func() string { return option() + oneOf(in, "", "", "", "", "", "", ":"+in.number(0, 1)) },
		)
	case spec.Utility.Field:
		if v.Name != "channel" {
			return in.numbers(n, -1e15, 1e15)
		}
		actions := oneOf(in, 1, 2, 3, 6)
		return in.list(n, "\n", func() string { return in.numbers(actions, -1e15, 1e15) })
	case spec.Prior.Field, spec.Measure.Field:
		return oneOf(in, "flat", in.numbers(n, 0, 1e15), in.numbers(n, 0, 1))
	case spec.Axes.Field:
		return in.number(0, 1e15) + "," + in.number(-1e15, 0) + "," + in.number(0, 1e15)
	case spec.Moves.Field:
		return in.list(in.IntN(9), "", func() string { return oneOf(in, "L", "S", "R") })
	case spec.P.Field:
		return in.numbers(oneOf(in, 1, 1, 3), 0, 1)
	case spec.Values.Field:
		return in.numbers(oneOf(in, 2, 3, 9), 0, 1e9)
	case spec.Against.Field:
		return oneOf(in, "auto", oneOf(in, spec.Agents.Options...).Value)
	case spec.Turn.Field:
		return in.numbers(2, -360, 360)
	case spec.Names.Field, spec.States.Field, spec.Actions.Field:
		return in.list(oneOf(in, 1, 2, n), ",", in.text)
	}
	switch f.Type {
	case spec.ChoiceType:
		return option()
	case spec.SetType:
		return oneOf(in, "all", option(), in.list(3, ",", option))
	case spec.FlagType:
		return oneOf(in, "0", "1")
	case spec.IntegerType:
		return spec.Format(min(f.Max, oneOf(in, f.Min, f.Max, 1, 2, 3, 20)))
	case spec.NumberType:
		return in.number(f.Min, f.Max)
	}
	return in.text()
}

// file returns a file to import: rewards, or a table of utilities.
func (in inventor) file(n int) string {
	if in.IntN(3) == 0 {
		return in.list(n, "\n", func() string { return in.numbers(3, -1e15, 1e15) })
	}
	runs, scale := oneOf(in, 1, 3), oneOf(in, 1, 1e-300, 1e15, 1e99)
	continuous := oneOf(in, 0, 0, 1e-15, 1)
	return "agent,run,reward\n" + in.list(oneOf(in, 1, 6, 200), "\n", func() string {
		return oneOf(
			in,
			"a",
			"b",
		) + "," + spec.Format(
			float64(in.IntN(runs)),
			scale*(float64(in.IntN(n)-1)+continuous*in.Float64()),
		)
	})
}

// change returns a change to any key of a view.
func (in inventor) change(v *spec.View, n int) spec.Change {
	f := oneOf(in, v.Fields()...)
	return f.To(in.value(v, f, n))
}

// size returns the size of a picture, down to 1 × 1.
func (in inventor) size() (width, height int) {
	side := func() int { return oneOf(in, 1, 1+in.IntN(40), 200+in.IntN(300), 200+in.IntN(1200)) }
	return side(), side()
}
