package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/web"
)

type pageCommand struct {
	specArgument
	Output string `short:"o" required:"" placeholder:"FILE.html" help:"The file to write."`
}

func (*pageCommand) Help() string {
	return `The file holds the whole of Infotrail and opens on the scene. It needs no server and no network.

Examples:

	infotrail page -o infotrail.html
	infotrail page 'preset=paper&theme=projector' -o lecture.html`
}

func (p *pageCommand) Run(ctx context.Context) error {
	if f := formatOf(p.Output); f != "html" && f != "htm" {
		return fmt.Errorf("--output: %q must end in .html", p.Output)
	}
	opening, err := p.opening(ctx)
	if err != nil {
		return err
	}
	return writeFile(ctx, p.Output, func(w io.Writer) error { return web.Page(w, opening) })
}

// opening returns what a page opens on. Its posters show the spec's own cycle.
func (a specArgument) opening(ctx context.Context) (web.Scene, error) {
	asked, err := a.parse()
	if err != nil {
		return web.Scene{}, err
	}
	s, err := scene.Open(asked.String(), nil)
	if err != nil {
		return web.Scene{}, err
	}
	poster := func(width, height int) ([]byte, error) {
		camera, err := s.Camera(ctx, scene.Shot{Width: width, Height: height}, nil)
		if err != nil {
			return nil, err
		}
		var svg bytes.Buffer
		err = export.Write(&svg, export.SVG, camera.Still())
		return svg.Bytes(), err
	}
	return web.Scene{Spec: asked.String(), Title: s.Title(), Caption: s.View().Caption(), Theme: spec.Theme.Of(asked), Poster: poster}, nil
}

// site returns the static site that opens on the spec.
func (a specArgument) site(ctx context.Context) (fs.FS, error) {
	opening, err := a.opening(ctx)
	if err != nil {
		return nil, err
	}
	return web.Site(opening)
}
