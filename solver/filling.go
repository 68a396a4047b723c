package solver

// FillingInfo returns the radius at which a family's information ball holds every
// measure on the outcomes that have prior mass. Information is convex, so that
// is the information of the farthest corner of the simplex. It may be +Inf.
func FillingInfo(family Discrete) float64 {
	var most float64
	corner := make([]float64, len(family.Prior()))
	for i, mass := range family.Prior() {
		if mass > 0 {
			corner[i] = 1
			most = max(most, family.Info(corner))
			corner[i] = 0
		}
	}
	return most
}
