package main

import (
	"context"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func siteOf(text string) fstest.MapFS {
	return fstest.MapFS{"index.html": {Data: []byte(text)}, "engine.wasm.gz": {Data: []byte(text)}}
}

func TestSiteReplacesOnlyWhatItWroteAndIsUnchanged(t *testing.T) {
	t.Parallel()
	put(t, "engine.wasm.gz", "from a site without a manifest")
	put(t, "notes.txt", "mine")
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	for _, step := range []struct {
		ctx              context.Context
		edit, site, want string
		force            bool
	}{
		{t.Context(), "mine", "refused", "mine", false},
		{t.Context(), "", "forced", "forced", true},
		{t.Context(), "", "updated", "updated", false},
		{interrupted, "", "interrupted", "updated", false},
		{t.Context(), "edited", "refused", "edited", false},
		{t.Context(), "updated", "after the edit is undone", "after the edit is undone", false},
	} {
		if step.edit != "" {
			put(t, "index.html", step.edit)
		}
		command := siteCommand{Dir: t.ArtifactDir(), Force: step.force}
		err := command.write(step.ctx, siteOf(step.site), nil)
		written := step.site == step.want
		if got := content(t, "index.html"); got != step.want || (err == nil) != written {
			t.Errorf("%s: the page is %q, with the error %v", step.site, got, err)
		}
		if (content(t, "engine.wasm.gz") == step.site) != written {
			t.Errorf("%s: the site is half written", step.site)
		}
	}
	if got := listing(t); got != manifestName+" engine.wasm.gz index.html notes.txt" {
		t.Errorf("the folder has %s", got)
	}
}

func TestSiteKeepsTheLastSitesFilesAndRemovesOlderOnes(t *testing.T) {
	t.Parallel()
	put(t, "notes.txt", "mine")
	for _, step := range []struct{ edit, version, want string }{
		{"", "1", "engine-1"},
		{"", "2", "engine-1 engine-2"},
		{"", "2", "engine-1 engine-2"},
		{"", "3", "engine-2 engine-3"},
		{"", "2", "engine-2 engine-3"},
		{"engine-3", "4", "engine-2 engine-3 engine-4"},
		{"", "5", "engine-3 engine-4 engine-5"},
	} {
		if step.edit != "" {
			put(t, step.edit, "edited")
		}
		text := &fstest.MapFile{Data: []byte(step.version)}
		site := fstest.MapFS{"index.html": text, "engine-" + step.version: text}
		check(t, (&siteCommand{Dir: t.ArtifactDir()}).write(t.Context(), site, nil))
		if got := listing(t); got != manifestName+" "+step.want+" index.html notes.txt" {
			t.Errorf("after version %s, the folder has %s", step.version, got)
		}
	}
}

func TestSiteRemovesNothingOutsideItsFolder(t *testing.T) {
	t.Parallel()
	check(t, os.Mkdir(inFolder(t, "public"), 0o700))
	put(t, "notes.txt", "mine")
	put(t, "public/"+manifestName, keptHeading+"\r\n"+checksum([]byte("mine"))+"  ../notes.txt\r\n")
	check(t, (&siteCommand{Dir: inFolder(t, "public")}).write(t.Context(), siteOf("page"), nil))
	if content(t, "notes.txt") != "mine" {
		t.Error("the notes have changed")
	}
}

func TestSiteKeepsItsInputEvenWhenForced(t *testing.T) {
	t.Parallel()
	if err := os.Mkdir(inFolder(t, "public"), 0o700); err != nil {
		t.Fatal(err)
	}
	put(t, "public/poster.svg", "the picture with the spec")
	site := fstest.MapFS{"poster.svg": {Data: []byte("new")}}
	command := siteCommand{Dir: inFolder(t, "public"), Force: true}
	err := command.write(t.Context(), site, console{}.inputs(inFolder(t, "public/poster.svg")))
	if err == nil || !strings.Contains(err.Error(), "input") ||
		content(t, "public/poster.svg") == "new" {
		t.Errorf("got %v", err)
	}
}
