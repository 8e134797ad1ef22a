# Around sf64_vector.h: its C++, std::complex, the complex error bounds, generic Metal code, and other
# C++ libraries. Its C functions are rows of the function table.

CHECKS += check-vector-cpp check-std-complex check-generic-metal check-cpp-text
DEEP_CHECKS += check-vector-clang check-generic-metal-spaces check-complex-bounds check-eigen-and-glm

VECTOR_TESTS := $(BUILD)/vector
VECTOR_SOURCES := tests/interface/vector
VECTOR_CXX = $(CXX) -std=c++11 $(WARNINGS) -Werror -DSF64_BRANCH_FREE=0
EIGEN_FLAGS := -isystem /usr/include/eigen3
TIDY_FLAGS += -Itests/interface/examples $(EIGEN_FLAGS)

# $(call run_vector_test,SOURCE,FLAGS)
run_vector_test = mkdir -p $(VECTOR_TESTS) && \
    $(VECTOR_CXX) $(VECTOR_SOURCES)/$1 $2 -o $(VECTOR_TESTS)/$@ && $(VECTOR_TESTS)/$@

check-vector-cpp:
	$(call run_vector_test,operators.cpp,$(CPP_ON_header))

check-std-complex:
	$(call run_vector_test,std_complex.cpp,$(CPP_ON_header))

check-generic-metal:
	$(call run_vector_test,generic.cpp,-std=c++14 $(KERNEL_FLAGS) -Itests/interface/examples -pthread)

check-cpp-text:
	$(call run_vector_test,text.cpp,$(CPP_ON_header) -std=c++17)

check-eigen-and-glm:
	$(call run_vector_test,libraries.cpp,$(CPP_ON_header) $(EIGEN_FLAGS) -ffp-contract=off)
	$(call run_vector_test,libraries.cpp,$(CPP_ON_header) $(EIGEN_FLAGS) -ffp-contract=off -DOURS_FIRST -std=c++17)

# The other library, include order and text; then what must not compile.
check-vector-clang: CXX := clang++
check-vector-clang:
	$(call run_vector_test,operators.cpp,$(CPP_ON_metal) $(KERNEL_FLAGS))
	$(call run_vector_test,std_complex.cpp,$(CPP_ON_header) -DOURS_FIRST -std=c++20)
	$(call run_vector_test,std_complex.cpp,$(CPP_ON_header) -stdlib=libc++)
	$(call run_vector_test,std_complex.cpp,$(CPP_ON_header) -stdlib=libc++ -DOURS_FIRST -std=c++20)
	$(VECTOR_CXX) $(CPP_ON_header) -fsyntax-only -DREFUSED $(VECTOR_SOURCES)/std_complex.cpp 2>&1 | grep "deleted function 'tan'"

# Before Metal 4.1 and from it.
check-generic-metal-spaces:
	$(OPENCL_SYNTAX) -D__METAL_VERSION__=310 $(VECTOR_SOURCES)/generic.metal
	$(OPENCL_SYNTAX) -D__METAL_VERSION__=410 $(VECTOR_SOURCES)/generic.metal

check-complex-bounds:
	@mkdir -p $(VECTOR_TESTS)
	$(CC) -std=c99 -O1 $(WARNINGS) -Werror -I$(dir $(HEADER)) $(VECTOR_SOURCES)/complex_bounds.c \
	    tests/results/numbers.c -lmpc -lmpfr -lm -o $(VECTOR_TESTS)/$@
	$(VECTOR_TESTS)/$@
