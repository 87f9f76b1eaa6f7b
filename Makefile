LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: help test lint bench docs mutate install

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' $(MAKEFILE_LIST) | expand -t 12

test: ## Run every test: scenarios, properties and commands
	go test ./...

lint: ## Check formatting, and run go vet and golangci-lint
	@test -z "$$(gofmt -l .)" || { echo "gofmt would change:"; gofmt -l .; exit 1; }
	go vet ./...
	$(LINT) run

bench: ## Run the benchmarks
	go test -run '^$$' -bench . -benchmem ./...

docs: ## Rewrite the generated pages
	go test ./conformance -run AreCurrent -update

mutate: ## Count the faults that the suite catches; FILE=... picks files or games
	go run ./internal/mutate $(FILE)

install: ## Install the duelrules command with go install
	go install ./cmd/duelrules
