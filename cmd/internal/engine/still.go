package engine

import (
	"context"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
)

// still returns the text of an SVG picture of the scene, with the keys in "spec" changed. It shows
// the work done so far and never yields, so it can answer while the browser waits to print.
//
// "width" and "height" are in CSS pixels. The picture grows up to "maxHeight" to keep every panel.
func (e *Engine) still(args Arguments) (any, error) {
	// A camera makes type smaller to keep a panel only if it has pixels to spare.
	const pixelRatio = 2
	const growth = 1.2

	variant, err := e.scene.Variant(args.Text("spec"))
	if err != nil {
		return nil, err
	}
	width := numberOr(args, "width", 0)
	height := numberOr(args, "height", 0)
	maxHeight := numberOr(args, "maxHeight", height)
	for {
		shot := scene.Shot{
			Width:       int(pixelRatio * width),
			Height:      int(pixelRatio * height),
			LayoutWidth: width,
			Unfinished:  true,
		}
		camera, err := variant.Camera(context.Background(), shot, nil)
		if err != nil {
			return nil, err
		}
		canGrow := height < maxHeight
		if camera.Note() == "" || !canGrow {
			return string(export.AppendSVG(nil, camera.Still())), nil
		}
		height = min(growth*height, maxHeight)
	}
}
