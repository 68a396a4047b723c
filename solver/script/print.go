package script

import (
	"strings"

	"go.starlark.net/starlark"
)

// The most that is kept of what a run prints.
const (
	mostLines        = 100
	mostPrintedBytes = 8 << 10
	cutNotice        = "(The rest is cut: a run shows at most 100 lines, or 8 KB.)\n"
)

// output is what a run has printed.
type output struct {
	text  strings.Builder
	lines int
	isCut bool
}

func (o *output) write(text string) {
	for line := range strings.Lines(text) {
		room := mostPrintedBytes - o.text.Len()
		if o.isCut || o.lines == mostLines {
			o.isCut = true
			return
		}
		o.text.WriteString(line[:min(len(line), room)])
		o.isCut = len(line) > room
		if strings.HasSuffix(line, "\n") {
			o.lines++
		}
	}
}

func (o *output) String() string {
	text := strings.ToValidUTF8(o.text.String(), "")
	if o.isCut {
		return strings.TrimSuffix(text, "\n") + "\n" + cutNotice
	}
	return text
}

var printParams = []param{text.optional("sep"), text.optional("end"), anything.optional("flush")}

func builtinPrint(
	thread *starlark.Thread, values starlark.Tuple, keywords []starlark.Tuple,
) (starlark.Value, error) {
	options, err := bind(thread, printParams, nil, keywords)
	if err != nil {
		return nil, err
	}
	out := &learnerOf(thread).output
	for i := 0; i < len(values) && !out.isCut; i++ {
		if i > 0 {
			out.write(options.textOr(0, " "))
		}
		out.write(str(values[i], mostPrintedBytes))
	}
	out.write(options.textOr(1, "\n"))
	return starlark.None, nil
}
