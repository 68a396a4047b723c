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

Examples:

	infotrail site public
	infotrail site public/week3 'preset=paper&title=Week 3'`
}

func (s *siteCommand) Run(ctx context.Context, c console) error {
	site, err := s.site(ctx, c)
	if err != nil {
		return err
	}
	return s.write(ctx, site, c.inputs(s.picture()))
}

// write puts a site and its manifest into the folder, or changes nothing.
func (s *siteCommand) write(ctx context.Context, site fs.FS, in inputs) error {
	files, err := s.plan(site, in)
	if err != nil {
		return err
	}
	ctx, release := catchSignals(ctx)
	defer release()
	_, err = os.Stat(s.Dir)
	isNewFolder := err != nil
	if err := os.MkdirAll(s.Dir, newFolderMode); err != nil {
		return cannotWrite(s.Dir, err)
	}
	err = replaceFiles(ctx, files)
	if err != nil && isNewFolder {
		_ = os.Remove(s.Dir) // the first error says more
	}
	return err
}

// plan returns the files to write, unless they would replace any of the user's.
func (s *siteCommand) plan(site fs.FS, in inputs) ([]file, error) {
	names, err := fs.Glob(site, "*")
	if err != nil {
		return nil, err
	}
	// The manifest keeps its entries for files that this site lacks, since a later site
	// may have those files again.
	written, err := readManifest(s.path(manifestName))
	if err != nil {
		return nil, err
	}
	var files []file
	var usersFiles []string
	for _, name := range names {
		content, err := fs.ReadFile(site, name)
		if err != nil {
			return nil, err
		}
		path := s.path(name)
		sum := checksum(content)
		if err := in.protect(path); err != nil {
			return nil, err
		}
		isOurs, err := replaceable(path, written[name], sum)
		if err != nil {
			return nil, cannotWrite(path, err)
		}
		if !isOurs {
			usersFiles = append(usersFiles, name)
		}
		files = append(files, file{path, content})
		written[name] = sum
	}
	if usersFiles != nil && !s.Force {
		return nil, fmt.Errorf("%s has files that are yours, or may have been edited: %s; "+
			"move them, choose another folder, or add --force to replace them",
			s.Dir, strings.Join(usersFiles, ", "))
	}
	return append(files, file{s.path(manifestName), written.bytes()}), nil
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
