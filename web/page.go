package web

import (
	"bytes"
	"encoding/json"
	"io"
)

// The single file is wrapperFile with a JSON archive of the site in place of
// archiveMark. All that makes it run is in the wrapper's script, unpack.js, so
// the page can save itself by the same substitution.
const (
	wrapperFile = "single.txt"
	archiveMark = "{{archive}}"
)

// Page writes one self-contained HTML file that opens on s, unless its address
// has a spec. It needs no network, and works from file:// and in a frame with
// sandbox="allow-scripts".
func Page(w io.Writer, s Scene) error {
	files, err := assemble(embedded, s)
	if err != nil {
		return err
	}
	return pack(w, files, s.Spec)
}

// pack writes the site's files as a single file that opens on spec.
func pack(w io.Writer, files map[string][]byte, spec string) error {
	archive, err := json.Marshal(map[string]any{"spec": spec, "files": files})
	if err != nil {
		return err
	}
	_, err = w.Write(bytes.Replace(files[wrapperFile], []byte(archiveMark), archive, 1))
	return err
}
