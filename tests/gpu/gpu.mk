# `make test-ports` runs the table's functions in the GLSL, HLSL and WGSL ports, and in OpenCL C.
#   ONLY        libraries, groups or functions, such as 'exp pow'
#   ROUTES      as below, or opencl, or fxc, or dxc, which only compiles
#   BUILDS      default, branch-free, portable, doubting
#   VECTORS     a folder of public vectors to add
#   DEVICE      lavapipe, which is a Vulkan device on the CPU, or gpu for the machine's own
#   PORT_FILES  the folder of the generated files, to try a change before it is committed

DEVICE ?= lavapipe
PORT_FILES ?= metal/ports
if_reference = $(if $(filter $(REFERENCE),$(PORT_FILES)),$1,$2)
PORTS := $(OWN)/ports
PORTS_MODULES := $(TOOLS)/ports-npm/node_modules
PORTS_TOOLS := $(TOOLS)/ports $(TOOLS)/ports-npm
PORTS_C := $(CC) -std=gnu11 $(WARNINGS) $(CFLAGS) -Iinclude
PORTS_JOB := tests/gpu/hosts/job.c tests/gpu/hosts/job.h
LAVAPIPE = $(abspath $(TOOLS))/ports/share/vulkan/icd.d/lvp_icd.$(shell uname -m).json

# $(call ports_on,DEVICE) goes before a command that starts a host.
# Compiling the elementary functions takes lavapipe far longer than running them, unless it does not optimise.
ports_on = $(if $(filter lavapipe gpu,$1),$(ports_on_$1),$(error DEVICE must be lavapipe or gpu)) NODE_PATH=$(PORTS_MODULES)
ports_on_lavapipe = LIBGL_ALWAYS_SOFTWARE=1 OCL_ICD_VENDORS=pocl.icd POCL_CACHE_DIR=$(abspath $(PORTS))/pocl \
    VK_DRIVER_FILES=$(LAVAPIPE) $(if $(findstring /math/,$@),GALLIVM_PERF=nopt)

# ---- A route is a compiler and a host, with the suffix of the file that the host takes ----

PORTS_ROUTES := glsl int64 hlsl naga tint
ports_host_naga := $(PORTS)/wgpu-host
ports_host_tint := tests/gpu/hosts/dawn.cjs
ports_host_es300 := $(PORTS)/gles-host
ports_host_opencl := $(PORTS)/opencl-host
ports_suffix_opencl := cl
ports_suffix_naga := wgsl
ports_suffix_tint := wgsl
ports_suffix_es300 := frag
$(foreach route,glsl int64 hlsl es310 fxc,$(eval ports_host_$(route) := $(PORTS)/vulkan-host) \
    $(eval ports_suffix_$(route) := $(route).spv))

PORTS_HOST_MAIN := $(addprefix tests/gpu/hosts/,main.c host.h job.h) bench/clock.h
host_flags_vulkan := -lvulkan
host_flags_gles := -lEGL -lGLESv2
host_flags_opencl := -lOpenCL
host_flags_wgpu := -Wno-unused-parameter -isystem $(TOOLS)/ports/include -L$(TOOLS)/ports/lib \
    -Wl,-rpath,$(abspath $(TOOLS))/ports/lib -lwgpu_native

$(PORTS)/wgpu-host: | $(PORTS_TOOLS)
$(PORTS)/%-host: tests/gpu/hosts/%.c $(PORTS_HOST_MAIN)
	$(PORTS_C) $(sources) -o $(output) $(host_flags_$*) -lm

# A driver gives a host its job, and judges the reply. $(DRIVERS)/PATH is built from PATH.c.
DRIVERS := $(PORTS)/drivers
$(DRIVERS)/%: %.c $(PORTS_JOB)
	$(PORTS_C) -ffp-contract=off $(sources) -o $(output) $(LDLIBS) -lm
.PRECIOUS: $(DRIVERS)/% $(PORTS)/%-host

# ---- From a shader's text to the file that a host takes ----

GLSLANG := glslangValidator --quiet -V -S comp

$(PORTS)/%.glsl.spv: $(PORTS)/%.glsl
	$(GLSLANG) $< -o $@

$(PORTS)/%.int64.spv: $(PORTS)/%.glsl
	$(GLSLANG) -DSF64_INT64 $< -o $@

$(PORTS)/%.hlsl.spv: $(PORTS)/%.hlsl
	$(GLSLANG) -D -e main $< -o $@

$(PORTS)/%.es310.spv: $(PORTS)/%.glsl
	sed '1s/450/310 es/' $< | glslangValidator --stdin --quiet -V -S comp -o $@

# The ES 3.00 of WebGL 2 has no compute shaders, so a test kernel gets another ending.
PREPROCESS = $(CC) -E -P -undef -x c
$(PORTS)/%.frag: $(PORTS)/%.glsl tests/gpu/kernel/main.frag
	@sed '1s/450/300 es/; /buffer Words/,$$d' $< >$@
	@$(PREPROCESS) -DROWS_FILE='"$(abspath $<.rows)"' $(word 2,$^) >>$@

# Microsoft's compilers come with Dawn's Windows build. $(call compile_hlsl,fxc|dxc) takes a file to write, and reads
# the standard input. Wine's server stops a moment after its last program: wait, so as not to meet it half gone.
PORTS_PREFIX := WINEPREFIX=$(abspath $(PORTS)/wine)
compile_hlsl = $(PORTS_PREFIX) WINEDEBUG=-all,err+all,-systray,-winediag,-ole WINEDLLOVERRIDES='mscoree,mshtml=' wine \
    $(PORTS)/compile-hlsl.exe $1 $(PORTS_MODULES)/webgpu/dist/win32-x64/$(if $(filter fxc,$1),d3dcompiler_47,dxcompiler).dll

$(PORTS)/compile-hlsl.exe: tests/gpu/windows/compile-hlsl.c | $(PORTS_TOOLS)
	x86_64-w64-mingw32-gcc -O2 -Wall -Wextra $< -o $(output)

$(OWN)/%.fxc: $(OWN)/%.hlsl $(PORTS)/compile-hlsl.exe
	$(PORTS_PREFIX) wineserver -w && $(call compile_hlsl,fxc) $@ <$<

$(OWN)/%.dxc: $(OWN)/%.hlsl $(PORTS)/compile-hlsl.exe
	$(PORTS_PREFIX) wineserver -w && $(call compile_hlsl,dxc) $@ <$<

$(OWN)/%.fxc.spv: $(OWN)/%.fxc
	VKD3D_SHADER_DEBUG=err vkd3d-compiler --buffer-uav=storage-buffer -o $@ $<

# ---- A test kernel is LIBRARY/ROWS+BUILD, where ROWS is a group or one function ----

DRIVER := $(RESULTS)/driver
shared-by-checks: $(DRIVER)

$(DRIVER): tests/gpu/driver.c $(PORTS_JOB) $(WITH_LIBM) $(DEFAULT_BUILDS)
	$(PORTS_C) $(sources) $(LDLIBS) -o $@ -lm

# $(call ports_library,LIBRARY,LANGUAGE) names the files that a kernel follows.
ports_library = $(foreach name,softfloat64 $(addprefix softfloat64,$(companion)), \
    $(if $(filter metal,$2),$(call if_reference,$(REFERENCE),metal),$(PORT_FILES))/$(name).$2)
DEFINE := \#define
ports_first_line_glsl := \#version 450
ports_first_line_metal := $(DEFINE) SF64_PLAIN
ports_option_branch-free := SF64_BRANCH_FREE
ports_option_portable := SF64_PORTABLE
ports_option_doubting := SF64_DOUBT_EVERY_ESTIMATE
kernel_rows = $(firstword $(subst +, ,$(notdir $*)))
kernel_option = $(ports_option_$(lastword $(subst +, ,$*)))
kernel_define = $(if $(kernel_option),'$(DEFINE) $(kernel_option) 1')

define ports_kernel
$(PORTS)/$1/%.$2: $(ports_library) $(TRANSLATE) $(DRIVER) tests/gpu/kernel/main.$2 tests/gpu/kernel/body.inc
	@printf '%s\n' '$$(ports_first_line_$2)' $(if $(filter-out wgsl,$2),$$(kernel_define)) | cat - $(ports_library) >$$(output)
	@$(call translate,$1,program $2,$(call if_reference,--reference,)) \
	    $$$$(grep -l "^// .translate" tests/common/words.h tests/common/table/$1_calls.h) >>$$@
	@ONLY=$$(kernel_rows) $(DRIVER) rows >$$@.rows
	@$(PREPROCESS) $(call if_reference,-DREFERENCE,) -DROWS_FILE='"$$(abspath $$@.rows)"' tests/gpu/kernel/main.$2 >>$$@
.PRECIOUS: $(PORTS)/$1/%.$2
endef
$(foreach library,$(LIBRARIES),$(foreach language,metal $(PORT_LANGUAGES),$(eval $(call ports_kernel,$(library),$(language)))))

# OpenCL C takes the headers as they are. pocl has doubles, so clang first shows that the kernel needs none.
WITHOUT_FP64 := clang -target spir -cl-std=CL1.2 -Xclang -cl-ext=-cl_khr_fp64 -Wall -Werror -Iinclude -I. -fsyntax-only
$(PORTS)/%.cl: $(DRIVER) tests/gpu/kernel/main.cl tests/gpu/kernel/body.inc
	@printf '%s\n' $(kernel_define) '#include "tests/common/table/$(*D)_calls.h"' '#include "tests/common/words.h"' >$(output)
	@ONLY=$(kernel_rows) $(DRIVER) rows >$@.rows
	@$(PREPROCESS) -DROWS_FILE='"$(abspath $@.rows)"' tests/gpu/kernel/main.cl >>$@
	@$(WITHOUT_FP64) $@

define ports_route
run/$1/%: $(DRIVER) $(ports_host_$1) $(PORTS)/%.$(ports_suffix_$1)
	@$$(call ports_on,$$(DEVICE)) ONLY=$$(kernel_rows) $$(addprefix WGSL_OPTION=,$$(kernel_option)) \
	    $(DRIVER) run $$(wordlist 2,3,$$^) $(if $(VECTORS),'$(VECTORS)')
.PRECIOUS: $(PORTS)/%.$(ports_suffix_$1)
endef
$(foreach route,$(PORTS_ROUTES) es300 es310 fxc opencl,$(eval $(call ports_route,$(route))))

# FXC types some expressions unlike other compilers, so its bytecode is run. Nothing here can run DXC's.
run/dxc/%: $(PORTS)/%.dxc
	@echo 'DXC compiles $*'

# Only sf64_math.h has estimates to doubt, and WGSL has nothing but portable primitives.
ROUTES ?= $(PORTS_ROUTES) es300 es310
ports_builds = $(filter-out $(if $(filter math/%,$2),,doubting) $(if $(filter glsl hlsl fxc dxc metal opencl,$1),,portable), \
    $(or $(BUILDS),default branch-free portable doubting))

run-kernels: $(foreach route,$(ROUTES),$(foreach kernel,$(KERNELS), \
    $(addprefix run/$(route)/$(kernel)+,$(call ports_builds,$(route),$(kernel)))))
	$(if $^,,$(error No kernel suits those ROUTES and BUILDS))

test-kernels: $(DRIVER)
	@kernels=$$($< kernels) && $(MAKE) -k --no-print-directory run-kernels KERNELS="$$(echo $$kernels)"

test-ports: $(PORTS_TOOLS) test-kernels

# The same for the text of `make reference`, which has one build, and is not meant for GLSL ES or FXC.
test-reference: reference
	$(MAKE) test-ports PORT_FILES=$(REFERENCE) PORTS=$(BUILD)/$@ BUILDS=default ROUTES='$(filter-out int64 es300 es310,$(ROUTES))'

# ---- The checks ----

ports_test = $(MAKE) test-ports ONLY='$1' ROUTES='$2' BUILDS='$3'
SLOW_CHECKS += check-ports $(COMPANIONS:%=check-%-ports)

check-ports: $(PORTS)/guide.fxc $(PORTS)/guide.dxc test-guide-include test-tables-sqrt test-tables-exp
	+$(call ports_test,arithmetic,$(ROUTES),)
	+$(call ports_test,arithmetic,fxc dxc,default)

# The elementary functions compile slowly. So this takes each route and each build, but not every pair.
check-math-ports:
	+$(call ports_test,math,es300 int64 hlsl naga tint,doubting)
	+$(call ports_test,math,glsl,default portable)
	+$(call ports_test,math,naga,branch-free)
	+$(call ports_test,math,fxc dxc,default)
	+$(call ports_test,log10 pow tan acos remainder,fxc,doubting)

# Some targets with no doubles, such as TCE, give that type a size of 4 all the same.
DEEP_CHECKS += check-opencl
check-opencl:
	$(WITHOUT_FP64) -target tce -x cl -Wno-unused-function include/sf64.h
	+$(call ports_test,arithmetic math,opencl,default)

# The sizes share their formulas, so most routes take one size of each kind.
check-vector-ports:
	+$(call ports_test,vector,glsl naga dxc,default)
	+$(call ports_test,arithmetic2 helpers3 geometry3 entries2 inverses3 complex_bounded,es300 hlsl tint fxc,default)

check-%-ports:
	+$(call ports_test,$*,$(ROUTES) fxc dxc,default)

# Every kernel compiles its whole library, and these few run each construct of the subset.
DEEP_CHECKS += check-porting-reference
check-porting-reference: reference | $(TOOLS)/clang
	$(MAKE) test-reference ONLY='packed conversions pow geometry3 accumulators' ROUTES='glsl hlsl naga'
	cat $(SHADER_NAMES:%=$(REFERENCE)/%.metal) >$(SCRATCH).metal
	$(call find_refused,tests/,$(SCRATCH).metal,230)

# ---- Kernels written by hand: that of docs/shaders.md, and one that reads each type from a buffer ----

# $(call ports_shader,LIBRARY,NAME,KERNEL): $(PORTS)/NAME.LANGUAGE is the library, and then KERNEL.LANGUAGE.
define ports_shader
$(PORTS)/$2.%: $(call ports_library,$1,%) $3.%
	echo '$$(ports_first_line_$$*)' | cat - $$^ >$$(output)
endef
$(eval $(call ports_shader,arithmetic,guide,$(PORTS)/guide-kernel))
$(eval $(call ports_shader,vector,layout,tests/gpu/kernel/layout))

$(PORT_LANGUAGES:%=$(PORTS)/guide-kernel.%): $(PORTS)/guide-kernel.%: docs/shaders.md
	$(call snippet,$*,$<) >$(output)

$(PORTS)/guide.cl: docs/shaders.md
	$(call snippet,opencl,$<) >$(output)

# $(call ports_trial,NAME,ROUTE) has tests/gpu/NAME.c judge that shader.
define ports_trial
check-ports: test-$1-$2
test-$1-$2: $(DRIVERS)/tests/gpu/$1 $(ports_host_$2) $(PORTS)/$1.$(ports_suffix_$2) | $(PORTS_TOOLS)
	@$$(call ports_on,$$(DEVICE)) $$^
endef
$(foreach route,$(PORTS_ROUTES) opencl,$(eval $(call ports_trial,guide,$(route))))
$(foreach route,glsl es310 hlsl fxc naga tint,$(eval $(call ports_trial,layout,$(route))))

# The guide says that including the HLSL companion is enough.
test-guide-include: $(PORTS)/guide-kernel.hlsl
	echo '#include "softfloat64_math.hlsl"' | cat - $< >$(SCRATCH).hlsl
	$(GLSLANG) -D -e main -I$(PORT_FILES) $(SCRATCH).hlsl -o $(SCRATCH).spv

# A shader pays only for the functions that it calls. Two kernels follow the whole of softfloat64_math: the guide's,
# which calls nothing there, and the same with exp for sqrt.
# naga is left out: it copies every constant and function to its output, and lets the driver drop them.
test-tables-sqrt test-tables-exp: test-tables-%: $(addprefix $(PORTS)/math-%.,glsl.spv hlsl.spv tint.spv fxc dxc o) | $(LISTS)/all.tables
	@for file in $^; do tests/common/expect-tables $| $$file $(if $(filter sqrt,$*),none,few) || exit; done

$(eval $(call ports_shader,math,math-sqrt,$(PORTS)/guide-kernel))
$(eval $(call ports_shader,math,math-exp,$(PORTS)/exp-kernel))
$(PORTS)/exp-kernel.%: $(PORTS)/guide-kernel.%
	sed 's/sf64_sqrt/sf64_exp/' $< >$@

$(PORTS)/math-%.o: $(METAL_MATH_LIBRARY)
	echo 'sf64 f(sf64 x) { return sf64_$*(x); }' | cat $^ - | $(CXX) -std=c++14 -O1 -Itests/common/stand-in -x c++ -c - -o $(output)

# Without -Os, glslang lists GLSL's unused constants too, though no code refers to them.
$(PORTS)/math-%.glsl.spv: GLSLANG += -Os

# lavapipe saves what Tint hands it. The job (hosts/job.h) is one group, with 1,024 bytes in and out.
$(PORTS)/%.tint.spv: $(PORTS)/%.wgsl | $(PORTS_TOOLS)
	rm -rf $@.dump && mkdir $@.dump
	{ printf '\1\0\0\0\1\0\0\0\0\4\0\0' && head -c 1024 /dev/zero; } | $(call ports_on,lavapipe) \
	    MESA_SHADER_CACHE_DISABLE=true MESA_SPIRV_DUMP_PATH=$@.dump $(ports_host_tint) $< >/dev/null
	mv $@.dump/* $@

# ---- On an NVIDIA GPU: make test-cuda [CASES=1e10] [ONLY=...] [VECTORS=folder]. Without one, CI compiles it ----

CUDA := $(BUILD)/cuda
cuda_builds_arithmetic := default branch-free metal
cuda_builds_math := default doubting portable metal

define cuda_library
$(CUDA)/gpu: $(patsubst %,$(CUDA)/$1+%.o,$(or $(BUILDS),$(cuda_builds_$1),default metal))
$(CUDA)/$1+%.o: tests/gpu/cuda/gpu_build.cu tests/gpu/cuda/gpu_build.h $(library_sources) $(TABLE)
	$(STRICT_NVCC) -arch=$(CUDA_ARCH) $$(call build_flags,$1,$$*) -c $$< -o $$(output)
endef
$(foreach library,$(LIBRARIES),$(eval $(call cuda_library,$(library))))

$(CUDA)/gpu.o: tests/gpu/cuda/gpu.cu $(wildcard tests/gpu/cuda/*.h) $(RESULTS_HEADERS)
	$(STRICT_NVCC) -arch=$(CUDA_ARCH) -fmad=false -c $< -o $(output)

# This is linked anew each time, since BUILDS may have changed.
.PHONY: $(CUDA)/gpu
$(CUDA)/gpu: $(CUDA)/gpu.o $(WITH_LIBM) $(DEFAULT_BUILDS)
	$(NVCC) -arch=$(CUDA_ARCH) $^ -o $@

test-cuda: $(CUDA)/gpu
	$< $(or $(CASES),1e8) $(if $(VECTORS),'$(VECTORS)')

DEEP_CHECKS += check-cuda-compiles
check-cuda-compiles:
	$(MAKE) CUDA=$(BUILD)/$@ CUDA_ARCH=sm_90 BUILDS='default metal' $(BUILD)/$@/gpu $(BUILD)/$@/math+portable.o

# ---- The JavaScript: metal/ports/sf64.mjs, and the examples that use it ----

CHROMIUM ?= chromium
WEB_NODE = VK_DRIVER_FILES=$(LAVAPIPE) NODE_PATH=$(PORTS_MODULES) node
web_arguments_link := $(BUILD)/link $(COMPANIONS)
web_arguments_mandelbrot := "$$(command -v '$(CHROMIUM)' || echo '$(CHROMIUM)')"
DEEP_CHECKS += check-web-types check-link check-globe check-mandelbrot

check-web-types: $(PORTS_TOOLS)
	$(PORTS_MODULES)/.bin/tsc --project tests/gpu/web --typeRoots $(PORTS_MODULES)/@types

check-link check-globe check-mandelbrot: check-%: $(PORTS_TOOLS)
	$(WEB_NODE) tests/gpu/web/$*.cjs $(web_arguments_$*)
