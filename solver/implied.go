package solver

// This file holds measured points, such as those of a learner's run, against a
// family. Their numbers come from real measures, so they can leave the range that
// the family accepts only by rounding, and the functions here return no error.

// Implied returns the point of a branch that has the same information as some
// measure. Its Beta is the β that the measure implies, and on the upper branch its
// Mean is the bound U(I). Information that has rounded to below 0 counts as 0.
func Implied(f Family, info float64, b Branch) Point {
	point, _ := f.AtInfo(max(info, 0), b)
	return point
}

// Integral is one of a [Path]'s two integrals so far, with its bound.
type Integral struct{ Value, Bound float64 }

// Follow extends the path by a measured point, and returns ∫ U dβ and ∫ I dT so
// far. A mean that has rounded to outside the utilities' range leaves the path as it was.
func (p *Path) Follow(mean, info float64) (ofMean, ofInfo Integral) {
	_ = p.Add(mean, info)
	ofMean.Value, ofMean.Bound = p.MeanIntegral()
	ofInfo.Value, ofInfo.Bound = p.InfoIntegral()
	return ofMean, ofInfo
}
