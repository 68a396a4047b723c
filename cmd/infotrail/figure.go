package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

type figureCommand struct {
	specArgument
	Output      string `short:"o" required:"" placeholder:"FILE" help:"${figure_output}"`
	Size        string `placeholder:"SIZE" help:"${figure_size}"`
	Width       string `placeholder:"LENGTH" help:"${figure_width}"`
	Height      string `placeholder:"LENGTH" help:"${figure_height}"`
	DPI         string `name:"dpi" aliases:"resolution" placeholder:"N" help:"${figure_dpi}"`
	TypeSize    string `aliases:"font-size" placeholder:"PT" help:"${figure_type}"`
	Panel       string `placeholder:"NAME" help:"Draw one panel alone, such as simplex or plane."`
	Transparent bool   `help:"Leave out the background of an SVG, PNG or PDF."`
	Data        string `placeholder:"FILE" help:"${figure_data}"`
	Seconds     number `default:"${seconds}" help:"The length of a GIF, up to 120."`

	Reward  string      `group:"Columns" placeholder:"COLUMN" help:"${figure_reward}"`
	Columns columnFlags `embed:"" group:"Columns"`
}

var figureVars = kong.Vars{
	"seconds": strconv.Itoa(scene.DefaultSeconds),

	"figure_output": "The file to write. Its extension sets the format: svg, png, pdf, gif or csv.",
	"figure_size": "A size with type to suit: slide, column (3.4 in wide), tall or page (7 in). " +
		"Or two lengths, such as 85x60mm.",
	"figure_width": "The width, in px (1280, and up to 8192) or with a unit: in, cm, mm or pt.",
	"figure_height": "The height, in the same way (720). " +
		"Given only one side, the other keeps the shape.",
	"figure_dpi":  "Pixels to the inch: a named size's own, or 300 for other lengths on paper.",
	"figure_type": "The size of ordinary text, in points: 8 in a journal's sizes, 12 on a slide.",
	"figure_data": "A CSV file of rewards, or a utility table for the theory, duality or " +
		"channel view. - is standard input.",
	"figure_reward": "The column of --data that holds the rewards: " +
		"a heading, or a column's number from 1.",
}

var figureFormats = []string{"svg", "png", "pdf", "gif", "csv"}

func (*figureCommand) Help() string {
	return `Unless the spec gives at, the figure shows the last cycle. A GIF shows the whole run,
or a sweep along the optimal trajectory.

Examples:

	infotrail figure 'preset=paper&seed=7' -o run.svg
	infotrail figure preset=prizes --size column --panel simplex -o simplex.pdf
	infotrail figure view=theory --size 170x90mm --dpi 600 --type-size 9 -o theory.png
	infotrail figure theme=dark --width 800 --seconds 6 -o clip.gif
	infotrail figure view=bandit --learner mine.py -o race.png
	infotrail figure --data rewards.csv -o mine.png
	infotrail figure --data log.csv --reward score --agent algorithm --run seed -o mine.png
	infotrail figure run.svg --size slide -o slide.png`
}

func (f *figureCommand) Run(ctx context.Context, c console) error {
	format := formatOf(f.Output)
	if !slices.Contains(figureFormats, format) {
		extensions := "." + strings.Join(figureFormats, ", .")
		return fmt.Errorf("--output: %q must end in one of %s", f.Output, extensions)
	}
	shot, err := f.shot()
	if err != nil {
		return err
	}
	return writeFile(ctx, f.Output, c.inputs(append(f.files(), f.Data)...), func(w io.Writer) error {
		s, err := f.open(ctx, c)
		if err != nil {
			return err
		}
		camera, err := s.Camera(ctx, shot, c.progress("Computing"))
		if err != nil {
			return err
		}
		if format == "csv" {
			t := camera.Table()
			return table.WriteFile(w, t.Head, t.Rows)
		}
		c.note(camera.Note())
		if format == "gif" {
			return writeClip(ctx, w, camera, float64(f.Seconds), c.progress("Drawing"))
		}
		return export.Write(w, export.Format(format), camera.Still())
	})
}

// writeClip writes a GIF of the whole run.
func writeClip(
	ctx context.Context, w io.Writer, camera *scene.Camera, seconds float64, progress func(float64),
) error {
	clip := export.NewGIF(w)
	if err := camera.Film(ctx, seconds, clip.Add, progress); err != nil {
		return err
	}
	return clip.Close()
}

// shot returns the picture's size and form, as the flags give them.
func (f *figureCommand) shot() (scene.Shot, error) {
	shot, err := scene.Sizing{
		Size: f.Size, Width: f.Width, Height: f.Height, DPI: f.DPI, TypeSize: f.TypeSize,
	}.Shot()
	shot.Panel = f.Panel
	shot.Transparent = f.Transparent
	return shot, err
}

// open returns the scene to draw, at the spec's cycle or else the last.
func (f *figureCommand) open(ctx context.Context, c console) (*scene.Scene, error) {
	if f.Data != "" && f.Learner != nil {
		return nil, errors.New("--learner: a learner needs a world to play in, and --data has none")
	}
	asked, err := f.parse(c)
	if err != nil {
		return nil, err
	}
	var s *scene.Scene
	if f.Data == "" {
		s, err = f.openSpec(ctx, c, asked)
	} else {
		s, err = f.openData(c, asked)
	}
	if err != nil {
		return nil, err
	}
	if p, plays := s.Playback(); plays && !spec.At.In(asked) {
		s.Seek(p.Cycles)
	}
	return s, nil
}

// openSpec opens a scene that needs no file.
func (f *figureCommand) openSpec(
	ctx context.Context, c console, asked spec.Spec,
) (*scene.Scene, error) {
	if chosen := chosenColumns(f.columns()); len(chosen) > 0 {
		return nil, fmt.Errorf("%s chooses a column of a file; give the file with --data",
			chosen[0].flag)
	}
	s, err := openScene(ctx, c, asked)
	if err != nil {
		return nil, err
	}
	if err := s.Missing(); err != nil {
		return nil, fmt.Errorf("%w; give that file with --data", err)
	}
	return s, nil
}

// openData opens the spec on the file, and says what it read. The flags' columns
// override the spec's.
func (f *figureCommand) openData(c console, asked spec.Spec) (*scene.Scene, error) {
	var changes []spec.Change
	for _, choice := range chosenColumns(f.columns()) {
		changes = append(changes, choice.key.To(choice.column))
	}
	asked, err := asked.With(changes...)
	if err != nil {
		return nil, err
	}
	s, err := readFile(c, f.Data, func(r io.Reader) (*scene.Scene, error) {
		return scene.OpenFile(asked, filepath.Base(fileName(f.Data)), r)
	})
	if err != nil {
		return nil, err
	}
	c.note(s.TakeNote())
	return s, nil
}

func (f *figureCommand) columns() table.Columns {
	c := f.Columns
	return table.Columns{Reward: f.Reward, Agent: c.Agent, Run: c.Run, Cycle: c.Cycle, Names: c.Names}
}
