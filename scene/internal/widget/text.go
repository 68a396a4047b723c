package widget

import (
	"math"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/spec"
)

// Name returns the name of an outcome, which is ω₁ for the index 0.
func Name(outcome int) string { return "ω" + subscripts.Replace(strconv.Itoa(outcome+1)) }

var subscripts = strings.NewReplacer(
	"0", "₀", "1", "₁", "2", "₂", "3", "₃", "4", "₄",
	"5", "₅", "6", "₆", "7", "₇", "8", "₈", "9", "₉",
)

// Names returns the names of the first n outcomes.
func Names(n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = Name(i)
	}
	return names
}

// Shares writes a short measure as percentages.
func Shares(measure []float64) string {
	percent := func(mass float64) string { return plot.Fixed(100*mass, 1) + "%" }
	return strings.Join(xslices.Map(measure, percent), ", ")
}

// Snap rounds x to the largest power of ten that is no more than step, so that
// what a drag writes into a link stays short.
func Snap(x, step float64) float64 {
	if !(step > 0) || math.IsInf(step, 0) {
		return x
	}
	unit := math.Pow10(int(math.Floor(math.Log10(step))))
	const exactDigits = 15 // the product may be wrong in any further ones
	// Adding zero turns −0 into 0.
	return spec.Round(math.Round(x/unit)*unit, exactDigits) + 0
}
