// Package typed reads numbers as people type them. A spec's keys, a table's
// cells, the command's flags and an agent's parameters all go through it.
package typed

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// groupDigits is the number of digits after a thousands separator.
const groupDigits = 3

// Number reads one number: with a decimal point or comma, with thousands
// separators, as a percentage or a fraction, or as inf. It refuses NaN, and a
// number such as 1,500, whose comma could be either kind of mark.
func Number(text string) (float64, error) {
	n, err := Scan(text)
	if err != nil {
		return 0, err
	}
	if n.Mark == ',' && n.Ambiguous != "" {
		subject := Quote(text)
		if n.Ambiguous != strings.TrimSpace(text) {
			subject = Quote(n.Ambiguous) + " in " + subject
		}
		return 0, n.AmbiguityError(subject, "")
	}
	return n.Value, nil
}

// Numeral is a number with what its text shows of the writer's notation.
type Numeral struct {
	Value float64
	Mark  byte // the decimal mark that it has or implies: '.', ',' or 0
	// Ambiguous is any part of the text, such as 1,500 or 1.500, in which Mark could
	// also separate thousands. Value takes it for a decimal mark.
	Ambiguous string
}

// AmbiguityError asks for the ambiguous part of a number to be written in one of its
// two meanings. The message starts with subject, and adds zeros to the decimal.
func (n Numeral) AmbiguityError(subject, zeros string) error {
	whole, part, _ := strings.Cut(n.Ambiguous, string(n.Mark))
	return fmt.Errorf("%s could mean %s or %s; write one of those",
		subject, whole+part, whole+"."+part+zeros)
}

// Scan is like [Number], but accepts an ambiguous number. It is for a caller that can
// tell from other numbers what was meant.
func Scan(text string) (Numeral, error) {
	n, ok := scan(text)
	if !ok || math.IsNaN(n.Value) {
		return Numeral{}, fmt.Errorf("%s is not a number", Quote(text))
	}
	if n.Value == 0 {
		n.Value = 0 // not −0, which would be written differently
	}
	return n, nil
}

// scan reads a percentage, a fraction or a decimal, and reports whether it could.
func scan(text string) (Numeral, bool) {
	text = strings.TrimSpace(text)
	if percent, found := strings.CutSuffix(text, "%"); found {
		n, ok := decimal(percent)
		// Dividing by 100 would make 1.1% differ from 0.011 in the last digit.
		x, err := strconv.ParseFloat(strconv.FormatFloat(n.Value, 'f', -1, 64)+"e-2", 64)
		n.Value = x
		return n, ok && err == nil
	}
	above, below, isFraction := strings.Cut(text, "/")
	top, ok := decimal(above)
	if !isFraction || !ok {
		return top, ok
	}
	bottom, ok := decimal(below)
	// A fraction has the notation of the part that matters more: one that has a mark, or
	// better an ambiguous mark, or best an ambiguous comma.
	n := top
	if top.Mark == 0 || bottom.Ambiguous != "" && (top.Ambiguous == "" || bottom.Mark == ',') {
		n = bottom
	}
	n.Value = top.Value / bottom.Value
	return n, ok
}

var plainSigns = strings.NewReplacer("−", "-", "∞", "inf")

// decimal reads a number that is neither a percentage nor a fraction.
func decimal(text string) (Numeral, bool) {
	if n, ok := ungrouped(text); ok {
		return n, true // most of a file's cells need no cleaning, so this saves time
	}
	text = plainSigns.Replace(strings.TrimFunc(text, isPadding))
	if n, ok := ungrouped(text); ok {
		return n, true
	}
	return grouped(text)
}

// ungrouped reads a number with at most one mark, and takes that for its decimal mark.
func ungrouped(text string) (Numeral, bool) {
	var n Numeral
	var err error
	if whole, part, hasComma := strings.Cut(text, ","); hasComma {
		n.Mark = ','
		n.Value, err = strconv.ParseFloat(whole+"."+part, 64)
	} else {
		if strings.Contains(text, ".") {
			n.Mark = '.'
		}
		n.Value, err = strconv.ParseFloat(text, 64)
	}
	if mayBeThousands(text, n.Mark) {
		n.Ambiguous = text
	}
	return n, err == nil
}

var swapMarks = strings.NewReplacer(",", ".", ".", ",")

// grouped reads a number with thousands separators. Its last mark is the decimal
// mark, unless that comes twice.
func grouped(text string) (Numeral, bool) {
	var n Numeral
	if last := strings.LastIndexAny(text, ".,"); last >= 0 {
		mark := text[last : last+1]
		if strings.Count(text, mark) > 1 {
			mark = swapMarks.Replace(mark)
		}
		n.Mark = mark[0]
	}
	if n.Mark == ',' {
		text = swapMarks.Replace(text)
	}
	var err error
	n.Value, err = strconv.ParseFloat(Ungroup(text), 64)
	return n, err == nil
}

// isPadding reports whether a character may stand round a number. That includes the
// plus sign, which is how some links write a space.
func isPadding(r rune) bool { return r == '+' || unicode.IsSpace(r) }

// mayBeThousands reports whether a number's only mark could separate thousands.
func mayBeThousands(text string, mark byte) bool {
	at := len(text) - groupDigits - 1
	if at < 1 || text[at] != mark {
		return false
	}
	whole := strings.TrimLeft(text[:at], "+-")
	return isDigits(whole) && len(whole) <= groupDigits && whole[0] != '0' && isDigits(text[at+1:])
}

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// Ungroup takes the commas or spaces between thousands out of a number such as
// 10,000. It leaves any other text as it is.
func Ungroup(text string) string {
	whole, _, _ := strings.Cut(text, ".")
	groups := strings.FieldsFunc(whole, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	for i, group := range groups {
		if i > 0 && (len(group) != groupDigits || !isDigits(group)) {
			return text
		}
	}
	return strings.Join(groups, "") + text[len(whole):]
}
