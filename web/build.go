package web

import (
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
)

//go:embed built
var embedded embed.FS

const (
	pageFolder = "page"
	namesFile  = "names.json"

	// gzipSizeField is the length of the field that ends a gzip file, and holds its inflated size.
	gzipSizeField = 4
)

// ErrNotBuilt says that a folder lacks some of what web/internal/build makes.
var ErrNotBuilt = errors.New(
	`this program was compiled without the page's engine: build it with "make build"`)

// A Build is what the program web/internal/build makes: the same for every scene.
type Build struct {
	modules map[string][]byte // gzipped WebAssembly, by a name such as engine.wasm.gz
	page    map[string][]byte // the bundled page's files, by name
	names   map[string]string // which of those a source such as main.js has become
}

// Embedded returns the build that "make build" put into this program.
func Embedded() (*Build, error) {
	folder, err := fs.Sub(embedded, "built")
	if err != nil {
		return nil, err
	}
	return ReadBuild(folder)
}

// ReadBuild reads a folder that web/internal/build wrote.
func ReadBuild(folder fs.FS) (*Build, error) {
	modules, err := readFiles(folder, "*.wasm.gz")
	if err != nil {
		return nil, err
	}
	page, err := readFiles(folder, path.Join(pageFolder, "*"))
	if err != nil {
		return nil, err
	}
	if len(modules) == 0 || page[namesFile] == nil {
		return nil, ErrNotBuilt
	}
	for _, gzipped := range modules {
		if len(gzipped) < gzipSizeField {
			return nil, ErrNotBuilt
		}
	}
	b := &Build{modules: modules, page: page}
	err = json.Unmarshal(page[namesFile], &b.names)
	delete(page, namesFile)
	return b, err
}

// readFiles reads the files that match a pattern, by their names without a folder.
func readFiles(folder fs.FS, pattern string) (map[string][]byte, error) {
	paths, err := fs.Glob(folder, pattern)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, p := range paths {
		if files[path.Base(p)], err = fs.ReadFile(folder, p); err != nil {
			return nil, err
		}
	}
	return files, nil
}
