//go:build !js

package sim_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// programAndOutput matches a whole program in a page, and the block that follows it.
var programAndOutput = regexp.MustCompile(
	"(?s)```go\n(package main\n.*?)```\n[^`]*```text\n(.*?)```")

// TestLibraryPage builds each program of the library's page as a user would, in a
// module of its own, and holds what it prints against the page.
func TestLibraryPage(t *testing.T) {
	t.Parallel()
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	page := readFile(t, filepath.Join(root, "docs", "library.md"))
	examples := programAndOutput.FindAllStringSubmatch(page, -1)
	if len(examples) == 0 {
		t.Fatal("the page has no program")
	}
	for _, example := range examples {
		program, want := example[1], example[2]
		folder := t.TempDir()
		writeFile(t, filepath.Join(folder, "main.go"), program)
		// With the project's checksums, and its modules in the cache, no network is needed.
		writeFile(t, filepath.Join(folder, "go.sum"), readFile(t, filepath.Join(root, "go.sum")))
		const module = "github.com/infotrail/infotrail"
		goCommand(t, folder, "mod", "init", "example.com/gridworld")
		goCommand(t, folder, "mod", "edit", "-require", module+"@v0.0.0", "-replace", module+"="+root)
		if got := goCommand(t, folder, "run", "-mod=mod", "."); got != want {
			t.Errorf("the program prints\n%sbut the page says\n%s", got, want)
		}
	}
}

func goCommand(t *testing.T, folder string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir = folder
	cmd.Env = append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	var messages strings.Builder
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %v: %v\n%s", args, err, &messages)
	}
	return string(out)
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
