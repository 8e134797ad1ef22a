# The results of every function, on CPUs. tests/common/table.inc has the functions.
#   ONLY    libraries, groups or functions to test, such as 'exp pow'
#   BUILDS  the builds to test them in
#   CASES   random cases for each function

RESULTS := $(BUILD)/results
RESULTS_FLAGS = -std=c99 $(CFLAGS) -Wall -Wextra -Iinclude
RESULTS_HEADERS := $(HEADER) $(TABLE) $(wildcard $(addprefix tests/results/,*.h *.inc */*.h))
FAMILIES := $(filter-out %/bounds.c,$(wildcard $(LIBRARIES:%=tests/results/%/*.c)))
HARNESS := $(patsubst %,$(RESULTS)/%.o,check families functions numbers sized vectors $(FAMILIES:tests/results/%.c=%))
WITH_LIBM := $(HARNESS) $(RESULTS)/judge.o
WITH_MPFR := $(HARNESS) $(RESULTS)/judge-mpfr.o

$(RESULTS)/%.o: tests/results/%.c $(RESULTS_HEADERS)
	$(CC) $(RESULTS_FLAGS) -frounding-math -ffp-contract=off -c $< -o $(output)

$(RESULTS)/judge-mpfr.o: tests/results/judge.c $(RESULTS_HEADERS)
	$(CC) $(RESULTS_FLAGS) -frounding-math -ffp-contract=off -DWITH_MPFR -c $< -o $(output)

# $(call link_and_run,FLAGS) makes a program of a check's prerequisites. The program's arguments may follow.
link_and_run = $(call run,$(CC) $(sources) $(LDLIBS) $1 -lm)

# ---- A build is a library compiled with the SUBJECT_FLAGS of common.mk. A program holds several ----

builds_arithmetic := default branching portable avx metal low-seeds high-seeds asserting
builds_math := default doubting portable metal low-seeds high-seeds asserting
builds_vector := default metal
sanitized_arithmetic := default branching portable metal branch32
sanitized_math := doubting portable high-seeds metal
cases_vector := 4096
cases_math := 20000

# $(call builds,LIBRARY[,BUILDS]) names the objects.
builds = $(patsubst %,$(RESULTS)/$1+%.o,$(or $2,$(BUILDS),$(builds_$1),default portable metal))
build_flags = -DLIBRARY=$1 -DBUILD_NAME='"$2"' $(SUBJECT_FLAGS_$(2:doubting-%=%)) \
    $(if $(filter doubting%,$2),-DSF64_DOUBT_EVERY_ESTIMATE=1)
build_compiler = $(if $(filter %metal,$1),$(CXX) -std=c++14 $(CXXFLAGS) -Wall -Wextra -Wno-unused-function -x c++,$(CC) $(RESULTS_FLAGS))
DEFAULT_BUILDS := $(LIBRARIES:%=$(RESULTS)/%+default.o)

define library_rules
$(RESULTS)/$1+%.o: tests/results/build.c $(library_sources) $(TABLE)
	$$(call build_compiler,$$*) $$(call build_flags,$1,$$*) -c $$< -o $$(output)
$(RESULTS)/$1+asserting.o: $(ASSERTING_HEADER)
check-$1 shared-by-checks: $(RESULTS)/suite.o $(WITH_LIBM) $(call builds,$1)
endef
$(foreach library,$(LIBRARIES),$(eval $(call library_rules,$(library))))

CHECKS += $(LIBRARIES:%=check-%) check-every-function-has-cases
DEEP_CHECKS += $(LIBRARIES:%=check-%-sanitized)
shared-by-checks: $(ASSERTING_HEADER) $(RESULTS)/replay.o $(RESULTS)/digests.h

$(LIBRARIES:%=check-%): check-%:
	@$(link_and_run) $(or $(CASES),$(cases_$*))

# AddressSanitizer sees a read past a table's last row.
$(LIBRARIES:%=check-%-sanitized): check-%-sanitized:
	$(MAKE) BUILD=$(BUILD)/$*-sanitized CC=clang CXX=clang++ CFLAGS='-O1 $(SANITIZE)' CXXFLAGS='-O1 $(SANITIZE)' \
	    LDLIBS='$(SANITIZE) -fsanitize-link-c++-runtime -lstdc++' BUILDS='$(or $(sanitized_$*),default portable metal)' check-$*

# The preprocessor leaves the calls that the rows make, and drops comments and the library's own text.
# The last line shows that a function would be missed if the table named it and did not call it.
uncalled = $(CC) -E -Iinclude $1 tests/common/calls.h | awk -f tests/results/uncalled.awk - $<
check-every-function-has-cases: $(LISTS)/all.public
	$(call uncalled,)
	$(call uncalled,-Dsf64_floor=sf64_ceil) | grep -qw sf64_floor

$(RESULTS)/replay $(RESULTS)/digests: $(WITH_LIBM) $(DEFAULT_BUILDS)
	$(CC) $^ $(LDLIBS) -lm -o $@
$(RESULTS)/replay: $(RESULTS)/replay.o
$(RESULTS)/digests: $(RESULTS)/everywhere/digests.o

# ---- Public cases: test-vectors VECTORS=folder, and test-testfloat TESTFLOAT_GEN=program [LEVEL=2] ----

CHECKS += check-replay
DEEP_CHECKS += $(if $(VECTORS),test-vectors)

check-replay: $(RESULTS)/replay
	tests/results/test-replay $< $(SCRATCH)

test-testfloat: $(RESULTS)/replay
	tests/results/run-testfloat '$(or $(TESTFLOAT_GEN),testfloat_gen)' $< $(or $(LEVEL),1)

test-vectors: $(RESULTS)/replay.o $(WITH_LIBM) $(call builds,arithmetic) $(call builds,math)
	@$(link_and_run) '$(or $(VECTORS),$(error Name the folder: make test-vectors VECTORS=folder))'

# ---- With MPFR: test-math [HARD_CASES=1e5], and `record`, which rewrites recorded/ ----

DEEP_CHECKS += check-with-mpfr check-math-bounds
MPFR := -lmpfr -lgmp
MPFR_BUILDS := $(call builds,math,$(or $(BUILDS),$(builds_math) branching avx branch32 doubting-portable doubting-metal)) \
    $(filter-out %/arithmetic+default.o %/math+default.o,$(DEFAULT_BUILDS))
SEARCH := $(RESULTS)/hard.o $(RESULTS)/search.o $(WITH_MPFR)

check-with-mpfr: test-math check-spoilt-hard-cases
test-math: test-math-draws test-math-hard
test-math-draws: $(RESULTS)/suite.o $(WITH_MPFR) $(MPFR_BUILDS)
	@$(call link_and_run,$(MPFR)) $(or $(CASES),1e5)
test-math-hard: $(SEARCH) $(MPFR_BUILDS)
	@$(call link_and_run,$(MPFR)) $(HARD_CASES)
record: $(SEARCH) $(DEFAULT_BUILDS)
	@$(call link_and_run,$(MPFR)) record

# $(call spoil_recorded,SED SCRIPT,MESSAGE) plants a fault in a copy of exp's recorded cases.
spoil_recorded = sed '$1' tests/results/recorded/exp.txt >$(BUILD)/$@/tests/results/recorded/exp.txt && \
    (cd $(BUILD)/$@ && ! ONLY=exp ./hard 1 >log && grep '$2' log)
check-spoilt-hard-cases: $(call builds,math,default) $(SEARCH)
	@mkdir -p $(BUILD)/$@/tests/results/recorded
	$(CC) $^ $(MPFR) -lm -o $(BUILD)/$@/hard
	$(call spoil_recorded,2p;3d,cases repeat)
	$(call spoil_recorded,2s/.*/3FF0000000000000 4005BF0A8B145769/,not near a midpoint)

# Each phase's error against MPFR, with each kind of seed.
check-math-bounds: $(addprefix bounds-,$(or $(BUILDS),branching portable low-seeds high-seeds))
bounds-%: tests/results/math/bounds.c $(WITH_LIBM) $(call builds,math,default)
	@$(call link_and_run,$(RESULTS_FLAGS) $(SUBJECT_FLAGS_$*) $(MPFR)) $(CASES)

# ---- The same bits everywhere: the self-test, under many compilers, options and processors ----

SELF_TEST := $(addprefix tests/results/everywhere/,self_test.c self_test.h) $(RESULTS)/digests.h
SELF_TEST_FLAGS = -Iinclude -I$(RESULTS) $(sources)

$(RESULTS)/digests.h: $(RESULTS)/digests
	ONLY= $< >$@ || { grep -v ^DIGEST $@; exit 1; }

# Builds for this machine: a name, and the compiler's command line. Without one, gcc-O2 means gcc -O2.
HOSTED_CHECKS := $(addprefix check-same-bits-,$(foreach level,O0 O1 O2 O3,gcc-$(level) clang-$(level)) \
    tcc g++ clang++ gcc-fast-math clang-fast-math gcc-x87)
COMPILER_clang-O0 := clang -std=c99 -O0 -DSF64_BRANCH_FREE=0
COMPILER_tcc := tcc -DSF64_BRANCH_FREE=0
COMPILER_g++ := g++ -x c++ -std=c++11 -O2
COMPILER_clang++ := clang++ -x c++ -std=c++17 -O2 -DSF64_BRANCH_FREE=0
COMPILER_gcc-fast-math := gcc -O3 -march=native -ffast-math -DSF64_BRANCH_FREE=0
COMPILER_clang-fast-math := clang -O3 -march=native -ffast-math
COMPILER_gcc-x87 := gcc -O2 -mfpmath=387

$(HOSTED_CHECKS): check-same-bits-%: tests/results/everywhere/hosted.c $(SELF_TEST)
	$(call run,$(or $(COMPILER_$*),$(subst -, -,$*) -std=c99) $(SELF_TEST_FLAGS))

# The self-test must notice a library that skips its rare blocks.
check-self-test: tests/results/everywhere/hosted.c $(SELF_TEST)
	$(call run,$(CC) '-DSF64_RARE(condition)=false' $(SELF_TEST_FLAGS)) | grep 'sf64_.* is WRONG'

# Builds for other machines, and what runs each if not qemu-arm. They have no libc and no compiler run-time library,
# but for those of the microcontrollers' gcc, which copies structs with memcpy.
BARE_CHECKS := $(addprefix check-same-bits-,x86-32 arm-soft-float cortex-m0 cortex-m0-small cortex-m4 rv32 aarch64 big-endian wasm)
COMPILER_x86-32 := gcc -m32 -march=i386 -fno-pie -fno-stack-protector -O2
COMPILER_arm-soft-float := clang -fuse-ld=lld --target=armv5te-linux-gnueabi -mfloat-abi=soft -O2
COMPILER_cortex-m0 := clang -fuse-ld=lld --target=thumbv6m-none-eabi -mcpu=cortex-m0 -O2
COMPILER_cortex-m0-small := $(FIRMWARE_CC_m0) -DSF64_BRANCH_FREE=0 -Os
COMPILER_cortex-m4 := $(FIRMWARE_CC_m4) -DSF64_BRANCH_FREE=0 -O2
COMPILER_rv32 := $(FIRMWARE_CC_rv32) -DSF64_BRANCH_FREE=0 -O2
COMPILER_aarch64 := clang -fuse-ld=lld --target=aarch64-linux-gnu -O2
COMPILER_big-endian := clang -fuse-ld=lld --target=aarch64_be-linux-gnu -O2
COMPILER_wasm := clang --target=wasm32 -O2 -mbulk-memory # which copies a matrix without memcpy
RUN_x86-32 := qemu-i386
RUN_rv32 := qemu-riscv32
RUN_aarch64 := qemu-aarch64
RUN_big-endian := qemu-aarch64_be
RUN_wasm := node -e 'WebAssembly.instantiate(fs.readFileSync(process.argv[1])) \
                         .then(loaded => process.exit(loaded.instance.exports.status()))'

$(BARE_CHECKS): check-same-bits-%: tests/results/everywhere/bare.c $(BARE_START) $(SELF_TEST)
	$(COMPILER_$*) -ffreestanding -nostdlib -static -Wl,--entry=$(if $(filter wasm,$*),status,start) \
	    $(SELF_TEST_FLAGS) -o $(SCRATCH) $(if $(filter cortex-m0-small cortex-m4 rv32,$*),-lc -lgcc)
	$(or $(RUN_$*),qemu-arm) $(SCRATCH)

# An AVR is small and slow, so it takes one group at a time, and a sixteenth of the cases. The first of these has
# 128 KB for code and 16 KB for tables and the stack, and the second 256 KB and 8 KB.
AVR_CPU = $(if $(filter gaussian,$*),atmega1284p,atmega2560)
check-same-bits-avr: $(RESULTS)/driver
	kernels=$$($< kernels) && $(MAKE) -k $$(echo "$$kernels" | sed 's|.*/|avr-|')
avr-%: tests/results/everywhere/avr.c $(SELF_TEST)
	@mkdir -p $(SCRATCH) && ONLY=$* $(RESULTS)/digests 16 >$(SCRATCH)/digests.h
	avr-gcc -mmcu=$(AVR_CPU) -std=c99 -Werror -Os -mcall-prologues -DSF64_BRANCH_FREE=0 -ffunction-sections -Wl,--gc-sections \
	    -I$(SCRATCH) $(SELF_TEST_FLAGS) -o $(SCRATCH)/test.elf
	timeout 30 simavr -m $(AVR_CPU) -f 16000000 $(SCRATCH)/test.elf 2>&1 | awk '{ print } /all are right/ { ok = 1 } END { exit !ok }'

DEEP_CHECKS += $(HOSTED_CHECKS) $(BARE_CHECKS) check-same-bits-avr check-self-test
test-everywhere: $(RESULTS)/digests.h
	@MAKE='$(MAKE)' tests/tools/run-checks $(BUILD) $(filter check-same-bits-%,$(DEEP_CHECKS))
