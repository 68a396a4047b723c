package model

import (
	"reflect"
	"slices"
)

// Cache holds the models that one view uses, each under its configuration.
// Equal configurations share a model, so nothing has to say what is stale.
type Cache struct {
	entries []entry
	older   []*Cache // where else Get looks
}

type entry struct{ config, model any }

// NewCache returns an empty cache, which takes what it is asked for from the
// older ones if they have it. They may be nil.
func NewCache(older ...*Cache) *Cache { return &Cache{older: older} }

// Get returns the model of a configuration, and calls build if no cache has it.
// Configurations are compared with [reflect.DeepEqual], so one must not hold a
// function or a NaN, nor change later. It may hold a pointer to another model,
// which is quick to compare with itself. With a nil cache, Get just builds.
func Get[C, M any](c *Cache, config C, build func(C) (M, error)) (M, error) {
	if c == nil {
		return build(config)
	}
	if model, found := find[M](c, config); found {
		return model, nil
	}
	for _, older := range c.older {
		if model, found := find[M](older, config); found {
			c.entries = append(c.entries, entry{config, model})
			return model, nil
		}
	}
	model, err := build(config)
	if err == nil {
		c.entries = append(c.entries, entry{config, model})
	}
	return model, err
}

// find returns the model of type M that one cache, which may be nil, has for a configuration.
func find[M any](c *Cache, config any) (model M, found bool) {
	if c == nil {
		return model, false
	}
	for _, e := range c.entries {
		if candidate, ok := e.model.(M); ok && reflect.DeepEqual(e.config, config) {
			return candidate, true
		}
	}
	return model, false
}

// Detach lets go of the older caches, so that the models which only they hold can be freed.
func (c *Cache) Detach() { c.older = nil }

// Jobs returns the models that have long work, finished or not.
func (c *Cache) Jobs() []Job {
	if c == nil {
		return nil
	}
	var jobs []Job
	for _, e := range c.entries {
		if job, ok := e.model.(Job); ok {
			jobs = append(jobs, job)
		}
	}
	return jobs
}

// HasJobsOf reports whether every job of another cache is in this one too.
func (c *Cache) HasJobsOf(other *Cache) bool {
	own := c.Jobs()
	isMissing := func(job Job) bool { return !slices.Contains(own, job) }
	return !slices.ContainsFunc(other.Jobs(), isMissing)
}
