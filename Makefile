# The front door. CMake does the building; each target first installs what Debian lacks for it.
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
MAKEFLAGS += --no-print-directory

# $(call build,FOLDER,TARGETS,FLAGS)
build = cmake -S . -B $(1) --log-level=WARNING $(CMAKE_FLAGS) $(3) >/dev/null && \
	cmake --build $(1) -j $(JOBS) --target $(2)

.PHONY: all demo test test-sanitized test-web test-install coverage lint web site bench install package clean

all:
	@scripts/need build
	@$(call build,build,fray)

demo: all
	@echo; echo '$$ fray play examples/melee.yaml --auto --seed 7'
	@build/fray play examples/melee.yaml --auto --seed 7
	@echo; echo '$$ fray odds examples/melee.yaml'
	@build/fray odds examples/melee.yaml

test:
	@scripts/need build test
	@$(call build,build,tests)
	@scripts/run-tests build

test-sanitized:
	@scripts/need build test
	@$(call build,build/sanitized,tests,-DFRAY_SANITIZE=ON)
	@scripts/run-tests build/sanitized

test-web: site
	@scripts/need browser
	@web/test

test-install: package
	@scripts/test-install

coverage:
	@JOBS=$(JOBS) scripts/coverage

lint:
	@scripts/need build test lint web
	@$(call build,build,fray)
	@scripts/lint

web: all
	@scripts/need web
	@web/build

site: web
	@web/build-site

bench:
	@scripts/need build
	@$(call build,build,fray bench)
	@build/bench

install:
	@scripts/need build
	@$(call build,build,all)
	@cmake --install build --prefix "$(abspath $(PREFIX))"

package: web
	@scripts/need build package
	@$(call build,build,all)
	@cpack --config build/CPackConfig.cmake -B build
	@cpack --config build/CPackSourceConfig.cmake -B build

clean:
	rm -rf build
