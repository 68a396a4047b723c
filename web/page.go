package web

import (
	"bytes"
	"encoding/json"
	"io"
)

// The single file is the HTML in wrapperFile, with two marks replaced. unpackerMark
// becomes the script unpackerFile, which starts the page, and archiveMark becomes a JSON
// archive of the site's files. The site holds the wrapper with its script already in
// place, so the page can save itself by filling in the archive alone.
const (
	wrapperFile  = "single.txt"
	archiveMark  = "{{archive}}"
	unpackerFile = "unpack.js"
	unpackerMark = "{{unpack.js}}"
)

// inlineUnpacker moves the wrapper's script into the wrapper.
func inlineUnpacker(files map[string][]byte) {
	wrapper, unpacker := files[wrapperFile], files[unpackerFile]
	files[wrapperFile] = bytes.Replace(wrapper, []byte(unpackerMark), unpacker, 1)
	delete(files, unpackerFile)
}

// Page writes one self-contained HTML file that opens on s, unless its address
// has a spec. It needs no network, and works from file:// and in a frame with
// sandbox="allow-scripts".
func Page(w io.Writer, s Scene) error {
	files, err := assemble(embedded, s)
	if err != nil {
		return err
	}
	return writeSingleFile(w, files, s.Spec)
}

// writeSingleFile writes the site's files as a single file that opens on spec.
func writeSingleFile(w io.Writer, files map[string][]byte, spec string) error {
	archive, err := json.Marshal(map[string]any{"spec": spec, "files": files})
	if err != nil {
		return err
	}
	_, err = w.Write(bytes.Replace(files[wrapperFile], []byte(archiveMark), archive, 1))
	return err
}
