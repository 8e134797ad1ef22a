# On a Mac, WGSL and SPIR-V reach the GPU as Metal text. `make check-msl` has naga and SPIRV-Cross print that text
# for the ports and for sf64-spirv's output, and clang read it. Apple's compiler takes no part.

DEEP_CHECKS += check-msl
MSL_SYNTAX := clang++ -std=c++14 -x c++ -fsyntax-only -nostdinc -Itests/gpu/msl/declarations \
    -Werror -Werror=c++11-narrowing -Wno-unknown-attributes -Wno-undefined-var-template
NAGA_TO_MSL = $(WEB_NODE) tests/gpu/msl/naga.cjs

# The kernel LIBRARY/LIBRARY calls every function of the library.
MSL_KERNELS := $(foreach library,$(LIBRARIES),$(library)/$(library)+default) sums guide
MSL_LOWERED := nbody+plain scalars+plain vectors+plain matrices+optimised buffers+plain

$(BUILD)/%.wgsl.msl: $(BUILD)/%.wgsl tests/gpu/msl/naga.cjs | $(PORTS_TOOLS)
	$(NAGA_TO_MSL) $< >$@

# SPIRV-Cross's own class of arrays has a method for each address space, which C++ cannot tell apart.
# Only those for `thread` are kept.
$(BUILD)/%.spv.msl: $(BUILD)/%.spv
	spirv-cross --msl --msl-version 20300 $< --output $@.whole
	sed -E '/operator \[\].* (device|constant|threadgroup)$$/,/}/d' $@.whole >$@

check-msl: $(MSL_KERNELS:%=$(PORTS)/%.wgsl.msl) $(MSL_KERNELS:%=$(PORTS)/%.glsl.spv.msl) $(MSL_LOWERED:%=$(SPIRV_TESTS)/%.lowered.spv.msl)
	$(NAGA_TO_MSL) docs/examples/globe.wgsl $(SHADER_NAMES:%=$(PORT_FILES)/%.wgsl) >$(PORTS)/globe.msl
	$(MSL_SYNTAX) $^ $(PORTS)/globe.msl
	$(NAGA_TO_MSL) tests/gpu/msl/narrowing.wgsl | $(MSL_SYNTAX) - 2>&1 | grep -q 'cannot be narrowed'
