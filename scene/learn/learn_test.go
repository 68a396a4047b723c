package learn_test

import (
	"math"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/scene/hand/handtest"
)

func finished(t *testing.T, link string) handtest.Scene {
	t.Helper()
	s := handtest.Open(t, link+"&cycles=200&at=200&play=0")
	s.Must(s.Finish(t.Context(), nil))
	return s
}

func TestTheDescriptionIsInTheUnitShown(t *testing.T) {
	s := finished(t, "units=bits&agents=max&prior=flat")
	_, table := s.Describe()
	row := slices.Collect(table.Rows)[0]
	want := math.Log2(3)
	for _, share := range row[len(row)-3:] {
		want += share.(float64) * math.Log2(share.(float64))
	}
	s.Near("I", row[slices.Index(table.Head, "Information I (bits)")].(float64), want, 1e-12)
}
