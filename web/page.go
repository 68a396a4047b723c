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

// addWrapper moves the wrapper's script into the wrapper, and names that by its content.
func (s *site) addWrapper() {
	wrapper := bytes.Replace(s.files[wrapperFile], []byte(unpackerMark), s.files[unpackerFile], 1)
	delete(s.files, wrapperFile)
	delete(s.files, unpackerFile)
	s.contents.Wrapper = s.add(wrapperFile, wrapper)
}

// Page writes one self-contained HTML file that opens on s, unless its address
// has a spec. It needs no network, and works from file:// and in a frame with
// sandbox="allow-scripts".
func (b *Build) Page(w io.Writer, s Scene) error {
	assembled, err := b.assemble(s)
	if err != nil {
		return err
	}
	files := assembled.files
	archive, err := json.Marshal(map[string]any{"spec": s.Spec, "files": files})
	if err != nil {
		return err
	}
	wrapper := files[assembled.contents.Wrapper]
	_, err = w.Write(bytes.Replace(wrapper, []byte(archiveMark), archive, 1))
	return err
}
