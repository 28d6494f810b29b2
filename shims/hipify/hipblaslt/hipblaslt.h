/* cublasLt.h on hipBLASLt, whose header is C++ only. */
/* link: hipblaslt */
#ifndef HIPIFY_HIPBLASLT_HIPBLASLT_H
#define HIPIFY_HIPBLASLT_HIPBLASLT_H

#include <hipify/begin.h>

#include <hipify/hipblas/hipblas.h>

#include <hipblaslt/hipblaslt.h>
#include <map>
#include <mutex>

#include <hipify/generated/cublaslt.h>

/* Attributes that hipBLASLt lacks, with values that it does not use. */
#define HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE ((hipblasLtMatmulDescAttributes_t)127)
#define HIPIFY_BLASLT_MATMUL_DESC_COMPUTE_TYPE ((hipblasLtMatmulDescAttributes_t)126)
/* Both only trade precision or occupancy for speed. */
#define HIPIFY_BLASLT_MATMUL_DESC_FAST_ACCUM ((hipblasLtMatmulDescAttributes_t)125)
#define HIPIFY_BLASLT_MATMUL_DESC_SM_COUNT_TARGET ((hipblasLtMatmulDescAttributes_t)124)
/* Stands for the alignment of each matrix, on which hipBLASLt's choice of algorithm does not depend. */
#define HIPIFY_BLASLT_MATMUL_PREF_MIN_ALIGNMENT ((hipblasLtMatmulPreferenceAttributes_t)3)

/* hipBLASLt fixes a descriptor's types when it is created and cannot tell them afterwards. */
class hipifyblasLtDescTypes {
public:
    static void remember(hipblasLtMatmulDesc_t descriptor, hipblasComputeType_t compute, hipDataType scale) {
        const std::lock_guard<std::mutex> lock(table().mutex);
        table().types[descriptor] = {compute, scale};
    }

    static void forget(hipblasLtMatmulDesc_t descriptor) {
        const std::lock_guard<std::mutex> lock(table().mutex);
        table().types.erase(descriptor);
    }

    /* The compute or the scale type, or -1 for a descriptor that was not created here. */
    static int32_t find(hipblasLtMatmulDesc_t descriptor, hipblasLtMatmulDescAttributes_t which) {
        const std::lock_guard<std::mutex> lock(table().mutex);
        const auto found = table().types.find(descriptor);
        if (found == table().types.end()) return -1;
        return which == HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE ? found->second.second : found->second.first;
    }

    static bool holds(hipblasLtMatmulDescAttributes_t attribute) {
        return attribute == HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE ||
               attribute == HIPIFY_BLASLT_MATMUL_DESC_COMPUTE_TYPE;
    }

private:
    struct Table {
        std::mutex mutex;
        std::map<hipblasLtMatmulDesc_t, std::pair<int32_t, int32_t>> types;
    };

    /* Never destroyed, as a static object's destructor may still destroy a descriptor. */
    static Table& table() {
        static Table* const only = new Table;
        return *only;
    }
};

inline hipblasStatus_t hipifyblasLtMatmulDescCreate(hipblasLtMatmulDesc_t* descriptor,
                                                    hipblasComputeType_t compute, hipDataType scale) {
    compute = hipifyblasPlainComputeType(compute);
    const hipblasStatus_t status = hipblasLtMatmulDescCreate(descriptor, compute, scale);
    if (status == HIPBLAS_STATUS_SUCCESS) hipifyblasLtDescTypes::remember(*descriptor, compute, scale);
    return status;
}

inline hipblasStatus_t hipifyblasLtMatmulDescDestroy(hipblasLtMatmulDesc_t descriptor) {
    hipifyblasLtDescTypes::forget(descriptor);
    return hipblasLtMatmulDescDestroy(descriptor);
}

/* Setting a type succeeds only if it changes nothing. */
inline hipblasStatus_t hipifyblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t descriptor,
                                                          hipblasLtMatmulDescAttributes_t attribute,
                                                          const void* value, size_t bytes) {
    if (attribute == HIPIFY_BLASLT_MATMUL_DESC_FAST_ACCUM ||
        attribute == HIPIFY_BLASLT_MATMUL_DESC_SM_COUNT_TARGET)
        return HIPBLAS_STATUS_SUCCESS;
    if (!hipifyblasLtDescTypes::holds(attribute))
        return hipblasLtMatmulDescSetAttribute(descriptor, attribute, value, bytes);

    int32_t wanted;
    if (!value || bytes != sizeof wanted) return HIPBLAS_STATUS_INVALID_VALUE;
    memcpy(&wanted, value, sizeof wanted);
    if (attribute == HIPIFY_BLASLT_MATMUL_DESC_COMPUTE_TYPE)
        wanted = hipifyblasPlainComputeType((hipblasComputeType_t)wanted);
    const bool is_unchanged = wanted == hipifyblasLtDescTypes::find(descriptor, attribute);
    return is_unchanged ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED;
}

inline hipblasStatus_t hipifyblasLtMatmulDescGetAttribute(hipblasLtMatmulDesc_t descriptor,
                                                          hipblasLtMatmulDescAttributes_t attribute,
                                                          void* value, size_t bytes, size_t* written) {
    if (!hipifyblasLtDescTypes::holds(attribute))
        return hipblasLtMatmulDescGetAttribute(descriptor, attribute, value, bytes, written);

    const int32_t type = hipifyblasLtDescTypes::find(descriptor, attribute);
    /* No room at all asks for the size. */
    if (type < 0 || (bytes ? !value || bytes < sizeof type : !written)) return HIPBLAS_STATUS_INVALID_VALUE;
    if (bytes) memcpy(value, &type, sizeof type);
    if (written) *written = sizeof type;
    return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t hipifyblasLtMatmulPreferenceSetAttribute(
    hipblasLtMatmulPreference_t preference, hipblasLtMatmulPreferenceAttributes_t attribute,
    const void* value, size_t bytes) {
    if (attribute == HIPIFY_BLASLT_MATMUL_PREF_MIN_ALIGNMENT) return HIPBLAS_STATUS_SUCCESS;
    return hipblasLtMatmulPreferenceSetAttribute(preference, attribute, value, bytes);
}

inline size_t hipifyblasLtGetVersion() { return HIPIFY_CUBLAS_VERSION; }

#include <hipify/end.h>

#endif
