# The JavaScript: metal/ports/sf64.mjs, and the examples that use it.

CHROMIUM ?= chromium
WEB_NODE = VK_DRIVER_FILES=$(abspath $(LAVAPIPE)) NODE_PATH=$(PORTS_MODULES) node

DEEP_CHECKS += check-web-types check-link check-globe check-mandelbrot

check-web-types: have-ports-tools
	$(PORTS_MODULES)/.bin/tsc --project tests/gpu/web

check-link: have-ports-tools have-glslang
	$(WEB_NODE) tests/gpu/web/link.cjs $(BUILD)/link $(COMPANIONS)

check-globe: have-ports-tools
	$(WEB_NODE) tests/gpu/web/globe.cjs

check-mandelbrot: have-ports-tools
	$(WEB_NODE) tests/gpu/web/mandelbrot.cjs "$$(command -v '$(CHROMIUM)' || echo '$(CHROMIUM)')"
