# The headers as headers: where they compile, what they define, and what machine code they give.

HEADER_TESTS := $(BUILD)/header
HEADER_CC = $(CC) -std=c99 $(WARNINGS) -Werror -I$(dir $(HEADER)) -I$(HEADER_TESTS)
HEADER_CXX = $(CXX) -x c++ -std=c++11 $(WARNINGS) -Werror -I$(dir $(HEADER)) -I$(HEADER_TESTS)
METAL_CXX = $(CXX) -x c++ -std=c++14 -Wall -Wextra -Werror $(SUBJECT_FLAGS_metal) -I$(HEADER_TESTS)
TIDY_FLAGS += -I$(HEADER_TESTS)
HEADER_LISTS := $(addprefix $(HEADER_TESTS)/,public_functions.inc math_functions.inc primitive_tests.inc)
TIDY_NEEDS += $(HEADER_LISTS)

HEADER_CHECKS := check-every-function-has-cases check-straight-line check-freestanding check-units check-own-names \
                 check-user-macros check-primitives check-primitive-domains check-math-integer-only check-math-table-sizes
DEEP_HEADER_CHECKS := check-header-clang check-straight-loops check-straight-line-aarch64 check-units-nvcc check-cuda-branches \
                      check-metal-as-opencl
CHECKS += $(HEADER_CHECKS)
DEEP_CHECKS += $(DEEP_HEADER_CHECKS)
.PHONY: $(HEADER_CHECKS) $(DEEP_HEADER_CHECKS)
shared-by-checks: $(HEADER_LISTS)

list_reference = sed -n '/==== Reference/,/==== Primitives/s/^SF64_[A-Z]* [a-z0-9_]* \(sf64_[a-z0-9_]*\)(.*/PUBLIC(\1)/p'

$(HEADER_TESTS)/public_functions.inc: $(HEADER)
	@mkdir -p $(@D)
	$(list_reference) $< >$@
	grep -q sf64_unp_le $@

$(HEADER_TESTS)/math_functions.inc: $(MATH_HEADER)
	@mkdir -p $(@D)
	$(list_reference) $< >$@
	grep -q sf64_remainder $@

check-every-function-has-cases: $(HEADER_TESTS)/public_functions.inc $(HEADER_TESTS)/math_functions.inc
	for name in $$(sed 's/PUBLIC(\(.*\))/\1/' $^); do \
	    grep -q "$$name(" tests/conformance/*cases.h tests/conformance/subject.c || { echo "no case calls $$name"; exit 1; }; \
	done

# The last two commands show that each kind of fault would be seen.
check-straight-line: $(HEADER_TESTS)/public_functions.inc
	$(HEADER_CC) -O2 -fno-stack-protector -c tests/header/every_function.c -o $(HEADER_TESTS)/straight.o
	tests/header/straight-line $(HEADER_TESTS)/straight.o
	echo 'double f(double x, int n) { while (n--) x *= x; return x; }' | $(CC) -O2 -x c -c - -o $(HEADER_TESTS)/crooked.o
	tests/header/straight-line $(HEADER_TESTS)/crooked.o | grep -q jumps
	tests/header/straight-line $(HEADER_TESTS)/crooked.o | grep -q 'floating point'

# sf64_math.h may jump.
check-math-integer-only: $(HEADER_TESTS)/math_functions.inc
	$(HEADER_CC) -O2 -DMATH_ALONE -c tests/header/every_function.c -o $(HEADER_TESTS)/math.o
	! tests/header/straight-line $(HEADER_TESTS)/math.o >$(HEADER_TESTS)/math-faults
	grep -q jumps $(HEADER_TESTS)/math-faults
	! grep 'floating point' $(HEADER_TESTS)/math-faults

# $(call expect_tables,CALL,TABLES) compiles one call. Without optimisation, C keeps the most.
expect_tables = echo 'sf64 f(sf64 x) { return $1; }' | $(HEADER_CC) -include sf64_math.h -x c -c - -o $(HEADER_TESTS)/$@.o && \
                tests/ports/expect-tables $(dir $(HEADER)) $(HEADER_TESTS)/$@.o $2

# The size counts the words of the constants too.
check-math-table-sizes:
	@mkdir -p $(HEADER_TESTS)
	grep -Eo '0x[0-9A-F]{8}u' $(dir $(HEADER))sf64_math_tables.h | awk 'END { print 4 * NR " bytes"; exit NR == 0 || 4 * NR >= 16000 }'
	$(call expect_tables,sf64_fmod(x, x),)
	$(call expect_tables,sf64_exp(x),sf64_power_steps sf64_inverse_factorials)
	$(call expect_tables,sf64_log(x),sf64_coarse_log_steps sf64_fine_log_steps sf64_inverse_factorials)
	$(call expect_tables,sf64_tan(x),sf64_turns_per_radian sf64_circular_terms sf64_inverse_factorials)
	$(call expect_tables,sf64_atan(x),sf64_turns_per_radian sf64_atan_steps sf64_inverse_factorials)

# With only the compiler's own headers, the code needs no outside symbol and has no variable.
check-freestanding: $(HEADER_TESTS)/public_functions.inc $(HEADER_TESTS)/math_functions.inc
	$(HEADER_CC) -O1 -DWITH_MATH -ffreestanding -fno-stack-protector -nostdinc -isystem "$$($(CC) -print-file-name=include)" \
	    -c tests/header/every_function.c -o $(HEADER_TESTS)/freestanding.o
	nm $(HEADER_TESTS)/freestanding.o >$(HEADER_TESTS)/symbols
	! grep -E ' [UBbCDd] ' $(HEADER_TESTS)/symbols | grep -v every_function

# $(call two_units,COMPILER,COMPILER,LINKER) builds unit.c both ways, links the two and runs them.
two_units = $1 -DFIRST_UNIT -c tests/header/unit.c -o $(HEADER_TESTS)/$@-1.o && \
            $2 -c tests/header/unit.c -o $(HEADER_TESTS)/$@-2.o && \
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
	$(call two_units,$(CONFORMANCE_NVCC) -x cu,$(CONFORMANCE_NVCC) -x cu,$(NVCC))

# Only a real architecture takes the code through ptxas.
check-cuda-branches:
	@mkdir -p $(HEADER_TESTS)
	$(CONFORMANCE_NVCC) -arch=sm_90 -cubin tests/header/branches.cu -o $(HEADER_TESTS)/branches.cubin

check-own-names:
	@mkdir -p $(HEADER_TESTS)
	tests/header/own-names $(HEADER) c $(CC) -std=c99 -DSF64_BRANCH_FREE=0
	tests/header/own-names $(HEADER) c++ $(CXX) -std=c++14
	tests/header/own-names $(MATH_HEADER) c $(CC) -std=c99 -O1
	tests/header/own-names $(MATH_HEADER) c++ $(CXX) -std=c++14
	{ cat $(HEADER) && echo 'struct stray;'; } >$(HEADER_TESTS)/stray.h
	! tests/header/own-names $(HEADER_TESTS)/stray.h c $(CC) 2>/dev/null

check-user-macros:
	$(HEADER_CXX) -std=c++14 -fsyntax-only tests/header/user_macros.cpp

$(HEADER_TESTS)/primitive_tests.inc: $(HEADER) $(MATH_HEADER) tests/header/primitives.awk
	@mkdir -p $(@D)
	awk -v print_as=tests -f tests/header/primitives.awk $(HEADER) $(MATH_HEADER) >$@
	grep -q 'X(sf64_word_select)' $@

test_primitives = $1 tests/header/primitives.c -o $(HEADER_TESTS)/primitives && $(HEADER_TESTS)/primitives

check-primitives: $(HEADER_TESTS)/primitive_tests.inc
	$(call test_primitives,$(HEADER_CC) -O1)
	$(call test_primitives,$(HEADER_CC) -O1 -DSF64_BRANCH_FREE=0)
	$(call test_primitives,$(METAL_CXX) -O1)

# The suites, on headers whose primitives assert their domains. The branch-free build runs every block.
ASSERTING := $(HEADER_TESTS)/asserting
ASSERTING_CC = $(CC) -std=c99 -O1 -I$(ASSERTING) -I$(dir $(HEADER)) -include tests/header/contracts.h

check-primitive-domains: $(SUITE_OBJECTS) math-suite-objects
	@mkdir -p $(ASSERTING)
	awk -v print_as=header -f tests/header/primitives.awk $(HEADER) >$(ASSERTING)/sf64.h
	awk -v print_as=header -f tests/header/primitives.awk $(MATH_HEADER) >$(ASSERTING)/sf64_math.h
	for name in $$(grep -o 'DOMAIN_sf64[a-z0-9_]*' tests/header/contracts.h); do \
	    grep -qw $$name $(ASSERTING)/*.h || { echo "$$name belongs to no primitive"; exit 1; }; \
	done
	$(ASSERTING_CC) tests/conformance/subject.c $(SUITE_OBJECTS) -lm -o $(ASSERTING)/suite
	$(ASSERTING)/suite
	$(ASSERTING_CC) $(call math_flags,default) tests/math/build.c $(QUICK_MATH_OBJECTS) -lm -o $(ASSERTING)/math-suite
	$(ASSERTING)/math-suite

check-header-clang:
	$(MAKE) BUILD=$(HEADER_TESTS)/clang CC=clang CXX=clang++ $(HEADER_CHECKS) check-conformance-branch-free

# Inside a loop, clang needs the flag that docs/api.md gives.
check-straight-loops:
	@mkdir -p $(HEADER_TESTS)
	for compiler in gcc 'clang -mllvm -x86-cmov-converter=false'; do \
	    $$compiler -O2 -I$(dir $(HEADER)) -c tests/header/loop.c -o $(HEADER_TESTS)/loop.o && \
	    tests/header/straight-line $(HEADER_TESTS)/loop.o | tail -n 1 | grep ' 2 faults' || exit; \
	done

check-straight-line-aarch64:
	$(MAKE) BUILD=$(HEADER_TESTS)/aarch64 CC='clang --target=aarch64-linux-gnu -ffreestanding' OBJDUMP=llvm-objdump \
	    check-straight-line check-math-integer-only

# clang's C++ for OpenCL has address spaces and no double, so it is a stricter reader of Metal text than C++.
OPENCL_SYNTAX = clang -target spir64 -x clcpp -cl-std=clc++2021 -cl-no-stdinc \
    -Xclang -cl-ext=-all,+__opencl_c_generic_address_space -fsyntax-only -Wall -Wextra -Werror -Imetal -Itests/stand-in/opencl

check-metal-as-opencl:
	$(OPENCL_SYNTAX) -include softfloat64.metal tests/conformance/cases.h
	$(OPENCL_SYNTAX) -include softfloat64.metal tests/conformance/cases.h -DSF64_PORTABLE -DSF64_BRANCH_FREE=1
	$(OPENCL_SYNTAX) -include softfloat64_math.metal -include tests/conformance/cases.h tests/conformance/math_cases.h
	echo 'double x();' | $(OPENCL_SYNTAX) -include softfloat64.metal - 2>&1 | grep double
	! sed 's|//.*||' metal/softfloat64.metal metal/softfloat64_math.metal | grep -nwE 'goto|long long|[0-9a-fA-Fx]+[uU]?(ll|LL)'
