# A user's project. It fetches sf64 from GIT_URL if that is set, and otherwise finds the version WANTED.

cmake_minimum_required(VERSION 3.19)
project(consumer LANGUAGES C)

if(GIT_URL)
    include(FetchContent)
    FetchContent_Declare(sf64 GIT_REPOSITORY "${GIT_URL}" GIT_TAG "${GIT_COMMIT}" SOURCE_SUBDIR metal/package)
    FetchContent_MakeAvailable(sf64)
else()
    find_package(sf64 ${WANTED} REQUIRED)
endif()

foreach(file softfloat64.metal softfloat64_math.wgsl sf64_doubles.glsl sf64.mjs)
    configure_file("${sf64_SHADER_DIR}/${file}" ${file} COPYONLY)
endforeach()
add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE sf64::sf64)

add_custom_command(OUTPUT doubles.spv COMMAND glslangValidator -V "${CMAKE_CURRENT_SOURCE_DIR}/doubles.comp" -o doubles.spv)
add_custom_command(OUTPUT lowered.spv COMMAND sf64::spirv doubles.spv -o lowered.spv DEPENDS sf64::spirv doubles.spv)
add_custom_target(shaders DEPENDS lowered.spv)

add_executable(lower EXCLUDE_FROM_ALL lower.c)
target_link_libraries(lower PRIVATE sf64::spirv_library)
