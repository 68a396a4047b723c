package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Every file that the command writes passes two steps: [inputs.protect] before
// any work, and [replaceFiles] once its whole content is known.

// inputs describes the files that a command reads.
type inputs []fs.FileInfo

// inputs returns the files at these paths, which may include standard input. It skips
// a path that has no file, since reading that path will report it.
func (c console) inputs(paths ...string) inputs {
	var found inputs
	for _, path := range paths {
		info, err := os.Stat(path)
		if in, isFile := c.in.(*os.File); isFile && path == standardInput {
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
	isExistingFile := err == nil && output.Mode().IsRegular()
	for _, input := range in {
		if isExistingFile && os.SameFile(input, output) {
			return fmt.Errorf(
				"%s is also this command's input, and would be lost; write somewhere else", path)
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
	case errors.Is(err, fs.ErrNotExist): // a new file will be made
	case err != nil:
		return "", false, err
	case info.IsDir():
		return "", false, errFolder
	case isReadOnly(info):
		return "", false, errReadOnly
	case !info.Mode().IsRegular():
		return "", true, nil
	default:
		// The file will be replaced by a rename, which needs permission only for the folder.
		// So check here that the file itself may be written.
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

// writeBits are the permissions to write, for the owner, the group and others.
const writeBits = 0o222

// isReadOnly goes by the mode, since the system lets an administrator write anything.
func isReadOnly(info fs.FileInfo) bool { return info.Mode().Perm()&writeBits == 0 }

// followLinks returns the file that a path leads to. Unlike [filepath.EvalSymlinks],
// it allows that file not to exist yet. The links must not form a loop.
func followLinks(path string) (string, error) {
	folder, name := filepath.Split(path)
	folder, err := filepath.EvalSymlinks(folder + ".") // the dot stands in for an empty folder
	if err != nil {
		return "", err
	}
	path = filepath.Join(folder, name)
	next, err := os.Readlink(path)
	switch {
	case err != nil:
		return path, nil //nolint:nilerr // Readlink fails on what is not a link
	case filepath.IsAbs(next):
		return followLinks(next)
	}
	return followLinks(folder + string(filepath.Separator) + next) // Join would misread "link/.."
}
