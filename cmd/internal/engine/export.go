package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/table"
)

// format is a kind of file that the engine writes.
type format struct {
	name, label      string
	mediaType        string // empty for one that is not offered to users
	kind             formatKind
	canBeTransparent bool
	write            writer
}

// formatKind says what a file holds, and so which options it takes.
type formatKind string

const (
	stillKind formatKind = "still"
	tableKind formatKind = "table"
	clipKind  formatKind = "clip"
)

// writer writes what a camera sees in one format.
type writer func(file *download, camera *scene.Camera, args Arguments) error

// formats are in the order of the Export dialog's menu.
var formats = []format{
	{
		name: "png", label: "PNG image", mediaType: "image/png",
		kind: stillKind, canBeTransparent: true, write: stillWriter(export.PNG),
	},
	{
		name: "svg", label: "SVG, for the web", mediaType: "image/svg+xml",
		kind: stillKind, canBeTransparent: true, write: stillWriter(export.SVG),
	},
	{
		name: "pdf", label: "PDF, for LaTeX", mediaType: "application/pdf",
		kind: stillKind, write: stillWriter(export.PDF),
	},
	{name: "csv", label: "CSV, the numbers", mediaType: "text/csv", kind: tableKind, write: writeCSV},
	{name: "gif", label: "GIF clip", mediaType: "image/gif", kind: clipKind, write: writeGIF},
	{name: "rgba", kind: clipKind, write: writeVideoFrame},
}

// export returns the bytes of a file of the present scene, and a warning if its picture has no
// room for some panels.
func (e *Engine) export(args Arguments) (any, error) {
	name := args.Text("format")
	i := slices.IndexFunc(formats, func(f format) bool { return strings.EqualFold(f.name, name) })
	if i < 0 {
		return nil, fmt.Errorf("the engine has no format %q", name)
	}
	shot, err := shotIn(args)
	if err != nil {
		return nil, err
	}
	if !shot.Unfinished && e.scene.Progress() < 1 {
		e.resumeWork()
	}

	file := &download{call: e.newLongCall()}
	camera, err := e.scene.Camera(file.call.ctx, shot, file.call.progress)
	if err == nil {
		err = formats[i].write(file, camera, args)
	}
	if file.call.ctx.Err() != nil {
		return nil, ErrCancelled
	}
	if err != nil {
		return nil, err
	}
	warning := ""
	if formats[i].kind != tableKind {
		warning = camera.Note()
	}
	return Object{"bytes": file.bytes, "warning": warning}, nil
}

// shotIn reads the options of an export.
func shotIn(args Arguments) (scene.Shot, error) {
	width, err := wholeOr(args, "width", scene.DefaultShot.Width)
	if err != nil {
		return scene.Shot{}, err
	}
	height, err := wholeOr(args, "height", scene.DefaultShot.Height)
	if err != nil {
		return scene.Shot{}, err
	}
	return scene.Shot{
		Width:       width,
		Height:      height,
		LayoutWidth: numberOr(args, "layoutWidth", 0),
		Panel:       args.Text("panel"),
		Transparent: args.Flag("transparent"),
		Unfinished:  args.Flag("unfinished"),
	}, nil
}

func stillWriter(still export.Format) writer {
	return func(file *download, camera *scene.Camera, _ Arguments) error {
		return export.Write(file, still, camera.Still())
	}
}

func writeCSV(file *download, camera *scene.Camera, _ Arguments) error {
	data := camera.Table()
	return table.WriteFile(file, data.Head, data.Rows)
}

func writeGIF(file *download, camera *scene.Camera, args Arguments) error {
	clip := export.NewGIF(file)
	seconds := numberOr(args, "seconds", scene.DefaultSeconds)
	if err := camera.Film(file.call.ctx, seconds, clip.Add, file.call.progress); err != nil {
		return err
	}
	return clip.Close()
}

// writeVideoFrame gives the bare pixels of one moment of a clip, for the browser's video encoder.
func writeVideoFrame(file *download, camera *scene.Camera, args Arguments) error {
	picture, err := camera.Clip(file.call.ctx, numberOr(args, "time", 1), 0)
	if err != nil {
		return err
	}
	file.bytes = export.Image(picture).Pix
	return nil
}

// download collects an exported file, with a checkpoint after each write.
type download struct {
	call  *longCall
	bytes []byte
}

func (d *download) Write(more []byte) (int, error) {
	d.bytes = append(d.bytes, more...)
	return len(more), d.call.checkpoint()
}
