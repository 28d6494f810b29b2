inline int level() { return cuGLCtxCreate(CU_TARGET_COMPUTE_20); }
