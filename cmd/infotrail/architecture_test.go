package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The architecture page adds a panel with one new file and one line in a list. This
// builds the command with those two changes laid over the source, and draws the panel.
func TestThePanelOfTheArchitecturePageIsDrawn(t *testing.T) {
	t.Parallel()
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	folder := t.TempDir()
	write := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(folder, name)
	}
	page := read(filepath.Join(root, "docs", "architecture.md"))
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(page, -1)
	if len(blocks) != 2 {
		t.Fatalf("the page has %d blocks of Go, not a file and a line", len(blocks))
	}
	const list = "Panels: []Option{\n"
	listFile := filepath.Join(root, "scene", "spec", "bandit.go")
	newFile := filepath.Join(root, "scene", "internal", "bandit", "pays.go")
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": {
		newFile:  write("pays.go", blocks[0][1]),
		listFile: write("list.go", strings.Replace(read(listFile), list, list+blocks[1][1], 1)),
	}})
	if err != nil {
		t.Fatal(err)
	}
	figure := filepath.Join(folder, "pays.svg")
	cmd := exec.CommandContext(t.Context(), "go", "run", "-overlay", write("overlay", string(overlay)),
		".", "figure", "view=bandit&panels=world,pays&runs=3", "-o", figure)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if !strings.Contains(read(figure), "What each machine pays") {
		t.Error("the figure lacks the panel")
	}
}
