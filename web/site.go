// Package web assembles Infotrail's page: as a static site, as one
// self-contained file, and as an HTTP handler.
//
// The page's source is in the folder page. "make build" minifies it into the
// folder built, and puts the engine there, which is cmd/wasm compiled and gzipped.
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
	"slices"
	"testing/fstest"
)

//go:embed built
var embedded embed.FS

const (
	pageFolder = "built/page"
	engineFile = "engine.wasm.gz"

	// gzipSizeField is the length of the field that ends a gzip file, and holds its inflated size.
	gzipSizeField = 4
)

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

// A poster is the still picture for the windows that match the CSS media query Media. Its
// size is that of the stage, the picture's frame, in a typical such window: 390×844,
// 600×400 or 1280×720. The template of index.html reads the exported fields.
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
	site := fstest.MapFS{} // the standard library's only file system in memory
	for name, data := range files {
		site[name] = &fstest.MapFile{Data: data, Mode: 0o644}
	}
	return site, nil
}

// assemble makes the site's files, by name, from the folder built.
func assemble(source fs.FS, s Scene) (map[string][]byte, error) {
	files, err := readBuilt(source)
	if err != nil {
		return nil, err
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

	// The page shows its progress by both sizes, since a host may inflate the engine itself.
	engine := files[engineFile]
	inflatedSize := binary.LittleEndian.Uint32(engine[len(engine)-gzipSizeField:])
	values := map[string]any{
		"Scene":    s,
		"Posters":  drawn,
		"Policy":   ContentSecurityPolicy,
		"Gzipped":  len(engine),
		"Inflated": inflatedSize,
	}
	for _, name := range []string{"index.html", "stage.html"} {
		if files[name], err = fillTemplate(name, files[name], values); err != nil {
			return nil, err
		}
	}

	inlineUnpacker(files)

	// The page reads this list when it saves itself as a single file.
	files["files.json"], err = json.Marshal(slices.Sorted(maps.Keys(files)))
	return files, err
}

var errNotBuilt = errors.New(
	`this program was compiled without the page's engine: build it with "make build"`)

// readBuilt reads the engine and the files of the page, by name.
func readBuilt(source fs.FS) (map[string][]byte, error) {
	engine, err := fs.ReadFile(source, path.Join("built", engineFile))
	if err != nil || len(engine) < gzipSizeField {
		return nil, errNotBuilt
	}
	entries, err := fs.ReadDir(source, pageFolder)
	if err != nil {
		return nil, errNotBuilt
	}
	files := map[string][]byte{engineFile: engine}
	for _, entry := range entries {
		name := entry.Name()
		if files[name], err = fs.ReadFile(source, path.Join(pageFolder, name)); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// fillTemplate executes one HTML template.
func fillTemplate(name string, text []byte, values any) ([]byte, error) {
	t, err := template.New(name).Parse(string(text))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, values)
	return out.Bytes(), err
}
