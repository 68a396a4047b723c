package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"time"
)

// ContentSecurityPolicy is the policy that the site runs under. It allows no
// inline script or style, no eval, and no request to another host. Handler
// sends it, and index.html states it for hosts that do not: see policyOf.
const ContentSecurityPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; " +
	"style-src 'self'; font-src 'self' data:; img-src 'self' blob: data:; media-src blob:; " +
	"connect-src 'self' blob:; frame-src 'self'; base-uri 'none'; form-action 'none'"

// Handler serves the files of site, and nothing else, under
// ContentSecurityPolicy. Browsers keep a file until its content changes.
func Handler(site fs.FS) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), IndexFile)
		data, err := fs.ReadFile(site, name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", ContentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(data)))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	})
	return mux
}
