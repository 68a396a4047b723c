package scene

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/solver/typed"
)

const mmPerInch = 25.4

// length is a length on paper or in pixels. The zero value is one that was not given.
type length struct {
	amount  float64
	perInch float64 // how many of its unit make an inch, or 0 for pixels
}

func (l length) isGiven() bool   { return l.amount > 0 }
func (l length) isOnPaper() bool { return l.perInch > 0 }
func (l length) isPixels() bool  { return l.isGiven() && !l.isOnPaper() }

// pixels returns the length in pixels, at so many to the inch.
func (l length) pixels(dpi float64) float64 {
	if l.isOnPaper() {
		return l.amount * dpi / l.perInch
	}
	return l.amount
}

// perInchOf returns how many of a unit make an inch, or 0 for pixels.
func perInchOf(unit string) (perInch float64, known bool) {
	switch strings.TrimSuffix(unit, "s") {
	case "px", "pixel":
		return 0, true
	case "in", "inch", "inche", `"`, "″", "”":
		return 1, true
	case "cm", "centimetre", "centimeter":
		return mmPerInch / 10, true
	case "mm", "millimetre", "millimeter":
		return mmPerInch, true
	case "pt", "point", "bp":
		return draw.PointsPerInch, true
	}
	return 0, false
}

// cutUnit splits text such as "8,5 CM" into its number and its unit, in lower case.
func cutUnit(text string) (number, unit string) {
	text = strings.ToLower(strings.TrimSpace(text))
	number = text[:strings.LastIndexAny(text, "0123456789")+1]
	unit = strings.TrimFunc(text[len(number):], func(r rune) bool {
		return r == '.' || unicode.IsSpace(r)
	})
	return number, unit
}

// readLength reads the length that is called name. A bare number is in usualUnit, and
// blank text is a length that is not given.
func readLength(name, text, usualUnit string) (length, error) {
	if strings.TrimSpace(text) == "" {
		return length{}, nil
	}
	number, unit := cutUnit(text)
	if unit == "" {
		unit = usualUnit
	}
	perInch, known := perInchOf(unit)
	if !known || number == "" {
		return length{}, fmt.Errorf("the %s must be a number, alone or with in, cm, mm, pt or px, "+
			"and not %s", name, typed.Quote(text))
	}
	if perInch == 0 {
		number = typed.Ungroup(number) // 1,920 pixels cannot mean 1.92
	}
	amount, err := readPositive(name, number)
	return length{amount, perInch}, err
}

// readSide reads a width or a height.
func readSide(name, text string) (length, error) {
	side, err := readLength(name, text, "px")
	if err == nil && side.isPixels() && side.amount != math.Round(side.amount) {
		return length{}, fmt.Errorf("the %s %s is not a whole number of pixels; "+
			"for a length on paper, add in, cm, mm or pt", name, typed.Quote(text))
	}
	return side, err
}

// unitHint returns a note for sides that have no unit, and are so few pixels that they were
// probably meant as lengths on paper. For other sides it is empty.
func unitHint(width, height string) string {
	const fewPixels = 100
	for _, text := range []string{width, height} {
		number, unit := cutUnit(text)
		if side, _ := readSide("side", text); unit == "" && side.isGiven() && side.amount < fewPixels {
			return fmt.Sprintf("%[1]s is taken as %[1]s pixels. For a length on paper, "+
				"add in, cm, mm or pt.", number)
		}
	}
	return ""
}

// readDPI reads a resolution, or gives 0 for blank text.
func readDPI(text string) (float64, error) {
	const least, most = 10, 9600
	if strings.TrimSpace(text) == "" {
		return 0, nil
	}
	number, unit := cutUnit(text)
	dpi, err := typed.Number(typed.Ungroup(number))
	isPerInch := unit == "" || unit == "dpi" || unit == "ppi"
	if err != nil || !isPerInch || dpi < least || dpi > most {
		return 0, fmt.Errorf("the resolution %s is not a number from 10 to 9,600 dpi",
			typed.Quote(text))
	}
	return dpi, nil
}

func readPositive(name, number string) (float64, error) {
	const largest = 1e9 // past every limit, and well within an int at any resolution
	x, err := typed.Number(number)
	if err != nil {
		return 0, fmt.Errorf("the %s: %w", name, err)
	}
	if x <= 0 {
		return 0, fmt.Errorf("the %s must be more than 0", name)
	}
	return min(x, largest), nil
}

// decimal writes x with at most so many decimals.
func decimal(x float64, decimals int) string {
	scale := math.Pow10(decimals)
	return strconv.FormatFloat(math.Round(x*scale)/scale, 'f', -1, 64)
}
