include("${CMAKE_CURRENT_LIST_DIR}/../hipify-shims/cmake/Hipify.cmake")
# Defines CUDA::nvml from the nvidia-nvml-dev package, if it is installed, for toolkits that lack NVML.
execute_process(
  COMMAND "${Python_EXECUTABLE}" -c
          "from importlib.metadata import files
print(*(f.locate() for f in files('nvidia-nvml-dev') if f.name == 'nvml.h'), end='')"
  OUTPUT_VARIABLE nvml_header
  ERROR_QUIET)

if(nvml_header)
  # The package's folder may hold another toolkit's headers too, so take this one alone.
  configure_file("${nvml_header}" nvml/nvml.h COPYONLY)

  # There is no library in the package. An empty one with the driver's name makes the loader look for it.
  file(CONFIGURE OUTPUT nvml/empty.c CONTENT "typedef int empty;\n")
  add_library(nvidia-ml SHARED "${CMAKE_CURRENT_BINARY_DIR}/nvml/empty.c")
  set_target_properties(nvidia-ml PROPERTIES SOVERSION 1)
  target_include_directories(nvidia-ml SYSTEM INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/nvml")
  target_link_options(nvidia-ml INTERFACE LINKER:--no-as-needed)
  add_library(hipify::runtime ALIAS nvidia-ml)
endif()
