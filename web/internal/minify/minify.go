// Package minify makes the page's scripts and styles small, with esbuild. Only
// the build and the tests use it, so esbuild is in neither the command nor the engine.
package minify

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

var loaders = map[string]api.Loader{".js": api.LoaderJS, ".css": api.LoaderCSS}

// Folder returns the files of a folder by name, with its scripts and styles minified.
func Folder(folder fs.FS) (map[string][]byte, error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, ".") { // Editors and file managers leave these.
			continue
		}
		source, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		if files[name], err = File(name, source); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// File minifies a script or a style sheet, and returns any other file as it is.
// A notice of copyright at the top of a script stays.
func File(name string, source []byte) ([]byte, error) {
	loader, ok := loaders[path.Ext(name)]
	if !ok {
		return source, nil
	}
	result := api.Transform(string(source), api.TransformOptions{
		Sourcefile:        name,
		Loader:            loader,
		Target:            api.ES2022, // Minifying must not bring in newer syntax.
		Banner:            copyrightNotice(source),
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
	})
	// esbuild only warns of a style sheet that it cannot parse, so warnings count too.
	var problems []error
	for _, message := range append(result.Errors, result.Warnings...) {
		line := 1
		if message.Location != nil {
			line = message.Location.Line
		}
		problems = append(problems, fmt.Errorf("%s:%d: %s", name, line, message.Text))
	}
	return result.Code, errors.Join(problems...)
}

// copyrightNotice returns the first paragraph of a script, if that is such a notice.
func copyrightNotice(source []byte) string {
	if !bytes.HasPrefix(source, []byte("// Copyright")) {
		return ""
	}
	notice, _, _ := bytes.Cut(source, []byte("\n\n"))
	return string(notice)
}
