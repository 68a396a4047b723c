package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// file is a path and the whole of what it is to hold.
type file struct {
	path    string
	content []byte
}

const newFileMode = 0o666 // less the user's umask

// replaceFiles writes each file as a draft in its own folder, and only then renames all
// the drafts. If writing fails or the context ends, it leaves everything as it was.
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

// cannotWrite rewords an error so that it names path, and not a draft. It returns nil
// for nil.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}

// catchSignals makes Ctrl+C, a kill and a closed terminal end the context, so that the
// caller can tidy up. At other times they end the program at once.
func catchSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(ctx, signals...)
}
