# The elementary functions once lowered, on the cases of `make test-ports`, with the hard and the special ones.
# A kernel is OPENING/ROW+ROW... It is a file of this folder, and then the ports' test kernel with doubles and C's names.

SPIRV_MATH := $(SPIRV_TESTS)/math
DOUBLES_INCLUDES := $(wildcard metal/spirv/sf64_doubles.*)
spirv_math_rows = ONLY='$(subst +, ,$(*F))'

# naga refuses a buffer that is only written.
$(SPIRV_MATH)/%.input.spv: $(wildcard tests/gpu/spirv/math/*.?lsl tests/gpu/kernel/*) $(DOUBLES_INCLUDES) $(DRIVER)
	@$(spirv_math_rows) $(DRIVER) rows >$(output).rows
	@$(PREPROCESS) -DREFERENCE -DROWS_FILE='"$(abspath $@.rows)"' tests/gpu/kernel/main$(suffix $(*D)) | \
	    sed 's/sf64_//g; s/sf64/double/g; s/writeonly//' | cat tests/gpu/spirv/math/$(*D) - >$@.txt
	@$(GLSLANG) $(if $(filter %.hlsl,$(*D)),-D -Od -e main) -Imetal/spirv -Itests/gpu/spirv/math $@.txt -o $@
.PRECIOUS: $(SPIRV_MATH)/%.input.spv

spirv_math_run = $(call ports_on,$(DEVICE)) GALLIVM_PERF=nopt $(spirv_math_rows) $(DRIVER) run $^

run/spirv-math/%: $(PORTS)/vulkan-host $(SPIRV_MATH)/%.lowered.spv | $(PORTS_TOOLS)
	@$(spirv_math_run)

run/spirv-math-naga/%: $(PORTS)/vulkan-host $(SPIRV_MATH)/%.naga.spv | $(PORTS_TOOLS)
	@$(spirv_math_run)

# GLSL.std.450 has the first rows, and only the includes have the second.
SPIRV_STANDARD_ROWS := exp+exp2+pow+log+log2+sinh+cosh+tanh circular+arcs+asinh+acosh+atanh
SPIRV_FURTHER_ROWS := exp10+log10+expm1+log1p+roots+sinpi+cospi gaussian+fmod+remainder+logb+fdim

$(foreach style,plain optimised,$(addprefix $(SPIRV_TESTS)/requests+$(style),.input.spv .native.spv)): $(DOUBLES_INCLUDES)

DEEP_CHECKS += check-spirv-math
check-spirv-math: $(addprefix run/spirv-math-naga/instructions.glsl/,$(SPIRV_STANDARD_ROWS)) \
    $(addprefix run/spirv-math/include.glsl/,$(SPIRV_STANDARD_ROWS) $(SPIRV_FURTHER_ROWS) sincos) \
    $(addprefix run/spirv-math/include.hlsl/,$(SPIRV_STANDARD_ROWS) $(SPIRV_FURTHER_ROWS) sqrt+floor+ceil+trunc+rint+fract) \
    run/spirv/requests+plain run/spirv/requests+optimised check-spirv-overloads test-hlsl-intrinsics $(PORTS)/doubles.dxc

# HLSL is compiled by the guide's own command, and must give the bits that GLSL does.
INTRINSICS := tests/gpu/spirv/math/intrinsics
$(SPIRV_TESTS)/intrinsics-hlsl.input.spv: $(INTRINSICS).hlsl $(INTRINSICS).inc $(DOUBLES_INCLUDES) docs/spirv.md
	@$$(grep -o 'glslangValidator .* kernel.hlsl' docs/spirv.md | sed 's| kernel.hlsl||') --quiet -Imetal/spirv $< -o $(output)

$(SPIRV_TESTS)/intrinsics-glsl.input.spv: $(INTRINSICS).glsl $(INTRINSICS).inc tests/gpu/spirv/common.glsl
	@sed -E 's/([0-9])L/\1lf/g' $(INTRINSICS).inc >$(output).inc
	@$(GLSLANG) -Itests/gpu/spirv -I$(@D) $< -o $@

test-hlsl-intrinsics: $(DRIVERS)/tests/gpu/spirv/compare $(PORTS)/vulkan-host \
    $(patsubst %,$(SPIRV_TESTS)/intrinsics-%.lowered.spv,glsl hlsl) | $(PORTS_TOOLS)
	@$(call ports_on,$(DEVICE)) GALLIVM_PERF=nopt $^

check-spirv-overloads: tests/gpu/spirv/math/overloads $(SPIRV_COMMAND)
	$^ $(SCRATCH)

$(PORTS)/doubles.hlsl: metal/spirv/sf64_doubles.hlsl tests/gpu/spirv/math/dxc.hlsl
	cat $^ >$(output)
