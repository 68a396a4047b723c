// Zip packs a folder, so that `make dist` needs no zip program: zip DIR OUT.zip.
package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: zip DIR OUT.zip")
	}
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	err := errors.Join(w.AddFS(os.DirFS(os.Args[1])), w.Close())
	if err == nil {
		err = os.WriteFile(os.Args[2], packed.Bytes(), 0o644)
	}
	if err != nil {
		log.Fatal("zip: ", err)
	}
}
