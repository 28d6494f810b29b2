cmake_minimum_required(VERSION 3.25)
project(heat LANGUAGES CXX CUDA)

find_package(CUDAToolkit REQUIRED)

add_library(stencil STATIC src/stencil.cu)
target_include_directories(stencil PUBLIC include)
target_compile_features(stencil PRIVATE cuda_std_17)
target_compile_options(stencil PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math -Xcompiler=-Wall>)
target_link_libraries(stencil PUBLIC CUDA::cudart PRIVATE CUDA::cublas)

add_executable(heat src/main.cpp)
target_link_libraries(heat PRIVATE stencil)

install(TARGETS heat)
