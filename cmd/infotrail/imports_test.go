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
func listImports(t *testing.T, env []string, args ...string) map[string][]string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", append([]string{"list", "-f", `{{.ImportPath}} {{join .Imports " "}}`}, args...)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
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

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

var wasm = []string{"GOOS=js", "GOARCH=wasm"}

func TestImportsRunOneWay(t *testing.T) {
	// The first folder that holds a package says what it may import beyond the standard library.
	rules := []struct {
		folder  string
		allowed []string
	}{
		{"./assets", nil},
		{"./solver", []string{"./solver", "gonum.org", "golang.org/x/sync"}},
		{"./scene/draw", []string{"./assets/fonts"}},
		{"./scene", []string{"./scene", "./solver", "./assets", "github.com/go-gl/mathgl", "gonum.org", "golang.org/x/text"}},
		{"./render", []string{"./render", "./scene/draw", "./assets", "github.com/hajimehoshi/ebiten", "golang.org/x/image"}},
		{"./web", []string{"./web"}},
	}
	for _, env := range [][]string{nil, wasm} {
		checked := 0
		for path, imports := range listImports(t, env, "../../assets/...", "../../solver/...", "../../scene/...", "../../render/...", "../../web/...") {
			for _, rule := range rules {
				if !within(path, rule.folder) {
					continue
				}
				for _, imported := range imports {
					if first, _, _ := strings.Cut(imported, "/"); strings.Contains(first, ".") && !within(imported, rule.allowed...) {
						t.Errorf("%s imports %s", path, imported)
					}
				}
				checked++
				break
			}
		}
		if checked < len(rules) {
			t.Errorf("only %d packages were checked", checked)
		}
	}
}

func TestTheCommandNeedsNoGPU(t *testing.T) {
	for path := range listImports(t, nil, "-deps", ".") {
		if within(path, "github.com/hajimehoshi") {
			t.Errorf("the command depends on %s", path)
		}
	}
}

func TestTheEngineLeavesOutLargePackages(t *testing.T) {
	for path := range listImports(t, wasm, "-deps", "../wasm") {
		if within(path, "net/http", "gonum.org/v1/gonum/mat", "github.com/hajimehoshi/ebiten/v2/text", "html/template", "encoding/xml") {
			t.Errorf("the engine depends on %s", path)
		}
	}
}
