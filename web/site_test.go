package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/infotrail/infotrail/web/internal/minify"
)

// built returns the folder built as the build makes it, but with stand-ins for
// Go's script and for the engine, whose gzip trailer says 258 bytes.
func built(t *testing.T) fstest.MapFS {
	t.Helper()
	page, err := minify.Folder(os.DirFS("page"))
	if err != nil {
		t.Fatal(err)
	}
	source := fstest.MapFS{
		"built/" + engineFile:        {Data: []byte{0x1f, 0x8b, 2, 1, 0, 0}},
		pageFolder + "/wasm_exec.js": {Data: []byte("run();")},
	}
	for name, data := range page {
		source[pageFolder+"/"+name] = &fstest.MapFile{Data: data}
	}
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
	t.Parallel()
	noEngine := built(t)
	noPage := fstest.MapFS{"built/" + engineFile: noEngine["built/"+engineFile]}
	delete(noEngine, "built/"+engineFile)
	freshClone := fstest.MapFS{"built/README.md": {}}
	for _, source := range []fstest.MapFS{noEngine, noPage, freshClone} {
		_, err := assemble(source, Scene{})
		if err == nil || !strings.Contains(err.Error(), "make build") {
			t.Errorf("got %v", err)
		}
	}
}

func TestPosterErrorIsReturned(t *testing.T) {
	t.Parallel()
	broken := errors.New("no ink")
	fail := func(int, int) ([]byte, error) { return nil, broken }
	_, err := assemble(built(t), Scene{Poster: fail})
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestIndexStatesSceneAndEngine(t *testing.T) {
	t.Parallel()
	index := string(assembled(t, Scene{Spec: "v=1&seed=2", Theme: "dark"})["index.html"])
	for _, want := range []string{
		`data-spec="v=1&amp;seed=2"`, `data-theme="dark"`,
		`data-gzipped="6"`, `data-inflated="258"`, "default-src",
	} {
		if !strings.Contains(index, want) {
			t.Errorf("index.html lacks %s", want)
		}
	}
}

func TestEveryReferenceIsToAFileOfTheSite(t *testing.T) {
	t.Parallel()
	files := assembled(t, Scene{Poster: sizePoster})
	reference := regexp.MustCompile(`(?:src="|srcset="|href="|url\(|"\./)([^"')]+)`)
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

func TestSingleFileHoldsTheSiteAndKeepsTextAsText(t *testing.T) {
	t.Parallel()
	const text = `</script><b>"&`
	files := assembled(t, Scene{Spec: text, Title: text, Caption: text, Poster: sizePoster})
	var page bytes.Buffer
	if err := writeSingleFile(&page, files, text); err != nil {
		t.Fatal(err)
	}
	tag := []byte("<b>")
	if bytes.Contains(files["index.html"], tag) || bytes.Contains(page.Bytes(), tag) {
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
	poster := string(archive.Files["poster-small.svg"])
	if archive.Spec != text || len(archive.Files) != len(files) || poster != "600×332" {
		t.Errorf("got spec %q and %d files", archive.Spec, len(archive.Files))
	}
}

func TestHandlerServesOnlyTheSite(t *testing.T) {
	t.Parallel()
	handler := Handler(fstest.MapFS{"index.html": {Data: []byte("<p>")}, "sub/main.js": {}})
	ask := func(method, target, tag string) *httptest.ResponseRecorder {
		request := httptest.NewRequest(method, target, nil)
		request.Header.Set("If-None-Match", tag)
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, request)
		return response
	}

	index := ask(http.MethodGet, "/", "")
	policy := index.Header().Get("Content-Security-Policy")
	if index.Body.String() != "<p>" || policy != ContentSecurityPolicy {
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
