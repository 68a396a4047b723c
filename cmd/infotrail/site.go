package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/infotrail/infotrail/web"
)

type siteCommand struct {
	Dir string `arg:"" help:"The folder to write into. It is made if need be."`
	specArgument
	Force bool `help:"${site_force}"`
}

var siteVars = kong.Vars{
	"site_force": "Replace files that have the site's names even if they are yours, " +
		"or you have edited them.",
}

const newFolderMode = 0o777 // less the user's umask

func (*siteCommand) Help() string {
	return `The site works from any folder of any static host. It replaces only files that it
wrote itself and that are unchanged since, which it knows from the list in ` + manifestName + `.
It keeps the files of the last site, for pages that are still open, and removes older ones.

Examples:

	infotrail site public
	infotrail site public/week3 'preset=paper&title=Week 3'`
}

func (s *siteCommand) Run(ctx context.Context, c console) error {
	site, err := s.site(ctx, c)
	if err != nil {
		return err
	}
	return s.write(ctx, site, c.inputs(s.files()...))
}

// write puts a site and its manifest into the folder, or changes nothing.
func (s *siteCommand) write(ctx context.Context, site fs.FS, in inputs) error {
	old, err := readManifest(s.path(manifestName))
	if err != nil {
		return err
	}
	files, sums, err := s.plan(site, old, in)
	if err != nil {
		return err
	}
	next, outdated := old.followedBy(sums)
	files = append(files, file{s.path(manifestName), next.bytes()})

	ctx, release := catchSignals(ctx)
	defer release()
	_, err = os.Stat(s.Dir)
	isNewFolder := err != nil
	if err := os.MkdirAll(s.Dir, newFolderMode); err != nil {
		return cannotWrite(s.Dir, err)
	}
	if err := replaceFiles(ctx, files); err != nil {
		if isNewFolder {
			_ = os.Remove(s.Dir) // the first error says more
		}
		return err
	}
	s.remove(outdated, in)
	return nil
}

// plan returns the files to write and their checksums, unless they would replace any of the
// user's. The index comes last, so that a host never serves it before its files.
func (s *siteCommand) plan(site fs.FS, old manifest, in inputs) ([]file, checksums, error) {
	names, err := fs.Glob(site, "*")
	if err != nil {
		return nil, nil, err
	}
	if i := slices.Index(names, web.IndexFile); i >= 0 {
		names = append(slices.Delete(names, i, i+1), web.IndexFile)
	}
	var files []file
	var usersFiles []string
	sums := checksums{}
	for _, name := range names {
		content, err := fs.ReadFile(site, name)
		if err != nil {
			return nil, nil, err
		}
		path := s.path(name)
		sums[name] = checksum(content)
		if err := in.protect(path); err != nil {
			return nil, nil, err
		}
		isOurs, err := replaceable(path, old.sumOf(name), sums[name])
		if err != nil {
			return nil, nil, cannotWrite(path, err)
		}
		if !isOurs {
			usersFiles = append(usersFiles, name)
		}
		files = append(files, file{path, content})
	}
	if usersFiles != nil && !s.Force {
		return nil, nil, fmt.Errorf("%s has files that are yours, or may have been edited: %s; "+
			"move them, choose another folder, or add --force to replace them",
			s.Dir, strings.Join(usersFiles, ", "))
	}
	return files, sums, nil
}

// remove deletes those files of an old site that are unchanged, and are not the command's
// input. One that cannot be deleted does no harm.
func (s *siteCommand) remove(outdated checksums, in inputs) {
	for name, sum := range outdated {
		path := s.path(name)
		if isOurs, _ := replaceable(path, sum); isOurs && in.protect(path) == nil {
			_ = os.Remove(path)
		}
	}
}

func (s *siteCommand) path(name string) string { return filepath.Join(s.Dir, name) }

// replaceable reports whether path holds nothing, or a plain and writable file
// with one of these checksums.
func replaceable(path string, sums ...string) (bool, error) {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return true, nil
	case err != nil:
		return false, err
	case info.IsDir():
		return false, errFolder
	case !info.Mode().IsRegular() || isReadOnly(info):
		return false, nil
	}
	content, err := os.ReadFile(path)
	return slices.Contains(sums, checksum(content)), err
}
