# The programs of docs/python.md. wgpu-py runs on lavapipe, and the Metal kernels run through the stand-in.

DEEP_CHECKS += check-python-wgpu check-python-metal check-python-types
PYTHON := $(TOOLS)/python/bin/python -B
PYTHON_EXAMPLES := docs/examples/python

check-python-wgpu: | $(TOOLS)/python $(TOOLS)/ports
	$(call ports_on,lavapipe) GALLIVM_PERF=nopt CONDA_PREFIX=$(abspath $(TOOLS)/python) $(PYTHON) $(PYTHON_EXAMPLES)/with_wgpu.py

check-python-metal: | $(TOOLS)/python $(TOOLS)/clang
	rm -rf $(SCRATCH) && mkdir $(SCRATCH)
	for package in mlx torch; do \
	    COMPILE_KERNEL='$(COMPILE_KERNEL) -O0' \
	        $(PYTHON) $(INTERFACE)/python/stand_in.py $(SCRATCH) $(PYTHON_EXAMPLES)/with_$$package.py || exit; \
	done
	for text in $(SCRATCH)/*.metal; do $(call find_refused,tests/,$$text,310) || exit; done

# PyTorch is not installed, and the other two packages lack types in part.
check-python-types: | $(TOOLS)/python
	$(PYTHON) -m mypy --strict --ignore-missing-imports --follow-imports=silent --untyped-calls-exclude=wgpu \
	    --cache-dir=$(SCRATCH) $(PYTHON_EXAMPLES) $(INTERFACE)/python
