package assets

import (
	"reflect"
	"strings"
	"testing"
)

func TestRecordsAreTheSameWithAnyLineEnds(t *testing.T) {
	t.Parallel()
	const text = "one\nruns\non\n\ntwo\nends\n"
	want := [][]string{{"one", "runs on"}, {"two", "ends"}}
	for _, end := range []string{"\n", "\r\n"} {
		got := parseRecords(strings.ReplaceAll(text, "\n", end), 2)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("with %q, got %q", end, got)
		}
	}
}
