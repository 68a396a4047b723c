package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/infotrail/infotrail/render/export"
)

// specArgument is the SPEC that most commands take.
type specArgument struct {
	Spec string `arg:"" optional:"" help:"A spec such as 'preset=paper&seed=7', a whole link, or an SVG or PNG file that Infotrail exported. Empty is the default scene."`
}

// link returns the spec or link, from inside the image if it names one.
func (a specArgument) link() (string, error) {
	if f := formatOf(a.Spec); f != "svg" && f != "png" {
		return a.Spec, nil
	}
	file, err := os.ReadFile(a.Spec)
	if err != nil && strings.Contains(a.Spec, "=") {
		return a.Spec, nil // such as title=figure.png
	}
	if err != nil {
		return "", err
	}
	link, err := export.ReadSpec(file)
	if err != nil {
		return "", fmt.Errorf("%s: %w", a.Spec, err)
	}
	return link, nil
}

// formatOf returns a file's extension, in lower case and without its dot.
func formatOf(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}
