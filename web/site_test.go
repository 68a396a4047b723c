package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/infotrail/infotrail/web/internal/bundle"
)

// built returns a folder as the build makes it, but with stand-ins for Go's script and
// for the modules, whose gzip trailers say 258 bytes.
func built(t *testing.T) fstest.MapFS {
	t.Helper()
	wasmExec := filepath.Join(t.TempDir(), "wasm_exec.js")
	if err := os.WriteFile(wasmExec, []byte("// Copyright\n\nrun();"), 0o600); err != nil {
		t.Fatal(err)
	}
	page, err := bundle.Page("page", wasmExec)
	if err != nil {
		t.Fatal(err)
	}
	folder := fstest.MapFS{
		"engine.wasm.gz": {Data: []byte{0x1f, 0x8b, 2, 1, 0, 0}},
		"worker.wasm.gz": {Data: []byte{0x1f, 0x8b, 0, 2, 1, 0, 0}},
	}
	for name, data := range page {
		folder[pageFolder+"/"+name] = &fstest.MapFile{Data: data}
	}
	return folder
}

func read(t *testing.T, folder fstest.MapFS) *Build {
	t.Helper()
	build, err := ReadBuild(folder)
	if err != nil {
		t.Fatal(err)
	}
	return build
}

func assembled(t *testing.T, folder fstest.MapFS, s Scene) *site {
	t.Helper()
	result, err := read(t, folder).assemble(s)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func sizePoster(width, height int) ([]byte, error) {
	return fmt.Appendf(nil, "%d×%d", width, height), nil
}

func TestMissingEngineNamesTheCure(t *testing.T) {
	t.Parallel()
	noEngine := built(t)
	noPage := fstest.MapFS{"engine.wasm.gz": noEngine["engine.wasm.gz"]}
	delete(noEngine, "engine.wasm.gz")
	delete(noEngine, "worker.wasm.gz")
	freshClone := fstest.MapFS{"README.md": {}}
	for _, folder := range []fstest.MapFS{noEngine, noPage, freshClone} {
		_, err := ReadBuild(folder)
		if err == nil || !strings.Contains(err.Error(), "make build") {
			t.Errorf("got %v", err)
		}
	}
}

func TestPosterErrorIsReturned(t *testing.T) {
	t.Parallel()
	broken := errors.New("no ink")
	fail := func(int, int) ([]byte, error) { return nil, broken }
	_, err := read(t, built(t)).Site(Scene{Poster: fail})
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestIndexStatesSceneAndEngine(t *testing.T) {
	t.Parallel()
	scene := Scene{Spec: "v=1&seed=2", Theme: "dark"}
	index := string(assembled(t, built(t), scene).files[IndexFile])
	for _, want := range []string{
		`data-spec="v=1&amp;seed=2"`, `data-theme="dark"`,
		`"gzipped":6,"inflated":258`, "default-src",
	} {
		if !strings.Contains(index, want) {
			t.Errorf("index.html lacks %s", want)
		}
	}
}

func TestIndexHoldsTheScenesCodeAsText(t *testing.T) {
	t.Parallel()
	code := "print('</script><!--')\n"
	index := string(assembled(t, built(t), Scene{Code: []string{code}}).files[IndexFile])
	_, rest, _ := strings.Cut(index, `id="contents">`)
	text, _, _ := strings.Cut(rest, "</script>")
	var stated contents
	if err := json.Unmarshal([]byte(text), &stated); err != nil {
		t.Fatal(err)
	}
	if len(stated.Code) != 1 || stated.Code[0] != code {
		t.Errorf("got %q", stated.Code)
	}
}

func TestEveryFileIsReferredToAndEveryReferenceIsToAFile(t *testing.T) {
	t.Parallel()
	s := assembled(t, built(t), Scene{Poster: sizePoster})
	reference := regexp.MustCompile(`\w+-[A-Z2-7]{8}\.[a-z0-9.]+`)
	referredTo := map[string]bool{}
	for name, data := range s.files {
		if name == s.contents.List {
			continue
		}
		for _, match := range reference.FindAll(data, -1) {
			referredTo[string(match)] = true
		}
	}
	for name := range s.files {
		if match := reference.FindString(name); match != "" && !referredTo[match] {
			t.Errorf("nothing refers to %s", name)
		}
		delete(referredTo, reference.FindString(name))
	}
	if len(referredTo) > 0 {
		t.Errorf("the site lacks %v", referredTo)
	}
}

func TestOnlyTheIndexChangesUnderOneName(t *testing.T) {
	t.Parallel()
	folder := built(t)
	before := assembled(t, folder, Scene{Poster: sizePoster})
	folder["engine.wasm.gz"].Data[0]++
	folder["worker.wasm.gz"].Data[0]++
	otherPoster := func(int, int) ([]byte, error) { return []byte("other"), nil }
	for name, data := range assembled(t, folder, Scene{Poster: otherPoster}).files {
		old, existed := before.files[name]
		if changed := existed && !bytes.Equal(old, data); changed != (name == IndexFile) {
			t.Errorf("whether %s changed is %v", name, changed)
		}
	}
	for _, name := range []string{"info-trail.js", "boot.js"} {
		if before.files[name] == nil {
			t.Errorf("%s has lost its name", name)
		}
	}
}

func TestSingleFileHoldsTheSiteAndKeepsTextAsText(t *testing.T) {
	t.Parallel()
	const text = `</script><b>"&`
	scene := Scene{Spec: text, Title: text, Caption: text, Poster: sizePoster}
	folder := built(t)
	files := assembled(t, folder, scene).files
	var page bytes.Buffer
	if err := read(t, folder).Page(&page, scene); err != nil {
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
	poster := string(archive.Files["poster-small-"+fingerprint([]byte("600×332"))+".svg"])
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
