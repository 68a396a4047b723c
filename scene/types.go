package scene

import (
	"fmt"

	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// The parts of a picture that take input.
type (
	// Handle is a part of a picture that the pointer and the keyboard can work.
	Handle = panel.Handle
	// Form is a few text fields that change the spec.
	Form = panel.Form
	// FormField is one field of a form.
	FormField = panel.Field
)

// CellText writes a cell of a description's table as pictures write numbers.
func CellText(cell any) string {
	const digits = 4
	switch x := cell.(type) {
	case float64:
		return plot.Number(x, digits)
	case int:
		return plot.Count(x)
	}
	return fmt.Sprint(cell)
}
