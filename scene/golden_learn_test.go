package scene_test

import (
	"testing"

	"github.com/infotrail/infotrail/scene/spec"
)

func learnNumbers(t *testing.T, s spec.Spec) []float64 { return describedNumbers(t, s.String()) }
