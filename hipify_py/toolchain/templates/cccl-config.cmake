# Answers find_package() for NVIDIA's header libraries. ROCm's are found with no more options.
foreach(target CCCL::CCCL CCCL::CUB CCCL::Thrust CCCL::libcudacxx CUB::CUB Thrust::Thrust libcudacxx::libcudacxx)
  if(NOT TARGET ${target})
    add_library(${target} INTERFACE IMPORTED GLOBAL)
  endif()
endforeach()

function(thrust_create_target name)
  if(NOT TARGET ${name})
    add_library(${name} INTERFACE IMPORTED GLOBAL)
  endif()
endfunction()
