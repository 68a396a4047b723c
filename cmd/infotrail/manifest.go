package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
)

// manifestName is the file in which a site lists what was written, in the
// format of sha256sum. It is how the next site tells those files from the user's.
const manifestName = ".infotrail.sha256"

// manifest holds the checksum of each file of a site, by name.
type manifest map[string]string

func checksum(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// readManifest returns an empty manifest if there is no such file.
func readManifest(path string) (manifest, error) {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	m := manifest{}
	for line := range strings.Lines(string(text)) {
		if sum, name, ok := strings.Cut(strings.TrimSpace(line), "  "); ok {
			m[name] = sum
		}
	}
	return m, nil
}

// bytes returns the text of the manifest's file.
func (m manifest) bytes() []byte {
	var text []byte
	for _, name := range slices.Sorted(maps.Keys(m)) {
		text = fmt.Appendf(text, "%s  %s\n", m[name], name)
	}
	return text
}
