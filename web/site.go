// Package web assembles Infotrail's page: as a static site, as one
// self-contained file, and as an HTTP handler.
//
// The page's source is in the folder page. The program internal/build bundles it, and
// compiles the engine and the workers' module. A [Build] is the result.
//
// A site's files are named by their content, so that no cache can mix two versions. Only
// index.html, info-trail.js, boot.js and the licences keep their names.
package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing/fstest"
)

// IndexFile is the name of the page itself.
const IndexFile = "index.html"

// Scene is what a page opens on when its address has no spec.
type Scene struct {
	Spec    string // canonical, without the leading "#"
	Title   string
	Caption string
	Theme   string // light, dark or projector

	// Code has the sources of the spec's learners, which the page may run without asking. Any
	// other code, such as in its address, waits for the reader's consent.
	Code []string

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

// contents tells the page's scripts what the site's files are called. It is SiteContents in
// types.d.ts.
type contents struct {
	Modules      map[string]moduleFile `json:"modules"`
	StageScript  string                `json:"stageScript"`
	WorkerScript string                `json:"workerScript"`
	Wrapper      string                `json:"wrapper"`
	List         string                `json:"list"` // of the files that the single file holds
	Code         []string              `json:"code,omitempty"`
}

// A moduleFile has both sizes of a WebAssembly module, since a host may inflate it itself.
type moduleFile struct {
	Name     string `json:"name"`
	Gzipped  int    `json:"gzipped"`
	Inflated uint32 `json:"inflated"`
}

// A site is a build with a scene.
type site struct {
	files    map[string][]byte // by name
	contents contents
}

// Site returns the static site, which opens on s. It works from any folder of
// any static host.
func (b *Build) Site(s Scene) (fs.FS, error) {
	assembled, err := b.assemble(s)
	if err != nil {
		return nil, err
	}
	folder := fstest.MapFS{} // the standard library's only file system in memory
	for name, data := range assembled.files {
		folder[name] = &fstest.MapFile{Data: data, Mode: 0o644}
	}
	return folder, nil
}

func (b *Build) assemble(scene Scene) (*site, error) {
	s := &site{files: maps.Clone(b.page)}
	s.contents.StageScript = b.names["stage.js"]
	s.contents.WorkerScript = b.names["worker.js"]
	s.contents.Code = scene.Code
	s.addModules(b.modules)
	s.addWrapper()
	drawn, err := s.addPosters(scene)
	if err != nil {
		return nil, err
	}
	list, err := json.Marshal(slices.Sorted(maps.Keys(s.files)))
	if err != nil {
		return nil, err
	}
	s.contents.List = s.add("files.json", list)

	index := s.files[IndexFile]
	s.files[IndexFile], err = fillTemplate(index, map[string]any{
		"Scene":       scene,
		"Posters":     drawn,
		"Policy":      policyOf(index),
		"Names":       b.names,
		"BootVersion": fingerprint(s.files["boot.js"]),
		"Contents":    s.contents,
	})
	return s, err
}

// policyOf returns the policy that the index states: ContentSecurityPolicy, with leave for
// the index's one inline script. That has no comment, which a template would drop.
func policyOf(index []byte) string {
	_, rest, _ := bytes.Cut(index, []byte("<script>"))
	script, _, _ := bytes.Cut(rest, []byte("</script>"))
	sum := sha256.Sum256(script)
	source := "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	return strings.Replace(ContentSecurityPolicy, "script-src", "script-src "+source, 1)
}

// add names a file by its content, as esbuild does, and returns that name: poster.svg becomes
// something like poster-5KD2QXWA.svg.
func (s *site) add(name string, data []byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	name = stem + "-" + fingerprint(data) + "." + extension
	s.files[name] = data
	return name
}

func fingerprint(data []byte) string {
	const length = 5 // bytes, which make eight letters
	sum := sha256.Sum256(data)
	return base32.StdEncoding.EncodeToString(sum[:length])
}

func (s *site) addModules(modules map[string][]byte) {
	s.contents.Modules = map[string]moduleFile{}
	for name, gzipped := range modules {
		s.contents.Modules[strings.TrimSuffix(name, ".wasm.gz")] = moduleFile{
			Name:     s.add(name, gzipped),
			Gzipped:  len(gzipped),
			Inflated: binary.LittleEndian.Uint32(gzipped[len(gzipped)-gzipSizeField:]),
		}
	}
}

// addPosters draws the scene's posters, if it has any, and returns them with their names.
func (s *site) addPosters(scene Scene) ([]poster, error) {
	if scene.Poster == nil {
		return nil, nil
	}
	drawn := slices.Clone(posters)
	for i, p := range drawn {
		svg, err := scene.Poster(p.width, p.height)
		if err != nil {
			return nil, fmt.Errorf("drawing the poster: %w", err)
		}
		drawn[i].File = s.add(p.File, svg)
	}
	return drawn, nil
}

// fillTemplate executes an HTML template.
func fillTemplate(text []byte, values any) ([]byte, error) {
	t, err := template.New(IndexFile).Option("missingkey=error").Parse(string(text))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, values)
	return out.Bytes(), err
}
