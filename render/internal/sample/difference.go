package sample

import (
	"image"
	"image/color"
	"math"
)

// grossDifference is the most, out of 255, that smoothing alone is taken to explain.
const grossDifference = 64

// Difference compares two images of one size, by each pixel's largest difference
// in any channel. It returns the mean of those, out of 255, and the share of
// pixels that differ grossly.
func Difference(a, b image.Image) (mean, gross float64) {
	size := a.Bounds().Size()
	if b.Bounds().Size() != size {
		return 255, 1
	}
	for y := range size.Y {
		for x := range size.X {
			difference := largestDifference(a.At(x, y), b.At(x, y))
			mean += difference
			if difference > grossDifference {
				gross++
			}
		}
	}
	pixels := float64(size.X * size.Y)
	return mean / pixels, gross / pixels
}

func largestDifference(c, d color.Color) float64 {
	r1, g1, b1, a1 := c.RGBA()
	r2, g2, b2, a2 := d.RGBA()
	apart := func(u, v uint32) float64 { return math.Abs(float64(u>>8) - float64(v>>8)) }
	return max(apart(r1, r2), apart(g1, g2), apart(b1, b2), apart(a1, a2))
}
