package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

type siteCommand struct {
	Dir string `arg:"" help:"The folder to write into. It is made if need be."`
	specArgument
	Force bool `help:"Replace files of the same names even in a folder that holds no earlier site."`
}

func (*siteCommand) Help() string {
	return `The site works from any folder of any static host. It replaces an earlier site's files, and leaves all others alone.

Examples:

	infotrail site public
	infotrail site public/week3 'preset=paper&title=Week 3'`
}

func (s *siteCommand) Run(ctx context.Context) error {
	site, err := s.site(ctx)
	if err != nil {
		return err
	}
	return writeSite(ctx, s.Dir, site, s.Force)
}

// writeSite writes all the files beside their places, and only then moves them in.
func writeSite(ctx context.Context, dir string, site fs.FS, force bool) error {
	names, err := fs.Glob(site, "*")
	if err != nil {
		return err
	}
	_, err = os.Stat(filepath.Join(dir, "engine.wasm.gz"))
	replace := force || err == nil
	for _, name := range names {
		path := filepath.Join(dir, name)
		switch old, err := os.Lstat(path); {
		case err == nil && old.IsDir():
			return fmt.Errorf("cannot write %s: a folder has that name", path)
		case err == nil && !replace:
			return fmt.Errorf("%s is not part of an Infotrail site; choose another folder, or replace it with --force", path)
		}
	}
	ctx, release := catchSignals(ctx)
	defer release()
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(dir, ".infotrail")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	if err := errors.Join(os.CopyFS(staging, site), context.Cause(ctx)); err != nil {
		return err
	}
	for _, name := range names {
		if err := os.Rename(filepath.Join(staging, name), filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}
