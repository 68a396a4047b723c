package channel

import (
	"cmp"
	"strconv"

	"github.com/infotrail/infotrail/scene/internal/plot"
)

// names is the names of the states, or of the actions.
type names struct {
	kind  string   // "state" or "action"
	given []string // one for each, which may be empty
	short []string // the same, with a number in place of an empty one
}

func newNames(kind string, given []string) names {
	short := make([]string, len(given))
	for i, name := range given {
		short[i] = cmp.Or(name, strconv.Itoa(i+1))
	}
	return names{kind, given, plot.IsolateNames(short)}
}

// long returns a name that can stand alone.
func (n names) long(i int) string {
	if n.given[i] == "" {
		return n.kind + " " + n.short[i]
	}
	return n.short[i]
}
