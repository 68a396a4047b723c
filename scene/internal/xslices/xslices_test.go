package xslices_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/infotrail/infotrail/scene/internal/xslices"
)

func TestMapAndFilterKeepTheOrderAndTheirInput(t *testing.T) {
	t.Parallel()
	numbers := []int{3, 2, 1}
	odd := xslices.Filter(numbers, func(n int) bool { return n%2 == 1 })
	if got := xslices.Map(odd, strconv.Itoa); !slices.Equal(got, []string{"3", "1"}) {
		t.Errorf("the odd numbers are %q", got)
	}
	if !slices.Equal(numbers, []int{3, 2, 1}) {
		t.Errorf("the input became %v", numbers)
	}
}
