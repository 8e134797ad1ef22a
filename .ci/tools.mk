# The tools that Debian 12 lacks, or has too old. Each comes from conda-forge or npm when a target first needs
# it, and `make ci-tools` installs them all. Debian's own are in packages.txt.

TOOLS := build/tools
conda_gcc := gcc=16 gxx=16
conda_clang := clangxx=23
conda_cuda := cuda-nvcc-impl=12.0 cuda-version=12.0
conda_cuda-13 := cuda-nvcc-impl=13.0 cuda-version=13.0
conda_zig := zig=0.15
conda_proofs := z3-solver=5.1
conda_ports := wgpu-native=27.0.4 webgpu-headers mesa-lavapipe=26 # Dawn needs a newer lavapipe than Debian has
conda_python := wgpu-py=0.31 numpy mlx=0.31 mypy
conda_actionlint := actionlint
CONDA_TOOLS := $(addprefix $(TOOLS)/,gcc clang cuda cuda-13 zig proofs ports python actionlint)

$(CONDA_TOOLS): $(TOOLS)/%:
	micromamba create -q -y -p $(abspath $@) --override-channels -c conda-forge $(conda_$*) || { rm -rf $@; exit 1; }

$(TOOLS)/ports-npm:
	npm install --prefix $@ --ignore-scripts --no-audit --no-fund webgpu@0.6.2 playwright-core@1.66.1 typescript@7.1.2 \
	    naga-wasm@30.1.0 esbuild@0.25 @types/node@20 || { rm -rf $@; exit 1; }

ci-tools: $(CONDA_TOOLS) $(TOOLS)/ports-npm
