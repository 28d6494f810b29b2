struct Api { cudaError_t (*cudaFree)(void*); cudaError_t (*cudaDeviceSynchronize)(); };
#define BIND(name) api.name = name
int start(Api& api) { BIND(cudaFree); BIND(cudaDeviceSynchronize); return api.cudaFree(nullptr); }
