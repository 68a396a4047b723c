package main

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/infotrail/infotrail/web"
)

// "make build" puts the page and its engine into the command. "go install" cannot, so such
// a command builds them on first use, by the same recipe, and keeps them in the user's cache.

// recipe is the program that builds the page, from the top of the module.
const recipe = "./web/internal/build"

var errNoGo = errors.New(`this command came from "go install", so it needs Go once more, ` +
	`to build its page, but there is no "go" on PATH: add Go's bin folder to PATH, and try again`)

// loadBuild returns the page and its engine.
func loadBuild(ctx context.Context, c console) (*web.Build, error) {
	build, err := web.Embedded()
	info, hasInfo := debug.ReadBuildInfo()
	wasInstalled := hasInfo && info.Main.Sum != "" // A checkout has no sum.
	if !errors.Is(err, web.ErrNotBuilt) || !wasInstalled {
		return build, err
	}
	return cachedBuild(ctx, c, info.Main)
}

// cachedBuild returns the build of a module from the user's cache. If it is not there, or is
// damaged, it is made.
func cachedBuild(ctx context.Context, c console, m debug.Module) (*web.Build, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, fmt.Errorf("there is no cache folder to build the page into: %w", err)
	}
	name := fmt.Sprintf("%s-%.8s.zip", m.Version, checksum([]byte(m.Sum)))
	path := filepath.Join(cache, "infotrail", name)
	if build, err := readZippedBuild(path); err == nil {
		return build, nil
	}

	if _, err := exec.LookPath("go"); err != nil {
		return nil, errNoGo
	}
	if err := os.MkdirAll(filepath.Dir(path), newFolderMode); err != nil {
		return nil, cannotWrite(filepath.Dir(path), err)
	}
	c.note("Building the page, once. It takes a few minutes, and Go may download modules.")
	ctx, release := catchSignals(ctx)
	defer release()
	zipped, err := buildZipped(ctx, c, m)
	if err != nil {
		return nil, fmt.Errorf("the page could not be built: %w", err)
	}
	if err := replaceFiles(ctx, []file{{path, zipped}}); err != nil {
		return nil, err
	}
	c.note("The page is kept in " + path)
	return readZippedBuild(path)
}

func readZippedBuild(path string) (*web.Build, error) {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	return web.ReadBuild(archive)
}

// buildZipped runs the recipe in the module's source, and returns what it made as a zip file.
func buildZipped(ctx context.Context, c console, m debug.Module) ([]byte, error) {
	work, err := os.MkdirTemp("", "infotrail-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	source, err := findSource(ctx, c, work, m)
	if err != nil {
		return nil, err
	}
	out := filepath.Join(work, "built")
	if err := goCommand(ctx, c, source, "run", recipe, out, work).Run(); err != nil {
		return nil, fmt.Errorf("go run %s: %w", recipe, err)
	}

	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	err = errors.Join(archive.AddFS(os.DirFS(out)), archive.Close())
	return zipped.Bytes(), err
}

// findSource returns the folder in which Go keeps a module's source, and has Go download that
// if it is gone. It asks from an empty folder, so that no other module has a say.
func findSource(ctx context.Context, c console, folder string, m debug.Module) (string, error) {
	cmd := goCommand(ctx, c, folder, "mod", "download", "-json", m.Path+"@"+m.Version)
	// The source must have the sum that this command was built from, as is checked below. So a
	// private repository need not be known to the public database of sums.
	cmd.Env = append(cmd.Env, "GONOSUMDB="+m.Path)
	out, err := cmd.Output()
	var answer struct{ Dir, Sum, Error string }
	err = errors.Join(err, json.Unmarshal(out, &answer))
	switch {
	case answer.Error != "":
		return "", fmt.Errorf("its source could not be downloaded: %s", answer.Error)
	case err != nil:
		return "", fmt.Errorf("go mod download: %w", err)
	case answer.Sum != m.Sum:
		return "", fmt.Errorf("the source of %s is not what this command was built from: "+
			"install the command again", m.Version)
	}
	return answer.Dir, nil
}

// goCommand runs Go in a folder, without the settings that the user has for other projects.
func goCommand(ctx context.Context, c console, folder string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = folder
	cmd.Env = append(cmd.Environ(), "GOWORK=off", "GOFLAGS=-buildvcs=false",
		"GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH)
	cmd.Stderr = c.err
	return cmd
}
