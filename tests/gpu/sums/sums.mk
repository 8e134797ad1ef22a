# What the table cannot carry of sf64_sum.h: long lists of terms, groups and atomics.
#   CASES  lists on the CPU, or threadgroups on a GPU

SUMS := $(OWN)/sums
SUMS_TERMS := tests/results/sums/terms.c tests/results/numbers.c
SUMS_LISTS = $(PORTS_C) $(WERROR) -pthread tests/results/sums/sums.c $(SUMS_TERMS) tests/results/sums/judge_$1.c $2 -lm

CHECKS += check-sums check-sums-stand-in
DEEP_CHECKS += check-sums-mpfr check-sums-on-ports check-sums-compile

check-sums:
	$(call run,$(call SUMS_LISTS,fma)) $(or $(CASES),3e4)

check-sums-mpfr:
	$(call run,$(call SUMS_LISTS,mpfr,$(SANITIZE) -lmpfr)) $(or $(CASES),5e4)
	$(call run,$(call SUMS_LISTS,mpfr,-DSF64_PORTABLE -lmpfr)) $(or $(CASES),2e5)

# ---- A driver holds what a kernel leaves in its cells to the CPU's totals ----

$(SUMS)/driver: tests/gpu/sums/driver.c tests/gpu/sums/layout.h $(SUMS_TERMS) $(PORTS_JOB) $(HEADERS)
	$(PORTS_C) $(sources) -o $(output) -lm

$(SUMS)/main.o: $(PORTS_HOST_MAIN)
	$(PORTS_C) -c $< -o $(output)

check-sums-stand-in: $(SUMS)/driver $(SUMS)/main.o
	$(COMPILE_KERNEL) -pthread tests/gpu/sums/stand_in_host.cpp $(SUMS)/main.o -o $(SCRATCH)
	$< $(SCRATCH) tests/gpu/sums/main.metal $(or $(CASES),8)

# ---- In the shading languages. A file holds the library, layout.h and the kernel ----

sums_first_glsl := \#version 450\n\#extension GL_KHR_shader_subgroup_arithmetic : require\n
sums_last_wgsl := $(PORT_FILES)/softfloat64_sum_simd.wgsl $(PORTS)/sum_helpers.wgsl

$(PORTS)/sum_helpers.wgsl: docs/sum.md
	$(call snippet,wgsl,$<) >$(output)

define sums_kernel
$(PORTS)/sums.$2: $(ports_library) $(sums_last_$2) $(addprefix tests/gpu/sums/,main.$2 steps.inc layout.h) $(TRANSLATE)
	printf '$$(sums_first_$2)' | cat - $(ports_library) >$$(output)
	$(call translate,sum,program $2) tests/gpu/sums/layout.h >>$$@
	sed -e '/^.include "steps.inc"/{r tests/gpu/sums/steps.inc' -e 'd;}' tests/gpu/sums/main.$2 $(sums_last_$2) >>$$@
endef
$(foreach language,metal $(PORT_LANGUAGES),$(eval $(call sums_kernel,sum,$(language))))

$(PORTS)/sums%.spv: GLSLANG += --target-env vulkan1.1

$(PORTS)/sums-es.glsl: $(PORTS)/sums.glsl
	sed '1s/450/320 es/' $< >$@

# naga refuses the directive that Tint needs.
$(PORTS)/sums-enabled.wgsl: $(PORTS)/sums.wgsl
	echo 'enable subgroups;' | cat - $< >$@

# Shader Model 5 has no waves, so each lane stands for one.
$(PORTS)/sums-5.hlsl: $(PORTS)/sums.hlsl
	printf '#define WaveActive%s(x) (x)\n' Min Max Sum BitOr | cat - $< >$@

# $(call sums_route,ROUTE,FILE)
define sums_route
test-sums-ports: test-sums-$1
test-sums-$1: $(SUMS)/driver $(ports_host_$1) $(PORTS)/$2 | $(PORTS_TOOLS)
	@$$(call ports_on,$$(DEVICE)) $$^ $$(or $$(CASES),128)
endef
$(eval $(call sums_route,glsl,sums.glsl.spv))
$(eval $(call sums_route,es310,sums-es.glsl.spv))
$(eval $(call sums_route,hlsl,sums.hlsl.spv))
$(eval $(call sums_route,fxc,sums-5.fxc.spv))
$(eval $(call sums_route,naga,sums.wgsl))
$(eval $(call sums_route,tint,sums-enabled.wgsl))
test-sums-ports: $(PORTS)/sums.dxc

check-sums-on-ports: $(PORTS)/sums.metal test-sums-ports
	$(KERNEL_AS_OPENCL) $<

$(MAC)/sums-host: CFLAGS += -DTHREADS_PER_GROUP=75
test-metal-sums: $(SUMS)/driver $(MAC)/sums-host $(PORTS)/sums.metal
	$^ $(or $(CASES),256)

# ---- On an NVIDIA GPU. Without one, CI compiles these, the test for a GPU that cannot reduce words ----

$(SUMS)/cuda-host: tests/gpu/sums/cuda_host.cu tests/gpu/cuda/cuda_host.h $(SUMS)/main.o tests/gpu/sums/layout.h tests/gpu/sums/steps.inc
$(SUMS)/bench: bench/sums.cu $(PORTS_JOB)
$(SUMS)/cuda-host $(SUMS)/bench: $(HEADERS)
	$(STRICT_NVCC) -arch=$(CUDA_ARCH) $(sources) -o $(output)

test-cuda: test-sums-cuda
test-sums-cuda: $(SUMS)/driver $(SUMS)/cuda-host
	$^ tests/gpu/sums/cuda_host.cu 1024

$(SUMS)/bench.wgsl: $(call ports_library,sum,wgsl) $(PORTS)/sum_helpers.wgsl bench/vulkan/sums.wgsl
	cat $^ >$(output)

bench-sums: $(SUMS)/bench $(ports_host_naga) $(SUMS)/bench.wgsl
	$^

check-sums-compile:
	$(MAKE) SUMS=$(BUILD)/$@ CUDA_ARCH=sm_75 $(addprefix $(BUILD)/$@/,cuda-host bench)
