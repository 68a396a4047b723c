// Package config reads a spec as the typed configuration of a model. A value
// that a model cannot take is refused here, under the name of its key.
package config
