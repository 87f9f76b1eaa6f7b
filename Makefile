LINTER := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
FUZZTIME ?= 30s
PORT ?= 8080
VERSION ?= $(shell git describe --tags --always --dirty)
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

export RAPID_SEED ?= 1
export RAPID_NOFAILFILE := 1

.PHONY: help test sweep lint lint-python bench profile fuzz mutate readings docs install web serve test-web bench-web dist

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1 \2/p' $(MAKEFILE_LIST) | while read -r name text; do printf '%-12s %s\n' "$$name" "$$text"; done

test: ## Run every test, the slow ones on a sample of their cases; FLAGS=-race passes flags to go test
	go test -timeout 30m $(FLAGS) ./...

sweep: ## Run every test on all its cases
	SWEEP=1 go test -timeout 60m $(FLAGS) ./...

lint: ## Check formatting, and run go vet and golangci-lint
	@test -z "$$(gofmt -l .)" || { echo "gofmt would change:"; gofmt -l .; exit 1; }
	go vet ./...
	go run $(LINTER) run
	GOOS=js GOARCH=wasm go vet ./cmd/web
	go run -exec 'env GOOS=js GOARCH=wasm' $(LINTER) run ./cmd/web

lint-python: ## Check the Python example; needs ruff and mypy
	ruff check --no-cache examples/python
	ruff format --no-cache --check examples/python
	mypy --strict --cache-dir=/dev/null examples/python

bench: ## Run the benchmarks, or with AGAINST=COMMIT compare speeds with that commit; BENCH=Clone picks some
ifdef AGAINST
	go run ./cmd/duelrules/internal/bench -against '$(AGAINST)' -only '$(BENCH)' $(FLAGS)
else
	go test -p 1 -run '^$$' -bench '$(or $(BENCH),.)' -benchmem $(FLAGS) ./...
endif

profile: ## Record the profile by which Go optimizes the command
	go test -pgo=off -trimpath -run '^$$' -bench Commands -benchtime 4s -cpuprofile default.pgo -outputdir cmd/duelrules ./cmd/duelrules
	rm duelrules.test

# Minimizing each new input would take nearly all the time.
fuzz: ## Fuzz each parser for FUZZTIME
	@for package in ./core/anygame ./conformance; do for target in $$(go test $$package -list '^Fuzz' | grep '^Fuzz'); do \
		echo "$$target"; go test $$package -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1x || exit 1; \
	done; done

mutate: ## Count the faults that the suite catches; FILE=... picks files or games
	go run ./conformance/internal/mutate $(FLAGS) $(FILE)

readings: ## Show that other readings pass the written level and faults fail it; GAME=... ONLY=... pick some
	go run ./conformance/internal/mutate/readings -only '$(ONLY)' $(FLAGS) $(GAME)

docs: ## Rewrite the generated pages, playthroughs and api/; REMOVE=PATTERN lets the matching lines of api/ go
	UPDATE_DOCS=1 go test -count=1 -run AreCurrent ./...

install: ## Install the duelrules command with go install
	go install ./cmd/duelrules

web: ## Build the page for players, as static files in dist/web; needs xz
	rm -rf dist/web
	mkdir -p dist
	cp -R web/page dist/web
	cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js" > dist/web/wasm_exec.js
	go run ./cmd/duelrules rules --format json > dist/web/rules.json
	GOOS=js GOARCH=wasm go build -trimpath -ldflags '-s -w' -o dist/web/duelrules.wasm ./cmd/web
	xz --format=lzma -9 dist/web/duelrules.wasm

serve: web ## Serve the page on localhost; PORT=8080
	go run ./cmd/web/internal/serve -port $(PORT) dist/web

web/node_modules: web/package-lock.json
	cd web && npm ci
	touch $@

test-web: web web/node_modules ## Lint, type-check and test the page; needs Node 20 and chromium
	cd web && npx biome check --error-on-warnings
	cd web && npx tsc
	cd web && npx playwright test $(FLAGS)

bench-web: web web/node_modules ## Time the page's answers in chromium, and weigh its files
	cd web && node test/bench.js

dist: ## Build static archives, one of them the page, and their checksums in dist/
	rm -rf dist
	$(MAKE) web
	cp -R dist/web dist/duelrules-$(VERSION)-web
	cd dist && go run ../cmd/duelrules/internal/zip duelrules-$(VERSION)-web && rm -r duelrules-$(VERSION)-web
	@set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; name=duelrules-$(VERSION)-$$os-$$arch; echo "$$name"; \
		mkdir -p dist/$$name; cp -R README.md CHANGELOG.md docs dist/$$name; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch go build -trimpath -ldflags '-s -w -X main.release=$(VERSION)' -o dist/$$name/ ./cmd/duelrules; \
		if [ $$os = windows ]; then (cd dist && go run ../cmd/duelrules/internal/zip $$name); else tar -C dist -czf dist/$$name.tar.gz $$name; fi; \
		rm -r dist/$$name; \
	done
	cd dist && { sha256sum duelrules-* 2>/dev/null || shasum -a 256 duelrules-*; } > SHA256SUMS
