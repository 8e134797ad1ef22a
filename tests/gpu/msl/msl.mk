# On a Mac, WGSL and SPIR-V reach the GPU as Metal text. `make check-msl` has naga and SPIRV-Cross print that text
# for the ports and for sf64-spirv's output, and clang read it. Apple's compiler takes no part.

DEEP_CHECKS += check-msl
MSL_SYNTAX := clang++ -std=c++14 -x c++ -fsyntax-only -nostdinc -Itests/gpu/msl/declarations \
    -Werror -Werror=c++11-narrowing -Wno-unknown-attributes -Wno-undefined-var-template
NAGA_TO_MSL = $(WEB_NODE) tests/gpu/msl/naga.cjs

# The kernel LIBRARY/LIBRARY calls every function of the library.
MSL_KERNELS := $(foreach library,$(LIBRARIES),$(library)/$(library)+default) sums matmul guide
MSL_LOWERED := nbody+plain scalars+plain vectors+plain matrices+optimised buffers+plain sgp4

$(BUILD)/%.wgsl.msl: $(BUILD)/%.wgsl tests/gpu/msl/naga.cjs | $(PORTS_TOOLS)
	$(NAGA_TO_MSL) $< >$@

GUIDE_SED = $(shell grep -o "sed '.*always_inline.*'" docs/spirv.md)

# SPIRV-Cross's own class of arrays has a method for each address space, which C++ cannot tell apart.
# Only those for `thread` are kept, after the guide's sed command has had its turn.
$(BUILD)/%.spv.msl: $(BUILD)/%.spv docs/spirv.md
	spirv-cross --msl --msl-version 20300 $< --output $@.whole
	$(GUIDE_SED) -i $@.whole
	sed -E '/operator \[\].* (device|constant|threadgroup)$$/,/}/d' $@.whole >$@

check-msl: $(MSL_KERNELS:%=$(PORTS)/%.wgsl.msl) $(MSL_KERNELS:%=$(PORTS)/%.glsl.spv.msl) $(MSL_LOWERED:%=$(SPIRV_TESTS)/%.lowered.spv.msl)
	$(NAGA_TO_MSL) docs/examples/globe.wgsl $(SHADER_NAMES:%=$(PORT_FILES)/%.wgsl) >$(PORTS)/globe.msl
	$(MSL_SYNTAX) $^ $(PORTS)/globe.msl
	$(NAGA_TO_MSL) tests/gpu/msl/narrowing.wgsl | $(MSL_SYNTAX) - 2>&1 | grep -q 'cannot be narrowed'

# Each function that the module marks DontInline must be out of line in the text, and so must a cold stage and a shared routine.
check-msl: | test-out-of-line
test-out-of-line: $(SPIRV_TESTS)/sgp4.lowered.spv $(SPIRV_TESTS)/sgp4.lowered.spv.msl
	spirv-dis $< | awk '/ OpFunction .*DontInline/ { print substr($$1, 2) }' >$(SCRATCH).marked
	grep -q '^sf64_pow' $(SCRATCH).marked && printf '%s\n' sf64_round_any sf64_mul_noinline sf64_sine >>$(SCRATCH).marked
	grep -A1 '__attribute__((noinline))' $<.msl >$(SCRATCH).kept
	while read -r name; do grep -q " $$name" $(SCRATCH).kept || { echo "$$name is inlined" && exit 1; }; done <$(SCRATCH).marked
