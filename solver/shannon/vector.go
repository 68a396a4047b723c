package shannon

import (
	"runtime"

	"gonum.org/v1/gonum/floats"
)

// Nearly all of a solve is spent in these two loops. In WebAssembly, where
// package floats has no assembly and each turn of a loop is costly, unrolling
// makes the solve two to four times faster.
const unrolled = runtime.GOARCH == "wasm"

// dot returns Σ a·b.
func dot(a, b []float64) (sum float64) {
	if !unrolled {
		return floats.Dot(a, b)
	}
	i := 0
	for ; i+16 <= len(a); i += 16 {
		x, y := (*[16]float64)(a[i:i+16]), (*[16]float64)(b[i:i+16])
		first := x[0]*y[0] + x[1]*y[1] + x[2]*y[2] + x[3]*y[3] +
			x[4]*y[4] + x[5]*y[5] + x[6]*y[6] + x[7]*y[7]
		second := x[8]*y[8] + x[9]*y[9] + x[10]*y[10] + x[11]*y[11] +
			x[12]*y[12] + x[13]*y[13] + x[14]*y[14] + x[15]*y[15]
		sum += first + second
	}
	for ; i < len(a); i++ {
		sum += a[i] * b[i]
	}
	return sum
}

// addScaled adds k·s to dst.
func addScaled(dst []float64, k float64, s []float64) {
	if !unrolled {
		floats.AddScaled(dst, k, s)
		return
	}
	i := 0
	for ; i+8 <= len(dst); i += 8 {
		x, y := (*[8]float64)(dst[i:i+8]), (*[8]float64)(s[i:i+8])
		x[0], x[1], x[2], x[3] = x[0]+k*y[0], x[1]+k*y[1], x[2]+k*y[2], x[3]+k*y[3]
		x[4], x[5], x[6], x[7] = x[4]+k*y[4], x[5]+k*y[5], x[6]+k*y[6], x[7]+k*y[7]
	}
	for ; i < len(dst); i++ {
		dst[i] += k * s[i]
	}
}
