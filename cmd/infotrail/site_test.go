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

// A scene that waits for its data has no poster, and the next may have one again.
func TestSiteRemembersAFileThatItSkipped(t *testing.T) {
	t.Parallel()
	for _, poster := range []string{"first", "", "third"} {
		site := siteOf("page")
		if poster != "" {
			site["poster.svg"] = &fstest.MapFile{Data: []byte(poster)}
		}
		if err := (&siteCommand{Dir: t.ArtifactDir()}).write(t.Context(), site, nil); err != nil {
			t.Fatal(err)
		}
	}
	if got := content(t, "poster.svg"); got != "third" {
		t.Errorf("the poster is %q", got)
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
