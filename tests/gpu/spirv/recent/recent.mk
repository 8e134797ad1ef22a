# What Debian's glslang cannot write, and its SPIRV-Tools cannot read. Those that come with lavapipe can.
# recent.spvasm is lowered, and spelled.comp gives the same results on real doubles.

SPIRV_RECENT := tests/gpu/spirv/recent
DEEP_CHECKS += check-spirv-recent
check-spirv-recent: run/spirv/recent run/spirv/partitions+plain check-spirv-refusals

$(SPIRV_TESTS)/recent.native.spv: $(SPIRV_RECENT)/spelled.comp tests/gpu/spirv/common.glsl
	@$(GLSLANG) -Itests/gpu/spirv $< -o $(output)

recent_validate = $(TOOLS)/ports/bin/spirv-val --target-env vulkan1.1 --scalar-block-layout $@

$(SPIRV_TESTS)/recent.input.spv: $(SPIRV_RECENT)/recent.spvasm | $(PORTS_TOOLS)
	@$(TOOLS)/ports/bin/spirv-as --target-env vulkan1.1 $< -o $(output) && $(recent_validate)

$(SPIRV_TESTS)/recent.lowered.spv: $(SPIRV_TESTS)/recent.input.spv $(SPIRV_COMMAND)
	@$(SPIRV_COMMAND) $< -o $@ && $(recent_validate)
	@! $(TOOLS)/ports/bin/spirv-dis $@ | grep -E 'Float64|FMAKHR|SPV_KHR_fma'

$(SPIRV_TESTS)/recent.shared.spv: spirv_validate = $(recent_validate)

check-spirv-refusals: $(SPIRV_RECENT)/refusals $(SPIRV_COMMAND) | $(PORTS_TOOLS)
	PATH='$(abspath $(TOOLS))/ports/bin':"$$PATH" $^ $(SCRATCH)
