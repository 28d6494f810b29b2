# Defines iree_runtime from the build folder IREE_BUILD_DIR. IREE's installed CMake package lacks files.
set(iree_libraries
    "${IREE_BUILD_DIR}/runtime/src/iree/runtime/libiree_runtime_unified.a"
    "${IREE_BUILD_DIR}/build_tools/third_party/flatcc/libflatcc_parsing.a"
    "${IREE_BUILD_DIR}/build_tools/third_party/printf/libprintf_printf.a")
foreach(needed IN LISTS iree_libraries ITEMS "${IREE_BUILD_DIR}/CMakeCache.txt")
  if(NOT EXISTS "${needed}")
    message(FATAL_ERROR "${needed} is missing. IREE_BUILD_DIR must be a CMake build folder of IREE in which "
                        "the targets iree_runtime_unified, flatcc_parsing and printf_printf are built.")
  endif()
endforeach()
load_cache("${IREE_BUILD_DIR}" READ_WITH_PREFIX built_ IREE_SOURCE_DIR)

find_package(Threads REQUIRED)
add_library(iree_runtime INTERFACE)
target_include_directories(iree_runtime SYSTEM INTERFACE
                           "${built_IREE_SOURCE_DIR}/runtime/src" "${IREE_BUILD_DIR}/runtime/src")
target_compile_definitions(iree_runtime INTERFACE IREE_ALLOCATOR_SYSTEM_CTL=iree_allocator_libc_ctl)
target_link_libraries(iree_runtime INTERFACE ${iree_libraries} Threads::Threads ${CMAKE_DL_LIBS} m)
# Keeps this copy of IREE apart from the wheel's, should a program load both.
target_link_options(iree_runtime INTERFACE LINKER:--exclude-libs,ALL)
