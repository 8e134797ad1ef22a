# Checks of the translator and of the files it generates.

TRANSLATOR_TESTS := $(BUILD)/translator-tests
CHECKS += check-drift check-translator check-flattening check-metal-units
DEEP_CHECKS += check-portability check-translator-fuzz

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
$(FLATTENED): $(TRANSLATE) $(HEADER) tests/tools/translator/awkward.h
	$(TRANSLATE) program hlsl $(wordlist 2,3,$^) >$(output).raw
	sed 's/inout \([a-z_]*\) /\1 \&/' $@.raw >$@

check-flattening: $(FLATTENED)
	$(call run,$(CXX) -std=c++14 -DSF64_PLAIN -Iinclude -DFLATTENED='"$(abspath $<)"' tests/tools/translator/flattening.cpp)

METAL_UNIT = $(CXX) -std=c++14 -Imetal -I$(LISTS) -Itests/common/stand-in -x c++ -c tests/tools/translator/unit.metal
check-metal-units: $(LISTS)/all.metal
	$(METAL_UNIT) -DUNIT=first_unit -DHAS_MAIN -o $(SCRATCH)-1.o
	$(METAL_UNIT) -DUNIT=second_unit -o $(SCRATCH)-2.o
	$(call run,$(CXX) $(SCRATCH)-[12].o)

check-portability: $(TRANSLATE)
	tests/tools/translator/check-portability $(TRANSLATOR_TESTS)/glsl $(TRANSLATE)

# The corpus starts with two seeds: the sample, and a bare function for statements to grow in.
check-translator-fuzz: FUZZ_LIMIT := -seed=1 -runs=40000
check-translator-fuzz fuzz-translator: tests/tools/translator/fuzz.c $(TRANSLATOR_LIBRARY)
	rm -rf $(SCRATCH).corpus && mkdir $(SCRATCH).corpus
	for part in library prelude program companion included; do \
	    sed 's/included.txt/included/' tests/tools/translator/sample/$$part.txt; printf '\f'; \
	done >$(SCRATCH).corpus/sample
	printf '// [translate]\nSF64_COLD bool sf64_f(uint32_t x) {\nreturn x < 1u;\n}\n// [/translate]\n' >$(SCRATCH).corpus/function
	$(call fuzz,$(WARNINGS) -Werror -Imetal/translator,$(SCRATCH).corpus) -max_len=8192 -timeout=10
