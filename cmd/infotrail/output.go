package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/google/renameio/v2/maybe"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// catchSignals turns an interrupt into the end of the context. Elsewhere an
// interrupt ends the program at once, since nothing is on disk to tidy.
func catchSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
}

// writeFile puts at path all that write makes, or leaves path as it was.
func writeFile(ctx context.Context, path string, write func(io.Writer) error) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	_, release := catchSignals(ctx)
	defer release()
	if err := maybe.WriteFile(path, content.Bytes(), 0o666); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// progress returns a function that shows the fraction done, as a bar on a
// terminal and not at all elsewhere. The bar goes away at 1.
func (c console) progress(task string) func(float64) {
	const steps = 1000
	if f, ok := c.err.(*os.File); !ok || !term.IsTerminal(int(f.Fd())) {
		return func(float64) {}
	}
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(c.err), progressbar.OptionSetDescription(task),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	return func(done float64) { _ = bar.Set(int(done * steps)) } // the work matters more than its bar
}
