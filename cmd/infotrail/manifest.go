package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// manifestName is the file in which a site lists what was written, in the
// format of sha256sum. It is how the next site tells those files from the user's.
const manifestName = ".infotrail.sha256"

// keptHeading stands in the manifest before the files of the earlier site. To sha256sum it is
// a comment.
const keptHeading = "# Kept for readers who still have the earlier page:"

// checksums holds the checksums of files, by name.
type checksums map[string]string

func checksum(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// A manifest lists the files of a site, and those that only the site before it had. A page that
// is open, or in a browser's cache, may still ask for those.
type manifest struct{ current, kept checksums }

// readManifest returns an empty manifest if there is no such file.
func readManifest(path string) (manifest, error) {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return manifest{}, err
	}
	m := manifest{current: checksums{}, kept: checksums{}}
	section := m.current
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		if line == keptHeading {
			section = m.kept
		}
		// A name is never a path, which could lead out of the folder.
		if sum, name, ok := strings.Cut(line, "  "); ok && name == filepath.Base(name) {
			section[name] = sum
		}
	}
	return m, nil
}

// sumOf returns what a file held when it was written, or nothing if it is not listed.
func (m manifest) sumOf(name string) string { return cmp.Or(m.current[name], m.kept[name]) }

// followedBy returns the manifest after a site with these files is written, and the files
// that are then no longer needed. Writing the same site again changes nothing.
func (m manifest) followedBy(site checksums) (next manifest, outdated checksums) {
	if maps.Equal(site, m.current) {
		return m, nil
	}
	return manifest{current: site, kept: m.current.without(site)}, m.kept.without(site)
}

// without returns the files whose names are not among the others.
func (c checksums) without(others checksums) checksums {
	rest := maps.Clone(c)
	for name := range others {
		delete(rest, name)
	}
	return rest
}

// bytes returns the text of the manifest's file.
func (m manifest) bytes() []byte {
	text := m.current.lines()
	if len(m.kept) > 0 {
		text += keptHeading + "\n" + m.kept.lines()
	}
	return []byte(text)
}

func (c checksums) lines() string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(c)) {
		fmt.Fprintf(&text, "%s  %s\n", c[name], name)
	}
	return text.String()
}
