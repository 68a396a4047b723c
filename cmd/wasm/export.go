//go:build js && wasm

package main

import (
	"fmt"
	"strings"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/table"
)

// export returns a file of the present scene.
func (e *engine) export(a arguments) (any, error) {
	shot := scene.Shot{
		LayoutWidth: a.number("layoutWidth", 0), Panel: a.text("panel"),
		Transparent: a.Get("transparent").Truthy(), Unfinished: a.Get("unfinished").Truthy(),
	}
	var err error
	if shot.Width, err = a.whole("width", scene.DefaultShot.Width); err != nil {
		return nil, err
	}
	if shot.Height, err = a.whole("height", scene.DefaultShot.Height); err != nil {
		return nil, err
	}
	if !shot.Unfinished && e.scene.Progress() < 1 {
		// The page shows the work that the export waits for, and can cancel it.
		e.scene.Proceed()
		e.changed()
	}
	file := &download{pacer: e.pacer()}
	camera, err := e.scene.Camera(file.ctx, shot, file.progress)
	if err == nil {
		err = write(file, camera, a)
	}
	if file.ctx.Err() != nil {
		return nil, errCancelled
	}
	return uint8Array(file.bytes), err
}

func write(file *download, camera *scene.Camera, a arguments) error {
	switch format := strings.ToLower(a.text("format")); format {
	case "csv":
		data := camera.Table()
		return table.WriteFile(file, data.Head, data.Rows)
	case "gif":
		clip := export.NewGIF(file)
		if err := camera.Film(file.ctx, a.number("seconds", scene.DefaultSeconds), clip.Add, file.progress); err != nil {
			return err
		}
		return clip.Close()
	case "rgba":
		picture, err := camera.Clip(file.ctx, a.number("time", 1), 0)
		if err == nil {
			file.bytes = export.Image(picture).Pix
		}
		return err
	case string(export.SVG), string(export.PNG), string(export.PDF):
		return export.Write(file, export.Format(format), camera.Still())
	default:
		return fmt.Errorf("the format %q is not allowed; it is one of svg, png, pdf, gif, csv", format)
	}
}
