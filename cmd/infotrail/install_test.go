//go:build install

// These tests compile everything afresh, so "make test-install" runs them apart from the rest.

package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"debug/elf"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const checkout = "../.."

// A shell runs programs in a folder, with more settings than the test has.
type shell struct {
	t      *testing.T
	folder string
	env    []string
}

func (s shell) with(env ...string) shell {
	s.env = slices.Concat(s.env, env)
	return s
}

func (s shell) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.t.Context(), program, args...)
	cmd.Dir = s.folder
	cmd.Env = append(cmd.Environ(), s.env...)
	return cmd
}

// run returns all that a program printed. The program must succeed.
func (s shell) run(program string, args ...string) string {
	s.t.Helper()
	out, err := s.command(program, args...).CombinedOutput()
	if err != nil {
		s.t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// newRepository commits a copy of the checkout's files, each as change returns it.
func newRepository(t *testing.T, change func(name string, content []byte) []byte) string {
	t.Helper()
	git := shell{t: t, folder: t.TempDir()}
	here := shell{t: t, folder: checkout}
	for name := range strings.Lines(here.run("git", "ls-files", "-co", "--exclude-standard")) {
		name = strings.TrimSpace(name)
		content, err := os.ReadFile(filepath.Join(checkout, name))
		if err != nil {
			continue // It has been deleted, or is a link to a folder.
		}
		path := filepath.Join(git.folder, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o700),
			os.WriteFile(path, change(name, content), 0o600))
	}
	git.run("git", "init", "--quiet")
	git.run("git", "add", "--all")
	git.run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org",
		"-c", "commit.gpgsign=false", "commit", "--quiet", "--message=Test")
	return git.folder
}

// withWindowsLineEnds gives them to every file that is embedded or bundled, and lets git keep them.
func withWindowsLineEnds(name string, content []byte) []byte {
	if name == ".gitattributes" {
		return []byte("* -text\n")
	}
	if !slices.Contains([]string{".txt", ".html", ".js", ".css"}, filepath.Ext(name)) {
		return content
	}
	return bytes.ReplaceAll(content, []byte("\n"), []byte("\r\n"))
}

func TestInstallFromGitServesThePage(t *testing.T) {
	t.Parallel()
	repository := newRepository(t, withWindowsLineEnds)
	home := t.TempDir()
	user := shell{t: t, folder: home}
	goEnv := func(name string) string { return user.run("go", "env", name) }
	goBin := filepath.Join(goEnv("GOROOT"), "bin")
	// The user has caches of their own, but for compiled packages. Modules come from this machine's.
	user = user.with("GOCACHE="+goEnv("GOCACHE"),
		"GOPROXY=file://"+filepath.Join(goEnv("GOMODCACHE"), "cache", "download")+","+goEnv("GOPROXY"),
		"HOME="+home, "XDG_CACHE_HOME="+filepath.Join(home, "cache"),
		"GOBIN="+home, "GOMODCACHE="+filepath.Join(home, "mod"))
	defer user.run("go", "clean", "-modcache") // It is read-only.

	path := strings.TrimSuffix(module, "/")
	user.with("GOPRIVATE="+path, "GOSUMDB=off", "CGO_ENABLED=0", "GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url.file://"+repository+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+path,
	).run("go", "install", "-trimpath", path+"/cmd/infotrail@latest")
	check(t, os.RemoveAll(repository))
	infotrail := filepath.Join(home, "infotrail")

	withoutGo := user.with("PATH=" + home)
	withoutGo.run(infotrail, "figure", "view=theory", "-o", "theory.svg")
	out, err := withoutGo.command(infotrail, "site", "public").CombinedOutput()
	if err == nil || !strings.Contains(string(out), `no "go" on PATH`) {
		t.Errorf("without Go, got %v: %s", err, out)
	}

	// Settings that are meant for another project must not get in the way.
	withGo := user.with("PATH="+goBin, "GOOS=plan9", "GOFLAGS=-mod=vendor")
	said := withGo.run(infotrail, "site", "public")
	for _, want := range []string{"Building the page, once", "Compiling the engine", home} {
		if !strings.Contains(said, want) {
			t.Errorf("the first use did not say %q: %s", want, said)
		}
	}
	if said := withoutGo.run(infotrail, "page", "-o", "page.html"); said != "" {
		t.Errorf("the second use said: %s", said)
	}
	checkServedModules(t, withoutGo.command(infotrail, "serve", "--addr", "0"))
}

// checkServedModules starts a server, and fetches the WebAssembly modules that its page names.
func checkServedModules(t *testing.T, server *exec.Cmd) {
	t.Helper()
	out, err := server.StdoutPipe()
	check(t, err, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // The test's context has ended it by then.
	line, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	address := regexp.MustCompile(`http://\S+`).FindString(line)

	names := regexp.MustCompile(`[\w-]+\.wasm\.gz`).FindAllString(string(get(t, address)), -1)
	if len(names) != 2 {
		t.Fatalf("the page names the modules %q", names)
	}
	for _, name := range names {
		inflater, err := gzip.NewReader(bytes.NewReader(get(t, address+name)))
		check(t, err)
		if wasm, err := io.ReadAll(inflater); err != nil || !bytes.HasPrefix(wasm, []byte("\x00asm")) {
			t.Errorf("%s is not WebAssembly: %v", name, err)
		}
	}
}

func get(t *testing.T, url string) []byte {
	t.Helper()
	response, err := http.Get(url)
	check(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	check(t, err)
	return body
}

func TestInstallFromACloneWithAutoCRLFGetsPlainLineEnds(t *testing.T) {
	t.Parallel()
	repository := newRepository(t, func(_ string, content []byte) []byte { return content })
	clone := shell{t: t, folder: t.TempDir()}
	clone.run("git", "clone", "--quiet", "--config", "core.autocrlf=true", repository, ".")
	for line := range strings.Lines(clone.run("git", "ls-files", "--eol")) {
		if strings.Contains(line, "w/crlf") {
			t.Error(line)
		}
	}
}

func TestInstallFromTheArchiveNeedsNoLibrary(t *testing.T) {
	t.Parallel()
	top := shell{t: t, folder: checkout}
	top.run("make", "archive-linux-amd64")
	folder := t.TempDir()
	top.run("tar", "-xzf", "dist/infotrail-linux-amd64.tar.gz", "-C", folder)
	program, err := elf.Open(filepath.Join(folder, "infotrail"))
	check(t, err)
	defer program.Close()
	if libraries, err := program.ImportedLibraries(); err != nil || len(libraries) > 0 {
		t.Errorf("it needs %q (%v)", libraries, err)
	}
}
