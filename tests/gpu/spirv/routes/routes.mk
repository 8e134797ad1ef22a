# The ways out of `sf64-spirv --portable`. `make run/ROUTE/CASE` compares one with real doubles, where ROUTE is
#   webgpu   wgpu on the SPIR-V itself, and wgpu and Dawn on naga's WGSL
#   direct3d SPIRV-Cross and FXC, for Shader Model 5
#   webgl    SPIRV-Cross and GLSL ES 3.00
# tests/gpu/msl has the way to Metal.

SPIRV_ROUTES := tests/gpu/spirv/routes
DEEP_CHECKS += check-spirv-routes

check-spirv-routes: test-sgp4 test-naga-wide $(addprefix run/webgpu/,naga vectors+plain tables+plain flow+plain barriers+plain lengthy+plain) \
    $(addprefix run/direct3d/,aliases+plain tables+plain flow+plain barriers+plain) \
    $(addprefix run/webgl/,vectors+plain tables+plain nests+plain nests+optimised) \
    $(patsubst %,$(SPIRV_TESTS)/%.portable.spv,stages.vert+plain unrun.vert+optimised)

# No driver has these functions on real doubles. check-spirv-math holds the lowered ones to their reference.
$(SPIRV_TESTS)/tables+plain.native.spv: $(SPIRV_TESTS)/tables+plain.lowered.spv
	@cp $< $@

# ---- From WGSL, and to it ----

$(SPIRV_TESTS)/sgp4.input.spv: docs/examples/sgp4.wgsl $(NAGA)
	@node $(NAGA) $< $@

WGSL_CASES := naga wide
$(WGSL_CASES:%=$(SPIRV_TESTS)/%.input.spv): $(SPIRV_TESTS)/%.input.spv: $(SPIRV_ROUTES)/%.wgsl $(NAGA)
	@node $(NAGA) $< $@

# On real doubles, naga's != is false for a NaN.
$(WGSL_CASES:%=$(SPIRV_TESTS)/%.native.spv): %.native.spv: %.input.spv
	@spirv-dis $< | sed s/OpFOrdNotEqual/OpFUnordNotEqual/ | spirv-as --target-env spv1.0 - -o $@

# $(call on_webgpu,CASE) gives each host and the shader that it takes.
on_webgpu = $(ports_host_naga) $(SPIRV_TESTS)/$1.portable.spv $(ports_host_naga) $(SPIRV_TESTS)/$1.naga.wgsl \
    $(ports_host_tint) $(SPIRV_TESTS)/$1.naga.wgsl
run_route = $(call ports_on,$(DEVICE)) GALLIVM_PERF=nopt $+

run/webgpu/%: $(SPIRV_COMPARE) $(SPIRV_TESTS)/%.native.spv $(call on_webgpu,%) | $(PORTS_TOOLS)
	@$(run_route)

test-naga-wide: $(SPIRV_COMPARE) $(addprefix $(SPIRV_TESTS)/wide.,native.spv naga.spv) | $(PORTS_TOOLS)
	@$(run_route)

TIDY_NEEDS += $(SPIRV_TESTS)/sgp4.inc
lint/$(SPIRV_ROUTES)/sgp4.c: TIDY_FLAGS += -I$(SPIRV_TESTS)
$(DRIVERS)/$(SPIRV_ROUTES)/sgp4: PORTS_C += -I$(SPIRV_TESTS)
$(DRIVERS)/$(SPIRV_ROUTES)/sgp4: LDLIBS += -lmpfr
$(DRIVERS)/$(SPIRV_ROUTES)/sgp4: $(SPIRV_TESTS)/sgp4.inc
$(SPIRV_TESTS)/sgp4.inc: $(SPIRV_ROUTES)/wgsl_to_c.sed docs/examples/sgp4.wgsl
	@sed -E -f $^ >$(output)

test-sgp4: $(DRIVERS)/$(SPIRV_ROUTES)/sgp4 $(call on_webgpu,sgp4) | $(PORTS_TOOLS)
	@$(run_route)

# ---- Through SPIRV-Cross ----

# vkd3d, which runs the bytecode, would make a texture of a buffer that is only read.
$(SPIRV_TESTS)/%.hlsl: $(SPIRV_TESTS)/%.portable.spv
	@spirv-cross --hlsl --shader-model 50 --hlsl-force-storage-buffer-as-uav $< --output $@

run/direct3d/%: $(SPIRV_COMPARE) $(addprefix $(SPIRV_TESTS)/%.,native.spv fxc.spv) | $(PORTS_TOOLS)
	@$(run_route)

# ES 3.00 has no compute shaders, so the case becomes a fragment shader.
$(SPIRV_TESTS)/%.webgl.frag: $(SPIRV_SHADERS) $(SPIRV_ROUTES)/webgl.glsl $(SPIRV_COMMAND)
	@sed '/local_size_x/d; s/thread = gl_GlobalInvocationID.x/start_fragment()/' $(spirv_source) | \
	    glslangValidator --stdin --quiet -G -S frag -DWEBGL -Itests/gpu/spirv -Imetal/spirv $(spirv_flags_$(spirv_style)) -o $(output).spv
	@$(SPIRV_COMMAND) --portable $@.spv -o $@.spv && spirv-val $@.spv
	@spirv-cross --es --version 300 $@.spv --output $@ && glslangValidator --quiet -l $@

run/webgl/%: $(SPIRV_COMPARE) $(SPIRV_TESTS)/%.native.spv $(ports_host_es300) $(SPIRV_TESTS)/%.webgl.frag | $(PORTS_TOOLS)
	@$(run_route)

.PRECIOUS: $(addprefix $(SPIRV_TESTS)/%.,hlsl webgl.frag) $(OWN)/%.fxc $(OWN)/%.fxc.spv
