# The oldest and newest compilers, and the machine code that they give. Its shape is no concern of `make test`,
# which any conforming compiler must pass.

COMPILERS := tests/interface/compilers
CC_old-gcc := gcc
CC_old-clang := clang
CC_new-gcc := $(TOOLS)/gcc/bin/gcc
CC_new-clang := $(TOOLS)/clang/bin/clang
CC_aarch64 := clang --target=aarch64-linux-gnu
CC_mac := $(COMPILERS)/mac-clang
X86_COMPILERS := old-gcc old-clang new-gcc new-clang
$(patsubst %,check-%-new-gcc,with machine-code loops): | $(TOOLS)/gcc
$(patsubst %,check-%-new-clang,with machine-code loops): | $(TOOLS)/clang
check-with-new-clang check-machine-code-mac: | $(TOOLS)/zig

# ---- `make test` with other compilers. With the newest clang, each file is also compiled for a Mac ----

CXX_old-clang := clang++
CXX_new-gcc := $(TOOLS)/gcc/bin/g++
CXX_new-clang := $(CC_new-clang)++
OTHER_COMPILERS := $(addprefix check-with-,new-clang new-gcc old-clang)
SLOW_CHECKS += $(OTHER_COMPILERS)
check-with-new-clang: WRAPPER := $(COMPILERS)/also-for-mac

# Apple's compiler is a clang, whose limits on constant evaluation are the tightest: hence more literals.
$(OTHER_COMPILERS): check-with-%:
	$(MAKE) -k BUILD=$(BUILD)/$* CC='$(WRAPPER) $(CC_$*)' CXX='$(WRAPPER) $(CXX_$*)' SEEDED_LITERALS=150 $(CHECKS)

# Only a real architecture takes the code through ptxas.
compile_cuda = $(STRICT_NVCC) -arch=sm_90 -cubin -o /dev/null $1
DEEP_CHECKS += check-new-cuda check-old-cuda

check-new-cuda: $(LISTS)/all.h
	$(call compile_cuda,$(COMPILERS)/branches.cu)
	$(call two_units,$(STRICT_NVCC) -x cu,$(STRICT_NVCC) -x cu,$(NVCC))
	$(STRICT_NVCC) -arch=compute_90 -ptx -o /dev/null $(INTERFACE)/cpp/device.cu
	$(STRICT_NVCC) -arch=compute_90 -ptx -o /dev/null $(INTERFACE)/cpp/device.cu $(filter-out -std=%,$(ON_METAL))
	$(STRICT_NVCC) -arch=compute_90 -ptx -o /dev/null $(INTERFACE)/vector/device.cu

check-old-cuda: NVCC := $(TOOLS)/cuda/bin/nvcc
check-old-cuda: $(LISTS)/all.h $(ASSERTING_HEADER) | $(TOOLS)/cuda
	$(call compile_cuda,$(COMPILERS)/branches.cu)
	$(call compile_cuda,-x cu tests/proofs/primitives/compare.cpp)
	$(call compile_cuda,tests/interface/cpp/device.cu)

# ---- Machine code: make check-machine-code-new-gcc, and so on ----

MACHINE_CODE_CHECKS := $(addprefix check-machine-code-,$(X86_COMPILERS) aarch64 mac)
LOOP_CHECKS := $(X86_COMPILERS:%=check-loops-%)
DEEP_CHECKS += $(MACHINE_CODE_CHECKS) $(LOOP_CHECKS) check-table-sizes

COMPILE_FREESTANDING = $(CC_$*) $(WARNINGS) -Werror -ffreestanding -Iinclude -I$(LISTS) -c -o $(SCRATCH).o
COMPILE_OBJECT = $(COMPILE_FREESTANDING) -std=c99 -O2 -fno-stack-protector
find_instructions = $(COMPILERS)/find-instructions $1 $(SCRATCH).o

# sf64.h has no jump. No header has floating point, a variable or an outside symbol.
# The first lines show that each would be seen.
$(MACHINE_CODE_CHECKS): check-machine-code-%: $(addprefix $(LISTS)/,all.h all.public sf64.public)
	echo 'extern int n; double f(double x) { while (n--) x *= x; return x; }' | $(COMPILE_OBJECT) -x c -
	$(call find_instructions,jumps) | grep -q '>:' && $(call find_instructions,floats) | grep -q '>:'
	llvm-nm $(SCRATCH).o | grep -Eq ' [UBbCDd] '
	$(COMPILE_OBJECT) -DPUBLIC='"sf64.public"' $(COMPILERS)/every_function.c
	! $(call find_instructions,jumps) | grep .
	$(COMPILE_OBJECT) -DPUBLIC='"sf64.public"' $(COMPILERS)/every_function.c -O3 $(if $(filter $*,$(X86_COMPILERS)),-mavx2)
	! $(call find_instructions,jumps) | grep .
	$(COMPILE_OBJECT) -DPUBLIC='"all.public"' $(COMPILERS)/every_function.c
	! $(call find_instructions,floats) | grep .
	! llvm-nm $(SCRATCH).o | grep -E ' [UBbCDd] ' | grep -Ev 'every_function|ltmp'

# $(call expect_no_branch,FLAGS) fails unless each loop has one jump, which is its own.
expect_no_branch = $(COMPILE_FREESTANDING) -x c++ -std=c++11 $1 $(COMPILERS)/loops.cpp && \
    $(call find_instructions,jumps) >$(SCRATCH).jumps && \
    grep -q formula $(SCRATCH).jumps && ! cut -d ' ' -f 1 $(SCRATCH).jumps | uniq -cd | grep .

VECTORISES = $(COMPILERS)/vectorises $(CC_$*) -Iinclude $(if $(findstring clang,$*),-Rpass=loop-vectorize,-fopt-info-vec-optimized)

# A loop gains no branch from sf64.h, and array loops vectorise. Only clang's choice depends on being in a loop,
# so it gets more builds.
$(LOOP_CHECKS): check-loops-%: $(LISTS)/sf64.public
	$(call expect_no_branch,-O2)
	$(call expect_no_branch,-O3 -march=x86-64-v3)
	$(if $(filter %-clang,$*),$(call expect_no_branch,-O3))
	$(if $(filter %-clang,$*),$(call expect_no_branch,-O2 -march=x86-64-v3))
	$(if $(filter old-clang,$*),$(call expect_no_branch,-O2 -DSF64_PORTABLE))
	$(if $(filter new-clang,$*),$(call expect_no_branch,-O3 --target=aarch64-linux-gnu))
	$(VECTORISES) -march=x86-64-v3
	$(VECTORISES) -march=x86-64-v3 -x c++
	$(VECTORISES) -march=x86-64-v4
	! $(VECTORISES) -march=x86-64-v3 -fno-tree-vectorize >/dev/null

# $(call expect_tables,CALL,none|few) compiles one call. Without optimisation, C keeps the most.
expect_tables = echo 'sf64 f(sf64 x) { return $1; }' | $(HEADER_CC) -include sf64_math.h -x c -c - -o $(SCRATCH).o && \
    tests/common/expect-tables $< $(SCRATCH).o $2

check-table-sizes: $(LISTS)/all.tables
	awk -F , '{ bytes += 16 * $$2 } END { print bytes " bytes"; exit bytes == 0 || bytes >= 16000 }' $<
	$(call expect_tables,sf64_fmod(x, x),none)
	$(foreach name,exp log tan atan,$(call expect_tables,sf64_$(name)(x),few) &&) true
