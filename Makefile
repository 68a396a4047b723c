GO ?= go
GOLANGCI_LINT ?= bin/golangci-lint

GOROOT := $(shell $(GO) env GOROOT)
WASM := GOOS=js GOARCH=wasm
ENGINE := web/built/engine.wasm.gz

# Inlining makes the download a sixth larger, so only the hot packages keep it.
HOT := math math/bits math/rand/v2 github.com/hajimehoshi/ebiten/v2 \
	$(addprefix ./,assets/fonts scene/draw render/mesh render/raster render/internal/geom solver/...)
WASMFLAGS := -trimpath -buildvcs=false -ldflags='-s -w' -gcflags=all=-l $(HOT:%=-gcflags=%=)

.PHONY: build engine run test test-go test-wasm test-browser lint

# The command, with the site inside it, and the site itself.
build: engine
	$(GO) build -trimpath -ldflags='-s -w' -o bin/infotrail ./cmd/infotrail
	rm -rf dist/site
	bin/infotrail site dist/site

# Go decides what is stale. Compressing is slow, so it waits for a changed engine.
engine:
	$(WASM) $(GO) build $(WASMFLAGS) -o bin/engine.new ./cmd/wasm
	test -f $(ENGINE) && cmp -s bin/engine.new bin/engine.wasm || \
		{ gzip -9n <bin/engine.new >bin/engine.gz && mv bin/engine.gz $(ENGINE) && cp bin/engine.new bin/engine.wasm; }
	install -m 644 "$(GOROOT)/lib/wasm/wasm_exec.js" web/built/

run: build
	bin/infotrail serve

test: test-go test-wasm test-browser

test-go: engine
	$(GO) test ./...

# The mathematics again, as the browser computes it. Node runs the tests, and
# has room for only a small environment.
test-wasm:
	$(WASM) $(GO) test -exec="env -i PATH='$(PATH)' '$(GOROOT)/lib/wasm/go_js_wasm_exec'" ./solver/...

test-browser: build web/node_modules
	cd web && CHROMIUM="$$(test/find-chromium)" && export CHROMIUM && npm test

lint: $(GOLANGCI_LINT) web/node_modules
	$(GOLANGCI_LINT) run
	$(WASM) $(GOLANGCI_LINT) run ./cmd/wasm/... ./render/... ./scene/... ./solver/...
	cd web && npm run lint

bin/golangci-lint:
	GOBIN="$(CURDIR)/bin" $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

web/node_modules: web/package-lock.json
	cd web && npm ci --no-audit --no-fund
	touch $@
