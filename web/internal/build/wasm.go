package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

const ebiten = "github.com/hajimehoshi/ebiten/v2"

// hot lists the packages in which the modules spend their time. Only they have inlining,
// which would make the engine's download a sixth larger.
var hot = []string{
	"runtime", "internal/runtime/...", "sync/atomic", "math", "math/bits",
	ebiten, "github.com/go-gl/mathgl/mgl64", "golang.org/x/image/vector",
	"./assets/fonts", "./scene/draw", "./scene/draw/internal/tracer",
	"./render/internal/geom", "./render/internal/mesh", "./render/internal/raster",
	"./solver/agent", "./solver/bandit", "./solver/internal/quick", "./solver/lens",
	"./solver/random", "./solver/sim", "./solver/trace", "./solver/world",
}

// unchecked lists the packages that have no checks of bounds and of nil, which makes the
// download 0.14 MB smaller. Ebitengine and fpdf bring in most of them. In the engine they read
// its own shader, triangles, pixels and typeface, or never run. They parse nothing of a user's.
var unchecked = []string{
	"go/...", "text/...", "regexp/...", "math/big", "reflect", "time", "log/...", "context",
	"os/...", "syscall", "internal/poll", "internal/buildcfg", "net/...", "crypto/...",
	"archive/zip", "compress/...", "image/...", "encoding/gob", "encoding/json", "encoding/xml",
	"golang.org/x/image/font/...", ebiten + "/internal/...",
}

// A module is a Go program that runs in the browser.
type module struct{ name, source string }

// checkHotPackages fails if a hot package has moved, which "go build" would pass over.
func checkHotPackages(ctx context.Context) error {
	_, err := goForWasm(ctx, append([]string{"list"}, hot...)...)
	return err
}

// compile writes the module to the file wasm. Go decides what is stale.
func (m module) compile(ctx context.Context, wasm string, flags []string) error {
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l"}
	args = append(args, flags...)
	for _, pattern := range hot {
		args = append(args, "-gcflags="+pattern+"=")
	}
	for _, pattern := range unchecked {
		args = append(args, "-gcflags="+pattern+"=-l -B -d=disablenil")
	}
	_, err := goForWasm(ctx, append(args, "-o", wasm, m.source)...)
	return err
}

// buildModule writes OUT/NAME.wasm.gz. Compressing is slow, so a stamp records what went
// in and what came out, and it is done again only when one of those has changed.
func (r recipe) buildModule(ctx context.Context, m module, flags []string) error {
	wasmPath := filepath.Join(r.work, m.name+".wasm")
	stampPath := filepath.Join(r.work, m.name+".stamp")
	gzipPath := filepath.Join(r.out, m.name+".wasm.gz")

	log.Printf("Compiling the %s", m.name)
	if err := m.compile(ctx, wasmPath, flags); err != nil {
		return err
	}
	wasm, err := os.ReadFile(wasmPath)
	if err != nil {
		return err
	}
	if wasm, err = joinData(wasm); err != nil {
		return err
	}
	stampOf := func(gzipped []byte) string {
		return fmt.Sprintf("%q %x %x\n", r.compressor, sha256.Sum256(wasm), sha256.Sum256(gzipped))
	}
	// A file that cannot be read is made again.
	oldStamp, _ := os.ReadFile(stampPath)
	oldGzipped, _ := os.ReadFile(gzipPath)
	if string(oldStamp) == stampOf(oldGzipped) {
		return nil
	}

	log.Printf("Compressing the %s", m.name)
	gzipped, err := r.compressor.compress(ctx, wasm)
	if err != nil {
		return err
	}
	if err := os.WriteFile(gzipPath, gzipped, fileMode); err != nil {
		return err
	}
	return os.WriteFile(stampPath, []byte(stampOf(gzipped)), fileMode)
}
