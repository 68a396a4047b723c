// Package bundle joins the page's scripts and styles into a few small files, with esbuild.
// Only the build and the tests use it, so esbuild is in neither the command nor the engine.
package bundle

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// namesFile lists what the sources that a document can ask for have become, such as
// "page.css": "page-5KD2QXWA.css".
const namesFile = "names.json"

const (
	byContent = "[name]-[hash]"
	unchanged = "[name]"
)

// Page returns the files that the page in a folder becomes, by name. wasmExec is the path
// of the script that starts a Go program in a browser.
func Page(folder, wasmExec string) (map[string][]byte, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	goScript, err := os.ReadFile(wasmExec)
	if err != nil {
		return nil, err
	}
	b := bundler{folder: folder, files: map[string][]byte{}, names: map[string]string{}}
	err = errors.Join(
		b.add(api.BuildOptions{
			EntryPoints: []string{mainModule},
			Format:      api.FormatESModule,
			Splitting:   true,
			Plugins:     []api.Plugin{keepMainWhole},
		}),
		b.add(api.BuildOptions{
			EntryPoints: []string{"early.js", "page.css", "panels.css", "icon.svg"},
		}),
		b.add(api.BuildOptions{
			EntryPoints: []string{"stage.js", "worker.js"},
			Inject:      []string{wasmExec},
			Banner:      map[string]string{"js": copyrightNotice(goScript)},
		}),
		b.add(api.BuildOptions{
			EntryPoints: []string{"info-trail.js", "unpack.js"},
			EntryNames:  unchanged,
		}),
		b.add(api.BuildOptions{
			EntryPoints: []string{"boot.js"},
			EntryNames:  unchanged,
			Target:      api.ES5, // Newer syntax is then an error.
		}),
		b.copyTexts(),
	)
	if err != nil {
		return nil, err
	}
	b.files[namesFile], err = json.Marshal(b.names)
	return b.files, err
}

// A bundler collects what esbuild makes of the files in a folder.
type bundler struct {
	folder string
	files  map[string][]byte
	names  map[string]string
}

// add runs esbuild. Unless the options say otherwise, it makes classic scripts, and names
// each file by its content.
func (b bundler) add(options api.BuildOptions) error {
	if options.Format == api.FormatDefault {
		options.Format = api.FormatIIFE
	}
	if options.Target == api.DefaultTarget {
		options.Target = api.ES2022 // Minifying must not bring in newer syntax.
	}
	if options.EntryNames == "" {
		options.EntryNames = byContent
	}
	options.ChunkNames = byContent
	options.AssetNames = byContent
	options.AbsWorkingDir = b.folder
	options.Outdir = "bundled" // Nothing is written there.
	options.TsconfigRaw = "{}" // The linter's settings are not for esbuild.
	options.Loader = map[string]api.Loader{".woff2": api.LoaderFile, ".svg": api.LoaderCopy}
	options.Bundle = true
	options.Metafile = true
	options.MinifyWhitespace = true
	options.MinifyIdentifiers = true
	options.MinifySyntax = true

	result := api.Build(options)
	if err := problemsIn(result); err != nil {
		return err
	}
	for _, file := range result.OutputFiles {
		b.files[filepath.Base(file.Path)] = file.Contents
	}
	return b.noteNames(options.EntryPoints, result.Metafile)
}

// noteNames finds, in esbuild's report, the file that has the code of each entry point. If
// that is a shared file, the one that esbuild names after the entry point only imports it,
// and is dropped.
func (b bundler) noteNames(entryPoints []string, metafile string) error {
	var report struct {
		Outputs map[string]struct {
			EntryPoint string
			Inputs     map[string]any
		}
	}
	if err := json.Unmarshal([]byte(metafile), &report); err != nil {
		return err
	}
	for path, output := range report.Outputs {
		for _, source := range entryPoints {
			if _, hasCode := output.Inputs[source]; hasCode {
				b.names[source] = filepath.Base(path)
			} else if output.EntryPoint == source {
				delete(b.files, filepath.Base(path))
			}
		}
	}
	return nil
}

// copyTexts adds the documents and licences, with the same line ends from any checkout.
func (b bundler) copyTexts() error {
	entries, err := os.ReadDir(b.folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := entry.Name()
		isText := filepath.Ext(name) == ".html" || filepath.Ext(name) == ".txt"
		if !isText || strings.HasPrefix(name, ".") { // Editors leave hidden files.
			continue
		}
		text, err := os.ReadFile(filepath.Join(b.folder, name))
		if err != nil {
			return err
		}
		b.files[name] = withPlainLineEnds(text)
	}
	return nil
}

// problemsIn counts warnings too, since esbuild only warns of a style sheet that it cannot parse.
func problemsIn(result api.BuildResult) error {
	var problems []error
	for _, message := range append(result.Errors, result.Warnings...) {
		place := "esbuild"
		if at := message.Location; at != nil {
			place = fmt.Sprintf("%s:%d", at.File, at.Line)
		}
		problems = append(problems, fmt.Errorf("%s: %s", place, message.Text))
	}
	return errors.Join(problems...)
}

// copyrightNotice returns the first paragraph of Go's script, which must stay with it.
func copyrightNotice(script []byte) string {
	notice, _, _ := bytes.Cut(withPlainLineEnds(script), []byte("\n\n"))
	return string(notice)
}

func withPlainLineEnds(text []byte) []byte {
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
}
