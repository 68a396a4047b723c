package config

import (
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/spec"
)

// SharedJobs returns every job that a view of a spec may want other cores to help with,
// with nothing done. The spec must name no file.
func SharedJobs(s spec.Spec) ([]model.SharedJob, error) {
	cache := model.NewCache()
	var err error
	switch s.View().Name {
	case "learn":
		err = addLearn(cache, s)
	case "bandit":
		_, err = Bandit(s, cache)
	case "experiment":
		err = addExperiment(cache, s)
	}
	return cache.Shared(), err
}

func addLearn(cache *model.Cache, s spec.Spec) error {
	c, err := Learn(s, nil)
	if err != nil {
		return err
	}
	_, err = forage.New(cache, c)
	return err
}

func addExperiment(cache *model.Cache, s spec.Spec) error {
	// With no panels, it judges all the claims, and so has the jobs of any panels.
	c, err := Experiment(s, nil, study.AtPaperSettings)
	if err != nil {
		return err
	}
	_, err = study.New(cache, c)
	return err
}
