package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// specArgument is the SPEC that most commands take, with any learners to add to it.
type specArgument struct {
	Spec    string   `arg:"" optional:"" help:"${spec}"`
	Learner []string `sep:"none" placeholder:"PATH" help:"${learner}"`
}

var specVars = kong.Vars{
	"spec": "A spec such as 'preset=paper&seed=7', a whole link, " +
		"or an SVG or PNG file that Infotrail exported. Empty is the default scene.",
	"learner": "A .py file with a learner of your own, or a folder of them. It can be repeated.",
}

// picture returns the path of the image that the argument names, or "".
func (a specArgument) picture() string {
	if f := formatOf(a.Spec); f != "svg" && f != "png" {
		return ""
	}
	return a.Spec
}

// link returns the spec or link, from inside the image if it names one.
func (a specArgument) link() (string, error) {
	if a.picture() == "" {
		return a.Spec, nil
	}
	file, err := os.ReadFile(a.Spec)
	if err != nil && strings.Contains(a.Spec, "=") {
		return a.Spec, nil // it is a spec after all, such as title=figure.png
	}
	if err != nil {
		return "", err
	}
	link, err := export.ReadSpec(file)
	if err != nil {
		return "", fmt.Errorf("%s: %w", a.Spec, err)
	}
	return link, nil
}

// files returns the paths that the command is given to read.
func (a specArgument) files() []string { return append([]string{a.picture()}, a.Learner...) }

// parse returns the spec with the learners.
func (a specArgument) parse(c console) (spec.Spec, error) {
	s, err := a.parseAlone()
	if err != nil {
		return s, err
	}
	return a.addLearners(c, s)
}

// parseAlone returns the spec itself.
func (a specArgument) parseAlone() (spec.Spec, error) {
	link, err := a.link()
	if err != nil {
		return spec.Spec{}, err
	}
	return spec.Parse(link)
}

// parseSimulation is parseAlone for a command that simulates. A scene of imported data
// would come out as a simulation under the user's own names, so it is refused.
func (a specArgument) parseSimulation() (spec.Spec, error) {
	s, err := a.parseAlone()
	if err == nil && spec.Data.In(s) {
		err = fmt.Errorf("%w, and this command only simulates; use infotrail figure with --data",
			&scene.MissingDataError{Name: spec.Data.Of(s)})
	}
	return s, err
}

// standardInput is the path that stands for standard input.
const standardInput = "-"

// fileName is what messages call the input at a path.
func fileName(path string) string {
	if path == standardInput {
		return "standard input"
	}
	return path
}

// readFile calls read on a user's file or on standard input, and names the file in any
// error. It decodes UTF-16 for read: package table does not, since the decoder would
// make the page's download too large.
func readFile[T any](c console, path string, read func(io.Reader) (T, error)) (T, error) {
	var none T
	r := c.in
	if path != standardInput {
		file, err := os.Open(path)
		if err != nil {
			return none, err
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.Size() > table.MaxBytes {
			return none, fmt.Errorf("%s: %w", path, table.ErrTooLarge)
		}
		r = file
	}
	result, err := read(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return none, fmt.Errorf("%s: %w", fileName(path), withSuggestedFlags(err))
	}
	return result, nil
}

// formatOf returns a file's extension, in lower case and without its dot.
func formatOf(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}
