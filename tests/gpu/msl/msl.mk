# On a Mac, WGSL and SPIR-V reach the GPU as Metal text. `make check-msl` has naga and SPIRV-Cross print that text
# for the ports and for sf64-spirv's output, and clang read it. Apple's compiler takes no part.

DEEP_CHECKS += check-msl
MSL_TESTS := tests/gpu/msl
MSL_SYNTAX := clang++ -std=c++14 -x c++ -fsyntax-only -nostdinc -I$(MSL_TESTS)/declarations \
    -Werror -Werror=c++11-narrowing -Wno-unknown-attributes -Wno-undefined-var-template
NAGA_TO_MSL = $(WEB_NODE) $(MSL_TESTS)/naga.cjs

# The kernel LIBRARY/LIBRARY calls every function of the library.
MSL_KERNELS := $(foreach library,$(LIBRARIES),$(library)/$(library)+default) sums guide
MSL_LOWERED := nbody+plain scalars+plain vectors+plain matrices+optimised buffers+plain
MSL_FILES := $(foreach kernel,$(MSL_KERNELS),$(PORTS)/$(kernel).wgsl.msl $(PORTS)/$(kernel).glsl.spv.msl) \
    $(PORTS)/globe.msl $(MSL_LOWERED:%=$(SPIRV_TESTS)/%.lowered.spv.msl)

%.wgsl.msl: %.wgsl $(MSL_TESTS)/naga.cjs | $(PORTS_TOOLS)
	$(NAGA_TO_MSL) $< >$@

$(PORTS)/globe.msl: docs/examples/globe.wgsl $(foreach name,softfloat64 $(COMPANIONS:%=softfloat64_%),$(PORT_FILES)/$(name).wgsl) \
    | $(PORTS_TOOLS)
	@mkdir -p $(@D)
	$(NAGA_TO_MSL) $^ >$@

# SPIRV-Cross's own class of arrays has a method for each address space, which C++ cannot tell apart.
# Only those for `thread` are kept.
%.spv.msl: %.spv
	spirv-cross --msl --msl-version 20300 $< --output $@.whole
	sed -E '/operator \[\].* (device|constant|threadgroup)$$/,/}/d' $@.whole >$@

test-msl: $(MSL_FILES)
	$(MSL_SYNTAX) $^
	$(NAGA_TO_MSL) $(MSL_TESTS)/narrowing.wgsl | $(MSL_SYNTAX) - 2>&1 | grep -q 'cannot be narrowed'

check-msl:
	$(MAKE) PORTS=$(BUILD)/$@ SPIRV_TESTS=$(BUILD)/$@/spirv test-msl
