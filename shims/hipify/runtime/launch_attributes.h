/* cudaLaunchKernelEx and the attributes of launches and streams, on calls that HIP 6 has. */
#ifndef HIPIFY_RUNTIME_LAUNCH_ATTRIBUTES_H
#define HIPIFY_RUNTIME_LAUNCH_ATTRIBUTES_H

#include <hipify/runtime/base.h>

/* hipLaunchAttributeID is numbered as CUDA's is. These fill its gaps. */
#define HIPIFY_LAUNCH_ATTRIBUTE_IGNORE ((hipLaunchAttributeID)0)
#define HIPIFY_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY ((hipLaunchAttributeID)3)
#define HIPIFY_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION ((hipLaunchAttributeID)4)
#define HIPIFY_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION ((hipLaunchAttributeID)6)

typedef enum hipifySynchronizationPolicy {
    hipifySyncPolicyAuto = 1,
    hipifySyncPolicySpin,
    hipifySyncPolicyYield,
    hipifySyncPolicyBlockingSync
} hipifySynchronizationPolicy;

/* HIP's union with more members, so that HIP can be handed a pointer to it. */
typedef union hipifyLaunchAttributeValue {
    char pad[64];
    hipAccessPolicyWindow accessPolicyWindow;
    int cooperative;
    int priority;
    hipifySynchronizationPolicy syncPolicy;
    struct {
        unsigned x, y, z;
    } clusterDim;
    int programmaticStreamSerializationAllowed;
#if HIP_VERSION >= 70200000
    hipLaunchMemSyncDomain memSyncDomain;
    hipLaunchMemSyncDomainMap memSyncDomainMap;
#endif
} hipifyLaunchAttributeValue;

typedef struct hipifyLaunchAttribute {
    hipLaunchAttributeID id;
    /* The runtime's name for it, and the driver's. */
    union {
        hipifyLaunchAttributeValue val;
        hipifyLaunchAttributeValue value;
    };
} hipifyLaunchAttribute;

typedef struct hipifyLaunchConfig_t {
    dim3 gridDim;
    dim3 blockDim;
    size_t dynamicSmemBytes;
    hipStream_t stream;
    hipifyLaunchAttribute* attrs;
    unsigned numAttrs;
} hipifyLaunchConfig_t;

/* All but two attributes are about speed alone: a launch that may overlap the one before may also wait. */
static inline hipError_t hipifyReadLaunchAttributes(const hipifyLaunchAttribute* attributes, unsigned count,
                                                    int* is_cooperative) {
    unsigned index;
    for (index = 0; index < count; ++index) {
        const hipifyLaunchAttributeValue* value = &attributes[index].val;
        if (attributes[index].id == hipLaunchAttributeCooperative) *is_cooperative = value->cooperative;
        if (attributes[index].id == HIPIFY_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION &&
            (value->clusterDim.x > 1 || value->clusterDim.y > 1 || value->clusterDim.z > 1))
            return hipErrorNotSupported;
    }
    return hipSuccess;
}

static inline hipError_t hipifyLaunchKernelExC(const hipifyLaunchConfig_t* config, const void* kernel,
                                               void** arguments) {
    int is_cooperative = 0;
    const hipError_t status =
        config ? hipifyReadLaunchAttributes(config->attrs, config->numAttrs, &is_cooperative)
               : hipErrorInvalidValue;
    if (status != hipSuccess) return status;
    if (is_cooperative)
        return hipLaunchCooperativeKernel(kernel, config->gridDim, config->blockDim, arguments,
                                          (unsigned)config->dynamicSmemBytes, config->stream);
    return hipLaunchKernel(kernel, config->gridDim, config->blockDim, arguments, config->dynamicSmemBytes,
                           config->stream);
}

/* What can be set on a stream is how it uses the L2 cache and how the host waits: hints, both. */
static inline hipError_t hipifyStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID id,
                                                  const hipifyLaunchAttributeValue* value) {
    const int is_hint =
        id == hipLaunchAttributeAccessPolicyWindow || id == HIPIFY_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY;
    (void)stream;
    if (!value) return hipErrorInvalidValue;
    return is_hint ? hipSuccess : hipErrorNotSupported;
}

#ifdef __cplusplus
/* Taking the kernel's own parameter types converts the arguments, as a launch does. */
template <class... Parameters>
struct hipifyTypedLaunch {
    static hipError_t run(const hipifyLaunchConfig_t* config, const void* kernel, Parameters... values) {
        void* arguments[] = {(void*)&values..., nullptr};
        return hipifyLaunchKernelExC(config, kernel, arguments);
    }
};

template <class... Parameters, class... Arguments>
hipError_t hipifyLaunchKernelEx(const hipifyLaunchConfig_t* config, void (*kernel)(Parameters...),
                                Arguments&&... arguments) {
    return hipifyTypedLaunch<Parameters...>::run(config, (const void*)kernel,
                                                 static_cast<Arguments&&>(arguments)...);
}
#endif

#endif
