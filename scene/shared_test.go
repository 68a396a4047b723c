package scene_test

import (
	"slices"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
)

// A worker that cannot find a job fails, and the page then does without workers.
func TestAWorkerFindsEveryJobFromTheSpecAlone(t *testing.T) {
	t.Parallel()
	found := 0
	for _, link := range showcase() {
		s, err := scene.Open(link, nil)
		if err != nil {
			t.Fatal(err)
		}
		sent, err := spec.Parse(s.Spec().String())
		if err != nil {
			t.Fatal(err)
		}
		made, err := config.SharedJobs(sent)
		if err != nil {
			t.Fatalf("%s: %v", link, err)
		}
		for _, job := range s.SharedJobs() {
			isSame := func(other model.SharedJob) bool { return other.Config() == job.Config() }
			if !slices.ContainsFunc(made, isSame) {
				t.Errorf("%s: a worker does not make the job %s", link, job.Config())
			}
			found++
		}
	}
	if found == 0 {
		t.Error("no scene has a job to share")
	}
}
