package widget

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// Entry says how a slider's value is typed.
type Entry struct {
	Key    spec.Key[float64] // which an error names
	Label  string
	Number float64 // the key's present value
	Unit   float64 // what one of the key's units is in those that are typed
	Signed bool    // it may be negative
	// Set returns the changes that give the key a typed value.
	Set func(value float64) []spec.Change
}

// form returns the form in which the slider's value is typed.
func (s *Slider) form() *panel.Form {
	const extraDigits, mostDigits = 2, 17 // the extra ones are beyond those on the picture
	entry := s.Entry
	digits := min(plot.Digits(entry.Number, s.Hi-s.Lo)+extraDigits, mostDigits)
	shown := spec.Format(spec.Round(entry.Number*entry.Unit, digits))
	commit := func(values []string) ([]spec.Change, error) {
		if values[0] == shown {
			if s.Given || math.IsInf(entry.Number, 0) {
				return nil, nil
			}
			// This quantity becomes the given one, with all its digits, so the optimum stays put.
			return entry.Set(entry.Number), nil
		}
		typed, err := spec.Number(values[0])
		if err != nil {
			return nil, entry.Key.Refuse(err.Error())
		}
		if typed < 0 && !entry.Signed {
			return nil, entry.Key.Refuse("the " + s.Name + " cannot be negative here; type 0 or more")
		}
		return entry.Set(typed / entry.Unit), nil
	}
	field := panel.Field{Label: entry.Label, Value: shown}
	return &panel.Form{Title: "The " + s.Name, Fields: []panel.Field{field}, Commit: commit}
}

// Underline shows, on screen, that the text in a box can be clicked and edited.
func Underline(f *panel.Frame, box draw.Rect) {
	if f.Live {
		dotted := draw.Stroke{Color: f.Theme.Muted, Width: 1, Dash: 1.5, Gap: 2.5}
		f.Back.Line(dotted, draw.Pt(box.X, box.Bottom()), draw.Pt(box.Right(), box.Bottom()))
	}
}
