package plot

import (
	"math"
	"testing"
)

func TestNumbersAreWrittenAsPeopleDo(t *testing.T) {
	t.Parallel()
	for _, c := range [][2]string{
		{Number(0, 3), "0"}, {Number(-0.5, 3), "−0.5"}, {Number(2.0/3, 3), "0.667"},
		{Number(999.6, 3), "1,000"},
		{Number(-123456.7, 3), "−123,457"}, {Number(1.25e-7, 3), "1.25×10⁻⁷"},
		{Number(-2e15, 3), "−2×10¹⁵"},
		{Number(math.Inf(-1), 3), "−∞"}, {Number(math.NaN(), 3), "–"},
		{Fixed(1234.5, 2), "1,234.50"}, {Fixed(-0.004, 2), "0.00"}, {Fixed(-0.006, 2), "−0.01"},
		{Count(-100), "−100"}, {Count(1000000), "1,000,000"},
		{Percent(0.004321), "0.43%"}, {Percent(1.0 / 3), "33.3%"}, {Percent(1), "100%"},
		{NewTheme("", "bits", false).Info(math.Log(8)), "3 bits"},
		{NewTheme("", "nats", false).Info(math.Ln2), "0.693 nats"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
