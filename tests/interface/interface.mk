# What a user meets: the headers as headers, C++, the docs' code and the installed package.

INTERFACE := tests/interface
HEADER_CC = $(C99) $(WERROR) -I$(LISTS)
HEADER_CXX = $(CXX) -x c++ -std=c++11 $(WARNINGS) $(WERROR) -Iinclude -I$(LISTS)
ON_METAL := -std=c++14 -DMETAL_TEXT -Imetal -Itests/common/stand-in

# ---- The headers ----

CHECKS += check-c-uses check-units check-user-macros
DEEP_CHECKS += check-c-braces check-own-names

check-c-uses:
	for level in -O0 -Og -O1 -O2; do $(call run,$(HEADER_CC) $$level $(INTERFACE)/header/as_c_users_do.c) || exit; done

BRACED_FRACTIONS := 'sf64 x = {1.5}' 'sf64 a[] = {1.5, 2.5}' 'sf64_complex z = {0.5, 1.5}' 'sf64x2 v = {{0.5}, {1.5}}'
check-c-braces:
	$(INTERFACE)/header/refused-braces 'clang -Iinclude' $(BRACED_FRACTIONS)
	$(INTERFACE)/header/refused-braces 'gcc -Iinclude' $(BRACED_FRACTIONS) 'sf64 x = {2.0}' 'sf64 x = {1}' \
	    'sf64x2x2 m = {{1, 0}, {0, 1}}' 'sf64 f(float x) { return (sf64){x}; }'
	echo 'int main(void) { sf64 one = {0, 0x3FF00000}; return sf64_ne(one, sf64_one()); }' | \
	    $(call run,gcc -w -Iinclude -include sf64.h -x c -)

# $(call two_units,COMPILER,COMPILER,LINKER) builds unit.c both ways, links the two and runs them.
two_units = $1 -DFIRST_UNIT -c $(INTERFACE)/header/unit.c -o $(SCRATCH)-1.o && \
            $2 -c $(INTERFACE)/header/unit.c -o $(SCRATCH)-2.o && $(call run,$3 $(SCRATCH)-[12].o)

# The last line shows that in C a number is never taken for an sf64.
check-units: $(LISTS)/all.h
	$(call two_units,$(HEADER_CC),$(HEADER_CC),$(CC))
	$(call two_units,$(HEADER_CC) -DSF64_PORTABLE,$(HEADER_CC) -DSF64_BRANCH_FREE=0,$(CC))
	$(call two_units,$(HEADER_CXX) -DSF64_PORTABLE,$(HEADER_CC),$(CXX))
	$(call two_units,$(HEADER_CXX),$(HEADER_CXX) -DSF64_BRANCH_FREE=0,$(CXX))
	echo 'sf64 f(void) { return sf64_neg(1); }' | $(HEADER_CC) -include sf64.h -fsyntax-only -x c - 2>&1 | grep incompatible

check-user-macros: $(LISTS)/all.h
	for std in 14 2a; do $(HEADER_CXX) -std=c++$$std -fsyntax-only $(INTERFACE)/header/user_macros.cpp || exit; done
	echo 'static_assert(__is_aggregate(sf64), ""); sf64 x = SF64_CONSTANT(1u, 2u);' | \
	    $(HEADER_CXX) -DSF64_PLAIN -include $< -fsyntax-only -

# The last line shows that a stray macro and a stray type would be seen.
OWN_NAMES = $(INTERFACE)/header/own-names $< -Iinclude
check-own-names: $(LISTS)/all.h
	! { $(OWN_NAMES) -x c -O1 -DSF64_BRANCH_FREE=0; $(OWN_NAMES) -x c++ -std=c++20; } 2>&1 | grep .
	printf '#define STRAY\nstruct stray;\n' >$(SCRATCH).h
	$(OWN_NAMES) -x c -include $(SCRATCH).h | tr -d '\n' | grep -q 'STRAY.*struct stray'

# ---- C++, on the headers and on the Metal text ----

CHECKS += check-cpp-operators check-cpp-other-code check-cpp-literals check-cpp-types check-compat
DEEP_CHECKS += check-compat-names check-metal-out-of-line check-metal-as-opencl
SEEDED_LITERALS ?= 8

# Mixing integers with double is the point, so this leaves out the conversion warnings.
MIXING_CXX = $(CXX) -std=c++11 -ffp-contract=off -Wall -Wextra $(WERROR)

check-cpp-operators:
	$(call run,$(MIXING_CXX) -Iinclude $(INTERFACE)/cpp/operators.cpp)
	$(call run,$(MIXING_CXX) $(ON_METAL) $(INTERFACE)/cpp/operators.cpp)

check-cpp-other-code:
	$(MIXING_CXX) -Iinclude -fsyntax-only $(INTERFACE)/cpp/other_code.cpp
	$(call run,$(CXX) -std=c++2a -ffp-contract=off -Iinclude $(INTERFACE)/cpp/other_code.cpp)

# Even unoptimised, a program holds none of the code that rounds its literals.
check-cpp-literals:
	$(call run,$(HEADER_CC) $(INTERFACE)/cpp/write_literals.c -lm) $(SEEDED_LITERALS) >$(SCRATCH).inc
	$(call run,$(MIXING_CXX) -Iinclude -std=c++17 -DMORE_LITERALS='"$(abspath $(SCRATCH)).inc"' $(INTERFACE)/cpp/literals.cpp)
	$(call run,$(MIXING_CXX) $(ON_METAL) $(INTERFACE)/cpp/literals.cpp)
	nm $(SCRATCH) >$(SCRATCH).symbols && ! grep -E 'numeral|fixed' $(SCRATCH).symbols

COMPILE_TYPES = $(CXX) $(WARNINGS) $(WERROR) -fsyntax-only $(INTERFACE)/cpp/types.cpp
check-cpp-types:
	for std in 11 2a; do $(COMPILE_TYPES) -Iinclude -std=c++$$std || exit; done
	$(COMPILE_TYPES) $(ON_METAL)

# Shaders written for metal-softfloat.
check-compat:
	for option in -DSOFTFLOAT_FTZ -DSF64_COMPAT_ONLY -DSF64_OUT_OF_LINE; do \
	    $(call run,$(MIXING_CXX) -Iinclude $(ON_METAL) $(INTERFACE)/compat/compat.cpp $$option) || exit; \
	done

# $(call visible_names,OPTION) prints the library's macros and global names, but for those of metal-softfloat.
visible_names = { clang++ $(ON_METAL) $1 -x c++ -E -dM $(METAL_LIBRARY) | grep SF64 | grep -v COMPAT_ONLY; \
    clang-query $(METAL_LIBRARY) -c 'match namedDecl(hasParent(translationUnitDecl()), isExpansionInMainFile(), \
    unless(matchesName("^::(__softfloat64_|softfloat64_internal$$)")))' -- $(ON_METAL) $1 -x c++ | grep 'binds here'; }

check-compat-names:
	! $(call visible_names,-DSF64_COMPAT_ONLY) | grep .
	$(call visible_names,-DSF64_PLAIN) | tr -d '\n' | grep -q 'SF64_ROUND_UP.*binds here'

# A kernel of many calls holds one copy of each elementary function, and on request of each operation.
# $(call count_calls,FLAGS,FUNCTION) prints how often a kernel's machine code calls a function.
count_calls = echo 'sf64 f(sf64 x) { return exp(x * x + 1) + exp(x); }' | clang++ $(ON_METAL) $1 -O3 \
    -mllvm -inline-threshold=100000 -include softfloat64_math.metal -S -emit-llvm -o - -x c++ - | \
    sed -n '/^define.*@_Z1f/,/^}/p' | grep -c 'call.*$2'
check-metal-out-of-line:
	[ $$($(call count_calls,,sf64_exp)) = 2 ] && [ $$($(call count_calls,,sf64_add_r)) = 0 ]
	[ $$($(call count_calls,-DSF64_OUT_OF_LINE,sf64_add_r)) = 2 ]

# Address spaces differ before Metal 4.1 and from it.
check-metal-as-opencl: $(LISTS)/all.metal
	$(OPENCL_SYNTAX) -I$(LISTS) $(INTERFACE)/compat/own_names.metal
	$(OPENCL_SYNTAX) $< -DSF64_PORTABLE -DSF64_BRANCH_FREE=1 -DSOFTFLOAT_FTZ
	$(OPENCL_SYNTAX) -D__METAL_VERSION__=310 $(INTERFACE)/cpp/address_spaces.metal $(INTERFACE)/vector/generic.metal
	$(OPENCL_SYNTAX) -D__METAL_VERSION__=410 $(INTERFACE)/cpp/address_spaces.metal $(INTERFACE)/vector/generic.metal

# ---- Around sf64_vector.h: its C++, std::complex, generic Metal code, and other C++ libraries ----

CHECKS += check-std-complex check-generic-metal
DEEP_CHECKS += check-vector-cpp check-vector-clang check-complex-bounds check-eigen-and-glm
EIGEN_FLAGS := -isystem /usr/include/eigen3

# $(call run_vector_test,SOURCE,FLAGS)
run_vector_test = $(call run,$(HEADER_CXX) -DSF64_BRANCH_FREE=0 $(INTERFACE)/vector/$1 $2)

check-vector-cpp:
	$(call run_vector_test,operators.cpp,)
	$(call run_vector_test,text.cpp,-std=c++17)

check-std-complex:
	$(call run_vector_test,std_complex.cpp,)

check-generic-metal:
	$(call run_vector_test,generic.cpp,-std=c++14 $(KERNEL_FLAGS) -I$(INTERFACE)/examples -pthread)

check-eigen-and-glm:
	$(call run_vector_test,libraries.cpp,$(EIGEN_FLAGS) -ffp-contract=off)
	$(call run_vector_test,libraries.cpp,$(EIGEN_FLAGS) -ffp-contract=off -DOURS_FIRST -std=c++17)
	echo 'Eigen::Vector2<sf64> v;' | $(CXX) $(EIGEN_FLAGS) -Iinclude -include sf64.h -include Eigen/Core \
	    -fsyntax-only -x c++ - 2>&1 | grep -q NumTraits

# The other library, include order and text; then what must not compile.
check-vector-clang: CXX := clang++
check-vector-clang:
	$(call run_vector_test,operators.cpp,$(ON_METAL) $(KERNEL_FLAGS))
	$(call run_vector_test,std_complex.cpp,-DOURS_FIRST -std=c++20)
	$(call run_vector_test,std_complex.cpp,-stdlib=libc++)
	$(call run_vector_test,std_complex.cpp,-stdlib=libc++ -DOURS_FIRST -std=c++20)
	! $(HEADER_CXX) -fsyntax-only -DREFUSED $(INTERFACE)/vector/std_complex.cpp 2>$(SCRATCH).errors
	grep "deleted function 'tan'" $(SCRATCH).errors && grep "deleted function 'pow'" $(SCRATCH).errors

check-complex-bounds:
	$(HEADER_CXX) -Wno-return-type-c-linkage -DSF64_BRANCH_FREE=0 -c $(INTERFACE)/vector/complex_pow.cpp -o $(SCRATCH).o
	$(call run,$(HEADER_CC) -O1 $(INTERFACE)/vector/complex_bounds.c $(SCRATCH).o tests/results/numbers.c -lmpc -lmpfr -lm)

# ---- The docs and their examples. Kernels run through the stand-in, against double ----

CHECKS += check-reference check-examples check-snippets
DEEP_CHECKS += check-literal-words check-examples-as-opencl
EXAMPLE_KERNELS := $(basename $(notdir $(wildcard docs/examples/*.metal)))

# Metal text uses attributes that the host compiler lacks, such as [[buffer(0)]].
KERNEL_FLAGS := -Itests/common/stand-in -Imetal -Wno-attributes
COMPILE_KERNEL = $(CXX) -std=c++14 -O1 -ffp-contract=off $(WARNINGS) $(WERROR) $(KERNEL_FLAGS)
KERNEL_AS_OPENCL = $(OPENCL_SYNTAX) -Xclang -cl-ext=+__opencl_c_program_scope_global_variables -Wno-unknown-attributes \
    -include $(INTERFACE)/examples/opencl.h

example:
	@$(call run,$(C99) $(CFLAGS) docs/examples/float_vs_sf64.c)

check-examples: example
	for name in $(EXAMPLE_KERNELS); do \
	    echo $$name && $(call run,$(COMPILE_KERNEL) -Idocs/examples -pthread $(INTERFACE)/examples/$$name.cpp) || exit; \
	done

# The stand-in has no address spaces. C++ for OpenCL has.
check-examples-as-opencl:
	$(KERNEL_AS_OPENCL) docs/examples/*.metal

check-snippets:
	COMPILE_C='$(HEADER_CC)' COMPILE_KERNEL='$(COMPILE_KERNEL)' \
	    $(INTERFACE)/examples/check-snippets $(SCRATCH) README.md docs/api.md docs/metal.md docs/matmul.md

check-reference: $(LISTS)/all.names $(LISTS)/sf64_matmul.names
	$(INTERFACE)/check-reference $< docs/api.md $(wildcard $(COMPANIONS:%=docs/%.md))
	$(INTERFACE)/check-reference $(word 2,$^) docs/matmul.md
	$(call snippet,cpp,docs/api.md) | $(call run,$(HEADER_CXX) -ffp-contract=off -)

check-literal-words:
	$(call snippet,sh,docs/api.md) | sh >$(SCRATCH).words
	$(call snippet,sh,docs/api.md) | sed -n 's/^# //p' | diff - $(SCRATCH).words
	echo "int main(void) { return sf64_to_double($$(cat $(SCRATCH).words)) != 0.1; }" | \
	    $(call run,$(HEADER_CC) -include sf64.h -x c -)

# ---- The installed package, and a checkout from Windows ----

DEEP_CHECKS += check-install check-npm
check-install: dist
	$(INTERFACE)/install/check-install $(DIST_ARCHIVE) $(VERSION)

check-npm: | $(TOOLS)/ports-npm
	PATH="$(abspath $(PORTS_MODULES))/.bin:$$PATH" $(INTERFACE)/install/check-npm $(VERSION)
