cmake_minimum_required(VERSION 3.25)
project(iree_trainer LANGUAGES C)

option(WITH_CUDA "Build for the GPU as well as the CPU" ON)
set(IREE_BUILD_DIR "" CACHE PATH "A build of IREE's runtime to link, in place of the iree-base-runtime wheel")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)

# An extension on the stable ABI: one build serves Python 3.11 and later.
function(add_extension name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE Python::Module)
  target_compile_definitions(${name} PRIVATE Py_LIMITED_API=0x030B0000)
  set_target_properties(${name} PROPERTIES PREFIX "" SUFFIX ".abi3.so")
  install(TARGETS ${name} LIBRARY DESTINATION iree_trainer)
endfunction()

add_extension(_native native/module.c native/loop.c native/backend_host.c native/error.c)

if(IREE_BUILD_DIR)
  include(cmake/IreeRuntime.cmake)
  target_sources(_native PRIVATE native/ffi_c_api.c)
  target_link_libraries(_native PRIVATE iree_runtime)
else()
  target_sources(_native PRIVATE native/ffi_wheel.c)
endif()

if(WITH_CUDA)
  enable_language(CUDA)
  find_package(CUDAToolkit REQUIRED)
  target_sources(_native PRIVATE native/backend_gpu.c native/kernels.cu)
  string(REPLACE ";" " " chips "${CMAKE_CUDA_ARCHITECTURES}")
  target_compile_definitions(_native PRIVATE TRAINER_WITH_GPU)
  set_property(SOURCE native/backend_gpu.c APPEND PROPERTY COMPILE_DEFINITIONS TRAINER_CHIPS="${chips}")
  target_link_libraries(_native PRIVATE CUDA::cudart_static ${CMAKE_DL_LIBS})

  # NVML comes with the driver. A module of its own lets the rest import where there is none.
  if(NOT TARGET CUDA::nvml)
    include(cmake/NvmlFromPip.cmake)
  endif()
  if(TARGET CUDA::nvml)
    add_extension(_nvml native/nvml_module.c)
    target_link_libraries(_nvml PRIVATE CUDA::nvml)
  else()
    message(WARNING "No nvml.h, so no GPU telemetry. To get it: pip install nvidia-nvml-dev")
  endif()
endif()

install(DIRECTORY iree_trainer/ DESTINATION iree_trainer PATTERN __pycache__ EXCLUDE)
