# `make prove` proves every claim in tests/proofs/claims about the header; `make prove-add` proves one file.

PROOFS := $(BUILD)/proofs
PROOF_TOOLS := build/tools/proofs
Z3 ?= $(PROOF_TOOLS)/bin/z3
PRINT_SMT := $(PROOFS)/print-smt
PROOF_MODEL := $(PROOFS)/sf64.smt2

PROOF_FILES := $(basename $(notdir $(wildcard tests/proofs/claims/*.smt2)))
SLOW_PROOF_FILES := add unp-add div fma-sum fma-subnormal fma-unusual premises
PROOF_TARGETS := $(addprefix prove-,$(PROOF_FILES))

CI_TOOLS += proof-tools
DEEP_CHECKS += check-proofs check-planted-faults
.PHONY: prove prove-defined $(PROOF_TARGETS) check-proofs check-planted-faults proof-tools have-provers

# Debian 12's z3 is too old: it takes more than ten minutes to read the header.
proof-tools:
	micromamba create -q -y -p $(abspath $(PROOF_TOOLS)) --override-channels -c conda-forge z3-solver=5.1

have-provers:
	$(call ports_need,command -v $(Z3),run `make proof-tools` for z3 5 (it needs micromamba) or name it with Z3=)
	$(call ports_need,command -v cadical,install CaDiCaL (Debian: cadical))

$(PRINT_SMT): $(wildcard tests/proofs/printer/*) $(filter-out %/main.c,$(TRANSLATOR_SOURCES)) $(TRANSLATOR_HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c99 $(WARNINGS) -Werror $(CFLAGS) -Imetal/translator -o $@ $(filter %.c,$^)

$(PROOF_MODEL): $(HEADER) tests/proofs/contracts.h tests/proofs/assert-domains.awk $(PRINT_SMT)
	awk -f tests/proofs/assert-domains.awk tests/proofs/contracts.h $(HEADER) >$(PROOFS)/sf64.h
	$(PRINT_SMT) $(PROOFS)/sf64.h >$@

shared-by-checks: $(PRINT_SMT)

prove: $(PROOF_TARGETS) prove-defined check-planted-faults

check-proofs: $(filter-out $(addprefix prove-,$(SLOW_PROOF_FILES)),$(PROOF_TARGETS)) prove-defined

$(PROOF_TARGETS): prove-%: $(PROOF_MODEL) have-provers
	@Z3=$(Z3) tests/proofs/prove $< tests/proofs/claims/$*.smt2

prove-defined: $(PROOF_MODEL) $(HEADER_TESTS)/public_functions.inc have-provers
	@awk -f tests/proofs/defined.awk $(HEADER_TESTS)/public_functions.inc tests/proofs/claims/*.smt2 $< >$(PROOFS)/defined.smt2
	@Z3=$(Z3) tests/proofs/prove $< $(PROOFS)/defined.smt2

check-planted-faults: $(PRINT_SMT) have-provers
	@Z3=$(Z3) tests/proofs/plant-faults $< $(HEADER) $(PROOFS)/planted

# `make verify` tries every input where there are few enough. HEADER=folder/sf64.h checks another copy.

VERIFY := $(BUILD)/verify
VERIFY_CFLAGS ?= -O3 -march=native
VERIFY_CC = $(CC) -std=c99 $(VERIFY_CFLAGS) $(WARNINGS) -I$(dir $(HEADER))
VERIFY_HEADERS := $(CONFORMANCE_HEADERS) $(wildcard tests/proofs/exhaustive/*.h)

VERIFY_FLAGS_binary32 = -DBINARY32_SEEDS \
    -DSF64_SEED_MARGIN='$(shell sed -n 's/^.define SF64_SEED_MARGIN //p' metal/preludes/prelude.hlsl)'
VERIFY_CONVERSIONS := $(patsubst %,conversions-%,branch-free branching portable)
VERIFY_PARTS := $(VERIFY_CONVERSIONS) estimates-integer estimates-binary32

$(VERIFY)/conversions-%: tests/proofs/exhaustive/conversions.c $(VERIFY_HEADERS)
	@mkdir -p $(@D)
	$(VERIFY_CC) $(SUBJECT_FLAGS_$*) $< -o $@

# A portable multiply gives what a native one does, and also shows when an operand leaves its domain.
$(VERIFY)/estimates-%: tests/proofs/exhaustive/estimates.c $(VERIFY_HEADERS) metal/preludes/prelude.hlsl
	@mkdir -p $(@D)
	$(VERIFY_CC) -DSF64_PORTABLE $(VERIFY_FLAGS_$*) $< -lm -o $@

DEEP_CHECKS += check-verify-quick
.PHONY: verify check-verify-quick $(VERIFY_PARTS:%=verify-%)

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
	sed 's/0x3E800005u/0x3E800004u/' $(HEADER) >$(PLANTED)/sf64.h
	$(MAKE) VERIFY=$(PLANTED) HEADER=$(PLANTED)/sf64.h $(PLANTED)/estimates-binary32
	$(PLANTED)/estimates-binary32 1 | grep 'out of bounds'

$(HEADER_TESTS)/primitive_tests.inc: $(MATH_HEADERS) tests/proofs/primitives.awk
	@mkdir -p $(@D)
	awk -v print_as=tests -f tests/proofs/primitives.awk $(HEADER) $(MATH_HEADER:.h=)/primitives.h >$@
	grep -q 'X(sf64_word_select)' $@

test_primitives = $1 tests/proofs/primitives.c -o $(HEADER_TESTS)/primitives && $(HEADER_TESTS)/primitives

check-primitives: $(HEADER_TESTS)/primitive_tests.inc
	$(call test_primitives,$(HEADER_CC) -O1)
	$(call test_primitives,$(HEADER_CC) -O1 -DSF64_BRANCH_FREE=0)
	$(call test_primitives,$(METAL_CXX) -O1)

# The suites, on headers whose primitives assert their domains. The branch-free build runs every block.
ASSERTING := $(HEADER_TESTS)/asserting
ASSERTING_CC = $(CC) -std=c99 -O1 -I$(ASSERTING) -I$(dir $(HEADER)) -include tests/proofs/contracts.h

check-primitive-domains: $(SUITE_OBJECTS) math-suite-objects
	@mkdir -p $(ASSERTING)
	awk -v print_as=header -f tests/proofs/primitives.awk $(HEADER) >$(ASSERTING)/sf64.h
	cp -R $(MATH_HEADER) $(MATH_HEADER:.h=) $(ASSERTING)
	awk -v print_as=header -f tests/proofs/primitives.awk $(MATH_HEADER:.h=)/primitives.h >$(ASSERTING)/sf64_math/primitives.h
	for name in $$(grep -o 'DOMAIN_sf64[a-z0-9_]*' tests/proofs/contracts.h); do \
	    grep -rqw --include="*.h" $$name $(ASSERTING) || { echo "$$name belongs to no primitive"; exit 1; }; \
	done
	$(ASSERTING_CC) tests/results/subject.c $(SUITE_OBJECTS) -lm -o $(ASSERTING)/suite
	$(ASSERTING)/suite
	$(ASSERTING_CC) $(call math_flags,default) tests/results/math/build.c $(QUICK_MATH_OBJECTS) -lm -o $(ASSERTING)/math-suite
	$(ASSERTING)/math-suite
