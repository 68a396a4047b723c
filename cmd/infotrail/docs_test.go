package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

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

func TestEveryLinkInTheDocsOpens(t *testing.T) {
	texts, scenes := pages(t), 0
	for path, text := range texts {
		for _, link := range regexp.MustCompile(`http://127\.0\.0\.1:8080/#[^\s)>"'`+"`]+").FindAllString(text, -1) {
			scenes++
			if _, err := scene.Open(link, nil); err != nil {
				t.Errorf("%s: %s: %v", path, link, err)
			}
		}
		for _, match := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(text, -1) {
			target := path
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(path), match[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			}
			heading := "(?im)^#+ [^a-z]*" + strings.ReplaceAll(regexp.QuoteMeta(match[2]), "-", "[^a-z\n]+") + "[^a-z\n]*$"
			if match[2] != "" && !regexp.MustCompile(heading).MatchString(texts[target]) {
				t.Errorf("%s: %s has no such heading", path, match[0])
			}
		}
	}
	if scenes == 0 {
		t.Error("no link to a scene was found")
	}
}

// Each page's commands run in order in a folder of their own, as a reader
// would type them. Only serve is left out, since it never ends.
func TestEveryCommandInTheDocsRuns(t *testing.T) {
	bin := t.TempDir()
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", bin, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	inBlock := regexp.MustCompile("(?m)^(?:    |\\$ )?((?:infotrail|printf) .*)$|`(infotrail solve --[^`]*--[^`]*)`")
	commands := 0
	for path, text := range pages(t) {
		folder := t.TempDir()
		for _, match := range inBlock.FindAllStringSubmatch(text, -1) {
			line := match[1] + strings.ReplaceAll(match[2], `\|`, "|")
			if strings.HasPrefix(line, "infotrail serve") {
				continue
			}
			commands++
			cmd := exec.CommandContext(t.Context(), "sh", "-c", line)
			cmd.Dir, cmd.Env = folder, append(os.Environ(), fmt.Sprint("PATH=", bin, string(os.PathListSeparator), os.Getenv("PATH")))
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%s: %s: %v\n%.300s", path, line, err, out)
			}
		}
	}
	if t.Log(commands, "commands"); commands == 0 {
		t.Error("no command was found")
	}
}
