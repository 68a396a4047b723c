package bundle

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// sources is a small page. Each of its two dialogs shares another module with main.js.
var sources = map[string]string{
	"main.js": `import { a } from './a.js'; import { b } from './b.js';
		// A comment.
		run(a, b, () => import('./one.js'), () => import('./two.js'));`,
	"a.js":          `export const a = make('first shared');`,
	"b.js":          `export const b = make('second shared');`,
	"one.js":        `import { a } from './a.js'; export const show = () => a('first dialog');`,
	"two.js":        `import { b } from './b.js'; export const show = () => b('second dialog');`,
	"early.js":      "early();",
	"boot.js":       "boot();",
	"stage.js":      "new Go('stage');",
	"worker.js":     "new Go('worker');",
	"info-trail.js": "element(`one\ntwo`);",
	"unpack.js":     "unpack();",
	"page.css":      "@font-face {\n  src: url(font.woff2);\n}\n",
	"panels.css":    "p { margin: 0px; }",
	"font.woff2":    "font",
	"icon.svg":      "<svg/>",
	"index.html":    "<p>\n",
	"wasm_exec.js":  "// Copyright\n// Go\n\nglobalThis.Go = class {};\n",
}

// bundled bundles the sources, some of them changed. It also returns the list of names.
func bundled(t *testing.T, changes map[string]string) (files, names map[string]string, err error) {
	t.Helper()
	folder := t.TempDir()
	changed := maps.Clone(sources)
	maps.Copy(changed, changes)
	for name, text := range changed {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	page, err := Page(folder, filepath.Join(folder, "wasm_exec.js"))
	if err != nil {
		return nil, nil, err
	}
	files = map[string]string{}
	for name, data := range page {
		files[name] = string(data)
	}
	return files, names, json.Unmarshal(page[namesFile], &names)
}

func mustBundle(t *testing.T, changes map[string]string) (files, names map[string]string) {
	t.Helper()
	files, names, err := bundled(t, changes)
	if err != nil {
		t.Fatal(err)
	}
	return files, names
}

func TestTheStartIsOneFileWithoutTheDialogs(t *testing.T) {
	t.Parallel()
	files, names := mustBundle(t, nil)
	start := files[names["main.js"]]
	for text, want := range map[string]bool{
		"first shared": true, "second shared": true, "dialog": false, "comment": false,
	} {
		if strings.Contains(start, text) != want {
			t.Errorf("whether the start has %q is not %v: %s", text, want, start)
		}
	}
}

func TestScriptsThatRunGoHaveItsScriptAndNotice(t *testing.T) {
	t.Parallel()
	files, names := mustBundle(t, nil)
	for _, source := range []string{"stage.js", "worker.js"} {
		before, _, _ := strings.Cut(files[names[source]], "new Go")
		if !strings.HasPrefix(before, "// Copyright\n// Go\n") || !strings.Contains(before, ".Go=") {
			t.Errorf("%s starts with %q", source, before)
		}
	}
}

func TestAChangedFileHasANewName(t *testing.T) {
	t.Parallel()
	before, _ := mustBundle(t, nil)
	for _, source := range []string{"a.js", "one.js", "stage.js", "wasm_exec.js", "font.woff2"} {
		after, _ := mustBundle(t, map[string]string{source: sources[source] + "changed();"})
		if slices.Equal(slices.Sorted(maps.Keys(before)), slices.Sorted(maps.Keys(after))) {
			t.Errorf("a change to %s renamed nothing", source)
		}
		for name, text := range after {
			if old, existed := before[name]; existed && old != text && name != namesFile {
				t.Errorf("a change to %s changed %s, which kept its name", source, name)
			}
		}
	}
}

func TestLineEndsMakeNoDifference(t *testing.T) {
	t.Parallel()
	withCRLF := map[string]string{}
	for name, text := range sources {
		withCRLF[name] = strings.ReplaceAll(text, "\n", "\r\n")
	}
	want, _ := mustBundle(t, nil)
	if got, _ := mustBundle(t, withCRLF); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMistakeNamesItsLine(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{
		"a.js":       "f();\nf(;",
		"panels.css": "p {}\np { margin",
		"boot.js":    "f();\nconst tooNew = f();",
	} {
		_, _, err := bundled(t, map[string]string{name: text})
		if err == nil || !strings.Contains(err.Error(), name+":2:") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
