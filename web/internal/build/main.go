// Build is the recipe for what package web assembles the site from. It runs at the top
// of the module, for the Makefile and for a command that "go install" made:
//
//	go run ./web/internal/build [-compress COMMAND] OUT WORK
//
// It writes the gzipped WebAssembly modules and the bundled page into the folder OUT. What
// it leaves in the folder WORK makes the next build quicker.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/infotrail/infotrail/web/internal/bundle"
)

// modules are the programs that the site holds as NAME.wasm.gz.
var modules = []module{
	{name: "engine", source: "./cmd/wasm"},
	{name: "worker", source: "./cmd/worker"},
}

const (
	folderMode = 0o755
	fileMode   = 0o644
)

func main() {
	log.SetFlags(0)
	compress := flag.String("compress", "",
		"a `command` that gzips its input, such as the quick 'gzip -1 -n'")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: build [-compress COMMAND] OUT WORK")
	}
	r := recipe{out: flag.Arg(0), work: flag.Arg(1), compressor: chooseCompressor(*compress)}
	if err := r.build(context.Background()); err != nil {
		log.Fatal("build: ", err)
	}
}

// A recipe says where to build, and how to compress.
type recipe struct {
	out, work  string
	compressor compressor
}

func (r recipe) build(ctx context.Context) error {
	for _, folder := range []string{r.out, r.work} {
		if err := os.MkdirAll(folder, folderMode); err != nil {
			return err
		}
	}
	if err := checkHotPackages(ctx); err != nil {
		return err
	}
	flags, err := writeOverlay(ctx, r.work)
	if err != nil {
		return err
	}
	for _, m := range modules {
		if err := r.buildModule(ctx, m, flags); err != nil {
			return fmt.Errorf("the %s: %w", m.name, err)
		}
	}
	return r.buildPage(ctx)
}

// buildPage replaces the folder OUT/page.
func (r recipe) buildPage(ctx context.Context) error {
	log.Print("Bundling the page")
	goRoot, err := goForWasm(ctx, "env", "GOROOT")
	if err != nil {
		return err
	}
	files, err := bundle.Page("web/page", filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	folder := filepath.Join(r.out, "page")
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	if err := os.Mkdir(folder, folderMode); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, fileMode); err != nil {
			return err
		}
	}
	return nil
}

// goForWasm runs the go command for js/wasm, and returns what it printed.
func goForWasm(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...) // "go run" puts its own Go first on PATH.
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
