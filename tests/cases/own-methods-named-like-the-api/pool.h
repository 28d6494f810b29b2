struct Pool {
  int cudaFree(void*);
  int hipFree(void*) { return 2; }
  int cuGLCtxCreate;
  int release(void* p);
};
