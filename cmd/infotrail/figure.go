package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

type figureCommand struct {
	specArgument
	Output      string `short:"o" required:"" placeholder:"FILE" help:"The file to write. Its extension sets the format: svg, png, pdf, gif or csv."`
	Width       *int   `placeholder:"W" help:"Width in pixels, up to 8192 (1280)."`
	Height      *int   `placeholder:"H" help:"Height in pixels, up to 8192 (720). Given only one side, the other keeps the shape."`
	Size        string `placeholder:"NAME" help:"A size with type to suit: slide, column, tall or page."`
	Panel       string `placeholder:"NAME" help:"Draw one panel alone, such as simplex or plane."`
	Transparent bool   `help:"Leave out the background."`
	Data        string `placeholder:"FILE" help:"A CSV file of rewards, or a utility table for the theory, duality or channel view. - is standard input."`
	Seconds     number `default:"${seconds}" help:"The length of a GIF, up to 120."`

	Reward  string      `group:"Columns" placeholder:"COLUMN" help:"The column of --data that holds the rewards: a heading, or a column's number from 1."`
	Columns columnFlags `embed:""`
}

func (*figureCommand) Help() string {
	return `Unless the spec gives at, the figure shows the last cycle. A GIF shows the whole run, or a sweep along the optimal trajectory.

Examples:

	infotrail figure 'preset=paper&seed=7' -o run.svg
	infotrail figure preset=prizes --size column --panel simplex -o simplex.pdf
	infotrail figure theme=dark --width 800 --seconds 6 -o clip.gif
	infotrail figure --data rewards.csv -o mine.png
	infotrail figure --data log.csv --reward score --agent algorithm --run seed -o mine.png
	infotrail figure run.svg --size slide -o slide.png`
}

func (f *figureCommand) Run(ctx context.Context, c console) error {
	format := formatOf(f.Output)
	if formats := []string{"svg", "png", "pdf", "gif", "csv"}; !slices.Contains(formats, format) {
		return fmt.Errorf("--output: %q must end in one of .%s", f.Output, strings.Join(formats, ", ."))
	}
	shot, err := f.shot()
	if err != nil {
		return err
	}
	return writeFile(ctx, f.Output, c.inputs(f.Data, f.picture()), func(w io.Writer) error {
		s, err := f.open(c)
		if err != nil {
			return err
		}
		camera, err := s.Camera(ctx, shot, c.progress("Computing"))
		if err != nil {
			return err
		}
		switch format {
		case "csv":
			t := camera.Table()
			return table.WriteFile(w, t.Head, t.Rows)
		case "gif":
			clip := export.NewGIF(w)
			if err := camera.Film(ctx, float64(f.Seconds), clip.Add, c.progress("Drawing")); err != nil {
				return err
			}
			return clip.Close()
		}
		return export.Write(w, export.Format(format), camera.Still())
	})
}

func (f *figureCommand) shot() (scene.Shot, error) {
	shot := scene.DefaultShot
	if f.Size != "" {
		var names []string
		for _, size := range scene.Sizes {
			names = append(names, size.Name)
		}
		i := slices.Index(names, strings.ToLower(strings.TrimSpace(f.Size)))
		if i < 0 {
			return shot, fmt.Errorf("--size: %q is not one of %s", f.Size, strings.Join(names, ", "))
		}
		shot = scene.Sizes[i].Shot
	}
	shape := float64(shot.Width) / float64(shot.Height)
	switch {
	case f.Width != nil && f.Height != nil:
		shot.Width, shot.Height = *f.Width, *f.Height
	case f.Width != nil:
		shot.Width, shot.Height = *f.Width, int(math.Round(float64(*f.Width)/shape))
	case f.Height != nil:
		shot.Width, shot.Height = int(math.Round(float64(*f.Height)*shape)), *f.Height
	}
	shot.Panel, shot.Transparent = f.Panel, f.Transparent
	return shot, nil
}

// open returns the scene to draw, at the spec's cycle or else the last.
func (f *figureCommand) open(c console) (*scene.Scene, error) {
	asked, err := f.parse()
	if err != nil {
		return nil, err
	}
	var s *scene.Scene
	if f.Data == "" {
		s, err = f.openSpec(asked)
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

func (f *figureCommand) openSpec(asked spec.Spec) (*scene.Scene, error) {
	if chosen := choices(f.columns()); len(chosen) > 0 {
		return nil, fmt.Errorf("%s chooses a column of a file; give the file with --data", chosen[0].flag)
	}
	s, err := scene.Open(asked.String(), nil)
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
	for _, choice := range choices(f.columns()) {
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
