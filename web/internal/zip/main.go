// Zip packs a folder, so that `make dist` needs no zip program:
//
//	zip FOLDER OUT.zip
package main

import (
	"archive/zip"
	"bytes"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: zip FOLDER OUT.zip")
	}
	if err := zipFolder(os.Args[1], os.Args[2]); err != nil {
		log.Fatal("zip: ", err)
	}
}

func zipFolder(folder, out string) error {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	if err := archive.AddFS(os.DirFS(folder)); err != nil {
		return err
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(out, file.Bytes(), 0o644)
}
