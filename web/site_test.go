package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

// unbuilt returns the page's source as a fresh clone has it.
func unbuilt(t *testing.T) fstest.MapFS {
	t.Helper()
	names, err := fs.Glob(embedded, "page/*")
	if err != nil {
		t.Fatal(err)
	}
	source := fstest.MapFS{"built/README.md": {}}
	for _, name := range names {
		data, err := embedded.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		source[name] = &fstest.MapFile{Data: data}
	}
	return source
}

// built adds a stand-in for the engine, whose gzip trailer says 258 bytes.
func built(t *testing.T) fstest.MapFS {
	t.Helper()
	source := unbuilt(t)
	source["built/"+engineFile] = &fstest.MapFile{Data: []byte{0x1f, 0x8b, 2, 1, 0, 0}}
	source["built/wasm_exec.js"] = &fstest.MapFile{Data: []byte("// Copyright\n\n\t// Runs.\n\trun();\n")}
	return source
}

func assembled(t *testing.T, s Scene) map[string][]byte {
	t.Helper()
	files, err := assemble(built(t), s)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func sizePoster(width, height int) ([]byte, error) {
	return fmt.Appendf(nil, "%d×%d", width, height), nil
}

func TestMissingEngineNamesTheCure(t *testing.T) {
	if _, err := assemble(unbuilt(t), Scene{}); err == nil || !strings.Contains(err.Error(), "make build") {
		t.Errorf("got %v", err)
	}
}

func TestPosterErrorIsReturned(t *testing.T) {
	broken := errors.New("no ink")
	_, err := assemble(built(t), Scene{Poster: func(int, int) ([]byte, error) { return nil, broken }})
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestIndexStatesSceneAndEngine(t *testing.T) {
	index := string(assembled(t, Scene{Spec: "v=1&seed=2", Theme: "dark"})["index.html"])
	for _, want := range []string{`data-spec="v=1&amp;seed=2"`, `data-theme="dark"`, `data-gzipped="6"`, `data-inflated="258"`, "default-src"} {
		if !strings.Contains(index, want) {
			t.Errorf("index.html lacks %s", want)
		}
	}
}

func TestEveryReferenceIsToAFileOfTheSite(t *testing.T) {
	files := assembled(t, Scene{Poster: sizePoster})
	reference := regexp.MustCompile(`(?:src="|srcset="|href="|url\(|'\./)([^"')]+)`)
	found := 0
	for name, data := range files {
		if name == wrapperFile || strings.HasSuffix(name, ".woff2") {
			continue
		}
		for _, match := range reference.FindAllSubmatch(data, -1) {
			found++
			if files[string(match[1])] == nil {
				t.Errorf("%s refers to %s", name, match[1])
			}
		}
	}
	if found < len(files) {
		t.Errorf("only %d references among %d files", found, len(files))
	}
}

func TestGosScriptKeepsItsLicenceAndLosesItsPadding(t *testing.T) {
	if got := string(assembled(t, Scene{})["wasm_exec.js"]); got != "// Copyright\nrun();\n" {
		t.Errorf("got %q", got)
	}
}

func TestPaddingGoesAndCodeStays(t *testing.T) {
	const source = "// one\n/** two\n * three */\nfunction f(/** four */ a) {\n\n  /* five */ return 'x://y';\n}\n"
	const want = "function f(/** four */ a) {\nreturn 'x://y';\n}\n"
	if got := padding.ReplaceAllString(source, ""); got != want {
		t.Errorf("got %q", got)
	}
}

func TestSingleFileHoldsTheSiteAndKeepsTextAsText(t *testing.T) {
	const text = `</script><b>"&`
	files := assembled(t, Scene{Spec: text, Title: text, Caption: text, Poster: sizePoster})
	var page bytes.Buffer
	if err := pack(&page, files, text); err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(files["index.html"], []byte("<b>")) || bytes.Contains(page.Bytes(), []byte("<b>")) {
		t.Error("the scene's text became markup")
	}

	_, rest, _ := strings.Cut(page.String(), `id="archive">`)
	inside, _, _ := strings.Cut(rest, "</script>")
	var archive struct {
		Spec  string
		Files map[string][]byte
	}
	if err := json.Unmarshal([]byte(inside), &archive); err != nil {
		t.Fatal(err)
	}
	if archive.Spec != text || len(archive.Files) != len(files) || string(archive.Files["poster-small.svg"]) != "600×332" {
		t.Errorf("got spec %q and %d files", archive.Spec, len(archive.Files))
	}
}

func TestHandlerServesOnlyTheSite(t *testing.T) {
	handler := Handler(fstest.MapFS{"index.html": {Data: []byte("<p>")}, "sub/main.js": {}})
	ask := func(method, target, tag string) *httptest.ResponseRecorder {
		request := httptest.NewRequest(method, target, nil)
		request.Header.Set("If-None-Match", tag)
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, request)
		return response
	}

	index := ask(http.MethodGet, "/", "")
	if index.Body.String() != "<p>" || index.Header().Get("Content-Security-Policy") != ContentSecurityPolicy {
		t.Errorf("got %q with %v", index.Body, index.Header())
	}
	for _, c := range []struct {
		method, target, tag string
		want                int
	}{
		{http.MethodGet, "/index.html", "", http.StatusOK},
		{http.MethodGet, "/", index.Header().Get("ETag"), http.StatusNotModified},
		{http.MethodGet, "/sub", "", http.StatusNotFound},
		{http.MethodGet, "/site.go", "", http.StatusNotFound},
		{http.MethodGet, "/%2e%2e/go.mod", "", http.StatusNotFound},
		{http.MethodPost, "/", "", http.StatusMethodNotAllowed},
	} {
		if got := ask(c.method, c.target, c.tag).Code; got != c.want {
			t.Errorf("%s %s: got %d, want %d", c.method, c.target, got, c.want)
		}
	}
}
