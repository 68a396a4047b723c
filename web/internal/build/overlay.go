package main

import (
	"bytes"
	"context"
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"strings"
)

// Ebitengine fills in its shaders with text/template. A template may call any method by
// its name, so the linker keeps every exported method in the program, used or not. That is
// 0.36 MB of the download. Ebitengine's templates read only fields, so the modules are
// built with a text/template in which this call finds no method.
const (
	methodLookup = "ptr.MethodByName(fieldName)"
	noMethod     = "(reflect.Value{})"
)

// writeOverlay writes that text/template into the folder work, and returns the flags
// with which "go build" uses it. Go's own files are not changed.
func writeOverlay(ctx context.Context, work string) (flags []string, err error) {
	folders, err := goForWasm(ctx, "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	goRoot, moduleCache, _ := strings.Cut(folders, "\n")
	original := filepath.Join(goRoot, "src", "text", "template", "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return nil, err
	}
	// Go takes no overlay on a toolchain that it has downloaded by itself.
	if strings.HasPrefix(goRoot, moduleCache) || !bytes.Contains(source, []byte(methodLookup)) {
		log.Print("With this Go the engine is 8% larger than with an installed Go 1.26")
		return nil, nil
	}

	changed, err := filepath.Abs(filepath.Join(work, "template-exec.txt"))
	if err != nil {
		return nil, err
	}
	source = bytes.ReplaceAll(source, []byte(methodLookup), []byte(noMethod))
	if err := os.WriteFile(changed, source, fileMode); err != nil {
		return nil, err
	}
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{original: changed}})
	if err != nil {
		return nil, err
	}
	overlayPath := filepath.Join(work, "overlay.json")
	return []string{"-overlay=" + overlayPath}, os.WriteFile(overlayPath, overlay, fileMode)
}
