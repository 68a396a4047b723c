package engine_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/cmd/internal/engine"
)

// video is 6 frames of 1.4 MB, and so three pieces.
func video(id string) args {
	return args{"format": "i420", "width": 1280, "height": 749, "seconds": 0.3, "id": id}
}

func TestPiecesMakeTheWholeFileWhateverHappensBetweenThem(t *testing.T) {
	t.Parallel()
	p := openPage(t, "cycles=20")
	whole := p.export(video(""))
	if want := 6 * 1280 * 750 * 3 / 2; len(whole) != want {
		t.Errorf("the video has %d bytes, want %d", len(whole), want)
	}

	piece := p.object("export", video("a"))
	joined, count := bytes.Clone(piece["bytes"].([]byte)), 1
	for ; piece["more"] == true; count++ {
		p.call("open", args{"spec": "view=theory"})
		p.call("export", args{"format": "svg", "id": "b"})
		piece = p.object("export", args{"id": "a", "step": "next"})
		joined = append(joined, piece["bytes"].([]byte)...)
	}
	if count != 3 || !bytes.Equal(joined, whole) {
		t.Errorf("%d pieces with %d bytes are not the file", count, len(joined))
	}
}

func TestAFileThatIsCancelledOrClosedHasNoMorePieces(t *testing.T) {
	t.Parallel()
	p := openPage(t, "cycles=20")
	next := args{"id": "a", "step": "next"}
	p.call("export", video("a"))
	p.call("cancel", nil)
	if _, err := p.Call("export", next); !errors.Is(err, engine.ErrCancelled) {
		t.Errorf("after cancel: %v", err)
	}
	p.call("export", video("a"))
	p.call("export", args{"id": "a", "step": "close"})
	if _, err := p.Call("export", next); err == nil || !strings.Contains(err.Error(), "try again") {
		t.Errorf("after close: %v", err)
	}
}
