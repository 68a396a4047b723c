// Package web assembles Infotrail's page: as a static site, as one
// self-contained file, and as an HTTP handler.
//
// The page's source is in the folder page. The engine, which is cmd/wasm
// compiled and gzipped, is put in the folder built by "make build".
package web

import (
	"bytes"
	"embed"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"testing/fstest"
)

//go:embed page built
var embedded embed.FS

const engineFile = "engine.wasm.gz"

// Scene is what a page opens on when its address has no spec.
type Scene struct {
	Spec    string // canonical, without the leading "#"
	Title   string
	Caption string
	Theme   string // light, dark or projector

	// Poster draws the scene as SVG at a size in CSS pixels. The page shows
	// the result while the engine loads. With nil, it shows only progress.
	Poster func(width, height int) ([]byte, error)
}

// A poster serves the windows that match Media. Its size is the stage's in a
// typical one: 390×844, 600×400 and 1280×720.
type poster struct {
	File, Media   string
	width, height int
}

var posters = []poster{
	{"poster-phone.svg", "(max-width: 559px) and (min-height: 481px)", 390, 594},
	{"poster-small.svg", "(max-height: 480px)", 600, 332},
	{"poster.svg", "all", 1280, 568},
}

// Site returns the static site, which opens on s. It works from any folder of
// any static host.
func Site(s Scene) (fs.FS, error) {
	files, err := assemble(embedded, s)
	if err != nil {
		return nil, err
	}
	site := fstest.MapFS{}
	for name, data := range files {
		site[name] = &fstest.MapFile{Data: data, Mode: 0o644}
	}
	return site, nil
}

// assemble makes the site's files, by name, from the folders page and built.
func assemble(source fs.FS, s Scene) (map[string][]byte, error) {
	files, err := readSource(source)
	if err != nil {
		return nil, err
	}
	engine := files[engineFile]
	if len(engine) < 4 || files["wasm_exec.js"] == nil {
		return nil, errors.New(`this program was compiled without the page's engine: build it with "make build"`)
	}

	var drawn []poster
	if s.Poster != nil {
		drawn = posters
	}
	for _, p := range drawn {
		if files[p.File], err = s.Poster(p.width, p.height); err != nil {
			return nil, fmt.Errorf("drawing the poster: %w", err)
		}
	}

	values := map[string]any{
		"Scene":   s,
		"Posters": drawn,
		"Policy":  ContentSecurityPolicy,
		// A host may deliver the engine in either form. A gzip stream ends
		// with its inflated length.
		"Gzipped":  len(engine),
		"Inflated": binary.LittleEndian.Uint32(engine[len(engine)-4:]),
	}
	for _, name := range []string{"index.html", "stage.html"} {
		if files[name], err = fill(name, files[name], values); err != nil {
			return nil, err
		}
	}

	files[wrapperFile] = bytes.Replace(files[wrapperFile], []byte("{{unpack.js}}"), files["unpack.js"], 1)
	delete(files, "unpack.js")
	files["files.json"], err = json.Marshal(slices.Sorted(maps.Keys(files)))
	return files, err
}

// padding matches indentation, blank lines and comments that start a line.
// They are a third of the scripts and styles, and many hosts compress nothing.
var padding = regexp.MustCompile(`(?m)^\s*(?:(?:/\*(?s:.*?)\*/|//.*)\s*)*`)

// readSource reads the files that the site is made of.
func readSource(source fs.FS) (map[string][]byte, error) {
	names, err := fs.Glob(source, "*/*")
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, name := range names {
		if name == "built/README.md" {
			continue
		}
		data, err := fs.ReadFile(source, name)
		if err != nil {
			return nil, err
		}
		if name == "built/wasm_exec.js" {
			licence, code, _ := bytes.Cut(data, []byte("\n\n"))
			data = slices.Concat(licence, []byte("\n"), padding.ReplaceAll(code, nil))
		} else if ext := path.Ext(name); ext == ".js" || ext == ".css" || ext == ".html" {
			data = padding.ReplaceAll(data, nil)
		}
		files[path.Base(name)] = data
	}
	return files, nil
}

// fill executes one HTML template.
func fill(name string, text []byte, values any) ([]byte, error) {
	t, err := template.New(name).Parse(string(text))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, values)
	return out.Bytes(), err
}
