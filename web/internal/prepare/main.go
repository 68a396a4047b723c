// Prepare makes the files of the page that package web embeds:
//
//	prepare PAGE WASM_EXEC OUT
//
// It writes the files of the folder PAGE and Go's script WASM_EXEC, minified,
// into the folder OUT.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/infotrail/infotrail/web/internal/minify"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: prepare PAGE WASM_EXEC OUT")
	}
	if err := prepare(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		log.Fatal("prepare: ", err)
	}
}

func prepare(page, wasmExec, out string) error {
	files, err := minify.Folder(os.DirFS(page))
	if err != nil {
		return err
	}
	script, err := os.ReadFile(wasmExec)
	if err != nil {
		return err
	}
	scriptName := filepath.Base(wasmExec)
	if files[scriptName], err = minify.File(scriptName, script); err != nil {
		return err
	}

	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(out, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
