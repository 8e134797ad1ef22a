# A user's project. It fetches sf64 from GIT_URL if that is set, and otherwise finds the version WANTED.

cmake_minimum_required(VERSION 3.19)
project(consumer LANGUAGES C)

if(GIT_URL)
    include(FetchContent)
    FetchContent_Declare(sf64 GIT_REPOSITORY "${GIT_URL}" GIT_TAG "${GIT_COMMIT}" SOURCE_SUBDIR metal/package)
    FetchContent_MakeAvailable(sf64)
    set(sf64_SHADER_DIR "${sf64_SOURCE_DIR}/metal")
else()
    find_package(sf64 ${WANTED} REQUIRED)
endif()

configure_file("${sf64_SHADER_DIR}/softfloat64.metal" softfloat64.metal COPYONLY)
add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE sf64::sf64)
