package plot

import (
	"math"
	"strconv"
	"strings"
)

// Number writes x to the given number of significant digits, without trailing
// zeros and with a true minus sign.
func Number(x float64, digits int) string {
	if special, ok := notFinite(x); ok {
		return special
	}
	text := strconv.FormatFloat(x, 'e', digits-1, 64)
	if size := math.Abs(x); size != 0 && (size < 1e-5 || size >= 1e12) {
		mantissa, exponent, _ := strings.Cut(text, "e")
		power, _ := strconv.Atoi(exponent)
		return signed(trimZeros(mantissa)) + "×10" + superscripts.Replace(strconv.Itoa(power))
	}
	if math.Abs(x) >= math.Pow10(digits) {
		return Fixed(x, 0)
	}
	rounded, _ := strconv.ParseFloat(text, 64)
	return signed(group(strconv.FormatFloat(rounded, 'f', -1, 64)))
}

// Digits returns how many significant digits of x place it in a range of the
// given length: three, and more where the range is far from 0.
func Digits(x, span float64) int {
	const least, most, noRange = 3, 16, 6
	if !(span > 0) || math.IsInf(x, 0) {
		return noRange
	}
	return min(least+int(math.Ceil(math.Log10(max(math.Abs(x)/span, 1)))), most)
}

// InRange writes x with the [Digits] that place it in a range of the given
// length. What differs from 0 only by the errors of computing is written as 0.
func InRange(x, span float64) string {
	const noise = 1e-12
	if math.Abs(x) < noise*span {
		x = 0
	}
	return Number(x, Digits(x, span))
}

// Fixed writes x with a fixed number of decimals, so that a changing readout
// keeps its width.
func Fixed(x float64, decimals int) string {
	if special, ok := notFinite(x); ok {
		return special
	}
	if math.Abs(x) >= 1e12 || decimals > 9 {
		return Number(x, 3)
	}
	return signed(group(strconv.FormatFloat(x, 'f', decimals, 64)))
}

// Decimals returns how many decimals show three digits of numbers up to size.
func Decimals(size float64) int {
	if !(size > 0) || math.IsInf(size, 0) {
		return 2
	}
	const nudge = 1.001 // so that 0.9999, which is written as 1.00, counts as 1
	return max(0, 2-int(math.Floor(math.Log10(size*nudge))))
}

// Count writes a whole number with commas between its thousands.
func Count(n int) string { return signed(group(strconv.Itoa(n))) }

// Total writes a reward collected so far: in full if it is whole.
func Total(reward float64) string {
	if reward == math.Trunc(reward) {
		return Fixed(reward, 0)
	}
	return Number(reward, 4)
}

// Percent writes a share as a percentage to two or three digits.
func Percent(share float64) string {
	if share < 0.1 {
		return Number(100*share, 2) + "%"
	}
	return Number(100*share, 3) + "%"
}

// Info writes an amount of information, given in nats, with its unit.
func (t *Theme) Info(nats float64) string { return Number(nats*t.PerNat, 3) + " " + t.InfoUnit }

// Nice returns the round number nearest to x > 0: a power of ten times 1.5 or a
// whole number from 1 to 10.
func Nice(x float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(x))))
	if lead := x / power; lead < 1.25 || lead > 1.75 {
		return math.Round(lead) * power
	}
	return 1.5 * power
}

func notFinite(x float64) (string, bool) {
	switch {
	case math.IsNaN(x):
		return "–", true
	case math.IsInf(x, 1):
		return "∞", true
	case math.IsInf(x, -1):
		return "−∞", true
	}
	return "", false
}

var superscripts = strings.NewReplacer("-", "⁻", "0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴",
	"5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

func trimZeros(text string) string {
	if strings.Contains(text, ".") {
		return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// signed swaps a hyphen for a minus sign, and drops it from a rounded zero.
func signed(text string) string {
	digits, negative := strings.CutPrefix(text, "-")
	if negative && strings.Trim(digits, "0.") != "" {
		return "−" + digits
	}
	return digits
}

// group puts commas between the thousands.
func group(text string) string {
	end := strings.IndexByte(text, '.')
	if end < 0 {
		end = len(text)
	}
	for i := end - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
