# What a user meets: the headers as headers, C++, the docs' code and the installed package.

HEADER_TESTS := $(BUILD)/header
HEADER_CC = $(CC) -std=c99 $(WARNINGS) -Werror -I$(dir $(HEADER)) -I$(LISTS)
HEADER_CXX = $(CXX) -x c++ -std=c++11 $(WARNINGS) -Werror -I$(dir $(HEADER)) -I$(LISTS)

HEADER_CHECKS := check-c-uses check-units check-user-macros
CHECKS += $(HEADER_CHECKS)
DEEP_CHECKS += check-own-names check-units-nvcc check-metal-as-opencl
$(HEADER_CHECKS) check-own-names check-units-nvcc: $(LISTS)/all.h

# $(call two_units,COMPILER,COMPILER,LINKER) builds unit.c both ways, links the two and runs them.
two_units = $1 -DFIRST_UNIT -c tests/interface/header/unit.c -o $(HEADER_TESTS)/$@-1.o && \
            $2 -c tests/interface/header/unit.c -o $(HEADER_TESTS)/$@-2.o && \
            $3 $(HEADER_TESTS)/$@-[12].o -o $(HEADER_TESTS)/$@ && $(HEADER_TESTS)/$@

check-units:
	@mkdir -p $(HEADER_TESTS)
	$(call two_units,$(HEADER_CC),$(HEADER_CC),$(CC))
	$(call two_units,$(HEADER_CC) -DSF64_PORTABLE,$(HEADER_CC) -DSF64_BRANCH_FREE=0,$(CC))
	$(call two_units,$(HEADER_CXX) -DSF64_PORTABLE,$(HEADER_CC),$(CXX))
	$(call two_units,$(HEADER_CXX),$(HEADER_CXX) -DSF64_BRANCH_FREE=0,$(CXX))
	@echo 'In C, a number is never taken for an sf64:'
	echo 'sf64 f(void) { return sf64_neg(1); }' | $(HEADER_CC) -include sf64.h -fsyntax-only -x c - 2>&1 | grep incompatible

# The host's side of nvcc. check-cuda-compiles has the device's.
check-units-nvcc:
	@mkdir -p $(HEADER_TESTS)
	$(call two_units,$(STRICT_NVCC) -I$(LISTS) -x cu,$(STRICT_NVCC) -I$(LISTS) -x cu,$(NVCC))

# The last line shows that a stray macro and a stray type would be seen.
OWN_NAMES = tests/interface/header/own-names $(LISTS)/all.h -I$(dir $(HEADER))
check-own-names:
	@mkdir -p $(HEADER_TESTS)
	! { $(OWN_NAMES) -x c -O1 -DSF64_BRANCH_FREE=0; $(OWN_NAMES) -x c++ -std=c++20; } 2>&1 | grep .
	printf '#define STRAY\nstruct stray;\n' >$(HEADER_TESTS)/stray.h
	$(OWN_NAMES) -x c -include $(HEADER_TESTS)/stray.h | tr -d '\n' | grep -q 'STRAY.*struct stray'

check-c-uses:
	@mkdir -p $(HEADER_TESTS)
	for level in -O0 -Og -O1 -O2; do \
	    $(HEADER_CC) $$level tests/interface/header/as_c_users_do.c -o $(HEADER_TESTS)/$@ && $(HEADER_TESTS)/$@ || exit; \
	done

check-user-macros:
	$(HEADER_CXX) -std=c++2a -fsyntax-only tests/interface/header/user_macros.cpp
	echo 'static_assert(__is_aggregate(sf64), ""); sf64 x = SF64_CONSTANT(1u, 2u);' | \
	    $(HEADER_CXX) -DSF64_PLAIN -include $(LISTS)/all.h -fsyntax-only -
	$(HEADER_CXX) -std=c++14 -fsyntax-only tests/interface/header/user_macros.cpp

check-metal-as-opencl: $(LISTS)/all.metal
	$(OPENCL_SYNTAX) $(LISTS)/all.metal -DSF64_PORTABLE -DSF64_BRANCH_FREE=1
	$(OPENCL_SYNTAX) $(LISTS)/all.metal
	echo 'double x();' | $(OPENCL_SYNTAX) -include softfloat64.metal - 2>&1 | grep double
	! sed 's|//.*||' metal/softfloat64*.metal | grep -nwE 'goto|long long|[0-9a-fA-Fx]+[uU]?(ll|LL)'

# The operators, the literals and docs/api.md. Each program is built on the header and on the Metal text.

CHECKS += check-cpp-other-code check-cpp-operators check-cpp-literals check-cpp-types check-reference
DEEP_CHECKS += check-cpp-clang check-cpp-address-spaces check-cpp-cuda check-literal-words

CPP_BUILD := $(BUILD)/cpp
CPP_SOURCES := $(MATH_HEADERS) tests/common/stand-in/metal_stdlib \
    $(wildcard metal/softfloat64*.metal tests/common/*.h tests/interface/cpp/*.h)
CPP_ON_header := -I$(dir $(HEADER))
CPP_ON_metal := -std=c++14 -DMETAL_TEXT -Imetal -Itests/common/stand-in
SEEDED_LITERALS ?= 8

# $(call api_snippet,LANGUAGE) prints the reference's code block in that language.
api_snippet = sed -n '/^```$(1)$$/,/^```$$/p' docs/api.md | sed '1d;$$d'

# Mixing integers with double is the point, so these leave out the conversion warnings.
$(CPP_BUILD)/operators-%: tests/interface/cpp/operators.cpp $(CPP_SOURCES)
	@mkdir -p $(@D)
	$(CXX) -std=c++11 $(CPP_ON_$*) -ffp-contract=off -Wall -Wextra -Werror $< -o $@

check-cpp-operators: $(CPP_BUILD)/operators-header $(CPP_BUILD)/operators-metal
	$(CPP_BUILD)/operators-header
	$(CPP_BUILD)/operators-metal

check-cpp-other-code:
	@mkdir -p $(CPP_BUILD)
	$(CXX) -std=c++11 $(CPP_ON_header) -Wall -Wextra -Werror -fsyntax-only tests/interface/cpp/other_code.cpp
	$(CXX) -std=c++2a $(CPP_ON_header) -ffp-contract=off tests/interface/cpp/other_code.cpp -o $(CPP_BUILD)/other-code
	$(CPP_BUILD)/other-code

$(CPP_BUILD)/hard_literals.inc: tests/interface/cpp/write_literals.c $(TABLE) $(HEADER)
	@mkdir -p $(@D)
	$(CC) -std=c99 $(CPP_ON_header) $(WARNINGS) -Werror $< -lm -o $(@D)/write_literals
	$(@D)/write_literals $(SEEDED_LITERALS) > $@

$(CPP_BUILD)/literals-header: CPP_LITERALS := -std=c++17 -I$(CPP_BUILD) -DMORE_LITERALS='"hard_literals.inc"'
$(CPP_BUILD)/literals-%: tests/interface/cpp/literals.cpp $(CPP_BUILD)/hard_literals.inc $(CPP_SOURCES)
	$(CXX) $(CPP_ON_$*) $(CPP_LITERALS) -Wall -Wextra -Werror $< -o $@

# Even unoptimised, a program holds none of the code that rounds its literals.
check-cpp-literals: $(CPP_BUILD)/literals-header $(CPP_BUILD)/literals-metal
	$(CPP_BUILD)/literals-header
	$(CPP_BUILD)/literals-metal
	nm $(CPP_BUILD)/literals-metal > $(CPP_BUILD)/symbols
	! grep -E 'numeral|fixed' $(CPP_BUILD)/symbols

CPP_COMPILE_TYPES = $(CXX) $(WARNINGS) -Werror -fsyntax-only tests/interface/cpp/types.cpp
check-cpp-types:
	$(CPP_COMPILE_TYPES) $(CPP_ON_header) -std=c++11
	$(CPP_COMPILE_TYPES) $(CPP_ON_header) -std=c++2a
	$(CPP_COMPILE_TYPES) $(CPP_ON_metal)
	$(CPP_COMPILE_TYPES) $(CPP_ON_metal) -DMIX_A_FLOAT 2>&1 | grep float_needs_a_cast

check-reference: $(LISTS)/all.names
	@mkdir -p $(CPP_BUILD)
	tests/interface/check-reference $< docs/api.md $(wildcard $(COMPANIONS:%=docs/%.md))
	$(call api_snippet,cpp) > $(CPP_BUILD)/snippet.cpp
	$(CXX) -std=c++11 $(CPP_ON_header) -ffp-contract=off $(WARNINGS) -Werror $(CPP_BUILD)/snippet.cpp -o $(CPP_BUILD)/snippet
	$(CPP_BUILD)/snippet

# Apple's compiler is a clang, whose limits on constant evaluation are the tightest.
check-cpp-clang:
	$(MAKE) BUILD=$(CPP_BUILD)/clang CXX=clang++ SEEDED_LITERALS=150 check-cpp-other-code check-cpp-operators check-cpp-literals check-cpp-types

check-literal-words:
	@mkdir -p $(CPP_BUILD)
	$(call api_snippet,sh) > $(CPP_BUILD)/words.sh
	sh $(CPP_BUILD)/words.sh > $(CPP_BUILD)/words
	sed -n 's/^# //p' $(CPP_BUILD)/words.sh | diff - $(CPP_BUILD)/words
	printf '#include "sf64.h"\nint main(void) { return sf64_to_double(%s) != 0.1; }\n' "$$(cat $(CPP_BUILD)/words)" \
	    | $(CC) $(CPP_ON_header) -x c - -o $(CPP_BUILD)/words-in-c
	$(CPP_BUILD)/words-in-c

# Before Metal 4.1 and from it. The last line expects the warning about sf64(0.1).
CPP_COMPILE_SPACES = $(OPENCL_SYNTAX) tests/interface/cpp/address_spaces.metal
check-cpp-address-spaces:
	$(CPP_COMPILE_SPACES) -D__METAL_VERSION__=310
	$(CPP_COMPILE_SPACES) -D__METAL_VERSION__=410
	$(CPP_COMPILE_SPACES) -DCAST_A_CONSTANT 2>&1 | grep 'error: this constant'

CPP_COMPILE_CUDA = $(NVCC) -std=c++14 -arch=compute_90 -Werror all-warnings -ptx tests/interface/cpp/device.cu
check-cpp-cuda:
	@mkdir -p $(CPP_BUILD)
	$(CPP_COMPILE_CUDA) $(CPP_ON_header) -o $(CPP_BUILD)/header.ptx
	$(CPP_COMPILE_CUDA) $(filter-out -std=%,$(CPP_ON_metal)) -o $(CPP_BUILD)/metal.ptx

# Shaders written for metal-softfloat, run against our Metal file through the stand-in.

CHECKS += check-compat

COMPAT_FLAGS_flushing := -DSOFTFLOAT_FTZ

$(BUILD)/compat/gradual $(BUILD)/compat/flushing: $(BUILD)/compat/%: tests/interface/compat/compat.cpp \
		tests/interface/compat/shader.metal $(TABLE) tests/common/stand-in/metal_stdlib metal/softfloat64.metal
	@mkdir -p $(@D)
	$(CXX) -std=c++14 -Wall -Wextra -Werror $(COMPAT_FLAGS_$*) -Imetal -Itests/common/stand-in $< -o $@

check-compat: $(BUILD)/compat/gradual $(BUILD)/compat/flushing
	$(BUILD)/compat/gradual
	$(BUILD)/compat/flushing

# `make example` shows float failing where sf64 matches double. tests/interface/examples/ runs the other examples.
example: $(BUILD)/examples/float_vs_sf64
	@$<

$(BUILD)/examples/float_vs_sf64: docs/examples/float_vs_sf64.c $(HEADER)
	@mkdir -p $(@D)
	$(CC) -std=c99 $(CFLAGS) $(WARNINGS) -Iinclude $< -o $@

# Runs the kernels of docs/examples/ and the snippets of the docs through the stand-in, against double.

CHECKS += check-examples check-snippets
DEEP_CHECKS += check-examples-as-opencl

EXAMPLE_KERNELS := fft large_world nbody randomx softmax statistics
EXAMPLE_TESTS := $(EXAMPLE_KERNELS:%=$(BUILD)/examples/%)

# Metal text uses attributes that the host compiler lacks, such as [[buffer(0)]], or calls extensions.
KERNEL_FLAGS := -Itests/common/stand-in -Imetal -Wno-attributes -Wno-gcc-compat
COMPILE_KERNEL = $(CXX) -std=c++14 -O1 -ffp-contract=off $(WARNINGS) -Werror $(KERNEL_FLAGS)
TIDY_FLAGS += $(KERNEL_FLAGS) -Idocs/examples
TIDY_SKIP += tests/interface/examples/opencl.h

check-examples: example $(EXAMPLE_TESTS)
	for test in $(EXAMPLE_TESTS); do echo $$test; $$test || exit; done

$(EXAMPLE_TESTS): $(BUILD)/examples/%: tests/interface/examples/%.cpp docs/examples/%.metal docs/examples/nbody.h \
        $(wildcard tests/interface/examples/*.h) tests/common/stand-in/metal_stdlib $(wildcard metal/softfloat64*.metal)
	@mkdir -p $(@D)
	$(COMPILE_KERNEL) -Idocs/examples -pthread $< -o $@

check-snippets: metal/softfloat64.metal
	COMPILE_C='$(CC) -std=c99 $(WARNINGS) -Werror -Iinclude' COMPILE_KERNEL='$(COMPILE_KERNEL)' \
	    tests/interface/examples/check-snippets $(BUILD)/snippets README.md docs/api.md docs/metal.md

# The stand-in has no address spaces. C++ for OpenCL has.
KERNEL_AS_OPENCL = $(OPENCL_SYNTAX) -Wno-unknown-attributes -include tests/interface/examples/opencl.h

check-examples-as-opencl:
	$(KERNEL_AS_OPENCL) $(EXAMPLE_KERNELS:%=docs/examples/%.metal)

# The installed package, and a checkout from Windows.

DEEP_CHECKS += check-install

check-install: dist
	tests/interface/install/check-install $(DIST_ARCHIVE) $(VERSION)
