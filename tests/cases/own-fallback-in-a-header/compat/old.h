#pragma once
#define CU_TARGET_COMPUTE_20 20
inline int cuGLCtxCreate(int n) { return n; }
