package scene_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
)

func TestAVideoHasTheFramesOfAGIF(t *testing.T) {
	t.Parallel()
	s := open(t, "panels=simplex&runs=50&cycles=2000&theme=dark")
	sizing := scene.Sizing{Width: "400"}
	var filmed, recorded []string
	film := func(p *draw.Picture, _ time.Duration) error {
		filmed = append(filmed, string(export.AppendSVG(nil, p)))
		return nil
	}
	record := func(p *draw.Picture) error {
		recorded = append(recorded, string(export.AppendSVG(nil, p)))
		return nil
	}
	// A GIF has one frame more than its seconds, since its last one lingers.
	err := errors.Join(
		cameraFor(t, s, sizing, "").Film(t.Context(), 0.95, film, nil),
		cameraFor(t, s, sizing, "").Record(t.Context(), 1, record, nil),
	)
	if err != nil || len(recorded) != scene.FrameRate || !slices.Equal(recorded, filmed) {
		t.Errorf("%d frames of video are not the GIF's %d: %v", len(recorded), len(filmed), err)
	}
}

func TestAClipKeepsItsBackground(t *testing.T) {
	t.Parallel()
	shot := scene.Shot{Width: 400, Height: 300, Transparent: true}
	camera, err := open(t, "cycles=5&theme=dark").Camera(t.Context(), shot, nil)
	if err != nil {
		t.Fatal(err)
	}
	if camera.Still().Background.A != 0 {
		t.Error("the still has a background")
	}
	if frame, err := camera.Clip(t.Context(), 1, 0); err != nil || frame.Background.A != 255 {
		t.Errorf("the frame has none, so its light type would lie on white: %v", err)
	}
}
