# `make lint` checks every handwritten file that git knows, or would add. `make lint/FILE` runs clang-tidy on one.

files_matching = $(wildcard $(shell git ls-files --cached --others --exclude-standard $1 2>/dev/null))
FORMATTED_FILES = $(call files_matching,'*.c' '*.h' '*.cpp' '*.cu' '*.m' '*/metal_stdlib')
SHELL_SCRIPTS = $(shell grep -lE '^.!.*[/ ](ba)?sh$$' $(call files_matching,) /dev/null)

# The files that cannot be parsed alone on Linux, the generated files that the others include, and their flags.
TIDY_SKIP += %/avr.c %/compile-hlsl.c %/stand_in_host.cpp
TIDY_NEEDS += $(LISTS)/all.h $(LISTS)/all.public $(ASSERTING_HEADER) $(RESULTS)/digests.h $(BENCH)/functions.h $(EMBEDDED_CASES) $(FLATTENED)
TIDY_FLAGS += $(addprefix -I,include $(LISTS) $(RESULTS) $(BENCH) metal/translator metal/spirv $(INTERFACE)/examples docs/examples) \
    $(KERNEL_FLAGS) $(EIGEN_FLAGS) -isystem $(TOOLS)/ports/include
lint/bench/arrays.c: TIDY_FLAGS += $(call bench_adapter,$(PACKED))
lint/bench/lanes.c: TIDY_FLAGS += $(call bench_adapter,$(NATIVE)) -DALL_CORES
lint/bench/shader_runner.c: TIDY_FLAGS += -DHOST='"host"' -DSHADER='"%s"'
lint/bench/embedded/%: TIDY_FLAGS += $(call bench_adapter,$(PACKED)) -Ibench -I$(dir $(EMBEDDED_CASES))
lint/tests/results/build.c: TIDY_FLAGS += $(call build_flags,arithmetic,default)
lint/$(COMPILERS)/every_function.c: TIDY_FLAGS += -DPUBLIC='"all.public"'
lint/tests/tools/translator/flattening.cpp: TIDY_FLAGS += -DFLATTENED='"$(abspath $(FLATTENED))"'

SLOW_CHECKS += check-tidy
DEEP_CHECKS += check-format check-shell
lint: check-format check-shell check-tidy

check-format:
	clang-format --dry-run --Werror $(or $(FORMATTED_FILES),$(error lint needs a git checkout))

check-shell:
	shellcheck $(SHELL_SCRIPTS)

check-tidy:
	$(MAKE) -k $(addprefix lint/,$(filter-out $(TIDY_SKIP),$(call files_matching,'*.c' '*.cpp')))

# Headers are checked through the files that include them. Source outside tests/ must also compile cleanly
# under the project's warnings.
lint_flags = $(if $(filter %.c,$<),-std=gnu11,-std=c++17) $(TIDY_FLAGS)
tidy-needs: $(TIDY_NEEDS)
lint/%: % tidy-needs
	@clang-tidy --quiet $< -- $(lint_flags)
	@$(if $(filter tests/%,$<),,$(CC) $(lint_flags) $(WARNINGS) -Werror -fsyntax-only $<)
