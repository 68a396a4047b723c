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

// A cut changes one line of Go's library, so that the linker can drop code which Ebitengine or
// fpdf could call but never does here. Together they make the download 0.6 MB smaller.
type cut struct{ file, old, new string }

var cuts = []cut{
	// Ebitengine fills in its shaders with text/template. A template may call any method by its
	// name, so the linker would keep every exported method. These templates read only fields.
	{"text/template/exec.go", "ptr.MethodByName(fieldName)", "(reflect.Value{})"},
	// Ebitengine looks for its own source to name a caller in a log. A browser has no source.
	returnEarly("go/build/build.go",
		"func (ctxt *Context) Import(path string, srcDir string, mode ImportMode) (*Package, error) {",
		"&Package{}, errors.ErrUnsupported"),
	// It rewrites shaders that count in texels. All of the engine's count in pixels.
	returnEarly("go/printer/printer.go",
		"func (cfg *Config) Fprint(output io.Writer, fset *token.FileSet, node any) error {",
		`fmt.Errorf("go/printer is left out of this build")`),
	// Its regular expressions name no class such as \p{Greek}, which takes all Unicode's tables.
	returnEarly("regexp/syntax/parse.go",
		"func unicodeTable(name string) (tab, fold *unicode.RangeTable, sign int) {", "nil, nil, 0"),
	// fpdf could decode images, and the metrics of fonts that are not TrueType. It is given only
	// TrueType fonts, and PNG files, which it copies without decoding.
	returnEarly("image/png/reader.go", "func (d *decoder) parseChunk(configOnly bool) error {",
		`UnsupportedError("png.Decode is left out of this build")`),
	returnEarly("image/jpeg/reader.go",
		"func (d *decoder) decode(r io.Reader, configOnly bool) (image.Image, error) {",
		`nil, UnsupportedError("image/jpeg is left out of this build")`),
	returnEarly("encoding/json/decode.go", "func Unmarshal(data []byte, v any) error {",
		`fmt.Errorf("json.Unmarshal is left out of this build")`),
}

// returnEarly returns a cut that makes a function give some results at once.
func returnEarly(file, firstLine, results string) cut {
	return cut{file, firstLine, firstLine + " if true { return " + results + " }"}
}

// writeOverlay writes the files with cuts into the folder work, and returns the flags
// with which "go build" uses them. Go's own files are not changed.
func writeOverlay(ctx context.Context, work string) (flags []string, err error) {
	folders, err := goForWasm(ctx, "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	if work, err = filepath.Abs(work); err != nil {
		return nil, err
	}
	goRoot, moduleCache, _ := strings.Cut(folders, "\n")
	replacements := map[string]string{}
	for _, c := range cuts {
		original := filepath.Join(goRoot, "src", c.file)
		source, err := os.ReadFile(original)
		if err != nil {
			return nil, err
		}
		// Go takes no overlay on a toolchain that it has downloaded by itself.
		if strings.HasPrefix(goRoot, moduleCache) || !bytes.Contains(source, []byte(c.old)) {
			log.Print("With this Go the engine is a sixth larger than with an installed Go 1.26")
			return nil, nil
		}
		changed := filepath.Join(work, strings.ReplaceAll(c.file, "/", "-")+".txt")
		source = bytes.ReplaceAll(source, []byte(c.old), []byte(c.new))
		if err := os.WriteFile(changed, source, fileMode); err != nil {
			return nil, err
		}
		replacements[original] = changed
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replacements})
	if err != nil {
		return nil, err
	}
	overlayPath := filepath.Join(work, "overlay.json")
	return []string{"-overlay=" + overlayPath}, os.WriteFile(overlayPath, overlay, fileMode)
}
