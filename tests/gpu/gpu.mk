# `make test-ports` runs the table's functions in the GLSL, HLSL and WGSL ports.
#   ONLY        libraries, groups or functions, such as 'exp pow'
#   ROUTES      as below, or fxc, or dxc, which only compiles
#   BUILDS      default, branch-free, portable, doubting
#   VECTORS     a folder of public vectors to add
#   DEVICE      lavapipe, which is a Vulkan device on the CPU, or gpu for the machine's own
#   PORT_FILES  the folder of the generated files, to try a change before it is committed

PORTS_CONDA := $(TOOLS)/ports
PORTS_MODULES := $(TOOLS)/ports-npm/node_modules
PORTS_TOOLS := $(PORTS_CONDA) $(TOOLS)/ports-npm
LAVAPIPE = $(PORTS_CONDA)/share/vulkan/icd.d/lvp_icd.$(shell uname -m).json
MINGW_CC ?= x86_64-w64-mingw32-gcc
TIDY_FLAGS += -isystem $(PORTS_CONDA)/include

DEVICE ?= lavapipe
PORT_FILES ?= metal/ports
ports_are_reference := $(filter $(REFERENCE),$(PORT_FILES))
PORTS := $(BUILD)/ports
PORTS_C := $(CC) -std=gnu11 $(WARNINGS) $(CFLAGS) -I$(dir $(HEADER))
PORTS_JOB := tests/gpu/hosts/job.c tests/gpu/hosts/job.h

# Compiling the elementary functions takes lavapipe far longer than running them, unless it does not optimise.
ports_on_lavapipe = LIBGL_ALWAYS_SOFTWARE=1 VK_DRIVER_FILES=$(abspath $(LAVAPIPE)) $(if $(findstring /math/,$@),GALLIVM_PERF=nopt)
ports_on_gpu :=
# $(call ports_on,DEVICE) goes before a command that starts a host.
ports_on = $(if $(filter lavapipe gpu,$1),$(ports_on_$1),$(error DEVICE must be lavapipe or gpu)) \
    NODE_PATH=$(PORTS_MODULES)

# ---- A route is a compiler and a host, with the suffix of the file that the host takes ----

PORTS_ROUTES := glsl int64 hlsl naga tint
ports_host_naga := $(PORTS)/wgpu-host
ports_host_tint := tests/gpu/hosts/dawn.cjs
ports_host_es300 := $(PORTS)/gles-host
ports_suffix_naga := wgsl
ports_suffix_tint := wgsl
ports_suffix_es300 := frag
$(foreach route,glsl int64 hlsl es310 fxc,$(eval ports_host_$(route) := $(PORTS)/vulkan-host) \
    $(eval ports_suffix_$(route) := $(route).spv))

PORTS_HOST_MAIN := $(addprefix tests/gpu/hosts/,main.c host.h job.h) bench/clock.h

$(PORTS)/vulkan-host: tests/gpu/hosts/vulkan.c $(PORTS_HOST_MAIN)
	@mkdir -p $(@D)
	$(PORTS_C) $(filter %.c,$^) -o $@ -lvulkan -lm

$(PORTS)/gles-host: tests/gpu/hosts/gles.c $(PORTS_HOST_MAIN)
	@mkdir -p $(@D)
	$(PORTS_C) $(filter %.c,$^) -o $@ -lEGL -lGLESv2 -lm

$(PORTS)/wgpu-host: tests/gpu/hosts/wgpu.c $(PORTS_HOST_MAIN) | $(PORTS_TOOLS)
	@mkdir -p $(@D)
	$(PORTS_C) -Wno-unused-parameter -isystem $(PORTS_CONDA)/include $(filter %.c,$^) -o $@ \
	    -L$(PORTS_CONDA)/lib -Wl,-rpath,$(abspath $(PORTS_CONDA)/lib) -lwgpu_native -lm

# ---- From NAME.main.LANGUAGE, a kernel without the library, to the file that a host takes ----

ports_first_line_glsl := \#version 450
ports_first_line_metal := \#define SF64_PLAIN
GLSLANG := glslangValidator --quiet -V -S comp

# $(call ports_library,LIBRARY,LANGUAGE) names the files that a kernel follows.
ports_library = $(patsubst %,$(if $(filter metal,$2),$(or $(ports_are_reference),metal),$(PORT_FILES))/%.$2,softfloat64 $(addprefix softfloat64_,$(companion)))

# A kernel whose name starts with a companion's, as in math_, follows that file too.
define ports_join
$(PORTS)/$(addsuffix _,$(companion))%.$2: $(ports_library) $(PORTS)/$(addsuffix _,$(companion))%.main.$2
	echo '$$(ports_first_line_$2)' | cat - $$^ >$$@
.PRECIOUS: $(PORTS)/$(addsuffix _,$(companion))%.$2
endef
$(foreach library,$(COMPANIONS) arithmetic,$(foreach language,$(PORT_LANGUAGES), \
    $(eval $(call ports_join,$(library),$(language)))))

$(PORTS)/%.glsl.spv: $(PORTS)/%.glsl
	$(GLSLANG) $< -o $@

$(PORTS)/%.int64.spv: $(PORTS)/%.glsl
	$(GLSLANG) -DSF64_INT64 $< -o $@

$(PORTS)/%.hlsl.spv: $(PORTS)/%.hlsl
	$(GLSLANG) -D -e main $< -o $@

$(PORTS)/%.es310.spv: $(PORTS)/%.glsl
	sed '1s/450/310 es/' $< | glslangValidator --stdin --quiet -V -S comp -o $@

# The ES 3.00 of WebGL 2 has no compute shaders, so a test kernel gets another ending.
$(PORTS)/%.frag: $(PORTS)/%.glsl tests/gpu/kernel/main.frag
	@sed '1s/450/300 es/; /buffer Words/,$$d' $< >$@
	@$(CC) -E -P -undef -x c -DROWS_FILE='"$(abspath $<.rows)"' $(word 2,$^) >>$@

# ---- A test kernel is LIBRARY/ROWS+BUILD, where ROWS is a group or one function ----

DRIVER := $(RESULTS)/driver
shared-by-checks: $(DRIVER)

$(DRIVER): tests/gpu/driver.c $(PORTS_JOB) $(WITH_LIBM) $(DEFAULT_BUILDS)
	$(PORTS_C) $(filter %.c %.o,$^) $(LDLIBS) -o $@ -lm

ports_option_branch-free := SF64_BRANCH_FREE
ports_option_portable := SF64_PORTABLE
ports_option_doubting := SF64_DOUBT_EVERY_ESTIMATE
kernel_rows = $(firstword $(subst +, ,$(notdir $*)))
kernel_option = $(ports_option_$(lastword $(subst +, ,$*)))
ports_hash := \#

define ports_kernel
$(PORTS)/$1/%.$2: $(ports_library) $(TRANSLATE) $(DRIVER) tests/gpu/kernel/main.$2 tests/gpu/kernel/body.inc
	@mkdir -p $$(@D)
	@printf '%s\n' '$$(ports_first_line_$2)' $$(if $(filter-out wgsl,$2),$$(kernel_option:%='$$(ports_hash)define % 1')) | \
	    cat - $(ports_library) >$$@
	@$(TRANSLATE) $(if $(ports_are_reference),--reference) $(if $(companion),--base $(HEADER)) program $2 $(dir $(HEADER))sf64$(addprefix _,$(companion)).h \
	    $$$$(grep -l "^// .translate" tests/common/words.h tests/common/table/$1_calls.h) >>$$@
	@ONLY=$$(kernel_rows) $(DRIVER) rows >$$@.rows
	@$(CC) -E -P -undef -x c $(if $(ports_are_reference),-DREFERENCE) -DROWS_FILE='"$$(abspath $$@.rows)"' tests/gpu/kernel/main.$2 >>$$@
.PRECIOUS: $(PORTS)/$1/%.$2
endef
$(foreach library,$(LIBRARIES),$(foreach language,metal $(PORT_LANGUAGES), \
    $(eval $(call ports_kernel,$(library),$(language)))))

define ports_route
run/$1/%: $(DRIVER) $(ports_host_$1) $(PORTS)/%.$(ports_suffix_$1)
	@$$(call ports_on,$$(DEVICE)) ONLY=$$(kernel_rows) $$(addprefix WGSL_OPTION=,$$(kernel_option)) \
	    $(DRIVER) run $$(wordlist 2,3,$$^) $(if $(VECTORS),'$(VECTORS)')
.PRECIOUS: $(PORTS)/%.$(ports_suffix_$1)
endef
$(foreach route,$(PORTS_ROUTES) es300 es310 fxc,$(eval $(call ports_route,$(route))))

# Only sf64_math.h has estimates to doubt, and WGSL has nothing but portable primitives.
ROUTES ?= $(PORTS_ROUTES) es300 es310
ports_builds = $(filter-out $(if $(filter math/%,$2),,doubting) $(if $(filter glsl hlsl fxc dxc metal,$1),,portable), \
    $(or $(BUILDS),default branch-free portable doubting))

run-kernels: $(foreach route,$(ROUTES),$(foreach kernel,$(KERNELS), \
    $(addprefix run/$(route)/$(kernel)+,$(call ports_builds,$(route),$(kernel)))))
	$(if $^,,$(error No kernel suits those ROUTES and BUILDS))

test-kernels: $(DRIVER)
	@kernels=$$($< kernels) && $(MAKE) -k --no-print-directory run-kernels KERNELS="$$(echo $$kernels)"

test-ports: $(PORTS_TOOLS) test-kernels

# The same for the text of `make reference`, which has one build, and is not meant for GLSL ES or FXC.
test-reference: reference
	$(MAKE) test-ports PORT_FILES=$(REFERENCE) PORTS=$(BUILD)/reference-ports BUILDS=default \
	    ROUTES='$(filter-out int64 es300 es310,$(ROUTES))'

# Every kernel compiles its whole library, and these few run each construct of the subset.
DEEP_CHECKS += check-porting-reference
check-porting-reference: reference | $(TOOLS)/clang
	$(MAKE) test-reference ONLY='packed conversions pow geometry3 accumulators' ROUTES='glsl hlsl naga'
	cat $(addprefix $(REFERENCE)/,$(notdir $(filter %.metal,$(SHADER_FILES)))) >$(SCRATCH).metal
	$(call find_refused,tests/,$(SCRATCH).metal,230)

# ---- The kernels of docs/shaders.md ----

$(PORTS)/guide.main.%: docs/shaders.md
	@mkdir -p $(@D)
	sed -n '/^```$*$$/,/^```$$/{/^```/!p;}' $< >$@

$(PORTS)/guide: tests/gpu/guide.c $(PORTS_JOB)
	@mkdir -p $(@D)
	$(PORTS_C) -ffp-contract=off $(filter %.c,$^) -o $@ -lm

define ports_guide
check-ports: test-guide-$1
test-guide-$1: $(PORTS)/guide $(ports_host_$1) $(PORTS)/guide.$(ports_suffix_$1) | $(PORTS_TOOLS)
	@$$(call ports_on,$$(DEVICE)) $$^
endef
$(foreach route,$(PORTS_ROUTES),$(eval $(call ports_guide,$(route))))

# The guide says that including the HLSL companion is enough.
check-ports: test-guide-include
test-guide-include: $(PORTS)/guide.main.hlsl
	echo '#include "softfloat64_math.hlsl"' | cat - $< >$(PORTS)/including.hlsl
	$(GLSLANG) -D -e main -I$(PORT_FILES) $(PORTS)/including.hlsl -o $(PORTS)/including.spv

# ---- The types in a buffer ----

$(PORTS)/vector_layout.main.%: tests/gpu/kernel/layout.%
	@mkdir -p $(@D)
	cp $< $@

$(PORTS)/layout: tests/gpu/layout.c $(PORTS_JOB)
	@mkdir -p $(@D)
	$(PORTS_C) $(filter %.c,$^) -o $@

define ports_layout
check-ports: test-layout-$1
test-layout-$1: $(PORTS)/layout $(ports_host_$1) $(PORTS)/vector_layout.$(ports_suffix_$1) | $(PORTS_TOOLS)
	@$$(call ports_on,$$(DEVICE)) $$^
endef
$(foreach route,glsl es310 hlsl fxc naga tint,$(eval $(call ports_layout,$(route))))

# ---- The checks ----

# $(call ports_test,ONLY,ROUTES,BUILDS). A companion's check has a folder of its own, to run beside the others.
ports_test = $(MAKE) test-ports ONLY='$1' ROUTES='$2' BUILDS='$3' $(if $(filter check-ports,$@),,PORTS=$(BUILD)/$@)
SLOW_CHECKS += check-ports $(patsubst %,check-%-ports,$(call companion,$(LIBRARIES)))

# Other files add what else uses the hosts, since two checks may not build one file.
check-ports:
	+$(call ports_test,arithmetic,$(ROUTES),)
	+$(call ports_test,arithmetic,fxc dxc,default)

# The elementary functions compile slowly. So this takes each route and each build, but not every pair.
check-math-ports:
	+$(call ports_test,math,es300 int64 hlsl naga tint,doubting)
	+$(call ports_test,math,glsl,default portable)
	+$(call ports_test,math,naga,branch-free)
	+$(call ports_test,math,fxc dxc,default)
	+$(call ports_test,log10 pow tan acos remainder,fxc,doubting)

# The sizes share their formulas, so most routes take one size of each kind.
check-vector-ports:
	+$(call ports_test,vector,glsl naga dxc,default)
	+$(call ports_test,arithmetic2 helpers3 geometry3 entries2 inverses3 complex_bounded,es300 hlsl tint fxc,default)

check-%-ports:
	+$(call ports_test,$*,$(ROUTES) fxc dxc,default)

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
$(PORTS)/%.tint.spv: $(PORTS)/%.wgsl | $(PORTS_TOOLS)
	rm -rf $@.dump && mkdir $@.dump
	{ printf '\1\0\0\0\1\0\0\0\0\4\0\0' && head -c 1024 /dev/zero; } | $(call ports_on,lavapipe) \
	    MESA_SHADER_CACHE_DISABLE=true MESA_SPIRV_DUMP_PATH=$@.dump $(ports_host_tint) $< >/dev/null
	mv $@.dump/* $@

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

$(PORTS)/compile-hlsl.exe: tests/gpu/windows/compile-hlsl.c
	@mkdir -p $(@D)
	$(MINGW_CC) -O2 -Wall -Wextra $< -o $@

# $(call ports_compile_hlsl,COMPILER,DLL)
# Wine's server stops a moment after its last program. Wait for that, so as not to meet it half gone.
define ports_compile_hlsl
$(PORTS_PREFIX) wineserver -w
$(PORTS_WINE) $< $1 $(PORTS_DLLS)/$2 $@ <$(PORTS)/$*.hlsl
endef

$(PORTS)/%.fxc: $(PORTS)/compile-hlsl.exe $(PORTS)/%.hlsl | $(PORTS_TOOLS)
	$(call ports_compile_hlsl,fxc,d3dcompiler_47.dll)

$(PORTS)/%.dxc: $(PORTS)/compile-hlsl.exe $(PORTS)/%.hlsl | $(PORTS_TOOLS)
	$(call ports_compile_hlsl,dxc,dxcompiler.dll)

$(PORTS)/%.fxc.spv: $(PORTS)/%.fxc
	VKD3D_SHADER_DEBUG=err vkd3d-compiler --buffer-uav=storage-buffer -o $@ $<

# FXC types some expressions unlike other compilers, so its bytecode is run. Nothing here can run DXC's.
run/dxc/%: $(PORTS)/%.dxc
	@echo 'DXC compiles $*'

check-ports: $(PORTS)/guide.fxc $(PORTS)/guide.dxc

# ---- On an NVIDIA GPU: make test-cuda [CASES=1e10] [ONLY=...] [VECTORS=folder]. Without one, CI compiles it ----

CUDA := $(BUILD)/cuda
cuda_builds_arithmetic := default branch-free metal
cuda_builds_math := default doubting portable metal
cuda_objects = $(foreach library,$(LIBRARIES), \
    $(patsubst %,$(CUDA)/$(library)+%.o,$(or $(BUILDS),$(cuda_builds_$(library)),default metal)))

define cuda_library
$(CUDA)/$1+%.o: tests/gpu/cuda/gpu_build.cu tests/gpu/cuda/gpu_build.h $(library_sources) $(TABLE)
	@mkdir -p $$(@D)
	$(STRICT_NVCC) -arch=$(CUDA_ARCH) $$(call build_flags,$1,$$*) -c $$< -o $$@
endef
$(foreach library,$(LIBRARIES),$(eval $(call cuda_library,$(library))))

$(CUDA)/gpu.o: tests/gpu/cuda/gpu.cu $(wildcard tests/gpu/cuda/*.h) $(RESULTS_HEADERS)
	@mkdir -p $(@D)
	$(STRICT_NVCC) -arch=$(CUDA_ARCH) -fmad=false -c $< -o $@

# This is linked anew each time, since BUILDS may have changed.
.PHONY: $(CUDA)/gpu
$(CUDA)/gpu: $(CUDA)/gpu.o $(cuda_objects) $(WITH_LIBM) $(DEFAULT_BUILDS)
	$(NVCC) -arch=$(CUDA_ARCH) $^ -o $@

test-cuda: $(CUDA)/gpu
	$< $(or $(CASES),1e8) $(if $(VECTORS),'$(VECTORS)')

DEEP_CHECKS += check-cuda-compiles
check-cuda-compiles:
	$(MAKE) CUDA=$(BUILD)/cuda-90 CUDA_ARCH=sm_90 BUILDS='default metal' $(BUILD)/cuda-90/gpu \
	    $(BUILD)/cuda-90/math+portable.o

# ---- The JavaScript: metal/ports/sf64.mjs, and the examples that use it ----

CHROMIUM ?= chromium
WEB_NODE = VK_DRIVER_FILES=$(abspath $(LAVAPIPE)) NODE_PATH=$(PORTS_MODULES) node

DEEP_CHECKS += check-web-types check-link check-globe check-mandelbrot

check-web-types: $(PORTS_TOOLS)
	$(PORTS_MODULES)/.bin/tsc --project tests/gpu/web

check-link: $(PORTS_TOOLS)
	$(WEB_NODE) tests/gpu/web/link.cjs $(BUILD)/link $(COMPANIONS)

check-globe: $(PORTS_TOOLS)
	$(WEB_NODE) tests/gpu/web/globe.cjs

check-mandelbrot: $(PORTS_TOOLS)
	$(WEB_NODE) tests/gpu/web/mandelbrot.cjs "$$(command -v '$(CHROMIUM)' || echo '$(CHROMIUM)')"
