package worker_test

import (
	"bytes"
	"io"
	"math"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/cmd/internal/worker"
)

// The engine's tests play real tasks on real workers.

func TestAResultSurvivesItsMessage(t *testing.T) {
	t.Parallel()
	for _, numbers := range [][]float64{nil, {0.1, math.Inf(-1), 5e-324}} {
		data := worker.BytesOf(numbers)
		got, err := worker.ReadNumbers(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
		if err != nil || !slices.Equal(got, numbers) {
			t.Errorf("%v arrives as %v, with the error %v", numbers, got, err)
		}
	}
}

func TestATaskOfAJobThatItsSpecLacksIsRefused(t *testing.T) {
	t.Parallel()
	for _, link := range []string{"view=theory", "view=experiment", "cycles=many"} {
		var w worker.Worker
		if _, err := w.Play(worker.Task{Spec: link, Job: "another"}, 0); err == nil {
			t.Errorf("%s is played", link)
		}
	}
}
