# Checks of sf64-spirv. A case is SHADER+STYLE. It is compiled twice, and one copy is lowered and validated.
# `make test-spirv` runs both copies and compares their bits; DEVICE=gpu uses the real one.
# `make test-spirv-random SEEDS='7 8'` does so for random shaders, and again after SPIRV-Cross and after naga.

SPIRV_TESTS := $(OWN)/spirv-tests
CHECKS += check-spirv-reader
DEEP_CHECKS += check-spirv check-spirv-random check-spirv-command check-spirv-output check-spirv-fuzz
shared-by-checks: $(SPIRV_COMMAND)

# A style gives the compiler flags, or a version of Vulkan other than 1.1.
spirv_flags_optimised := -Os
spirv_flags_lines := -g
spirv_flags_debug := -gVS
$(foreach mode,FLUSH TRUNCATE,$(foreach width,16 32,$(eval spirv_flags_$(mode)$(width) := -DMODE=$(mode) -DWIDTH=$(width))))
spirv_vulkan_oldest := 1.0
spirv_vulkan_newest := 1.3
spirv_shader = $(firstword $(subst +, ,$*))
spirv_style = $(lastword $(subst +, ,$*))
spirv_target = --target-env vulkan$(or $(spirv_vulkan_$(spirv_style)),1.1)

# glslang 12 crashes if it gives the last three the debug style.
SPIRV_CASES ?= assembly+plain regions+plain nbody+plain buffers+oldest lengthy+plain \
    $(foreach name,scalars matrices scalar_layout subgroups hlsl flow barriers,$(addprefix $(name)+,plain optimised debug)) \
    $(foreach name,vectors buffers stages,$(addprefix $(name)+,plain optimised lines))
SPIRV_UNRUN := $(foreach name,scalars vectors buffers stages.vert unrun.vert,$(name)+newest) unrun.vert+optimised

# ---- CASE.native.spv and CASE.lowered.spv ----

$(DRIVERS)/tests/gpu/spirv/random/generate: tests/gpu/spirv/random/grammar.h
$(SPIRV_TESTS)/random%.comp: $(DRIVERS)/tests/gpu/spirv/random/generate tests/gpu/spirv/random/prelude.glsl
	@$< $* >$(output)

# Seeds take turns at the styles. SPIR-V 1.0 has other storage classes, and glslang's optimiser writes phis.
SEEDS ?= 1 2 3 4 5 6 7 8
spirv_random_case = random$1+$(if $(filter %0 %3 %6,$1),oldest,$(if $(filter %1 %4 %7,$1),optimised,plain))
SPIRV_RANDOM_CASES := $(foreach seed,$(SEEDS),$(call spirv_random_case,$(seed)))
$(foreach seed,$(SEEDS),$(eval $(addprefix $(SPIRV_TESTS)/$(call spirv_random_case,$(seed)),.input.spv .native.spv): \
    $(SPIRV_TESTS)/random$(seed).comp))

spirv_source = $(filter $(addprefix %/,$(spirv_shader) $(spirv_shader).comp $(spirv_shader).spvasm),$^)
spirv_compile = $(if $(filter %.spvasm,$(spirv_source)),spirv-as --preserve-numeric-ids $(spirv_target), \
    glslangValidator --quiet -V -Itests/gpu/spirv -Imetal/spirv $(spirv_flags_$(spirv_style)) $(spirv_target) \
    $(if $(filter hlsl,$(spirv_shader)),-D -e main,$1)) $(spirv_source) -o $(output)
SPIRV_SHADERS := $(filter-out %.c %.mk %.sh,$(wildcard tests/gpu/spirv/*.*)) docs/examples/nbody.comp bench/vulkan/long.comp

$(SPIRV_TESTS)/%.input.spv: $(SPIRV_SHADERS)
	@$(call spirv_compile,)

# A driver may add a dot product's terms in any order.
$(SPIRV_TESTS)/%.native.spv: $(SPIRV_SHADERS)
	@$(call spirv_compile,-DNATIVE '-Ddot(a,b)=(a.x * b.x + a.y * b.y + a.z * b.z)')

spirv_validate = spirv-val $(spirv_target) $(if $(filter scalar_layout,$(spirv_shader)),--scalar-block-layout) $@

$(SPIRV_TESTS)/%.lowered.spv: $(SPIRV_TESTS)/%.input.spv $(SPIRV_COMMAND)
	@$(SPIRV_COMMAND) $< -o $@ && $(spirv_validate)
	@! spirv-dis $@ | grep -E 'OpCapability Float64|OpTypeFloat 64$(if $(filter scalars,$(spirv_shader))$(findstring unrun,$*),,|OpCapability Int64)'

# ---- CASE.inline.spv shares nothing. CASE.shared.spv comes from a build that takes every program for long ----

SPIRV_EAGER := $(BUILD)/spirv/eager
EAGER_FLAGS := -DSF64_SPIRV_LONG_PROGRAM=0
shared-by-checks: $(SPIRV_EAGER)

$(SPIRV_EAGER): $(SPIRV_COMMAND_SOURCES) $(SPIRV_LIBRARY) $(SPIRV_HEADER)
	$(C99) $(EAGER_FLAGS) -Imetal/spirv $(sources) -o $@

$(SPIRV_TESTS)/%.inline.spv: $(SPIRV_TESTS)/%.input.spv $(SPIRV_COMMAND)
	@$(SPIRV_COMMAND) --inline $< -o $@ && $(spirv_validate)

$(SPIRV_TESTS)/%.shared.spv: $(SPIRV_TESTS)/%.input.spv $(SPIRV_EAGER)
	@$(SPIRV_EAGER) $< -o $@ && $(spirv_validate)

SPIRV_DRAWINGS := $(foreach case,$(filter stages+%,$(SPIRV_CASES)),$(addprefix $(SPIRV_TESTS)/$(case),.native.spv .lowered.spv .shared.spv))
$(SPIRV_DRAWINGS): $(SPIRV_TESTS)/stages+%.spv: $(SPIRV_TESTS)/stages.vert+%.spv $(SPIRV_TESTS)/stages.frag+%.spv
	@cat $^ >$@

# ---- CASE.cross.spv and CASE.naga.spv, which have been through GLSL ES and through WGSL ----

$(SPIRV_TESTS)/%.cross.spv: $(SPIRV_TESTS)/%.lowered.spv
	@spirv-cross --vulkan-semantics --es --version 310 $< --output $(@:.spv=.comp)
	@glslangValidator --quiet -V $(@:.spv=.comp) -o $@

$(SPIRV_TESTS)/%.portable.spv: $(SPIRV_TESTS)/%.input.spv $(SPIRV_COMMAND) $(SPIRV_EAGER)
	@$(if $(filter flow barriers,$(spirv_shader)),$(SPIRV_EAGER),$(SPIRV_COMMAND)) --portable $< -o $@
	@spirv-val $(spirv_target) $@

# The guide's script finds its package beside it.
NAGA := $(SPIRV_TESTS)/naga.mjs
$(NAGA): docs/examples/naga.mjs | $(PORTS_TOOLS)
	@cp $< $(output) && ln -sfn $(abspath $(PORTS_MODULES)) $(@D)/node_modules

# naga writes SPIR-V only once every pipeline constant has its value, and the package cannot give them one.
$(SPIRV_TESTS)/%.naga.wgsl: $(SPIRV_TESTS)/%.portable.spv $(NAGA)
	@node $(NAGA) $< $@ && sed -i 's/@id([0-9]*) override/const/' $@

$(SPIRV_TESTS)/%.naga.spv: $(SPIRV_TESTS)/%.naga.wgsl
	@node $(NAGA) $< $@

.PRECIOUS: $(addprefix $(SPIRV_TESTS)/%.,input.spv native.spv lowered.spv inline.spv shared.spv cross.spv portable.spv naga.wgsl naga.spv)

# ---- The checks ----

SPIRV_COMPARE := $(DRIVERS)/tests/gpu/spirv/compare $(PORTS)/vulkan-host

# On a CPU with AVX2 but no AVX-512, lavapipe's own trunc and roundEven of doubles are wrong at its default width.
run/spirv/scalars+%: export LP_NATIVE_VECTOR_WIDTH := 128
run/webgpu/naga: export LP_NATIVE_VECTOR_WIDTH := 128

run/spirv/%: $(SPIRV_COMPARE) $(addprefix $(SPIRV_TESTS)/%.,native.spv lowered.spv shared.spv) | $(PORTS_TOOLS)
	@$(call ports_on,$(DEVICE)) $^

# Compiling these takes lavapipe far longer than running them, unless it does not optimise.
run/spirv-routes/%: $(SPIRV_COMPARE) $(addprefix $(SPIRV_TESTS)/%.,native.spv lowered.spv inline.spv cross.spv naga.spv) | $(PORTS_TOOLS)
	@$(call ports_on,$(DEVICE)) GALLIVM_PERF=nopt $(if $(filter random%,$*),UNSIGNED_ZEROS=1) $^

test-spirv: $(addprefix run/spirv/,$(SPIRV_CASES)) $(foreach form,lowered shared,$(SPIRV_UNRUN:%=$(SPIRV_TESTS)/%.$(form).spv))
test-spirv-random check-spirv-random: $(addprefix run/spirv-routes/,$(SPIRV_RANDOM_CASES))

# The text for ES must compile too.
cross/%: $(SPIRV_TESTS)/%.lowered.spv
	spirv-cross --msl --msl-version 20100 $< --output $(<:.spv=.metal)
	spirv-cross --es --version 310 $< --output $(<:.spv=.comp)
	glslangValidator $(<:.spv=.comp)

# The guide says to optimise after lowering.
$(SPIRV_TESTS)/nbody+late.lowered.spv: $(SPIRV_TESTS)/nbody+plain.lowered.spv
	spirv-opt -O $< -o $@

# The validator would not miss NonUniform, nor mind a variable that holds an acceleration structure.
check-spirv-handles: $(SPIRV_TESTS)/handles.frag+newest.shared.spv
	spirv-dis $< -o $(<:.spv=.txt)
	grep -q 'OpDecorate .* NonUniform' $(<:.spv=.txt)
	! grep "OpTypePointer Function $$(awk '/OpTypeAccelerationStructure/ { print $$1 }' $(<:.spv=.txt))$$" $(<:.spv=.txt)

# The float controls are not among SPIRV_CASES, since few real devices have them all.
check-spirv: test-spirv check-spirv-handles run/spirv/nbody+late $(addprefix run/spirv-routes/,aliases+plain padding+plain) \
    $(addprefix run/spirv/controls+,FLUSH16 FLUSH32 TRUNCATE16 TRUNCATE32) \
    $(addprefix cross/,nbody+plain vectors+plain matrices+optimised buffers+plain)

check-spirv-reader: $(SPIRV_LIBRARY)
	$(call run,$(C99) $(WERROR) -Imetal/spirv tests/gpu/spirv/reader.c $<)

check-spirv-command check-spirv-output: check-spirv-%: $(SPIRV_COMMAND)
	tests/gpu/spirv/check-$* $< $(SCRATCH)

SPIRV_SEEDS := $(patsubst %,$(SPIRV_TESTS)/%.input.spv,assembly+plain unrun.vert+optimised stages.vert+optimised \
    $(addsuffix +optimised,scalars vectors buffers subgroups flow) barriers+plain regions+plain handles.frag+newest hlsl+debug controls+FLUSH32 requests+optimised recent)

check-spirv-fuzz: FUZZ_LIMIT := -seed=1 -runs=15000
check-spirv-fuzz fuzz-spirv: tests/gpu/spirv/fuzz.c $(SPIRV_LIBRARY) $(SPIRV_SEEDS)
	mkdir -p $(SPIRV_TESTS)/corpus && cp $(SPIRV_SEEDS) $(SPIRV_TESTS)/corpus
	$(call fuzz,$(EAGER_FLAGS) -DSF64_SPIRV_MAX_TRACED=65536 -Imetal/spirv,$(SPIRV_TESTS)/corpus) -timeout=20

# ---- `make bench-spirv`: the n-body example beside a port by hand, and a long program inline and shared ----

BODIES ?= $(if $(filter gpu,$(DEVICE)),135168,1024)
$(eval $(call ports_shader,vector,nbody,bench/vulkan/nbody))
spirv_flags_divergent := -DDIVERGENT
$(foreach style,plain divergent,$(eval spirv_flags_short-$(style) := -DSHORT $(spirv_flags_$(style))))
bench_spirv = $(call ports_on,$(DEVICE)) $(wordlist 1,2,$^) $1 $(filter %.spv,$^)
BENCH_SPIRV := $(DRIVERS)/bench/spirv $(PORTS)/vulkan-host

bench-spirv: bench-spirv-nbody bench-spirv-plain bench-spirv-divergent

bench-spirv-nbody: $(BENCH_SPIRV) $(PORTS)/nbody.glsl.spv $(SPIRV_TESTS)/nbody+plain.lowered.spv | $(PORTS_TOOLS)
	@echo 'Pairs of bodies:' && $(call bench_spirv,$(BODIES) $(BODIES))

bench-spirv-%: $(BENCH_SPIRV) $(addprefix $(SPIRV_TESTS)/long+,short-%.inline.spv %.inline.spv %.lowered.spv) | $(PORTS_TOOLS)
	@echo 'Operations:' && $(call bench_spirv,$$((4 * $(BODIES))) 4096)
