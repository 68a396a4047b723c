package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// Every file that the command writes passes two steps: [inputs.protect] before
// any work, and [replaceFiles] once its whole content is known.

// inputs describes the files that a command reads.
type inputs []fs.FileInfo

// inputs returns the files at these paths, where "-" is standard input. A path
// with no file is left for whatever reads it to report.
func (c console) inputs(paths ...string) inputs {
	var found inputs
	for _, path := range paths {
		info, err := os.Stat(path)
		if in, isFile := c.in.(*os.File); isFile && path == "-" {
			info, err = in.Stat()
		}
		if err == nil {
			found = append(found, info)
		}
	}
	return found
}

// protect refuses an output that is one of the inputs, under any of its names.
func (in inputs) protect(path string) error {
	output, err := os.Stat(path)
	for _, input := range in {
		if err == nil && output.Mode().IsRegular() && os.SameFile(input, output) {
			return fmt.Errorf("%s is also this command's input, and would be lost; write somewhere else", path)
		}
	}
	return nil
}

// writeFile puts at path all that write makes, or leaves path as it was. Like a
// shell's >, it writes through a link and into a pipe or a device.
func writeFile(ctx context.Context, path string, in inputs, write func(io.Writer) error) error {
	if err := in.protect(path); err != nil {
		return err
	}
	target, isStream, err := destination(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	if isStream {
		return cannotWrite(path, os.WriteFile(path, content.Bytes(), newFileMode))
	}
	ctx, release := catchSignals(ctx)
	defer release()
	return replaceFiles(ctx, []file{{target, content.Bytes()}})
}

// destination returns the regular file that a write to path would replace or
// make, or else reports that path is a pipe or a device.
func destination(path string) (target string, isStream bool, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return "", false, err
	case info.IsDir():
		return "", false, errFolder
	case isReadOnly(info):
		return "", false, errReadOnly
	case !info.Mode().IsRegular():
		return "", true, nil
	default:
		// Renaming needs leave only from the folder, so ask the file too.
		existing, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return "", false, err
		}
		_ = existing.Close() // nothing was written
	}
	target, err = followLinks(path)
	return target, false, err
}

var (
	errFolder   = errors.New("a folder has that name")
	errReadOnly = errors.New("it is read-only; choose another name, or make it writable")
)

// isReadOnly goes by the mode, since the system lets an administrator write anything.
func isReadOnly(info fs.FileInfo) bool { return info.Mode().Perm()&0o222 == 0 }

// followLinks returns the file that a path leads to. Unlike [filepath.EvalSymlinks],
// it allows that file not to exist yet. The links must not form a loop.
func followLinks(path string) (string, error) {
	folder, name := filepath.Split(path)
	folder, err := filepath.EvalSymlinks(folder + ".")
	if err != nil {
		return "", err
	}
	path = filepath.Join(folder, name)
	next, notLink := os.Readlink(path)
	switch {
	case notLink != nil:
		return path, nil //nolint:nilerr // the links end here
	case filepath.IsAbs(next):
		return followLinks(next)
	}
	return followLinks(folder + string(filepath.Separator) + next) // Join would misread "link/.."
}

// file is a path and the whole of what it is to hold.
type file struct {
	path    string
	content []byte
}

const newFileMode = 0o666 // less the user's umask

// replaceFiles writes all the files beside their places, and only then moves them
// in. If writing fails or the context ends, it leaves everything as it was.
func replaceFiles(ctx context.Context, files []file) error {
	drafts := make([]string, len(files))
	for i, f := range files {
		drafts[i] = filepath.Join(filepath.Dir(f.path), ".infotrail-"+rand.Text())
		defer os.Remove(drafts[i])
		if err := f.writeDraft(drafts[i]); err != nil {
			return cannotWrite(f.path, err)
		}
		if err := context.Cause(ctx); err != nil {
			return fmt.Errorf("nothing was written: %w", err)
		}
	}
	for i, f := range files {
		if err := os.Rename(drafts[i], f.path); err != nil {
			return cannotWrite(f.path, err)
		}
	}
	return nil
}

// writeDraft writes f under a new name, with the permissions of the file that
// it is to replace.
func (f file) writeDraft(name string) error {
	mode := fs.FileMode(newFileMode)
	old, err := os.Lstat(f.path)
	replaces := err == nil && old.Mode().IsRegular()
	if replaces {
		mode = old.Mode().Perm()
	}
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if replaces {
		_ = draft.Chmod(mode) // undoes the umask, on a disk that has permissions
	}
	_, err = draft.Write(f.content)
	return cmp.Or(err, draft.Sync(), draft.Close())
}

// cannotWrite words an error about path, without the name of any draft. It keeps nil.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}

// catchSignals turns Ctrl+C, a kill and a closed terminal into the end of the
// context. Elsewhere they end the program at once, since nothing is on disk to tidy.
func catchSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(ctx, signals...)
}
