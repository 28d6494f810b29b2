project('histogram', 'cpp', 'cuda', default_options: ['cpp_std=c++17', 'cuda_std=c++17'])

runtime = dependency('cuda', modules: ['cudart'])
kernels = static_library('kernels', 'count.cu', cuda_args: ['-gencode', 'arch=compute_80,code=sm_80'])
executable('histogram', 'main.cpp', link_with: kernels, dependencies: runtime)
