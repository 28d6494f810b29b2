#ifdef SIMULATE_HIP_JOINT
__device__ float4 torque{1.f};
#endif
