package worker_test

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/cmd/internal/worker"
	"github.com/infotrail/infotrail/solver/parallel"
)

// The engine's tests play real tasks on real workers.

func TestAResultSurvivesItsMessage(t *testing.T) {
	t.Parallel()
	const message = "in cycle 3, it failed"
	for _, numbers := range [][]float64{nil, {0.1, math.Inf(-1), 5e-324}} {
		sent := parallel.Result{Numbers: numbers}
		sent.Fail(12, errors.New(message))
		data, errs := worker.EncodeResult(sent)
		reader := io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
		got, err := worker.DecodeResult(reader, errs)
		if err != nil || !slices.Equal(got.Numbers, numbers) || got.Errs[12].Error() != message {
			t.Errorf("%v arrives as %v, with the error %v", sent, got, err)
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
