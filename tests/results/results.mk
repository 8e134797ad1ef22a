# The results of every function, on CPUs. tests/common/table.inc has the functions.
#   ONLY    libraries, groups or functions to test, such as 'exp pow'
#   BUILDS  the builds to test them in
#   CASES   random cases for each function

RESULTS := $(BUILD)/results
RESULTS_CC = $(CC) -std=c99 $(CFLAGS) -Wall -Wextra -I$(dir $(HEADER))
RESULTS_HEADERS := $(HEADER) $(TABLE) $(wildcard $(addprefix tests/results/,*.h *.inc */*.h))
results_objects = $(1:%=$(RESULTS)/%.o)
FAMILIES := $(filter-out %/bounds.c,$(wildcard $(LIBRARIES:%=tests/results/%/*.c)))
HARNESS := $(call results_objects,check families functions numbers sized vectors $(FAMILIES:tests/results/%.c=%))
WITH_LIBM := $(HARNESS) $(RESULTS)/judge.o
WITH_MPFR := $(HARNESS) $(RESULTS)/judge-mpfr.o

$(RESULTS)/%.o: tests/results/%.c $(RESULTS_HEADERS)
	@mkdir -p $(@D)
	$(RESULTS_CC) -frounding-math -ffp-contract=off -c $< -o $@

$(RESULTS)/judge-mpfr.o: tests/results/judge.c $(RESULTS_HEADERS)
	$(RESULTS_CC) -frounding-math -ffp-contract=off -DWITH_MPFR -c $< -o $@

# $(call link,LIBRARIES) links a check's objects, and leaves the program's name for its arguments to follow.
link = @$(CC) $(filter %.o,$^) $(LDLIBS) $1 -lm -o $(RESULTS)/$@ && $(RESULTS)/$@

# ---- A build is a library compiled with the SUBJECT_FLAGS of common.mk. A program holds several ----

builds_arithmetic := default branching portable avx metal low-seeds high-seeds asserting
builds_math := default doubting portable metal low-seeds high-seeds asserting
builds_vector := default metal
cases_vector := 4096
cases_math := 20000

# $(call builds,LIBRARY[,BUILDS]) names the objects.
builds = $(patsubst %,$(RESULTS)/$1+%.o,$(or $2,$(BUILDS),$(builds_$1),default portable metal))
build_flags = -DLIBRARY=$1 -DBUILD_NAME='"$2"' $(SUBJECT_FLAGS_$(2:doubting-%=%)) \
    $(if $(filter doubting%,$2),-DSF64_DOUBT_EVERY_ESTIMATE=1)
build_compiler = $(if $(filter %metal,$1),$(CXX) -std=c++14 $(CXXFLAGS) -Wall -Wextra -Wno-unused-function -x c++,$(RESULTS_CC))
DEFAULT_BUILDS := $(foreach library,$(LIBRARIES),$(call builds,$(library),default))
lint/tests/results/build.c: TIDY_FLAGS += $(call build_flags,arithmetic,default)

define library_rules
$(RESULTS)/$1+%.o: tests/results/build.c $(call library_sources,$1) $(TABLE)
	@mkdir -p $$(@D)
	$$(call build_compiler,$$*) $$(call build_flags,$1,$$*) -c $$< -o $$@

$(RESULTS)/$1+asserting.o: $(ASSERTING_HEADER)

CHECKS += check-$1
check-$1: $(RESULTS)/suite.o $(WITH_LIBM) $(call builds,$1)
	$$(link) $(or $(CASES),$(cases_$1))

# AddressSanitizer sees a read past a table's last row.
DEEP_CHECKS += check-$1-sanitized
check-$1-sanitized:
	$$(MAKE) BUILD=$(BUILD)/$1-sanitized $$(SANITIZED) BUILDS='$(or $(sanitized_$1),default portable metal)' check-$1
endef

sanitized_arithmetic := default branching portable metal branch32
sanitized_math := doubting portable high-seeds metal
SANITIZE := -fsanitize=undefined,address -fno-sanitize-recover=all
SANITIZED := CC=clang CXX=clang++ CFLAGS='-O1 $(SANITIZE)' CXXFLAGS='-O1 $(SANITIZE)' \
    LDLIBS='$(SANITIZE) -fsanitize-link-c++-runtime -lstdc++'

$(foreach library,$(LIBRARIES),$(eval $(call library_rules,$(library))))
shared-by-checks: $(call results_objects,suite replay) $(WITH_LIBM) $(RESULTS)/digests.h \
    $(foreach library,$(LIBRARIES),$(call builds,$(library)))

# The preprocessor leaves the calls that the rows make, and drops comments and the library's own text.
CHECKS += check-every-function-has-cases
check-every-function-has-cases: $(LISTS)/all.public
	$(CC) -E -I$(dir $(HEADER)) tests/common/calls.h | awk -f tests/results/uncalled.awk - $<

DEEP_CHECKS += check-a-comment-is-no-case
check-a-comment-is-no-case: $(LISTS)/all.public
	rm -rf $(BUILD)/$@ && mkdir -p $(BUILD)/$@/tests && cp -R tests/common $(BUILD)/$@/tests
	sed -i '/sf64_floor,/s|.*|// sf64_floor(x)|' $(BUILD)/$@/tests/common/table/arithmetic.inc
	$(CC) -E -I$(dir $(HEADER)) $(BUILD)/$@/tests/common/calls.h | awk -f tests/results/uncalled.awk - $< | grep -w sf64_floor

# ---- Public cases: test-vectors VECTORS=folder, and test-testfloat TESTFLOAT_GEN=program [LEVEL=2] ----

CHECKS += check-replay
DEEP_CHECKS += $(if $(VECTORS),test-vectors)
TESTFLOAT_GEN ?= testfloat_gen
LEVEL ?= 1

$(RESULTS)/replay: $(RESULTS)/replay.o $(WITH_LIBM) $(DEFAULT_BUILDS)
	$(CC) $^ $(LDLIBS) -lm -o $@

check-replay: $(RESULTS)/replay
	tests/results/test-replay $< $(RESULTS)/vectors

test-testfloat: $(RESULTS)/replay
	tests/results/run-testfloat '$(TESTFLOAT_GEN)' $< $(LEVEL)

test-vectors: $(RESULTS)/replay.o $(WITH_LIBM) $(call builds,arithmetic) $(call builds,math)
	$(link) '$(or $(VECTORS),$(error Name the folder: make test-vectors VECTORS=folder))'

# ---- With MPFR: test-math [HARD_CASES=1e5], and `record`, which rewrites recorded/ ----

MPFR_LIBRARIES := $(call builds,math,$(or $(BUILDS),$(builds_math) branching avx branch32 doubting-portable doubting-metal)) \
    $(filter-out %/arithmetic+default.o %/math+default.o,$(DEFAULT_BUILDS))
SEARCH := $(call results_objects,hard search) $(WITH_MPFR)
DEEP_CHECKS += check-with-mpfr

check-with-mpfr: test-math check-spoilt-hard-cases
test-math: test-math-draws test-math-hard
test-math-draws: $(RESULTS)/suite.o $(WITH_MPFR) $(MPFR_LIBRARIES)
	$(call link,-lmpfr -lgmp) $(or $(CASES),1e5)
test-math-hard: $(SEARCH) $(MPFR_LIBRARIES)
	$(call link,-lmpfr -lgmp) $(HARD_CASES)
record: $(SEARCH) $(DEFAULT_BUILDS)
	$(call link,-lmpfr -lgmp) record

# $(call spoil_recorded,SED SCRIPT,MESSAGE) plants a fault in a copy of exp's recorded cases.
spoil_recorded = sed '$1' tests/results/recorded/exp.txt >$(BUILD)/$@/tests/results/recorded/exp.txt && \
    (cd $(BUILD)/$@ && ! ONLY=exp ./hard 1 >log && grep '$2' log)
check-spoilt-hard-cases: $(call builds,math,default) $(SEARCH)
	@mkdir -p $(BUILD)/$@/tests/results/recorded
	$(CC) $^ -lmpfr -lgmp -lm -o $(BUILD)/$@/hard
	$(call spoil_recorded,2p;3d,cases repeat)
	$(call spoil_recorded,2s/.*/3FF0000000000000 4005BF0A8B145769/,not near a midpoint)

# Each phase's error against MPFR, with each kind of seed.
DEEP_CHECKS += check-math-bounds
check-math-bounds: $(addprefix bounds-,$(or $(BUILDS),branching portable low-seeds high-seeds))
bounds-%: tests/results/math/bounds.c $(WITH_LIBM) $(call builds,math,default)
	$(call link,$(filter-out $(CC),$(RESULTS_CC)) $(SUBJECT_FLAGS_$*) $< -lmpfr -lgmp) $(CASES)

# ---- The same bits everywhere: the self-test, under many compilers, options and processors ----

EVERYWHERE := $(BUILD)/everywhere
SELF_TEST := $(addprefix tests/results/everywhere/,self_test.c self_test.h) $(RESULTS)/digests.h $(HEADERS)
SELF_TEST_FLAGS = -I$(dir $(HEADER)) -I$(RESULTS) $(filter %.c,$^)
TIDY_FLAGS += -I$(RESULTS)
TIDY_NEEDS += $(RESULTS)/digests.h

$(RESULTS)/digests: $(RESULTS)/everywhere/digests.o $(WITH_LIBM) $(DEFAULT_BUILDS)
	$(CC) $^ $(LDLIBS) -lm -o $@

$(RESULTS)/digests.h: $(RESULTS)/digests
	ONLY= $< >$@ || { grep -v ^DIGEST $@; exit 1; }

# Builds for this machine: a name, and the compiler's command line.
HOSTED_BUILDS := $(foreach level,O0 O1 O2 O3,gcc-$(level) clang-$(level)) \
                 tcc g++ clang++ gcc-fast-math clang-fast-math gcc-x87
COMPILER_clang-O0 := clang -std=c99 -O0 -DSF64_BRANCH_FREE=0
COMPILER_tcc := tcc -DSF64_BRANCH_FREE=0
COMPILER_g++ := g++ -x c++ -std=c++11 -O2
COMPILER_clang++ := clang++ -x c++ -std=c++17 -O2 -DSF64_BRANCH_FREE=0
COMPILER_gcc-fast-math := gcc -O3 -march=native -ffast-math -DSF64_BRANCH_FREE=0
COMPILER_clang-fast-math := clang -O3 -march=native -ffast-math
COMPILER_gcc-x87 := gcc -O2 -mfpmath=387
COMPILER_broken = $(CC) '-DSF64_RARE(condition)=false'

$(addprefix $(EVERYWHERE)/,$(HOSTED_BUILDS) broken): $(EVERYWHERE)/%: tests/results/everywhere/hosted.c $(SELF_TEST)
	@mkdir -p $(@D)
	$(or $(COMPILER_$*),$(subst -, -,$*) -std=c99) $(SELF_TEST_FLAGS) -o $@

# Builds for other machines, linked with no libc and no compiler run-time library, and what runs each.
BARE_BUILDS := x86-32 arm-soft-float cortex-m0 cortex-m0-small cortex-m4 rv32 aarch64 big-endian wasm
BARE_CLANG := clang -fuse-ld=lld
COMPILER_x86-32 := gcc -m32 -march=i386 -fno-pie -fno-stack-protector
COMPILER_arm-soft-float := $(BARE_CLANG) --target=armv5te-linux-gnueabi -mfloat-abi=soft
COMPILER_cortex-m0 := $(BARE_CLANG) --target=thumbv6m-none-eabi -mcpu=cortex-m0
COMPILER_cortex-m0-small := $(FIRMWARE_CC_m0) -Os -DSF64_BRANCH_FREE=0
COMPILER_cortex-m4 := $(FIRMWARE_CC_m4) -DSF64_BRANCH_FREE=0
COMPILER_rv32 := $(FIRMWARE_CC_rv32) -DSF64_BRANCH_FREE=0
COMPILER_aarch64 := $(BARE_CLANG) --target=aarch64-linux-gnu
COMPILER_big-endian := $(BARE_CLANG) --target=aarch64_be-linux-gnu
COMPILER_wasm := clang --target=wasm32 -mbulk-memory # which copies a matrix without memcpy
RUN_x86-32 := qemu-i386
RUN_arm-soft-float := qemu-arm
RUN_cortex-m0 := qemu-arm
RUN_cortex-m0-small := qemu-arm
RUN_cortex-m4 := qemu-arm
RUN_rv32 := qemu-riscv32
RUN_aarch64 := qemu-aarch64
RUN_big-endian := qemu-aarch64_be
RUN_wasm := node -e 'WebAssembly.instantiate(fs.readFileSync(process.argv[1])) \
                         .then(loaded => process.exit(loaded.instance.exports.status()))'

$(BARE_BUILDS:%=$(EVERYWHERE)/%): $(EVERYWHERE)/%: tests/results/everywhere/bare.c $(BARE_START) $(SELF_TEST)
	@mkdir -p $(@D)
	$(COMPILER_$*) $(if $(filter -Os,$(COMPILER_$*)),,-O2) -ffreestanding -nostdlib -static \
	    -Wl,--entry=$(if $(filter wasm,$*),status,start) $(SELF_TEST_FLAGS) -o $@ $(BARE_LIBRARIES)

# The microcontrollers' gcc copies structs with memcpy.
$(addprefix $(EVERYWHERE)/,cortex-m0-small cortex-m4 rv32): BARE_LIBRARIES := -lc -lgcc

EVERYWHERE_CHECKS := $(addprefix check-same-bits-,$(HOSTED_BUILDS) $(BARE_BUILDS))
DEEP_CHECKS += $(EVERYWHERE_CHECKS) check-same-bits-avr
TIDY_SKIP += tests/results/everywhere/avr.c

$(EVERYWHERE_CHECKS): check-same-bits-%: $(EVERYWHERE)/%
	$(RUN_$*) $<

# An AVR is small and slow, so it takes one group at a time, and a sixteenth of the cases. The first of these has
# 256 KB for code and 8 KB for tables and the stack, and the second 128 KB and 16 KB.
AVR_CPU := atmega2560
avr-gaussian: AVR_CPU := atmega1284p
check-same-bits-avr: $(RESULTS)/driver
	kernels=$$($< kernels) && $(MAKE) -k $$(echo "$$kernels" | sed 's|.*/|avr-|')
avr-%: tests/results/everywhere/avr.c $(SELF_TEST)
	@mkdir -p $(EVERYWHERE)/$@ && ONLY=$* $(RESULTS)/digests 16 >$(EVERYWHERE)/$@/digests.h
	avr-gcc -mmcu=$(AVR_CPU) -std=c99 -Werror -Os -mcall-prologues -DSF64_BRANCH_FREE=0 -ffunction-sections -Wl,--gc-sections \
	    -I$(EVERYWHERE)/$@ $(SELF_TEST_FLAGS) -o $(EVERYWHERE)/$@/test.elf
	timeout 30 simavr -m $(AVR_CPU) -f 16000000 $(EVERYWHERE)/$@/test.elf 2>&1 | awk '{ print } /all are right/ { ok = 1 } END { exit !ok }'

test-everywhere: $(RESULTS)/digests.h
	@MAKE='$(MAKE)' tests/tools/run-checks $(BUILD) $(EVERYWHERE_CHECKS) check-same-bits-avr

# The self-test must notice a library that skips its rare blocks.
DEEP_CHECKS += check-self-test
check-self-test: $(EVERYWHERE)/broken
	$< | grep 'sf64_.* is WRONG'
