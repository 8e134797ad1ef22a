# One suite, run on each build of the library. HEADER=folder/sf64.h tests another copy of the header.

CONFORMANCE := $(BUILD)/conformance
CONFORMANCE_HEADERS := $(HEADER) $(wildcard tests/common/*.h tests/results/*.h)
CONFORMANCE_CC = $(CC) -std=c99 $(CFLAGS) -Wall -Wextra -I$(dir $(HEADER))
SUITE_OBJECTS := $(patsubst %,$(CONFORMANCE)/%.o,suite numbers faults edges ties near_ties chains)

$(CONFORMANCE)/%.o: tests/results/%.c $(CONFORMANCE_HEADERS)
	@mkdir -p $(@D)
	$(CONFORMANCE_CC) -frounding-math -ffp-contract=off -c $< -o $@

$(CONFORMANCE)/%.o: tests/common/%.c $(CONFORMANCE_HEADERS)
	@mkdir -p $(@D)
	$(CONFORMANCE_CC) -frounding-math -ffp-contract=off -c $< -o $@

$(CONFORMANCE)/subject-%.o: tests/results/subject.c $(CONFORMANCE_HEADERS)
	@mkdir -p $(@D)
	$(CONFORMANCE_CC) $(SUBJECT_FLAGS_$*) -c $< -o $@

$(CONFORMANCE)/subject-metal.o: tests/results/subject.c $(METAL_SUBJECT) $(CONFORMANCE_HEADERS)
	@mkdir -p $(@D)
	$(CXX) -std=c++14 $(CXXFLAGS) -Wall -Wextra $(SUBJECT_FLAGS_metal) -x c++ -c $< -o $@

$(SUBJECTS:%=$(CONFORMANCE)/suite-%): $(CONFORMANCE)/suite-%: $(SUITE_OBJECTS) $(CONFORMANCE)/subject-%.o
	$(CC) $^ $(LDLIBS) -lm -o $@

$(SUBJECTS:%=$(CONFORMANCE)/replay-%): $(CONFORMANCE)/replay-%: $(CONFORMANCE)/replay.o $(CONFORMANCE)/vectors.o $(CONFORMANCE)/subject-%.o
	$(CC) $^ $(LDLIBS) -lm -o $@

CONFORMANCE_CHECKS := $(SUBJECTS:%=check-conformance-%)
CHECKS += $(CONFORMANCE_CHECKS)
.PHONY: $(CONFORMANCE_CHECKS)
shared-by-checks: $(SUITE_OBJECTS)

$(CONFORMANCE_CHECKS): check-conformance-%: $(CONFORMANCE)/suite-%
	$<

# Recorded cases. `make test-vectors VECTORS=folder` reads the public vectors, and
# `make test-testfloat TESTFLOAT_GEN=program [LEVEL=2]` runs Berkeley TestFloat's generator.
.PHONY: test-vectors test-testfloat
DEEP_CHECKS += $(if $(VECTORS),test-vectors)
CHECKS += check-replay
TESTFLOAT_GEN ?= testfloat_gen
LEVEL ?= 1

test-vectors: $(SUBJECTS:%=$(CONFORMANCE)/replay-%)
	@test -n '$(VECTORS)' || { echo 'Name the folder of vectors: make test-vectors VECTORS=folder' >&2; exit 2; }
	for replay in $(filter $(CONFORMANCE)/%,$^); do $$replay '$(VECTORS)' || exit; done

test-testfloat: $(CONFORMANCE)/replay-$(or $(SUBJECT),branch-free)
	tests/results/run-testfloat '$(TESTFLOAT_GEN)' $< $(LEVEL)

.PHONY: check-replay
shared-by-checks: $(CONFORMANCE)/subject-branch-free.o
check-replay: $(CONFORMANCE)/replay-branch-free $(BUILD)/math/replay
	tests/results/test-replay $^ $(CONFORMANCE)/vectors

# The whole suite under UndefinedBehaviorSanitizer.
UBSAN_CHECKS := $(patsubst %,check-ubsan-%,branch-free branching portable metal)
UBSAN := -fsanitize=undefined -fno-sanitize-recover=all
WITH_UBSAN = CC=clang CXX=clang++ CFLAGS='-O1 $(UBSAN)' CXXFLAGS='-O1 $(UBSAN)' \
    LDLIBS='$(UBSAN) -fsanitize-link-c++-runtime -lstdc++'
DEEP_CHECKS += $(UBSAN_CHECKS)
.PHONY: $(UBSAN_CHECKS)

$(UBSAN_CHECKS): check-ubsan-%:
	$(MAKE) BUILD=$(BUILD)/ubsan-$* $(WITH_UBSAN) check-conformance-$*

# The suite of the sf64_math.h that lies beside $(HEADER). A program holds several builds at once.

MATH_SUITE := $(BUILD)/math
MATH_METAL := $(METAL_SUBJECT) metal/softfloat64_math.metal
MATH_SUITE_HEADERS := $(CONFORMANCE_HEADERS) $(wildcard tests/results/math/*.h)
math_objects = $(1:%=$(MATH_SUITE)/%.o)
MATH_CASE_MAKERS := $(call math_objects,families sweeps known ranges near_ties) $(CONFORMANCE)/numbers.o
MATH_FAMILIES := $(MATH_SUITE)/check.o $(MATH_CASE_MAKERS)
lint/tests/results/math/build.c: TIDY_FLAGS += $(call math_flags,default)

# A build is `default` or a subject of common.mk. After `doubting`, its accurate phase is forced on.
QUICK_MATH_BUILDS := default doubting portable metal low-seeds high-seeds
MATH_BUILDS ?= $(QUICK_MATH_BUILDS) branching avx doubting-portable doubting-metal
math_builds = $(call math_objects,$(1:%=build-%))
math_flags = -DBUILD_NAME='"$1"' $(if $(filter doubting%,$1),-DSF64_DOUBT_EVERY_ESTIMATE=1) \
    $(SUBJECT_FLAGS_$(1:doubting-%=%))

$(MATH_SUITE)/%.o: tests/results/math/%.c $(MATH_SUITE_HEADERS)
	@mkdir -p $(@D)
	$(CONFORMANCE_CC) -ffp-contract=off -c $< -o $@

$(MATH_SUITE)/known.o: tests/results/math/hard_cases.inc

$(MATH_SUITE)/build-%.o: tests/results/math/build.c $(MATH_HEADERS) $(MATH_SUITE_HEADERS)
	@mkdir -p $(@D)
	$(CONFORMANCE_CC) $(call math_flags,$*) -c $< -o $@

$(call math_builds,metal doubting-metal): $(MATH_SUITE)/build-%.o: tests/results/math/build.c $(MATH_METAL) $(MATH_SUITE_HEADERS)
	@mkdir -p $(@D)
	$(CXX) -std=c++14 $(CXXFLAGS) -Wall -Wextra -Wno-unused-function $(call math_flags,$*) -x c++ -c $< -o $@

# ---- With no package: the judge is the C library ----

QUICK_MATH_OBJECTS := $(call math_objects,suite judge_libm) $(MATH_FAMILIES)
CHECKS += check-math
.PHONY: math-suite-objects check-math test-math-vectors
math-suite-objects: $(QUICK_MATH_OBJECTS)
shared-by-checks: math-suite-objects $(call math_builds,$(QUICK_MATH_BUILDS))

$(MATH_SUITE)/quick-suite: $(QUICK_MATH_OBJECTS) $(call math_builds,$(QUICK_MATH_BUILDS))
	$(CC) $^ $(LDLIBS) -lm -o $@

$(MATH_SUITE)/replay: $(call math_objects,replay check judge_libm) $(CONFORMANCE)/vectors.o \
    $(call math_builds,$(QUICK_MATH_BUILDS))
	$(CC) $^ $(LDLIBS) -lm -o $@

check-math: $(MATH_SUITE)/quick-suite
	$<

test-vectors: $(if $(VECTORS),test-math-vectors)
test-math-vectors: $(MATH_SUITE)/replay
	$< '$(VECTORS)'

DEEP_CHECKS += check-math-sanitized
.PHONY: check-math-sanitized

# AddressSanitizer sees a read past a table's last row.
check-math-sanitized: UBSAN += -fsanitize=address
check-math-sanitized:
	$(MAKE) BUILD=$(BUILD)/math-sanitized $(WITH_UBSAN) QUICK_MATH_BUILDS='doubting portable high-seeds metal' check-math

# ---- Against MPFR ----
#
#     make test-math [CASES=1e7] [HARD_CASES=1e5] [FUNCTIONS='exp pow'] [MATH_BUILDS='default doubting']

MPFR_OBJECTS := $(call math_objects,judge_mpfr search)
DEEP_CHECKS += check-math-mpfr
.PHONY: test-math math-hard-cases check-math-mpfr

# These are linked anew each time, since MATH_BUILDS may have changed.
.PHONY: $(MATH_SUITE)/suite $(MATH_SUITE)/hard
$(MATH_SUITE)/suite $(MATH_SUITE)/hard: %: %.o $(MPFR_OBJECTS) $(MATH_FAMILIES) $(call math_builds,$(MATH_BUILDS))
	$(CC) $^ $(LDLIBS) -lmpfr -lgmp -lm -o $@

test-math: $(MATH_SUITE)/suite $(MATH_SUITE)/hard
	for name in $(or $(FUNCTIONS),''); do \
	    $(MATH_SUITE)/suite $(or $(CASES),1e5) $$name && $(MATH_SUITE)/hard $(or $(HARD_CASES),3000) $$name || exit; \
	done

$(MATH_SUITE)/hard_cases.inc: $(MATH_SUITE)/write_hard_cases.o $(MPFR_OBJECTS) $(CONFORMANCE)/numbers.o
	$(CC) $^ $(LDLIBS) -lmpfr -lgmp -lm -o $(MATH_SUITE)/write-hard-cases
	$(MATH_SUITE)/write-hard-cases >$@

math-hard-cases: $(MATH_SUITE)/hard_cases.inc
	cp $< tests/results/math/hard_cases.inc

check-math-mpfr: $(MATH_SUITE)/hard_cases.inc test-math
	cmp $< tests/results/math/hard_cases.inc

# ---- Each phase's error against MPFR, with each kind of seed: make check-math-bounds [CASES=1e7] ----

# The HLSL prelude lowers its seeds further, since Direct3D promises less.
SUBJECT_FLAGS_lowest-seeds := $(call pushed_seeds,-12)
MATH_BOUNDS := $(addprefix $(MATH_SUITE)/bounds-,branching portable lowest-seeds high-seeds)
DEEP_CHECKS += check-math-bounds
.PHONY: check-math-bounds

$(MATH_BOUNDS): $(MATH_SUITE)/bounds-%: tests/results/math/bounds.c $(MATH_CASE_MAKERS) $(MATH_HEADERS) $(MATH_SUITE_HEADERS)
	$(CONFORMANCE_CC) $(SUBJECT_FLAGS_$*) $< $(MATH_CASE_MAKERS) -lmpfr -lgmp -lm -o $@

check-math-bounds: $(MATH_BOUNDS)
	for bounds in $^; do $$bounds $(CASES) || exit; done

# The same bits everywhere: the self-test, under many compilers, options and processors.

EVERYWHERE := $(BUILD)/everywhere
SELF_TEST := $(addprefix tests/results/everywhere/,self_test.c self_test_math.c self_test.h) $(MATH_HEADERS) \
             tests/common/cases.h tests/common/math_cases.h

# Builds for this machine: a name, and the compiler's command line.
HOSTED_BUILDS := $(foreach level,O0 O1 O2 O3,gcc-$(level) clang-$(level)) \
                 tcc g++ clang++ gcc-fast-math clang-fast-math gcc-x87
hosted_compiler = $(or $(COMPILER_$1),$(subst -, -,$1) -std=c99)
COMPILER_clang-O0 := clang -std=c99 -O0 -DSF64_BRANCH_FREE=0
COMPILER_tcc := tcc -DSF64_BRANCH_FREE=0
COMPILER_g++ := g++ -x c++ -std=c++11 -O2
COMPILER_clang++ := clang++ -x c++ -std=c++17 -O2 -DSF64_BRANCH_FREE=0
COMPILER_gcc-fast-math := gcc -O3 -march=native -ffast-math -DSF64_BRANCH_FREE=0
COMPILER_clang-fast-math := clang -O3 -march=native -ffast-math
COMPILER_gcc-x87 := gcc -O2 -mfpmath=387

$(HOSTED_BUILDS:%=$(EVERYWHERE)/%): $(EVERYWHERE)/%: tests/results/everywhere/hosted.c $(SELF_TEST)
	@mkdir -p $(@D)
	$(call hosted_compiler,$*) -I$(dir $(HEADER)) $(filter %.c,$^) -o $@

# Builds for other machines, linked with no libc and no compiler run-time library, and what runs each.
BARE_BUILDS := x86-32 arm-soft-float cortex-m0 aarch64 big-endian wasm
BARE_CLANG := clang -fuse-ld=lld
COMPILER_x86-32 := gcc -m32 -march=i386 -fno-pie -fno-stack-protector
COMPILER_arm-soft-float := $(BARE_CLANG) --target=armv5te-linux-gnueabi -mfloat-abi=soft
COMPILER_cortex-m0 := $(BARE_CLANG) --target=thumbv6m-none-eabi -mcpu=cortex-m0
COMPILER_aarch64 := $(BARE_CLANG) --target=aarch64-linux-gnu
COMPILER_big-endian := $(BARE_CLANG) --target=aarch64_be-linux-gnu
COMPILER_wasm := clang --target=wasm32
RUN_x86-32 := qemu-i386
RUN_arm-soft-float := qemu-arm
RUN_cortex-m0 := qemu-arm
RUN_aarch64 := qemu-aarch64
RUN_big-endian := qemu-aarch64_be
RUN_wasm := node -e 'WebAssembly.instantiate(fs.readFileSync(process.argv[1])) \
                         .then(loaded => process.exit(loaded.instance.exports.status()))'

$(BARE_BUILDS:%=$(EVERYWHERE)/%): $(EVERYWHERE)/%: tests/results/everywhere/bare.c $(SELF_TEST)
	@mkdir -p $(@D)
	$(COMPILER_$*) -O2 -ffreestanding -nostdlib -static -Wl,--entry=$(if $(filter wasm,$*),status,start) \
	    -I$(dir $(HEADER)) $(filter %.c,$^) -o $@

EVERYWHERE_CHECKS := $(addprefix check-same-bits-,$(HOSTED_BUILDS) $(BARE_BUILDS))
DEEP_CHECKS += $(EVERYWHERE_CHECKS)
CHECKS += check-self-test
.PHONY: test-everywhere check-self-test $(EVERYWHERE_CHECKS)

$(EVERYWHERE_CHECKS): check-same-bits-%: $(EVERYWHERE)/%
	$(RUN_$*) $<

test-everywhere:
	@MAKE='$(MAKE)' tests/tools/run-checks $(BUILD) $(EVERYWHERE_CHECKS)

# With the user's own compiler. It must pass, and must notice a library that skips its rare blocks.
check-self-test: SELF_TEST_CC = $(CC) -I$(dir $(HEADER)) tests/results/everywhere/hosted.c $(filter %.c,$(SELF_TEST))
check-self-test:
	@mkdir -p $(EVERYWHERE)
	$(SELF_TEST_CC) $(CFLAGS) -o $(EVERYWHERE)/self-test
	$(EVERYWHERE)/self-test
	$(SELF_TEST_CC) '-DSF64_RARE(condition)=false' -o $(EVERYWHERE)/self-test-broken
	$(EVERYWHERE)/self-test-broken | grep 'digest: WRONG'
