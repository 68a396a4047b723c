package model_test

import (
	"errors"
	"testing"

	"github.com/infotrail/infotrail/scene/model"
)

type config struct{ Rates []float64 }

// sum is a model with no long work.
type sum struct{ total float64 }

func newSum(c config) (*sum, error) {
	if len(c.Rates) == 0 {
		return nil, errors.New("no rates")
	}
	s := &sum{}
	for _, rate := range c.Rates {
		s.total += rate
	}
	return s, nil
}

// job is a model of the same configuration, with long work.
type job struct{ done float64 }

func newJob(config) (*job, error) { return &job{}, nil }
func (j *job) Work()              { j.done = 1 }
func (j *job) Progress() float64  { return j.done }

func get[M any](t *testing.T, c *model.Cache, build func(config) (M, error), rates ...float64) M {
	t.Helper()
	made, err := model.Get(c, config{rates}, build)
	if err != nil {
		t.Fatal(err)
	}
	return made
}

func TestEqualConfigurationsShareAModel(t *testing.T) {
	t.Parallel()
	old := model.NewCache()
	first := get(t, old, newSum, 1, 2)
	next := model.NewCache(nil, old)
	if get(t, next, newSum, 1, 2) != first {
		t.Error("an equal configuration got another model")
	}
	if other := get(t, next, newSum, 1, 3); other == first || other.total != 4 {
		t.Errorf("another configuration got the total %g", other.total)
	}
	if get(t, nil, newSum, 1, 2) == first {
		t.Error("a model was shared with no cache")
	}
}

func TestACacheKeepsOnlyWhatItWasAskedFor(t *testing.T) {
	t.Parallel()
	old := model.NewCache()
	kept, dropped := get(t, old, newSum, 1), get(t, old, newSum, 2)
	next := model.NewCache(old)
	get(t, next, newSum, 1)
	next.Detach()
	if get(t, next, newSum, 1) != kept || get(t, next, newSum, 2) == dropped {
		t.Error("the detached cache does not hold just the model that it used")
	}
}

func TestAFailureIsNotKept(t *testing.T) {
	t.Parallel()
	cache := model.NewCache()
	for range 2 {
		if _, err := model.Get(cache, config{}, newSum); err == nil {
			t.Error("an empty configuration was taken")
		}
	}
}

func TestCachesAreComparedByTheirJobs(t *testing.T) {
	t.Parallel()
	old := model.NewCache()
	get(t, old, newSum, 1)
	get(t, old, newJob, 1)
	same, other := model.NewCache(old), model.NewCache(old)
	get(t, same, newJob, 1)
	get(t, other, newSum, 1)
	get(t, other, newJob, 2)
	if !same.HasJobsOf(old) || other.HasJobsOf(old) {
		t.Errorf("same job: %t; another job: %t", same.HasJobsOf(old), other.HasJobsOf(old))
	}
}
