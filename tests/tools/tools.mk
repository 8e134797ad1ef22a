# Checks of the translator and of the files it generates.

TRANSLATOR_TESTS := $(BUILD)/translator-tests
FUZZ_SECONDS ?= 240

CHECKS += check-drift check-translator check-flattening check-metal-units
DEEP_CHECKS += check-metal-overloads check-portability check-translator-fuzz
TIDY_FLAGS += -Imetal/translator

check-drift: $(FRESH_SHADER_FILES)
	@for file in $(SHADER_FILES); do \
	    diff -u $$file $(FRESH_SHADERS)/$${file##*/} || { echo "$$file is stale: run make metal"; exit 1; }; \
	done

# The first line holds the includes to the order in translate.h.
check-translator: $(TRANSLATE)
	cd metal/translator && ! { grep -E '#include "(\.\.|parse|flatten|print)/' */* || grep '#include "languages/' syntax/* || grep '#include ".*/' support/*; }
	tests/tools/translator/check-output $(TRANSLATE) $(TRANSLATOR_TESTS)/output
	tests/tools/translator/check-refusals $(TRANSLATE) $(TRANSLATOR_TESTS)/refusals
	tests/tools/translator/check-make-metal $(TRANSLATE) $(TRANSLATOR_TESTS)/make-metal

FLATTENED := $(TRANSLATOR_TESTS)/awkward.hlsl
TIDY_NEEDS += $(FLATTENED)
lint/tests/tools/translator/flattening.cpp: TIDY_FLAGS += -DFLATTENED='"$(abspath $(FLATTENED))"'

$(FLATTENED): $(TRANSLATE) $(HEADER) tests/tools/translator/awkward.h
	@mkdir -p $(@D)
	$(TRANSLATE) program hlsl $(wordlist 2,3,$^) >$@.raw
	sed 's/inout \([a-z_]*\) /\1 \&/' $@.raw >$@

check-flattening: $(FLATTENED)
	$(call run,$(CXX) -std=c++14 -DSF64_PLAIN -I$(dir $(HEADER)) -DFLATTENED='"$(abspath $<)"' \
	    tests/tools/translator/flattening.cpp)

METAL_UNIT = $(CXX) -std=c++14 -Imetal -I$(LISTS) -Itests/common/stand-in -x c++ -c tests/tools/translator/unit.metal
check-metal-units: $(LISTS)/all.metal
	$(METAL_UNIT) -DUNIT=first_unit -DHAS_MAIN -o $(SCRATCH)-1.o
	$(METAL_UNIT) -DUNIT=second_unit -o $(SCRATCH)-2.o
	$(call run,$(CXX) $(SCRATCH)-[12].o)

check-metal-overloads:
	$(OPENCL_SYNTAX) tests/tools/translator/overloads.metal

check-portability: $(TRANSLATE)
	tests/tools/translator/check-portability $(TRANSLATOR_TESTS)/glsl $(TRANSLATE)

$(TRANSLATOR_TESTS)/fuzz: tests/tools/translator/fuzz.c $(TRANSLATOR_SOURCES) $(TRANSLATOR_HEADERS)
	@mkdir -p $(@D)
	clang -std=c99 $(WARNINGS) -Werror -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	    -Imetal/translator -o $@ $(filter-out %/main.c %.h,$^) || \
	    { echo 'Fuzzing needs clang and libFuzzer (Debian: clang libclang-rt-14-dev).'; exit 1; }

# Two seeds: the sample, and a bare function for statements to grow in. $(1) says when to stop.
define fuzz_translator
	rm -rf $(TRANSLATOR_TESTS)/corpus && mkdir $(TRANSLATOR_TESTS)/corpus
	for part in library prelude program companion included; do \
	    sed 's/included.txt/included/' tests/tools/translator/sample/$$part.txt; printf '\f'; \
	done >$(TRANSLATOR_TESTS)/corpus/sample
	printf '// [translate]\nSF64_COLD bool sf64_f(uint32_t x) {\nreturn x < 1u;\n}\n// [/translate]\n' \
	    >$(TRANSLATOR_TESTS)/corpus/function
	$< $(1) -max_len=8192 -timeout=10 -verbosity=0 -print_final_stats=1 \
	    -artifact_prefix=$(TRANSLATOR_TESTS)/ $(TRANSLATOR_TESTS)/corpus
endef

check-translator-fuzz: $(TRANSLATOR_TESTS)/fuzz
	$(call fuzz_translator,-seed=1 -runs=40000)

fuzz-translator: $(TRANSLATOR_TESTS)/fuzz
	$(call fuzz_translator,-max_total_time=$(FUZZ_SECONDS))

# Checks on speed that need no clock: the benchmarks work.

SLOW_CHECKS += check-bench
DEEP_CHECKS += check-bench-cuda-compiles

check-bench:
	MAKE='$(MAKE)' tests/tools/bench/smoke $(BUILD)/smoke

check-bench-cuda-compiles: $(BENCH)/functions.h
	for runner in bench/*.cu; do \
	    $(NVCC) -arch=compute_90 -Werror all-warnings -I$(dir $(HEADER)) -I$(BENCH) $(bench_packed) -ptx $$runner -o /dev/null || exit; done

lint/bench/arrays.c: TIDY_FLAGS += $(bench_packed)
lint/bench/lanes.c: TIDY_FLAGS += $(bench_native) -DALL_CORES

# `make lint` checks every handwritten file that git knows, or would add. Other .mk files may extend:
#   TIDY_FLAGS  compiler flags that some files need     TIDY_NEEDS  generated files that they include
#   TIDY_SKIP   files that cannot be parsed on Linux
# `make lint/FILE` runs clang-tidy on one file, and `lint/FILE: TIDY_FLAGS += ...` gives it flags of its own.

files_matching = $(wildcard $(shell git ls-files --cached --others --exclude-standard $1 2>/dev/null))
FORMATTED_FILES = $(call files_matching,'*.c' '*.h' '*.cpp' '*.cu' '*.m' '*/metal_stdlib')
TIDIED_FILES = $(filter-out $(TIDY_SKIP),$(call files_matching,'*.c' '*.cpp'))
SHELL_SCRIPTS = $(shell grep -lE '^.!.*[/ ](ba)?sh$$' $(call files_matching,) /dev/null)

SLOW_CHECKS += check-tidy
DEEP_CHECKS += check-format check-shell
lint: check-format check-shell check-tidy

check-format:
	clang-format --dry-run --Werror $(or $(FORMATTED_FILES),$(error lint needs a git checkout))

check-shell:
	shellcheck $(SHELL_SCRIPTS)

check-tidy:
	$(MAKE) -k $(addprefix lint/,$(TIDIED_FILES))

tidy-needs:
	$(MAKE) $(TIDY_NEEDS)

# Headers are checked through the files that include them. Source outside tests/ must also compile cleanly
# under the project's warnings.
lint_flags = $(if $(filter %.c,$1),-std=gnu11,-std=c++17) -I$(dir $(HEADER)) $(TIDY_FLAGS)
lint/%: % tidy-needs
	@clang-tidy --quiet $< -- $(call lint_flags,$<)
	@$(if $(filter tests/%,$<),,$(CC) $(call lint_flags,$<) $(WARNINGS) -Werror -fsyntax-only $<)
