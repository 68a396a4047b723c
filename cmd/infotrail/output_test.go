//go:build unix

package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"
)

const smallFigure = "figure cycles=5&panels=simplex --width=320"

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// symlink makes a link in the test's folder. Its target is relative to the link.
func symlink(t *testing.T, target, name string) error {
	return os.Symlink(target, inFolder(t, name))
}

func modeOf(t *testing.T, name string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(inFolder(t, name))
	check(t, err)
	return info.Mode()
}

func TestAnInputIsNeverTheOutput(t *testing.T) {
	t.Parallel()
	const rewards = "reward\n1\n0\n"
	put(t, "r.csv", rewards)
	printed(t, smallFigure+" -o $DIR/a.svg")
	picture := content(t, "a.svg")
	check(t, symlink(t, "r.csv", "soft.csv"), os.Link(inFolder(t, "r.csv"), inFolder(t, "hard.csv")),
		symlink(t, ".", "here"), symlink(t, "a.svg", "a.html"))
	for _, line := range []string{
		"figure --data $DIR/r.csv -o $DIR/r.csv",
		"figure --data $DIR/r.csv -o $DIR/here/./r.csv",
		"figure --data $DIR/r.csv -o $DIR/soft.csv",
		"figure --data $DIR/soft.csv -o $DIR/r.csv",
		"figure --data $DIR/r.csv -o $DIR/hard.csv",
		"figure --data - -o $DIR/r.csv",
		"figure $DIR/a.svg -o $DIR/a.svg",
		"page $DIR/a.svg -o $DIR/a.html",
	} {
		in, err := os.Open(inFolder(t, "r.csv"))
		check(t, err)
		var messages bytes.Buffer
		code := execute(t.Context(), arguments(t, line), console{in, io.Discard, &messages})
		check(t, in.Close())
		if code != 1 || !strings.Contains(messages.String(), "this command's input") {
			t.Errorf("%s: exit %d: %s", line, code, &messages)
		}
		if content(t, "r.csv") != rewards || content(t, "a.svg") != picture {
			t.Fatalf("%s changed its input", line)
		}
	}
}

func TestOutputGoesThroughLinks(t *testing.T) {
	t.Parallel()
	check(t, os.MkdirAll(inFolder(t, "deep/er"), 0o700), symlink(t, "deep/er", "short"),
		symlink(t, "../old.svg", "deep/er/a.svg"), symlink(t, "short/a.svg", "chain.svg"),
		symlink(t, "short/../new.svg", "dangling.svg"), symlink(t, "loop.svg", "loop.svg"))
	put(t, "deep/old.svg", "old")
	for link, target := range map[string]string{
		"chain.svg": "deep/old.svg", "dangling.svg": "deep/new.svg",
	} {
		printed(t, smallFigure+" -o $DIR/"+link)
		if modeOf(t, link).Type() != fs.ModeSymlink || !strings.HasPrefix(content(t, target), "<") {
			t.Errorf("%s was replaced, or %s was not written", link, target)
		}
	}
	got := try(t, smallFigure+" -o $DIR/loop.svg", "")
	if got.code != 1 || modeOf(t, "loop.svg").Type() != fs.ModeSymlink {
		t.Errorf("a loop of links gives %+v", got)
	}
}

func TestOutputGoesIntoAPipe(t *testing.T) {
	t.Parallel()
	check(t, syscall.Mkfifo(inFolder(t, "pipe.svg"), 0o600))
	received := make(chan []byte, 1)
	go func() {
		svg, _ := os.ReadFile(inFolder(t, "pipe.svg"))
		received <- svg
	}()
	printed(t, smallFigure+" -o $DIR/pipe.svg")
	printed(t, smallFigure+" -o $DIR/plain.svg")
	if modeOf(t, "pipe.svg").Type() != fs.ModeNamedPipe ||
		string(<-received) != content(t, "plain.svg") {
		t.Error("the pipe was replaced, or did not carry the figure")
	}
}

func TestOutputRespectsPermissions(t *testing.T) {
	t.Parallel()
	for mode, replaced := range map[fs.FileMode]bool{0o444: false, 0o600: true, 0o666: true} {
		put(t, "a.svg", "old")
		check(t, os.Chmod(inFolder(t, "a.svg"), mode))
		got := try(t, smallFigure+" -o $DIR/a.svg", "")
		if (content(t, "a.svg") != "old") != replaced ||
			strings.Contains(got.err, "read-only") == replaced {
			t.Errorf("with the mode %v: got %+v", mode, got)
		}
		if modeOf(t, "a.svg") != mode || listing(t) != "a.svg" {
			t.Errorf("the mode %v became %v, among %s", mode, modeOf(t, "a.svg"), listing(t))
		}
		check(t, os.Remove(inFolder(t, "a.svg")))
	}
}

func TestSiteLeavesLinksAndReadOnlyFiles(t *testing.T) {
	t.Parallel()
	site := siteCommand{Dir: t.ArtifactDir()}
	check(t, site.write(t.Context(), siteOf("old"), nil),
		os.Chmod(inFolder(t, "engine.wasm.gz"), 0o444),
		os.Rename(inFolder(t, "index.html"), inFolder(t, "mine.html")),
		symlink(t, "mine.html", "index.html"))
	err := site.write(t.Context(), siteOf("new"), nil)
	if err == nil || !strings.Contains(err.Error(), "engine.wasm.gz, index.html") {
		t.Errorf("got %v", err)
	}
	site.Force = true
	check(t, site.write(t.Context(), siteOf("new"), nil))
	if content(t, "index.html") != "new" || content(t, "mine.html") != "old" {
		t.Error("--force did not replace the link alone")
	}
}

//nolint:paralleltest // a signal reaches the whole process
func TestASignalLeavesNothingBehind(t *testing.T) {
	stops := []os.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM}
	// This lets the test live to report a signal that is not caught.
	shield := make(chan os.Signal, len(stops))
	signal.Notify(shield, stops...)
	defer signal.Stop(shield)
	for _, stop := range stops {
		patient, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		ctx, release := catchSignals(patient)
		check(t, syscall.Kill(os.Getpid(), stop.(syscall.Signal)))
		<-ctx.Done()
		siteErr := (&siteCommand{Dir: inFolder(t, "public")}).write(ctx, siteOf("page"), nil)
		fileErr := writeFile(ctx, inFolder(t, "a.svg"), nil, func(io.Writer) error { return nil })
		if patient.Err() != nil || siteErr == nil || fileErr == nil || listing(t) != "" {
			t.Errorf("%v: %v, %v and %v, leaving %q", stop, patient.Err(), siteErr, fileErr, listing(t))
		}
		release()
		cancel()
	}
}

//nolint:paralleltest // the whole process ignores the signal
func TestNohupStillOutlivesItsTerminal(t *testing.T) {
	signal.Ignore(syscall.SIGHUP)
	defer signal.Reset(syscall.SIGHUP)
	_, release := catchSignals(t.Context())
	defer release()
	if !signal.Ignored(syscall.SIGHUP) {
		t.Error("a hang-up would now end the command")
	}
}
