package layout

// claim is what one panel asks of a length that several share.
type claim struct{ weight, least, most float64 }

// divide shares a length in proportion to the weights, as far as each claim's
// least and most allow. No part is ever under its least, even if they then overflow.
func divide(length float64, claims []claim) []float64 {
	parts := make([]float64, len(claims))
	// fill gives each claim perWeight for each unit of its weight, and returns their sum.
	fill := func(perWeight float64) (sum float64) {
		for i, c := range claims {
			parts[i] = max(c.least, min(perWeight*c.weight, c.most))
			sum += parts[i]
		}
		return sum
	}
	// The sum rises with that amount, so bisection finds the most that fits.
	const halvings = 50
	fits, tooMuch := 0.0, 0.0
	for _, c := range claims {
		tooMuch = max(tooMuch, length/c.weight)
	}
	for range halvings {
		if middle := (fits + tooMuch) / 2; fill(middle) <= length {
			fits = middle
		} else {
			tooMuch = middle
		}
	}
	fill(fits)
	return parts
}
