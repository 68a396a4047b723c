GO ?= go
GOLANGCI_LINT ?= bin/golangci-lint
PREFIX ?= /usr/local
ADDR ?= 127.0.0.1:8080
FUZZTIME ?= 30s

# A command that gzips the engine. 'gzip -1 -n' is quick. The default is the best that there is.
COMPRESS ?=
# The systems for which "make dist" packs the command.
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64

GOROOT := $(shell $(GO) env GOROOT)
VERSION := $(shell git describe --tags --always --dirty 2>/dev/null)
WASM := GOOS=js GOARCH=wasm
BUILD := $(GO) build -trimpath -buildvcs=false
# Without cgo the command is static, and needs no library of the system's.
BUILD_COMMAND := CGO_ENABLED=0 $(BUILD) -ldflags='-s -w -X main.version=$(VERSION)'
ARCHIVES := $(PLATFORMS:%=archive-%)

.PHONY: libdeflate readers test-fonts
.PHONY: build page run dist single-file $(ARCHIVES) install clean
.PHONY: test test-go test-wasm test-browser test-other-browsers
.PHONY: test-install test-readers soak lint fuzz bench

# The command, with the site inside it, and the site itself.
build: page
	$(BUILD_COMMAND) -o bin/infotrail ./cmd/infotrail
	rm -rf dist/site
	bin/infotrail site dist/site

# The engine, the workers' module and the bundled page, which package web embeds.
page:
	$(GO) run ./web/internal/build -compress '$(COMPRESS)' web/built bin

# $(call need,CHECK,PACKAGES) runs a check. If that fails, it installs Debian's packages, as root.
need = { $(1); } >/dev/null 2>&1 || \
	{ apt-get update && apt-get install -y --no-install-recommends $(2); } || \
	{ echo "This needs more programs. Run: sudo apt-get install $(2)" >&2; exit 1; }

# The download keeps to its budget only with libdeflate.
libdeflate:
	@$(call need,command -v libdeflate-gzip,libdeflate-tools)

# The programs with which tests read exported files, printed pages and learners' code.
readers:
	@$(call need,command -v pdftotext,poppler-utils)
	@$(call need,command -v rsvg-convert,librsvg2-bin)
	@$(call need,command -v ffprobe,ffmpeg)
	@$(call need,command -v python3,python3)

# Fonts for Arabic and Hebrew, Chinese, Hindi, Thai and emoji. Away from Debian, the tests name
# any letters that are missing.
TEST_FONTS := fonts-dejavu-core fonts-wqy-microhei fonts-lohit-deva fonts-tlwg-loma-otf \
	fonts-noto-color-emoji
test-fonts:
	@$(call need,! command -v dpkg || dpkg -s $(TEST_FONTS),$(TEST_FONTS))

run: build
	bin/infotrail serve --addr $(ADDR)

dist: single-file $(ARCHIVES)
	$(GO) run ./web/internal/zip dist/site dist/infotrail-site.zip

single-file: build
	bin/infotrail page -o dist/infotrail.html

# The command for one system, with its documents: a zip file for Windows, or else a tar file.
$(ARCHIVES): archive-%: page
	rm -rf bin/$*
	mkdir -p bin/$* dist
	GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) \
		$(BUILD_COMMAND) -o bin/$*/ ./cmd/infotrail
	cp -R LICENSE README.md docs assets/fonts/OFL.txt bin/$*
	$(if $(filter windows-%,$*), \
		$(GO) run ./web/internal/zip bin/$* dist/infotrail-$*.zip, \
		cd bin/$* && tar -czf ../../dist/infotrail-$*.tar.gz *)

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/infotrail "$(DESTDIR)$(PREFIX)/bin/infotrail"

test: libdeflate test-go test-wasm test-browser test-other-browsers

test-go: test-fonts page
	$(GO) test ./...

# The mathematics and the golden links again, as the browser computes them. Node
# runs the tests, and has room for only a small environment.
WASM_TEST = $(WASM) $(GO) test -exec="env -i PATH='$(PATH)' '$(GOROOT)/lib/wasm/go_js_wasm_exec'"
test-wasm:
	$(WASM_TEST) ./solver/...
	$(WASM_TEST) -run Golden ./scene

test-browser: libdeflate readers test-fonts build web/node_modules
	cd web && CHROMIUM="$$(test/find-chromium)" && export CHROMIUM && npm test

# A short suite in Firefox and WebKit. As root on Debian, it installs them.
test-other-browsers: test-fonts build web/node_modules
	cd web && npm run test:others

# "go install" from a git repository, and the first use of the command that it makes.
test-install:
	$(GO) test -tags install -run Install -timeout 30m ./cmd/infotrail

# Exports and learners' code through other programs' eyes.
test-readers: readers test-fonts
	$(GO) test -tags readers -run "Readers|PDF|Python" ./render/export ./solver/script

# Twenty minutes of use, watching memory.
soak: build web/node_modules
	cd web && node bench/soak.js

lint: $(GOLANGCI_LINT) web/node_modules
	$(GOLANGCI_LINT) run --build-tags readers,install
	$(WASM) $(GOLANGCI_LINT) run ./cmd/wasm/... ./cmd/worker/... ./render/... ./scene/... ./solver/...
	cd web && npm run lint

fuzz:
	for package in scene scene/spec scene/table solver/agent solver/script render/export; do \
		for name in $$($(GO) test -list '^Fuzz' ./$$package | grep '^Fuzz'); do \
			$(GO) test -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) ./$$package || exit; \
		done; \
	done

# PARTS chooses some: make bench PARTS='download frames'
bench: libdeflate test-fonts single-file web/node_modules
	$(WASM) $(BUILD) -ldflags='-s -w' -o bin/blank.wasm ./render/blank
	install -m 644 '$(GOROOT)/lib/wasm/wasm_exec.js' bin
	cd web && node bench/main.js $(PARTS)

clean:
	rm -rf bin dist web/built/page web/built/*.wasm.gz

bin/golangci-lint:
	GOBIN="$(CURDIR)/bin" $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

web/node_modules: web/package-lock.json
	cd web && npm ci --no-audit --no-fund
	touch $@
