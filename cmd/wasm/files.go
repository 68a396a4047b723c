//go:build js && wasm

package main

import (
	"errors"
	"fmt"
	"strings"
	"syscall/js"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/render/raster"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/table"
)

// load opens a file that the user brings: an exported picture, or a table.
func (e *engine) load(name string, bytes js.Value) error {
	readSpec := func(length int) (string, error) {
		file := make([]byte, min(length, bytes.Length()))
		js.CopyBytesToGo(file, bytes)
		return export.ReadSpec(file)
	}
	const opening = 64 << 10 // tells a picture from a table, which is never copied whole
	if _, err := readSpec(opening); errors.Is(err, export.ErrNotImage) || bytes.Length() > table.MaxBytes {
		return e.scene.Import(name, &upload{pacer: e.pacer(), bytes: bytes})
	}
	link, err := readSpec(table.MaxBytes)
	if err != nil {
		return err
	}
	return e.open(link, js.Undefined())
}

// export returns a file of the present scene.
func (e *engine) export(a arguments) (any, error) {
	shot := scene.Shot{LayoutWidth: a.number("layoutWidth", 0), Panel: a.text("panel"), Transparent: a.Get("transparent").Truthy()}
	var err error
	if shot.Width, err = a.whole("width", scene.DefaultShot.Width); err != nil {
		return nil, err
	}
	if shot.Height, err = a.whole("height", scene.DefaultShot.Height); err != nil {
		return nil, err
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
		return table.Write(file, data.Head, data.Rows)
	case "gif":
		clip := export.NewGIF(file)
		if err := camera.Film(file.ctx, a.number("seconds", scene.DefaultSeconds), clip.Add, file.progress); err != nil {
			return err
		}
		return clip.Close()
	case "rgba":
		picture, err := camera.Clip(file.ctx, a.number("time", 1), 0)
		if err == nil {
			file.bytes = raster.Render(picture).Pix
		}
		return err
	case string(export.SVG), string(export.PNG), string(export.PDF):
		return export.Write(file, export.Format(format), camera.Still())
	default:
		return fmt.Errorf("the format %q is not allowed; it is one of svg, png, pdf, gif, csv", format)
	}
}
