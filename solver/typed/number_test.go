package typed

import (
	"math"
	"strings"
	"testing"
)

func TestNumber(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]float64{
		"0.5": 0.5, "0,5": 0.5, ",5": 0.5, " +5e-1 ": 0.5, "1e+3": 1000, "−2": -2, "1,5e3": 1500,
		"50%": 0.5, "12,50%": 0.125, "12,5 %": 0.125, "1.1%": 0.011, "0,125%": 0.00125,
		"1/4": 0.25, "1 / 4": 0.25, "1,5/3": 0.5, "1,5/0,5": 3, "1 000/4": 250, "1,000.0/4": 250,
		"1.500": 1.5, "0,125": 0.125, "1234,567": 1234.567, "1,234,567": 1234567,
		"1,234.5": 1234.5, "1.234,5": 1234.5, "1 234,5": 1234.5, "1\u00a0234,567": 1234.567,
		"inf": math.Inf(1), "−∞": math.Inf(-1),
	} {
		if got, err := Number(text); got != want || err != nil {
			t.Errorf("%q gives %v, %v; want %v", text, got, err, want)
		}
	}
	if zero, _ := Number("-0"); math.Signbit(zero) {
		t.Error("-0 keeps its sign")
	}
}

func TestNumberQuotesWhatItRefuses(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"1,000":     "“1,000” could mean 1000 or 1.000",
		"−1,500":    "could mean -1500 or -1.500",
		"+1,500":    "could mean +1500 or +1.500",
		"1,000/4":   "“1,000” in “1,000/4” could mean 1000 or 1.000",
		"0.5/1,000": "“1,000” in “0.5/1,000” could mean",
		"1,250%":    "“1,250” in “1,250%” could mean",
		"1 2/3":     "“1 2/3” is not a number",
		"1 50%":     "“1 50%” is not a number",
		"1,2,3":     "“1,2,3” is not a number",
		"1.2.3":     "“1.2.3” is not a number",
		"0/0":       "“0/0” is not a number",
		"NaN":       "“NaN” is not a number",
		"":          "“” is not a number",
	} {
		if _, err := Number(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
