// Package hand opens a problem to the hand. It holds what the theory, duality
// and channel views share: reading the problem from a spec, and the dials, grips
// and forms that write it back.
package hand

import (
	"fmt"
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// Finite returns the family of a spec's utilities, prior and α.
func Finite(s spec.Spec) (solver.Discrete, error) {
	rows := spec.Utility.Of(s)
	if len(rows) != 1 && len(rows[0]) != 1 {
		return nil, spec.Utility.Refuse("this view takes one list, not a table; the channel view takes tables")
	}
	utility, prior := slices.Concat(rows...), spec.Prior.Of(s).Weights
	if err := checkLength(spec.Prior.Field, prior, len(utility)); err != nil {
		return nil, err
	}
	family, err := solver.NewFinite(utility, prior)
	if err != nil {
		return nil, spec.Utility.Refuse(err.Error())
	}
	if spec.Alpha.Of(s) == 1 {
		return family, nil
	}
	const most = 256 // a view's hundred solves for any other α then fit in a frame
	if len(utility) > most {
		return nil, spec.Alpha.Refuse("the limit is 256 utilities unless it is 1; infotrail solve takes more")
	}
	deformed, err := solver.NewAlpha(utility, prior, spec.Alpha.Of(s))
	if err != nil {
		return nil, spec.Alpha.Refuse(err.Error())
	}
	return deformed, nil
}

func checkLength(key *spec.Field, weights []float64, outcomes int) error {
	if weights != nil && len(weights) != outcomes {
		return key.Refuse(fmt.Sprintf("%d weights for %d utilities; give one for each, or set %s to auto", len(weights), outcomes, key.Name))
	}
	return nil
}

// Optimum returns the point that a spec picks on a family, and the key that picks it.
func Optimum(s spec.Spec, family solver.Family) (point solver.Point, given *spec.Field, err error) {
	switch {
	case spec.Info.In(s):
		branch := solver.Upper
		if spec.Branch.Of(s) == "lower" {
			branch = solver.Lower
		}
		given = spec.Info.Field
		point, err = family.AtInfo(spec.Info.Of(s), branch)
	case spec.Mean.In(s):
		given = spec.Mean.Field
		point, err = family.AtMean(spec.Mean.Of(s))
	default:
		given = spec.Beta.Field
		point, err = family.AtBeta(spec.Beta.Of(s))
	}
	if err != nil {
		return point, given, given.Refuse(err.Error())
	}
	return point, given, nil
}

// Free returns a spec's free measure, which keeps to the outcomes that have prior mass.
func Free(s spec.Spec, family solver.Discrete) ([]float64, error) {
	asked, prior := spec.Measure.Of(s), family.Prior()
	if err := checkLength(spec.Measure.Field, asked.Weights, len(prior)); err != nil {
		return nil, err
	}
	weights := make([]float64, len(prior))
	lo, hi := family.Range()
	for i, x := range family.Utility() {
		switch {
		case asked.Weights != nil && asked.Weights[i] > 0 && prior[i] == 0:
			return nil, spec.Measure.Refuse(fmt.Sprintf("outcome %d has weight here but none in the prior, which no information can buy", i+1))
		case asked.Weights != nil:
			weights[i] = asked.Weights[i]
		case prior[i] == 0:
		case asked.Flat:
			weights[i] = 1
		default: // a bump a little above the middle of the range, or of the list where all are equal
			off := float64(i)/float64(max(len(prior)-1, 1)) - 0.67
			if lo < hi {
				off = (x-lo)/(hi-lo) - 0.67
			}
			weights[i] = math.Exp(-float64(min(4*len(prior)-6, 6)) * off * off)
		}
	}
	return solver.Normalize(weights, weights)
}
