package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// A compressor is a command, with its arguments, that gzips its input. The empty one
// stands for Go's own gzip.
type compressor []string

// libdeflate makes files that are 4% smaller. The download keeps to its budget only with it.
var libdeflate = compressor{"libdeflate-gzip", "-12"}

// chooseCompressor returns the command that was asked for, or else the best that there is.
func chooseCompressor(asked string) compressor {
	if command := strings.Fields(asked); len(command) > 0 {
		return command
	}
	if _, err := exec.LookPath(libdeflate[0]); err == nil {
		return libdeflate
	}
	return nil
}

func (c compressor) compress(ctx context.Context, data []byte) ([]byte, error) {
	if len(c) == 0 {
		return gzipInGo(data)
	}
	cmd := exec.CommandContext(ctx, c[0], c[1:]...)
	cmd.Stdin = bytes.NewReader(data)
	cmd.Stderr = os.Stderr
	gzipped, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c[0], err)
	}
	return gzipped, nil
}

func gzipInGo(data []byte) ([]byte, error) {
	var gzipped bytes.Buffer
	w, err := gzip.NewWriterLevel(&gzipped, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	err = w.Close()
	return gzipped.Bytes(), err
}
