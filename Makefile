GO ?= go
GOLANGCI_LINT ?= bin/golangci-lint
PREFIX ?= /usr/local
ADDR ?= 127.0.0.1:8080
FUZZTIME ?= 30s

GOROOT := $(shell $(GO) env GOROOT)
PLATFORM := $(shell $(GO) env GOOS)-$(shell $(GO) env GOARCH)
VERSION := $(shell git describe --tags --always --dirty 2>/dev/null)
WASM := GOOS=js GOARCH=wasm
ENGINE := web/built/engine.wasm.gz
PAGE := web/built/page
EBITEN := github.com/hajimehoshi/ebiten/v2
BUILD := $(GO) build -trimpath -buildvcs=false

# Inlining makes the engine's download a sixth larger, so only the packages in
# which it spends its time have it.
HOT := runtime internal/runtime/... sync/atomic math math/bits \
	$(EBITEN) github.com/go-gl/mathgl/mgl64 golang.org/x/image/vector \
	./assets/fonts ./scene/draw $(addprefix ./render/internal/,geom mesh raster) \
	$(addprefix ./solver/,agent bandit internal/quick lens random sim trace world)

# Ebitengine and fpdf bring in most of these packages. In the engine they read its
# own shader, triangles, pixels and typeface, or never run, and they parse nothing of
# a user's. Without checks of bounds and of nil, the download is 0.14 MB smaller.
UNCHECKED := go/... text/... regexp/... math/big reflect time log/... context \
	os/... syscall internal/poll internal/buildcfg net/... crypto/... archive/zip \
	compress/... image/... encoding/gob encoding/json encoding/xml \
	golang.org/x/image/font/... $(EBITEN)/internal/...

# The download keeps to its budget only with libdeflate, whose gzip files are 4% smaller.
COMPRESS = $(if $(shell command -v libdeflate-gzip),libdeflate-gzip -12,gzip -9 -n)

.PHONY: build engine page libdeflate run dist install clean
.PHONY: test test-go test-wasm test-browser test-readers soak lint fuzz bench

# The command, with the site inside it, and the site itself.
build: engine page
	$(BUILD) -ldflags='-s -w -X main.version=$(VERSION)' -o bin/infotrail ./cmd/infotrail
	rm -rf dist/site
	bin/infotrail site dist/site

# Go decides what is stale. Compressing is slow, so it waits for a new stamp.
# "go list" fails if a package in HOT has moved, which "go build" would pass over.
engine:
	$(WASM) $(GO) list $(HOT) >/dev/null
	$(WASM) $(BUILD) -ldflags='-s -w' -gcflags=all=-l $(HOT:%=-gcflags=%=) \
		$(UNCHECKED:%='-gcflags=%=-l -B -d=disablenil') -o bin/engine.wasm ./cmd/wasm
	echo "$(COMPRESS) $$(cksum <bin/engine.wasm)" >bin/stamp.new
	test -f $(ENGINE) && cmp -s bin/stamp.new bin/stamp || { \
		$(COMPRESS) -c <bin/engine.wasm >bin/engine.gz && \
		mv bin/engine.gz $(ENGINE) && mv bin/stamp.new bin/stamp; }

# The page's files, minified, with the script that starts Go in a browser.
page:
	rm -rf $(PAGE)
	$(GO) run ./web/internal/prepare web/page "$(GOROOT)/lib/wasm/wasm_exec.js" $(PAGE)

# What measures the download needs libdeflate. As root on Debian, this installs it.
libdeflate:
	@command -v libdeflate-gzip >/dev/null || \
		{ apt-get update && apt-get install -y libdeflate-tools; } || \
		{ echo "This needs libdeflate-gzip. Run: sudo apt-get install libdeflate-tools" >&2; exit 1; }

run: build
	bin/infotrail serve --addr $(ADDR)

dist: build
	bin/infotrail page -o dist/infotrail.html
	$(GO) run ./web/internal/zip dist/site dist/infotrail-site.zip
	tar -czf dist/infotrail-$(PLATFORM).tar.gz -C bin infotrail -C .. LICENSE README.md docs -C assets/fonts OFL.txt

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/infotrail "$(DESTDIR)$(PREFIX)/bin/infotrail"

test: libdeflate test-go test-wasm test-browser

test-go: engine page
	$(GO) test ./...

# The mathematics and the golden links again, as the browser computes them. Node
# runs the tests, and has room for only a small environment.
WASM_TEST = $(WASM) $(GO) test -exec="env -i PATH='$(PATH)' '$(GOROOT)/lib/wasm/go_js_wasm_exec'"
test-wasm:
	$(WASM_TEST) ./solver/...
	$(WASM_TEST) -run Golden ./scene

test-browser: libdeflate build web/node_modules
	cd web && CHROMIUM="$$(test/find-chromium)" && export CHROMIUM && npm test

# Exports through other programs' eyes. It needs rsvg-convert and poppler.
test-readers:
	$(GO) test -tags readers -run "Readers|PDF" ./render/export

# Twenty minutes of use, watching memory.
soak: build web/node_modules
	cd web && node bench/soak.js

lint: $(GOLANGCI_LINT) web/node_modules
	$(GOLANGCI_LINT) run --build-tags readers
	$(WASM) $(GOLANGCI_LINT) run ./cmd/wasm/... ./render/... ./scene/... ./solver/...
	cd web && npm run lint

fuzz:
	for package in scene scene/spec scene/table solver/agent render/export; do \
		for name in $$($(GO) test -list '^Fuzz' ./$$package | grep '^Fuzz'); do \
			$(GO) test -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) ./$$package || exit; \
		done; \
	done

# PARTS chooses some: make bench PARTS='download frames'
bench: libdeflate dist web/node_modules
	$(WASM) $(BUILD) -ldflags='-s -w' -o bin/blank.wasm ./render/blank
	cd web && node bench/main.js $(PARTS)

clean:
	rm -rf bin dist $(ENGINE) $(PAGE)

bin/golangci-lint:
	GOBIN="$(CURDIR)/bin" $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

web/node_modules: web/package-lock.json
	cd web && npm ci --no-audit --no-fund
	touch $@
