package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/scene"
)

// pages returns the text of each page of the manual, by its absolute path.
func pages(t *testing.T) map[string]string {
	root, _ := filepath.Abs("../..")
	paths, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	texts := map[string]string{}
	for _, path := range append(paths, filepath.Join(root, "README.md")) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(text)
	}
	return texts
}

// anchors returns the name that a link uses for each heading of a page: its words
// in lower case, joined by hyphens and without punctuation.
func anchors(page string) []string {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	var names []string
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(heading[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

func TestEveryLinkInTheDocsOpens(t *testing.T) {
	t.Parallel()
	sceneLink := regexp.MustCompile(`http://127\.0\.0\.1:8080/#[^\s)>"'` + "`]+")
	fileLink := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	texts := pages(t)
	scenes := 0
	for path, text := range texts {
		for _, link := range sceneLink.FindAllString(text, -1) {
			scenes++
			if _, err := scene.Open(link, nil); err != nil {
				t.Errorf("%s: %s: %v", path, link, err)
			}
		}
		for _, match := range fileLink.FindAllStringSubmatch(text, -1) {
			target := path
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(path), match[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			}
			if match[2] != "" && !slices.Contains(anchors(texts[target]), match[2]) {
				t.Errorf("%s: %s has no such heading", path, match[0])
			}
		}
	}
	if scenes == 0 {
		t.Error("no link to a scene was found")
	}
}

// folderWithLearners returns a new folder with the files that the docs suppose a reader has.
func folderWithLearners(t *testing.T) string {
	folder, source := t.TempDir(), []byte(assets.Starters()[0].Source)
	err := errors.Join(
		os.WriteFile(filepath.Join(folder, "mine.py"), source, 0o600),
		os.Mkdir(filepath.Join(folder, "submissions"), 0o700),
		os.WriteFile(filepath.Join(folder, "submissions", "a.py"), source, 0o600),
	)
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

// Each page's commands run in order in a folder of their own, as a reader
// would type them. Only serve is left out, since it never ends.
func TestEveryCommandInTheDocsRuns(t *testing.T) {
	t.Parallel()
	bin := t.TempDir()
	out, err := exec.CommandContext(t.Context(), "go", "build", "-o", bin, ".").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	inBlock := regexp.MustCompile(
		"(?m)^(?:    |\\$ )?((?:infotrail|printf) .*)$|`(infotrail solve --[^`]*--[^`]*)`")
	commands := 0
	for path, text := range pages(t) {
		folder := folderWithLearners(t)
		for _, match := range inBlock.FindAllStringSubmatch(text, -1) {
			line := match[1] + strings.ReplaceAll(match[2], `\|`, "|")
			if strings.HasPrefix(line, "infotrail serve") {
				continue
			}
			commands++
			cmd := exec.CommandContext(t.Context(), "sh", "-c", line)
			cmd.Dir = folder
			cmd.Env = append(os.Environ(), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%s: %s: %v\n%.300s", path, line, err, out)
			}
		}
	}
	t.Log(commands, "commands")
	if commands == 0 {
		t.Error("no command was found")
	}
}
