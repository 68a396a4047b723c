package main

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/web"
)

// This file has what the commands serve, page and site share.

// opening returns the scene that a page opens on. Its posters, which stand in while the
// engine loads, show the spec's own cycle.
func (a specArgument) opening(ctx context.Context, c console) (web.Scene, error) {
	asked, err := a.parse(c)
	if err != nil {
		return web.Scene{}, err
	}
	s, err := openScene(ctx, c, asked)
	if err != nil {
		return web.Scene{}, err
	}
	opening := web.Scene{
		Spec: asked.String(), Title: s.Title(), Caption: s.Caption(), Theme: spec.Theme.Of(asked),
	}
	for _, learner := range spec.Learners.Of(asked) {
		opening.Code = append(opening.Code, learner.Source)
	}
	if missing := s.Missing(); missing != nil {
		c.note(fmt.Sprintf("The page will ask its reader for a file: %v.", missing))
		return opening, nil
	}
	opening.Poster = func(width, height int) ([]byte, error) {
		camera, err := s.Camera(ctx, scene.Shot{Width: width, Height: height}, nil)
		if err != nil {
			return nil, err
		}
		var svg bytes.Buffer
		err = export.Write(&svg, export.SVG, camera.Still())
		return svg.Bytes(), err
	}
	return opening, nil
}

// site returns the static site that opens on the spec.
func (a specArgument) site(ctx context.Context, c console) (fs.FS, error) {
	opening, err := a.opening(ctx, c)
	if err != nil {
		return nil, err
	}
	build, err := loadBuild(ctx, c)
	if err != nil {
		return nil, err
	}
	return build.Site(opening)
}
