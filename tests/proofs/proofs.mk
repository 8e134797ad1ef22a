# `make prove` proves every claim in tests/proofs/claims about the header; `make prove-add` proves one file.

PROOFS := $(BUILD)/proofs
PRINT_SMT := $(PROOFS)/print-smt
PROOF_MODEL := $(PROOFS)/sf64.smt2
PROOF_FILES := $(basename $(notdir $(wildcard tests/proofs/claims/*.smt2)))
SLOW_PROOF_FILES := add unp-add div fma-sum fma-subnormal fma-unusual premises
PROOF_TARGETS := $(addprefix prove-,$(PROOF_FILES))
export Z3 ?= $(TOOLS)/proofs/bin/z3

SLOW_CHECKS += check-proofs
DEEP_CHECKS += check-planted-faults
$(PROOF_TARGETS) prove-defined check-planted-faults: | $(TOOLS)/proofs

$(PRINT_SMT): $(wildcard tests/proofs/printer/*) $(filter-out %/main.c,$(TRANSLATOR_SOURCES)) $(TRANSLATOR_HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c99 $(WARNINGS) -Werror $(CFLAGS) -Imetal/translator -o $@ $(filter %.c,$^)

# Each primitive's domain, as a function of the subset.
$(PROOFS)/domains.h: $(ASSERTING_HEADER) $(LISTS)/sf64.primitives | $(PRINT_SMT)
	{ echo '// [translate]' && $(CC) -E -P -DSF64_DEFINE -imacros $< -x c $(LISTS)/sf64.primitives \
	    '-DX(name, R, parameters, arguments)=SF64_INLINE bool domain_##name parameters { return DOMAIN_##name arguments; }' \
	    && echo '// [/translate]'; } >$@

$(PROOF_MODEL): $(PRINT_SMT) $(HEADER) $(PROOFS)/domains.h
	$^ >$@

shared-by-checks: $(PROOFS)/domains.h

prove: $(PROOF_TARGETS) prove-defined check-planted-faults

check-proofs: $(filter-out $(addprefix prove-,$(SLOW_PROOF_FILES)),$(PROOF_TARGETS)) prove-defined

$(PROOF_TARGETS): prove-%: $(PROOF_MODEL)
	@tests/proofs/prove $< tests/proofs/claims/$*.smt2

prove-defined: $(PROOF_MODEL) $(LISTS)/sf64.public
	@awk -f tests/proofs/defined.awk $(LISTS)/sf64.public tests/proofs/claims/*.smt2 $< >$(PROOFS)/defined.smt2
	@tests/proofs/prove $< $(PROOFS)/defined.smt2

check-planted-faults: $(PRINT_SMT) $(PROOFS)/domains.h
	@tests/proofs/plant-faults $< $(HEADER) $(PROOFS)/domains.h $(PROOFS)/planted

# `make verify` tries every input where there are few enough. HEADER=folder/sf64.h checks another copy.

VERIFY := $(BUILD)/verify
VERIFY_CFLAGS ?= -O3 -march=native
VERIFY_CC = $(CC) -std=c99 $(VERIFY_CFLAGS) $(WARNINGS) -I$(dir $(HEADER))
VERIFY_HEADERS := $(HEADER) $(TABLE) $(wildcard tests/proofs/exhaustive/*.h)

VERIFY_FLAGS_binary32 := -DBINARY32_SEEDS
VERIFY_CONVERSIONS := $(patsubst %,conversions-%,branch-free branching portable)
VERIFY_PARTS := $(VERIFY_CONVERSIONS) estimates-integer estimates-binary32

$(VERIFY)/conversions-%: tests/proofs/exhaustive/conversions.c $(VERIFY_HEADERS)
	@mkdir -p $(@D)
	$(VERIFY_CC) $(SUBJECT_FLAGS_$*) $< -o $@

# A portable multiply gives what a native one does, and also shows when an operand leaves its domain.
$(VERIFY)/estimates-%: tests/proofs/exhaustive/estimates.c $(VERIFY_HEADERS)
	@mkdir -p $(@D)
	$(VERIFY_CC) -DSF64_PORTABLE $(VERIFY_FLAGS_$*) $< -lm -o $@

DEEP_CHECKS += check-verify-quick

verify: $(VERIFY_PARTS:%=verify-%)

$(VERIFY_PARTS:%=verify-%): verify-%: $(VERIFY)/%
	$<

# The last lines show that a seed one place too high would be seen.
PLANTED := $(VERIFY)/planted
check-verify-quick: $(VERIFY_PARTS:%=$(VERIFY)/%)
	for part in $(VERIFY_CONVERSIONS); do $(VERIFY)/$$part 1e8 || exit; done
	$(VERIFY)/estimates-integer
	$(VERIFY)/estimates-binary32 50000
	@mkdir -p $(PLANTED)
	sed 's/0x3E800009u/0x3E800008u/' $(HEADER) >$(PLANTED)/sf64.h
	$(MAKE) VERIFY=$(PLANTED) HEADER=$(PLANTED)/sf64.h $(PLANTED)/estimates-binary32
	$(PLANTED)/estimates-binary32 1 | grep 'out of bounds'

# ---- Each target's primitives against the portable ones ----

PRIMITIVES := $(BUILD)/primitives
PRIMITIVE_BUILDS := branch-free branching avx metal
PRIMITIVE_SOURCES := tests/proofs/primitives/compare.cpp $(PRIMITIVES)/portable.o
PRIMITIVE_FLAGS_metal = -DREPLACED='"$(shell sed -n 's|^// .primitive \(.*\).$$|\1|p' metal/preludes/*.metal)"'
CHECKS += check-primitives
DEEP_CHECKS += check-cuda-primitives-compile
TIDY_FLAGS += -I$(LISTS)
TIDY_NEEDS += $(LISTS)/all.h $(LISTS)/all.public $(ASSERTING_HEADER)
shared-by-checks: $(PRIMITIVES)/portable.o

$(PRIMITIVES)/portable.o: tests/proofs/primitives/portable.c $(LISTS)/all.h $(ASSERTING_HEADER) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c99 -O1 $(WARNINGS) -I$(dir $(HEADER)) -I$(LISTS) -c $< -o $@

$(PRIMITIVES)/compare-%: $(PRIMITIVE_SOURCES) $(LISTS)/all.metal $(SHADER_FILES)
	$(CXX) -std=c++14 -Wall -I$(dir $(HEADER)) -I$(LISTS) $(SUBJECT_FLAGS_$*) $(PRIMITIVE_FLAGS_$*) \
	    $(PRIMITIVE_SOURCES) -o $@

check-primitives: $(PRIMITIVE_BUILDS:%=$(PRIMITIVES)/compare-%)
	for program in $^; do $$program || exit; done

$(PRIMITIVES)/gpu: $(PRIMITIVE_SOURCES)
	$(STRICT_NVCC) -arch=$(CUDA_ARCH) -I$(LISTS) -x cu -c $< -o $@.o
	$(NVCC) -arch=$(CUDA_ARCH) $@.o $(PRIMITIVES)/portable.o -o $@

check-cuda-primitives-compile: CUDA_ARCH := sm_90
check-cuda-primitives-compile: $(PRIMITIVES)/gpu

test-cuda: test-cuda-primitives
test-cuda-primitives: $(PRIMITIVES)/gpu
	$<
