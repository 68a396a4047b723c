package hand

import (
	"math"

	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// Entry says where a number that is typed for a slider goes.
type Entry struct {
	Key    spec.Key[float64]
	Number float64       // the key's present value; information is in nats
	Signed bool          // it may be negative
	Also   []spec.Change // made together with it
}

// form returns the form in which a slider's value is typed. Information is
// typed in the unit that the picture shows.
func (k *Track) form(t *plot.Theme) *panel.Form {
	const extraDigits = 2 // beyond those on the picture
	entry, label, unit := k.Entry, k.Symbol, 1.0
	if entry.Key == spec.Info {
		label, unit = label+" ("+t.InfoUnit+")", t.PerNat
	}
	digits := min(plot.Digits(entry.Number, k.Hi-k.Lo)+extraDigits, 17)
	shown := spec.Format(spec.Round(entry.Number*unit, digits))
	set := Setter(entry.Key, entry.Also...)
	commit := func(values []string) ([]spec.Change, error) {
		if values[0] == shown {
			if k.Given || math.IsInf(entry.Number, 0) {
				return nil, nil
			}
			return set(entry.Number), nil // its rounded text could be off the curve
		}
		x, err := spec.Number(values[0])
		if err != nil {
			return nil, entry.Key.Refuse(err.Error())
		}
		if x < 0 && !entry.Signed {
			return nil, entry.Key.Refuse("the " + k.Name + " cannot be negative here; type 0 or more")
		}
		return set(x / unit), nil
	}
	return &panel.Form{Title: "The " + k.Name, Fields: []panel.Field{{Label: label, Value: shown}}, Commit: commit}
}
