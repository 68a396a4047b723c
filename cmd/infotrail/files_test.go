package main

import (
	"bufio"
	"context"
	"errors"
	"image"
	"image/gif"
	"image/png"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/web"
)

func TestFigureFormats(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]string{
		"a.SVG": "<", "a.Png": "\x89PNG", "a.pdf": "%PDF", "a.gif": "GIF89a",
		"a.csv": byteOrderMark + "cycle,agent,",
	} {
		printed(t, "figure cycles=5&panels=simplex --width=320 --seconds=0.2 -o $DIR/"+name)
		if got := content(t, name); !strings.HasPrefix(got, start) {
			t.Errorf("%s starts with %.20q", name, got)
		}
	}
	clip, err := gif.DecodeAll(strings.NewReader(content(t, "a.gif")))
	if err != nil || len(clip.Image) < 3 || clip.Config.Height != 180 {
		t.Errorf("the clip is not several frames of 320 × 180: %v", err)
	}
	printed(t, "figure cycles=20 --size=Column --height=186 --panel=simplex --transparent"+
		" -o $DIR/b.png")
	picture, err := png.Decode(strings.NewReader(content(t, "b.png")))
	if err != nil {
		t.Fatal(err)
	}
	_, _, _, alpha := picture.At(0, 0).RGBA()
	if alpha != 0 || picture.Bounds().Size() != image.Pt(204, 186) {
		t.Errorf("it is %v, with a corner of alpha %d", picture.Bounds(), alpha)
	}
}

func TestFigureCycleAndReopening(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]string{
		"cycles=20": "&at=20", "cycles=20&at=0": "&at=0", "at=7&title=a.png": "&at=7",
	} {
		printed(t, "figure "+link+" -o $DIR/a.png")
		printed(t, "figure $DIR/a.png -o $DIR/a.svg")
		printed(t, "figure "+link+" -o $DIR/b.svg")
		carried, err := export.ReadSpec([]byte(content(t, "a.svg")))
		if err != nil || !strings.Contains(carried, want) || content(t, "a.svg") != content(t, "b.svg") {
			t.Errorf("%s came back as %s, %v", link, carried, err)
		}
	}
}

func TestFigureOfData(t *testing.T) {
	t.Parallel()
	const file = "Agent;Reward\n=A1<b>;1\n=A1<b>;0\n=A1<b>;1\n=A1<b>;1\n"
	imported(t, "figure prior=3,1&strength=0 --data=- -o $DIR/a.csv", file)
	rows := records(t, content(t, "a.csv"))
	last := rows[len(rows)-1]
	if last["agent"] != "'=A1<b>" || last["cycle"] != "4" || last["mean"] != "0.75" ||
		!near(value(t, last["info"]), 0.5493061443340549) {
		t.Errorf("got %v, want the information ½·ln 3", last)
	}
	imported(t, "figure --data=$DIR/a.csv -o $DIR/a.svg", "")
	if svg := content(t, "a.svg"); strings.Contains(svg, "<b>") || !strings.Contains(svg, "=A1&lt;b") {
		t.Error("the name is not text in the SVG")
	}
}

func TestFailureKeepsTheOldFile(t *testing.T) {
	t.Parallel()
	put(t, "a.svg", "old")
	failure := errors.New("failure")
	err := writeFile(t.Context(), inFolder(t, "a.svg"), nil, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return failure
	})
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	code := execute(ctx, arguments(t, "figure -o $DIR/a.svg"), console{nil, io.Discard, io.Discard})
	if !errors.Is(err, failure) || code == 0 || content(t, "a.svg") != "old" || listing(t) != "a.svg" {
		t.Errorf("got %v, exit %d, and the files %s", err, code, listing(t))
	}
}

// The command holds the engine only after "make page". Without it, the
// commands that need it must say so.
func TestSiteAndPage(t *testing.T) {
	t.Parallel()
	_, noEngine := web.Embedded()
	for line, file := range map[string]string{
		"site $DIR/a/b title=Week3": "a/b/index.html", "page title=Week3 -o $DIR/a.HTML": "a.HTML",
	} {
		got := try(t, line, "")
		if noEngine != nil {
			if _, err := os.Stat(inFolder(t, file)); err == nil || !strings.Contains(got.err, "make build") {
				t.Errorf("%s, with no engine: got %+v", line, got)
			}
		} else if got.code != 0 || !strings.Contains(content(t, file), "title=Week3") {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}

func TestPostersShowTheSpecsCycle(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]string{"": "Cycle 0 of", "at=12": "Cycle 12 of"} {
		opening, err := specArgument{Spec: link}.opening(t.Context(), console{})
		if err != nil {
			t.Fatal(err)
		}
		poster, err := opening.Poster(600, 400)
		if err != nil || !strings.Contains(string(poster), want) {
			t.Errorf("the poster of %q lacks %q: %v", link, want, err)
		}
	}
}

func TestServe(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	said, say := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		ended <- errors.Join(serve(ctx, "0", web.Handler(siteOf("page")), say), say.Close())
	}()
	line, _ := bufio.NewReader(said).ReadString('\n')
	_, port, found := strings.Cut(strings.TrimSuffix(line, "/\n"), "http://127.0.0.1:")
	if !found {
		t.Fatalf("it printed %q", line)
	}
	response, err := http.Get("http://127.0.0.1:" + port)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, err := io.ReadAll(response.Body); err != nil || string(body) != "page" {
		t.Errorf("it served %q, %v", body, err)
	}
	err = serve(ctx, port, nil, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "choose another address") {
		t.Errorf("on a busy port: %v", err)
	}
	interrupt()
	if err := <-ended; err != nil {
		t.Errorf("it ended with %v", err)
	}
}
