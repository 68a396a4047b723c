package engine

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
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

// rawVideo names the format from which the shell makes a video.
const rawVideo = "i420"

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
		kind: stillKind, canBeTransparent: true, write: stillWriter(export.PDF),
	},
	{name: "csv", label: "CSV, the numbers", mediaType: "text/csv", kind: tableKind, write: writeCSV},
	{name: "gif", label: "GIF clip", mediaType: "image/gif", kind: clipKind, write: writeGIF},
	{name: rawVideo, kind: clipKind, write: writeRawVideo},
}

// export answers with a file of the present scene, as web/types.d.ts describes under Exported.
//
// With an "id" it answers with the first piece, and "step" then says what to do about the
// rest: "next" fetches a piece, and "close" gives up. The step "name" only names the scene.
func (e *Engine) export(args Arguments) (any, error) {
	id := args.Text("id")
	switch args.Text("step") {
	case "name":
		return e.scene.FileName(e.scene.CycleInName()), nil
	case "close":
		e.closeFile(id)
		return nil, nil
	case "next":
		file := e.exports[id]
		if file == nil {
			return nil, errInterrupted
		}
		return e.nextPiece(id, file)
	}
	file, err := e.openFile(args)
	if err != nil {
		return nil, err
	}
	file.isSplit = id != ""
	return e.nextPiece(id, file)
}

// openFile finishes the work that an export needs, and gets ready to write it.
func (e *Engine) openFile(args Arguments) (*download, error) {
	name := args.Text("format")
	i := slices.IndexFunc(formats, func(f format) bool { return strings.EqualFold(f.name, name) })
	if i < 0 {
		return nil, fmt.Errorf("the engine has no format %q", name)
	}
	format := formats[i]
	shot, err := shotIn(args)
	if err != nil {
		return nil, err
	}
	if format.name == rawVideo { // Encoders need even sides.
		shot.Width, shot.Height = shot.Width+shot.Width%2, shot.Height+shot.Height%2
	}
	if !shot.Unfinished && e.scene.Progress() < 1 {
		if err := e.finishWork(); err != nil {
			return nil, err
		}
	}

	call := e.newLongCall()
	about := Object{
		"name": e.fileName(format.kind, args), "width": shot.Width, "height": shot.Height,
		"warning": "", "dimensions": "",
	}
	camera, err := e.scene.Camera(call.ctx, shot, func(done float64) {
		if done < 1 { // A full bar would promise too much, with the file still to write.
			call.progress(done)
		}
		_ = call.checkpoint() // The next checkpoint reports any cancelling.
	})
	if call.checkpoint() != nil {
		return nil, ErrCancelled
	}
	if err != nil {
		return nil, err
	}
	if format.kind != tableKind {
		about["warning"], about["dimensions"] = warningOf(camera, shot), camera.Dimensions()
	}
	file := &download{call: call, about: about}
	file.start(func() error { return format.write(file, camera, args) })
	return file, nil
}

// warningOf returns what the Export dialog should say of a picture's faults.
func warningOf(camera *scene.Camera, shot scene.Shot) string {
	const leastReadable = 8 // pixels
	note := camera.Note()
	if note == "" && shot.DPI > 0 && camera.TypeSize()*shot.DPI/draw.PointsPerInch < leastReadable {
		return "With so few pixels the type is hard to read. Enlarge it, or choose the size Custom."
	}
	return note
}

// fileName names a file by what it shows. A table has no panel or size, and a clip no one cycle.
func (e *Engine) fileName(kind formatKind, args Arguments) string {
	panel, size, cycle := args.Text("panel"), args.Text("size"), e.scene.CycleInName()
	switch kind {
	case tableKind:
		return e.scene.FileName(cycle)
	case clipKind:
		return e.scene.FileName(panel, size)
	default:
		return e.scene.FileName(panel, cycle, size)
	}
}

// shotIn reads the options of an export.
func shotIn(args Arguments) (scene.Shot, error) {
	asItIs := func(x float64) float64 { return x }
	shot, err := scene.Sizing{
		Size:     args.Text("size"),
		Width:    textOrNumber(args, "width", math.Round),
		Height:   textOrNumber(args, "height", math.Round),
		DPI:      textOrNumber(args, "dpi", asItIs),
		TypeSize: textOrNumber(args, "typeSize", asItIs),
	}.Shot()
	if layoutWidth := numberOr(args, "layoutWidth", 0); layoutWidth > 0 && !shot.ExactType {
		shot.LayoutWidth, shot.TypeSize = layoutWidth, 0
	}
	shot.Panel = args.Text("panel")
	shot.Transparent = args.Flag("transparent")
	shot.Unfinished = args.Flag("unfinished")
	return shot, err
}

// textOrNumber reads an option that a script may give either way. It rounds a number with round.
func textOrNumber(args Arguments, name string, round func(float64) float64) string {
	text := args.Text(name)
	x, given := args.Number(name)
	if text != "" || !given {
		return text
	}
	return strconv.FormatFloat(round(x), 'f', -1, 64)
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

// writeRawVideo writes the bare pixels of a clip, for the browser's video encoder.
func writeRawVideo(file *download, camera *scene.Camera, args Arguments) error {
	seconds := numberOr(args, "seconds", scene.DefaultSeconds)
	return camera.Record(file.call.ctx, seconds, export.NewRawVideo(file).Add, file.call.progress)
}
