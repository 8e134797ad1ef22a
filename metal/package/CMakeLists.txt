# For FetchContent (SOURCE_SUBDIR metal/package) and add_subdirectory: what find_package gives, with no install.

cmake_minimum_required(VERSION 3.18)
project(sf64 LANGUAGES NONE)
get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)

add_library(sf64 INTERFACE)
add_library(sf64::sf64 ALIAS sf64)
target_include_directories(sf64 INTERFACE "${root}/include")

# The shader files are gathered in one folder, as they are when installed.
set(sf64_SHADER_DIR "${CMAKE_CURRENT_BINARY_DIR}/shaders" CACHE INTERNAL "The folder of sf64's shader files")
file(MAKE_DIRECTORY "${sf64_SHADER_DIR}")
file(GLOB shaders "${root}/metal/softfloat64*.metal" "${root}/metal/ports/*" "${root}/metal/spirv/sf64_*")
foreach(shader IN LISTS shaders)
    configure_file("${shader}" "${sf64_SHADER_DIR}" COPYONLY)
endforeach()

# The Makefile builds sf64-spirv for this machine, even in a cross build, and writes the library's one C file.
# It runs among links to the sources, because make cannot take a path with a space.
set(linked "${CMAKE_CURRENT_BINARY_DIR}/linked")
set(made "${linked}/build")
set(sources Makefile .ci bench include metal tests)
list(TRANSFORM sources PREPEND "${root}/")
file(MAKE_DIRECTORY "${linked}")
add_custom_target(sf64_make_spirv
    COMMAND ln -sf ${sources} .
    COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS make --silent spirv BUILD=build
    WORKING_DIRECTORY "${linked}"
    BYPRODUCTS "${made}/sf64-spirv" "${made}/spirv/sf64_spirv.c"
    VERBATIM)

add_executable(sf64::spirv IMPORTED GLOBAL)
set_target_properties(sf64::spirv PROPERTIES IMPORTED_LOCATION "${made}/sf64-spirv")
add_dependencies(sf64::spirv sf64_make_spirv)

if(CMAKE_C_COMPILER_LOADED)
    add_library(sf64_spirv_library STATIC EXCLUDE_FROM_ALL "${made}/spirv/sf64_spirv.c")
    add_library(sf64::spirv_library ALIAS sf64_spirv_library)
    add_dependencies(sf64_spirv_library sf64_make_spirv)
    target_include_directories(sf64_spirv_library PUBLIC "${sf64_SHADER_DIR}")
    set_target_properties(sf64_spirv_library PROPERTIES C_STANDARD 99 POSITION_INDEPENDENT_CODE ON)
endif()
