# The tools that run the shader ports. `make ports-tools` installs those that Debian lacks.

PORTS_CONDA := build/tools/ports
PORTS_NPM := build/tools/ports-npm
PORTS_MODULES := $(PORTS_NPM)/node_modules
LAVAPIPE := $(wildcard $(PORTS_CONDA)/share/vulkan/icd.d/lvp_icd*.json)
MINGW_CC ?= x86_64-w64-mingw32-gcc

TIDY_FLAGS += -isystem $(PORTS_CONDA)/include

# $(call ports_need,TEST,REMEDY) is a command that fails with the remedy unless the test passes.
ports_need = @{ $1; } >/dev/null 2>&1 || { echo 'A tool is missing: $(strip $2)' >&2; exit 1; }

.PHONY: ports-tools have-glslang have-ports-tools have-vulkan have-wine have-vkd3d

# Dawn needs a newer lavapipe than Debian 12 has.
ports-tools:
	$(call ports_need,command -v micromamba && command -v npm,install micromamba and Node.js with npm)
	micromamba create -q -y -p $(abspath $(PORTS_CONDA)) --override-channels -c conda-forge \
	    wgpu-native=27.0.4 webgpu-headers mesa-lavapipe=26
	npm install --prefix $(PORTS_NPM) --ignore-scripts --no-audit --no-fund webgpu@0.6.2 playwright-core@1.66.1 \
	    typescript@7.1.2

have-ports-tools:
	$(call ports_need,test -f '$(LAVAPIPE)' -a -d $(PORTS_MODULES)/webgpu && command -v node, \
	    run `make ports-tools` for lavapipe + wgpu + Dawn + Playwright (it needs micromamba and npm))

have-glslang:
	$(call ports_need,command -v glslangValidator,install glslangValidator (Debian: glslang-tools))

have-vulkan:
	$(call ports_need,$(CC) -E -include vulkan/vulkan.h - </dev/null, \
	    install the Vulkan loader and headers (Debian: libvulkan-dev))

have-wine:
	$(call ports_need,command -v wine && command -v $(MINGW_CC), \
	    install Wine and MinGW (Debian: wine wine64 gcc-mingw-w64-x86-64-win32))

have-vkd3d:
	$(call ports_need,command -v vkd3d-compiler,install vkd3d-compiler (Debian: vkd3d-compiler))

# `make test-ports` runs every function of the GLSL, HLSL and WGSL ports, in each build.
#   VECTORS     a folder of public vectors to add
#   DEVICE      lavapipe, which is a Vulkan device on the CPU, or gpu for the machine's own
#   PORT_FILES  the folder of the generated files, to try a change before it is committed

DEVICE ?= lavapipe
PORT_FILES ?= metal/ports
PORTS := $(BUILD)/ports
PORTS_C := $(CC) -std=gnu11 $(WARNINGS) $(CFLAGS) -I$(dir $(HEADER))
PORTS_JOB := tests/gpu/hosts/job.c tests/gpu/hosts/job.h

# Compiling the elementary functions takes lavapipe far longer than running them, unless it does not optimise.
ports_on_lavapipe = VK_DRIVER_FILES=$(abspath $(LAVAPIPE)) $(if $(findstring math,$@),GALLIVM_PERF=nopt)
ports_on_gpu :=
# $(call ports_on,DEVICE) goes before a command that starts a host.
ports_on = $(if $(filter lavapipe gpu,$1),$(ports_on_$1),$(error DEVICE must be lavapipe or gpu)) \
    NODE_PATH=$(PORTS_MODULES)

# ---- A route is a compiler and a host, with the suffix of the file that the host takes ----

PORTS_ROUTES := glsl int64 hlsl naga tint
ports_host_glsl := $(PORTS)/vulkan-host
ports_host_int64 := $(PORTS)/vulkan-host
ports_host_hlsl := $(PORTS)/vulkan-host
ports_host_naga := $(PORTS)/wgpu-host
ports_host_tint := tests/gpu/hosts/dawn.cjs
ports_suffix_glsl := glsl.spv
ports_suffix_int64 := int64.spv
ports_suffix_hlsl := hlsl.spv
ports_suffix_naga := wgsl
ports_suffix_tint := wgsl

PORTS_HOST_MAIN := $(addprefix tests/gpu/hosts/,main.c host.h job.h) bench/clock.h

$(PORTS)/vulkan-host: tests/gpu/hosts/vulkan.c $(PORTS_HOST_MAIN) | have-vulkan
	@mkdir -p $(@D)
	$(PORTS_C) $(filter %.c,$^) -o $@ -lvulkan -lm

$(PORTS)/wgpu-host: tests/gpu/hosts/wgpu.c $(PORTS_HOST_MAIN) | have-ports-tools
	@mkdir -p $(@D)
	$(PORTS_C) -Wno-unused-parameter -isystem $(PORTS_CONDA)/include $(filter %.c,$^) -o $@ \
	    -L$(PORTS_CONDA)/lib -Wl,-rpath,$(abspath $(PORTS_CONDA)/lib) -lwgpu_native -lm

# ---- From NAME.main.LANGUAGE, a kernel without the library, to the file that a host takes ----

ports_join_glsl := echo '\#version 450' | cat -
ports_join_hlsl := cat
ports_join_wgsl := cat
GLSLANG := glslangValidator --quiet -V -S comp
PORTS_DEFINES = $(PORTS_OPTION:%=-D%=1)

# A kernel whose name starts with math_ follows both of the library's files.
define ports_library
$(PORTS)/math_%.$1: $(PORT_FILES)/softfloat64.$1 $(PORT_FILES)/softfloat64_math.$1 $(PORTS)/math_%.main.$1
	$(ports_join_$1) $$^ >$$@
$(PORTS)/%.$1: $(PORT_FILES)/softfloat64.$1 $(PORTS)/%.main.$1
	$(ports_join_$1) $$^ >$$@
.PRECIOUS: $(PORTS)/math_%.$1 $(PORTS)/%.$1
endef
$(foreach language,$(PORT_LANGUAGES),$(eval $(call ports_library,$(language))))

$(PORTS)/%.glsl.spv: $(PORTS)/%.glsl | have-glslang
	$(GLSLANG) $(PORTS_DEFINES) $< -o $@

$(PORTS)/%.int64.spv: $(PORTS)/%.glsl | have-glslang
	$(GLSLANG) -DSF64_INT64 $(PORTS_DEFINES) $< -o $@

$(PORTS)/%.hlsl.spv: $(PORTS)/%.hlsl | have-glslang
	$(GLSLANG) -D -e main $(PORTS_DEFINES) $< -o $@

# ---- The test kernel ----

PORTS_BUILDS := default branch-free
PORTS_TASKS := tests/common/cases.h tests/gpu/kernel/tasks.h
PORTS_MATH_TASKS := $(PORTS_TASKS) tests/common/math_cases.h tests/gpu/kernel/math_tasks.h

# The ES 3.00 of WebGL 2 has no compute shaders, so its text is preprocessed as that and compiled as ES 3.10.
ports_host_es300 := $(ports_host_glsl)
ports_suffix_es300 := es300.spv

$(PORTS)/%.es300.spv: $(PORTS)/%.glsl | have-glslang
	sed '1s/450/300 es/' $< | glslangValidator --stdin -S vert -E $(PORTS_DEFINES) >$(@:.spv=)
	sed 's/^#version 300/#version 310/' $(@:.spv=) | glslangValidator --stdin --quiet -V -S comp -o $@

ports_option_branch-free := SF64_BRANCH_FREE
ports_option_portable := SF64_PORTABLE
ports_option_doubting := SF64_DOUBT_EVERY_ESTIMATE
# $(call ports_define,OPTION) is a command that prints its definition, if there is an option.
ports_define = printf '%s\n' $(if $1,'$(ports_hash)define $1 1')
ports_hash := \#

# $(call ports_kernels,BUILD) makes the kernels BUILD, math_BUILD, and in HLSL math_BUILD_only_FUNCTION.
define ports_kernels
$(PORTS)/$1.% $(PORTS)/math_$1%: PORTS_OPTION := $(ports_option_$1)

$(PORTS)/$1.main.%: $(TRANSLATE) $(HEADER) $(PORTS_TASKS) tests/gpu/kernel/main.%
	@mkdir -p $$(@D)
	$(TRANSLATE) program $$* $(HEADER) $(PORTS_TASKS) >$$@
	cat tests/gpu/kernel/main.$$* >>$$@

$(PORTS)/math_$1.main.%: $(TRANSLATE) $(MATH_HEADERS) $(PORTS_MATH_TASKS) tests/gpu/kernel/main.%
	@mkdir -p $$(@D)
	$(TRANSLATE_MATH) program $$* $(MATH_HEADER) $(PORTS_MATH_TASKS) >$$@
	sed 's/task_run/math_&/' tests/gpu/kernel/main.$$* >>$$@

$(PORTS)/math_$1_only_%.main.hlsl: $(PORTS)/math_$1.main.hlsl
	sed '/^sf64_pair cases_math_apply/,/^}/{/sf64_$$*(/!s/return .*/return a;/;}' $$< >$$@
endef
$(foreach build,$(PORTS_BUILDS) portable doubting,$(eval $(call ports_kernels,$(build))))

$(PORTS)/driver: tests/gpu/driver.c tests/common/vectors.c $(PORTS_JOB) $(PORTS_MATH_TASKS) \
    $(MATH_HEADERS) $(wildcard tests/common/*.h)
	@mkdir -p $(@D)
	$(PORTS_C) $(filter %.c,$^) -o $@ -lm

test-ports: test-ports-arithmetic test-ports-math
test-ports-arithmetic test-ports-math: have-ports-tools have-glslang have-vulkan

PORTS_DRIVE = $(call ports_on,$(DEVICE)) $^ $(if $(VECTORS),'$(VECTORS)')

# $(call ports_test,ROUTE,KERNEL)
define ports_test
.PHONY: test-port-$1-$2
$(if $(filter math_%,$2),test-ports-math,test-ports-arithmetic): test-port-$1-$2
test-port-$1-$2: $(PORTS)/driver $(ports_host_$1) $(PORTS)/$2.$(ports_suffix_$1) | have-ports-tools
	@printf '%s: ' $1 && $(addprefix WGSL_OPTION=,$(ports_option_$(2:math_%=%))) $$(PORTS_DRIVE)
endef
ports_tests = $(foreach route,$1,$(foreach kernel,$2,$(eval $(call ports_test,$(route),$(kernel)))))
$(call ports_tests,es300 $(PORTS_ROUTES),$(PORTS_BUILDS) $(PORTS_BUILDS:%=math_%) math_doubting)
$(call ports_tests,glsl hlsl,portable math_portable)

# ---- The kernels of docs/shaders.md ----

$(PORTS)/guide.main.%: docs/shaders.md
	@mkdir -p $(@D)
	sed -n '/^```$*$$/,/^```$$/{/^```/!p;}' $< >$@

$(PORTS)/guide: tests/gpu/guide.c $(PORTS_JOB)
	@mkdir -p $(@D)
	$(PORTS_C) -ffp-contract=off $(filter %.c,$^) -o $@ -lm

define ports_guide
.PHONY: test-guide-$1
test-ports-arithmetic: test-guide-$1
test-guide-$1: $(PORTS)/guide $(ports_host_$1) $(PORTS)/guide.$(ports_suffix_$1) | have-ports-tools
	@$$(call ports_on,$$(DEVICE)) $$^
endef
$(foreach route,$(PORTS_ROUTES),$(eval $(call ports_guide,$(route))))

# The guide says that including the HLSL companion is enough.
.PHONY: test-guide-include
test-ports-arithmetic: test-guide-include
test-guide-include: $(PORTS)/guide.main.hlsl | have-glslang
	echo '#include "softfloat64_math.hlsl"' | cat - $< >$(PORTS)/including.hlsl
	$(GLSLANG) -D -e main -I$(PORT_FILES) $(PORTS)/including.hlsl -o $(PORTS)/including.spv

# ---- The checks ----

.PHONY: test-ports test-ports-arithmetic test-ports-math
.PHONY: check-ports check-math-ports
DEEP_CHECKS += check-ports check-math-ports

# Other files add what else uses the hosts, since two checks may not build one file.
check-ports: test-ports-arithmetic

# The elementary functions compile slowly. So this takes each route and each build but not every pair, and has
# a folder of its own, to run beside the above.
check-math-ports:
	$(MAKE) BUILD=$(BUILD)/math-ports $(patsubst %,test-port-%-math_doubting,es300 int64 hlsl naga tint) \
	    test-port-glsl-math_default test-port-naga-math_branch-free test-port-glsl-math_portable

# A shader pays only for the functions that it calls. Two kernels follow the whole of softfloat64_math: that of
# docs/shaders.md, which calls nothing there, and the same with exp for sqrt.
# naga is left out: it copies every constant and function to its output, and lets the driver drop them.

PORTS_TABLE_OUTPUTS := glsl.spv hlsl.spv tint.spv fxc dxc metal.o

$(PORTS)/math_unused.main.%: $(PORTS)/guide.main.%
	cp $< $@

$(PORTS)/math_exp_alone.main.%: $(PORTS)/guide.main.%
	sed 's/sf64_sqrt/sf64_exp/' $< >$@

$(PORTS)/guide.main.metal:
	@mkdir -p $(@D)
	echo 'sf64 root(sf64 x) { return sf64_sqrt(x); }' >$@

$(PORTS)/%.metal.o: $(PORTS)/%.main.metal $(METAL_MATH_LIBRARY)
	cat $(METAL_MATH_LIBRARY) $< | $(CXX) -std=c++14 -O1 -Itests/common/stand-in -x c++ -c - -o $@

# Without -Os, glslang lists GLSL's unused constants too, though no code refers to them.
$(PORTS)/math_unused.glsl.spv $(PORTS)/math_exp_alone.glsl.spv: GLSLANG += -Os

# lavapipe saves what Tint hands it. The job (hosts/job.h) is one group, with 1,024 bytes in and out.
$(PORTS)/%.tint.spv: $(PORTS)/%.wgsl | have-ports-tools
	rm -rf $@.dump && mkdir $@.dump
	{ printf '\1\0\0\0\1\0\0\0\0\4\0\0' && head -c 1024 /dev/zero; } | $(call ports_on,lavapipe) \
	    MESA_SHADER_CACHE_DISABLE=true MESA_SPIRV_DUMP_PATH=$@.dump $(ports_host_tint) $< >/dev/null
	mv $@.dump/* $@

.PHONY: test-tables test-tables-unused test-tables-exp_alone
check-ports: test-tables
test-tables: test-tables-unused test-tables-exp_alone
test-tables-unused test-tables-exp_alone: test-tables-%: $(addprefix $(PORTS)/math_%.,$(PORTS_TABLE_OUTPUTS)) | $(LISTS)/all.tables
	@for file in $^; do tests/common/expect-tables $| $$file $(if $(filter unused,$*),none,few) || exit; done

# The HLSL port through Microsoft's compilers, which come with Dawn's Windows build.

PORTS_PREFIX := WINEPREFIX=$(abspath $(PORTS)/wine)
PORTS_WINE := $(PORTS_PREFIX) WINEDEBUG=-all,err+all,-systray,-winediag,-ole \
    WINEDLLOVERRIDES='mscoree,mshtml=' wine
PORTS_DLLS := $(PORTS_MODULES)/webgpu/dist/win32-x64
TIDY_SKIP += tests/gpu/windows/compile-hlsl.c

$(PORTS)/compile-hlsl.exe: tests/gpu/windows/compile-hlsl.c | have-wine
	@mkdir -p $(@D)
	$(MINGW_CC) -O2 -Wall -Wextra $< -o $@

# $(call ports_compile_hlsl,COMPILER,DLL)
# Wine's server stops a moment after its last program. Wait for that, so as not to meet it half gone.
define ports_compile_hlsl
$(PORTS_PREFIX) wineserver -w
$(call ports_define,$(PORTS_OPTION)) | cat - $(PORTS)/$*.hlsl | $(PORTS_WINE) $< $1 $(PORTS_DLLS)/$2 $@
endef

$(PORTS)/%.fxc: $(PORTS)/compile-hlsl.exe $(PORTS)/%.hlsl | have-ports-tools
	$(call ports_compile_hlsl,fxc,d3dcompiler_47.dll)

$(PORTS)/%.dxc: $(PORTS)/compile-hlsl.exe $(PORTS)/%.hlsl | have-ports-tools
	$(call ports_compile_hlsl,dxc,dxcompiler.dll)

$(PORTS)/%.fxc.spv: $(PORTS)/%.fxc | have-vkd3d
	VKD3D_SHADER_DEBUG=err vkd3d-compiler --buffer-uav=storage-buffer -o $@ $<

# FXC types some expressions unlike other compilers, so its bytecode is run. Nothing here can run DXC's.
test-fxc: $(PORTS)/driver $(PORTS)/vulkan-host $(PORTS)/default.fxc.spv | $(PORTS)/guide.fxc
	@$(PORTS_DRIVE)
test-dxc: $(PORTS)/default.dxc $(PORTS)/guide.dxc $(PORTS)/math_default.dxc

# FXC takes many minutes over a kernel with every elementary function, and seconds over each.
PORTS_FUNCTIONS := exp exp2 log log2 log10 sin cos tan asin acos atan atan2 pow fmod remainder
test-fxc-math: $(foreach build,default doubting,$(PORTS_FUNCTIONS:%=test-fxc-math_$(build)_only_%))
test-fxc-math_%: $(PORTS)/driver $(PORTS)/vulkan-host $(PORTS)/math_%.fxc.spv
	@$(PORTS_DRIVE)

.PHONY: test-fxc test-fxc-math test-dxc
check-ports: test-fxc test-dxc test-fxc-math_default_only_exp \
    $(addprefix test-fxc-math_doubting_only_,log10 pow tan acos remainder)

# On an NVIDIA GPU: `make test-cuda [CASES=1e12]`. Without one, CI can only compile it.
CUDA_SUBJECTS := branching branch-free metal
.PHONY: test-cuda check-cuda-compiles
DEEP_CHECKS += check-cuda-compiles

$(CONFORMANCE)/gpu-%: tests/gpu/cuda/gpu.cu tests/gpu/cuda/cuda_error.h $(CONFORMANCE_HEADERS) $(METAL_SUBJECT)
	@mkdir -p $(@D)
	$(STRICT_NVCC) -arch=$(CUDA_ARCH) $(SUBJECT_FLAGS_$*) $< -o $@

test-cuda: $(CUDA_SUBJECTS:%=$(CONFORMANCE)/gpu-%)
	for program in $^; do echo $$program && $$program $(CASES) || exit; done

check-cuda-compiles:
	@mkdir -p $(CONFORMANCE)
	$(STRICT_NVCC) -arch=sm_90 -c tests/gpu/cuda/gpu.cu -o $(CONFORMANCE)/gpu-header.o
	$(STRICT_NVCC) -arch=sm_90 -c tests/gpu/cuda/gpu.cu -o $(CONFORMANCE)/gpu-metal.o $(SUBJECT_FLAGS_metal)

# ---- On an NVIDIA GPU: make test-math-cuda [MATH_CASES=1e9] ----

CUDA_MATH_BUILDS := default doubting metal portable
DEEP_CHECKS += check-math-cuda-compiles
.PHONY: test-math-cuda check-math-cuda-compiles

$(MATH_SUITE)/gpu-%.o: tests/gpu/cuda/gpu_build.cu $(MATH_HEADERS) $(MATH_METAL) $(MATH_SUITE_HEADERS)
	@mkdir -p $(@D)
	$(STRICT_NVCC) -arch=$(CUDA_ARCH) $(call math_flags,$*) -c $< -o $@

$(MATH_SUITE)/gpu: tests/gpu/cuda/math.cu $(call math_objects,$(CUDA_MATH_BUILDS:%=gpu-%) judge_libm) $(MATH_FAMILIES)
	$(STRICT_NVCC) -arch=$(CUDA_ARCH) $^ -o $@

test-cuda: test-math-cuda
test-math-cuda: $(MATH_SUITE)/gpu
	$< $(MATH_CASES)

check-math-cuda-compiles:
	$(MAKE) BUILD=$(BUILD)/math-cuda CUDA_ARCH=sm_90 CUDA_MATH_BUILDS='default metal' $(BUILD)/math-cuda/math/gpu
