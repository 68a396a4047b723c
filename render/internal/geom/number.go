package geom

import (
	"math"
	"strconv"
)

// AppendNumber appends v, rounded to so many decimals, in the shortest form
// that SVG and PDF both read.
func AppendNumber(dst []byte, v float64, decimals int) []byte {
	unit := int64(math.Pow10(decimals))
	n := int64(math.Round(Tame(v) * float64(unit)))
	if n < 0 {
		dst, n = append(dst, '-'), -n
	}
	if n == 0 || n >= unit {
		dst = strconv.AppendInt(dst, n/unit, 10)
	}
	if n %= unit; n > 0 {
		dst = append(dst, '.')
	}
	for ; n > 0; n %= unit {
		unit /= 10
		dst = append(dst, byte('0'+n/unit))
	}
	return dst
}
