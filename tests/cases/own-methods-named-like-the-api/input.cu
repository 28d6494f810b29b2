#include <cstdio>
#include "pool.h"
int Pool::cudaFree(void*) { return cuGLCtxCreate; }
int Pool::release(void* p) { return cudaFree(p) + 100 * (::cudaFree(p) == cudaErrorInvalidValue); }
int main() { Pool pool{7}; printf("%d %d\n", pool.release(nullptr), pool.cudaFree(nullptr)); }
