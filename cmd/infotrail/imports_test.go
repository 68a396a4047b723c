package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/infotrail/infotrail/"

// listImports returns each package that matches the arguments, with its imports.
// The paths of this module's packages start with "./".
func listImports(t *testing.T, env []string, args ...string) map[string][]string {
	t.Helper()
	list := []string{"list", "-f", `{{.ImportPath}} {{join .Imports " "}}`}
	cmd := exec.CommandContext(t.Context(), "go", append(list, args...)...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	imports := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(out), module, "./")) {
		fields := strings.Fields(line)
		imports[fields[0]] = fields[1:]
	}
	return imports
}

// within reports whether path is one of the roots or lies under one.
func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool {
		return path == root || strings.HasPrefix(path, root+"/")
	})
}

func isStandardLibrary(path string) bool {
	first, _, _ := strings.Cut(path, "/")
	return !strings.Contains(first, ".")
}

var wasm = []string{"GOOS=js", "GOARCH=wasm"}

// An importRule says what the packages in a folder may import beyond the standard library.
type importRule struct {
	folder  string
	allowed []string
}

const (
	ebiten  = "github.com/hajimehoshi/ebiten"
	esbuild = "github.com/evanw/esbuild"
	mathgl  = "github.com/go-gl/mathgl"

	starlark    = "go.starlark.net"
	typesetting = "github.com/go-text/typesetting"
)

// The first rule whose folder holds a package applies to it.
var importRules = []importRule{
	{"./assets/fonts", []string{"golang.org/x/image"}},
	{"./assets", nil},
	{"./solver/script", []string{"./solver", starlark}},
	{"./solver", []string{"./solver", "gonum.org", "golang.org/x/sync"}},
	{"./scene/draw", []string{
		"./scene/draw", "./scene/internal/writing", "./assets/fonts",
		mathgl, typesetting, "golang.org/x/image",
	}},
	{"./scene", []string{
		"./scene", "./solver", "./assets", mathgl, "gonum.org", "golang.org/x/text",
	}},
	{"./render", []string{
		"./render", "./scene/draw", "./assets/fonts",
		ebiten, mathgl, "golang.org/x/image", "codeberg.org/go-pdf/fpdf",
	}},
	{"./web/internal", []string{"./web", esbuild}},
	{"./web", nil},
}

func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	for _, env := range [][]string{nil, wasm} {
		applied := map[string]bool{}
		for path, imports := range listImports(t, env, "../../...") {
			if within(path, "./cmd") {
				continue
			}
			i := slices.IndexFunc(importRules, func(r importRule) bool {
				return within(path, r.folder)
			})
			if i < 0 {
				t.Errorf("no rule covers %s", path)
				continue
			}
			rule := importRules[i]
			applied[rule.folder] = true
			for _, imported := range imports {
				if !isStandardLibrary(imported) && !within(imported, rule.allowed...) {
					t.Errorf("%s imports %s", path, imported)
				}
			}
		}
		if len(applied) < len(importRules) {
			t.Errorf("only these rules found a package: %v", applied)
		}
	}
}

func TestTheCommandNeedsNoGPUOrMinifier(t *testing.T) {
	t.Parallel()
	for path := range listImports(t, nil, "-deps", ".") {
		if within(path, ebiten, esbuild) {
			t.Errorf("the command depends on %s", path)
		}
	}
}

func TestTheEngineLeavesOutLargePackages(t *testing.T) {
	t.Parallel()
	large := []string{
		"net/http", "html/template", "gonum.org/v1/gonum/mat", ebiten + "/v2/text", esbuild,
		typesetting, starlark,
	}
	for path, imports := range listImports(t, wasm, "-deps", "../wasm") {
		if within(path, large...) {
			t.Errorf("the engine depends on %s", path)
		}
		// fpdf imports it for a function that is never called, and that the linker drops.
		if slices.Contains(imports, "encoding/xml") && !within(path, "codeberg.org/go-pdf/fpdf") {
			t.Errorf("%s brings encoding/xml into the engine", path)
		}
	}
}
