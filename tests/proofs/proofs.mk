# `make prove` proves every claim in tests/proofs/claims about the header; `make prove-add` proves one file.

PROOFS := $(BUILD)/proofs
PRINT_SMT := $(PROOFS)/print-smt
PROOF_MODEL := $(PROOFS)/sf64.smt2
PROOF_TARGETS := $(patsubst tests/proofs/claims/%.smt2,prove-%,$(wildcard tests/proofs/claims/*.smt2))
SLOW_PROOFS := $(addprefix prove-,add unp-add div fma-sum fma-subnormal fma-unusual premises)
export Z3 ?= $(TOOLS)/proofs/bin/z3

SLOW_CHECKS += check-proofs
$(PROOF_TARGETS) prove-defined check-planted-faults: | $(TOOLS)/proofs

$(PRINT_SMT): $(wildcard tests/proofs/printer/*) $(TRANSLATOR_LIBRARY)
	$(TRANSLATOR_CC) -Werror $(sources) -o $(output)

# Each primitive's domain, as a function of the subset.
$(PROOFS)/domains.h: $(ASSERTING_HEADER) $(LISTS)/sf64.primitives | $(PRINT_SMT)
	{ echo '// [translate]' && $(CC) -E -P -imacros $< -x c $(LISTS)/sf64.primitives \
	    '-DX(name, R, parameters, arguments)=SF64_INLINE bool domain_##name parameters { return DOMAIN_##name arguments; }' \
	    && echo '// [/translate]'; } >$@

$(PROOF_MODEL): $(PRINT_SMT) $(HEADER) $(PROOFS)/domains.h
	$^ >$@

prove: $(PROOF_TARGETS) prove-defined check-planted-faults
check-proofs: $(filter-out $(SLOW_PROOFS),$(PROOF_TARGETS)) prove-defined check-planted-faults

$(PROOF_TARGETS): prove-%: $(PROOF_MODEL)
	@tests/proofs/prove $< tests/proofs/claims/$*.smt2

prove-defined: $(PROOF_MODEL) $(LISTS)/sf64.public
	@awk -f tests/proofs/defined.awk $(LISTS)/sf64.public tests/proofs/claims/*.smt2 $< >$(PROOFS)/defined.smt2
	@tests/proofs/prove $< $(PROOFS)/defined.smt2

check-planted-faults: $(PRINT_SMT) $(PROOFS)/domains.h
	@tests/proofs/plant-faults $< $(HEADER) $(PROOFS)/domains.h $(PROOFS)/planted

# ---- `make verify` tries every input where there are few enough ----

VERIFY_CC = $(C99) -O3 -march=native
DEEP_CHECKS += check-verify-quick
check-verify-quick: VERIFY_WORDS := 1e8
check-verify-quick: VERIFY_HIGH_WORDS := 50000

# A portable multiply gives what a native one does, and also shows when an operand leaves its domain.
verify_estimates = $(call run,$(VERIFY_CC) -DSF64_PORTABLE $1 tests/proofs/exhaustive/estimates.c -lm)

# The last line shows that a seed too high would be seen.
verify check-verify-quick:
	$(foreach build,branch-free branching portable, \
	    $(call run,$(VERIFY_CC) $(SUBJECT_FLAGS_$(build)) tests/proofs/exhaustive/conversions.c) $(VERIFY_WORDS) &&) true
	$(call run,$(C99) -O2 tests/proofs/exhaustive/rough_root.c -lm)
	$(call verify_estimates,)
	$(call run,$(VERIFY_CC) $(SUBJECT_FLAGS_branch32) tests/proofs/exhaustive/estimates.c -lm)
	$(call verify_estimates,-DBINARY32_SEEDS) $(VERIFY_HIGH_WORDS)
	$(call verify_estimates,-DBINARY32_SEEDS -DEXCESS_ULPS=1) 1 | grep 'out of bounds'

# ---- Each target's primitives against the portable ones ----

PORTABLE_PRIMITIVES := $(BUILD)/portable-primitives.o
COMPARE_PRIMITIVES := -I$(LISTS) tests/proofs/primitives/compare.cpp
# A GPU's capabilities, and those of clang's vector loops, can be named on any CPU.
SUBJECT_FLAGS_funnel := -DSF64_PORTABLE -DSF64_HAS_FUNNEL_SHIFT
SUBJECT_FLAGS_pair-vectors := -DSF64_PORTABLE -DSF64_HAS_INT64_REGISTERS
CHECKS += check-primitives
DEEP_CHECKS += check-cuda-primitives
shared-by-checks: $(PORTABLE_PRIMITIVES)

$(PORTABLE_PRIMITIVES): tests/proofs/primitives/portable.c $(LISTS)/all.h $(ASSERTING_HEADER) $(HEADERS)
	$(C99) -O1 -I$(LISTS) -c $< -o $@

# No prelude names the funnel shift, so the first two lines show that its bodies too are in the subset.
check-primitives: $(PORTABLE_PRIMITIVES) $(LISTS)/all.metal $(TRANSLATE)
	echo '// [has SF64_HAS_FUNNEL_SHIFT]' | cat metal/preludes/prelude.metal - >$(SCRATCH).metal
	$(TRANSLATE) library metal $(HEADER) $(SCRATCH).metal | grep -q 'return sf64_funnel(x, place)'
	$(foreach build,branch-free branching avx funnel pair-vectors metal,$(call run,$(CXX) -std=c++14 -Wall -Iinclude \
	    $(SUBJECT_FLAGS_$(build)) $(COMPARE_PRIMITIVES) $<) &&) true

# This Arm has each instruction that the primitives take from a Cortex-M4.
DEEP_CHECKS += check-primitives-32
ARM_LINUX = arm-linux-gnueabihf-$1 -march=armv7ve+fp -mthumb -static -Wno-psabi -Iinclude -I$(LISTS)
check-primitives-32: $(PORTABLE_PRIMITIVES)
	$(call ARM_LINUX,gcc) -c tests/proofs/primitives/portable.c -o $(SCRATCH).o
	$(foreach build,cpu32 branch32, \
	    $(call run,$(CXX) -Iinclude $(SUBJECT_FLAGS_$(build)) $(COMPARE_PRIMITIVES) $<) && \
	    $(call ARM_LINUX,g++) $(SUBJECT_FLAGS_$(build)) $(COMPARE_PRIMITIVES) $(SCRATCH).o -o $(SCRATCH) && \
	    qemu-arm $(SCRATCH) &&) true

# Without a GPU, CI can only build it.
test-cuda: test-cuda-primitives
check-cuda-primitives: CUDA_ARCH := sm_90
check-cuda-primitives test-cuda-primitives: $(PORTABLE_PRIMITIVES)
	$(STRICT_NVCC) -arch=$(CUDA_ARCH) -x cu -c $(COMPARE_PRIMITIVES) -o $(SCRATCH).o
	$(NVCC) -arch=$(CUDA_ARCH) $(SCRATCH).o $< -o $(SCRATCH)
	$(if $(filter test-%,$@),$(SCRATCH))
