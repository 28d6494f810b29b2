/* Handles, layouts and descriptors. hipBLASLt cannot tell most of what was set on one, so it is also kept
 * here. */
#ifndef HIPIFY_HIPBLASLT_DESCRIPTORS_H
#define HIPIFY_HIPBLASLT_DESCRIPTORS_H

#include <hipblaslt/hipblaslt.h>
#include <map>
#include <mutex>
#include <set>
#include <string>

/* Attributes that hipBLASLt lacks, with values that it does not use. */
#define HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE ((hipblasLtMatmulDescAttributes_t)127)
#define HIPIFY_BLASLT_MATMUL_DESC_COMPUTE_TYPE ((hipblasLtMatmulDescAttributes_t)126)
/* Both only trade precision or occupancy for speed. */
#define HIPIFY_BLASLT_MATMUL_DESC_FAST_ACCUM ((hipblasLtMatmulDescAttributes_t)125)
#define HIPIFY_BLASLT_MATMUL_DESC_SM_COUNT_TARGET ((hipblasLtMatmulDescAttributes_t)124)

namespace hipify { namespace blaslt {

/* The bytes of each attribute that was set on one object. */
struct Attributes : std::map<int, std::string> {
    template <class T>
    void set(int attribute, T value) {
        (*this)[attribute].assign((const char*)&value, sizeof value);
    }

    template <class T>
    T get(int attribute, T otherwise) const {
        const auto found = find(attribute);
        if (found != end() && found->second.size() >= sizeof(T))
            memcpy(&otherwise, found->second.data(), sizeof(T));
        return otherwise;
    }
};

struct Records {
    std::mutex mutex;
    std::map<const void*, Attributes> attributes;
    std::set<hipblasLtHandle_t> handles;
    std::map<std::pair<hipblasLtHandle_t, int>, hipblasLtHandle_t> substitutes_by_device;
};

/* Never destroyed, as a static object's destructor may still destroy a descriptor. */
inline Records& records() {
    static Records* const only = new Records;
    return *only;
}

/* Empty for an object that was not created here. */
inline Attributes attributes_of(const void* object) {
    const std::lock_guard<std::mutex> lock(records().mutex);
    const auto found = records().attributes.find(object);
    return found == records().attributes.end() ? Attributes() : found->second;
}

inline void remember(const void* object, const Attributes& attributes) {
    const std::lock_guard<std::mutex> lock(records().mutex);
    records().attributes[object] = attributes;
}

inline void remember(const void* object, int attribute, const void* value, size_t bytes) {
    const std::lock_guard<std::mutex> lock(records().mutex);
    const auto found = records().attributes.find(object);
    if (found != records().attributes.end() && value)
        found->second[attribute].assign((const char*)value, bytes);
}

inline void forget(const void* object) {
    const std::lock_guard<std::mutex> lock(records().mutex);
    records().attributes.erase(object);
}

inline hipblasStatus_t tell(const std::string& kept, void* value, size_t bytes, size_t* written) {
    /* No room at all asks for the size. */
    if (bytes ? !value || bytes < kept.size() : !written) return HIPBLAS_STATUS_INVALID_VALUE;
    if (bytes) memcpy(value, kept.data(), kept.size());
    if (written) *written = kept.size();
    return HIPBLAS_STATUS_SUCCESS;
}

/* A cuBLAS handle may stand for one of cuBLASLt's. hipBLAS's is another kind of object, and nothing tells it
 * from a handle that hand-written code made. So each that was not created here gets a substitute. */
inline hipblasStatus_t make_usable(hipblasLtHandle_t& handle) {
    const std::lock_guard<std::mutex> lock(records().mutex);
    int device = 0;
    if (records().handles.count(handle)) return HIPBLAS_STATUS_SUCCESS;
    if (!handle || hipGetDevice(&device) != hipSuccess) return HIPBLAS_STATUS_NOT_INITIALIZED;
    hipblasLtHandle_t& substitute = records().substitutes_by_device[{handle, device}];
    const hipblasStatus_t status = substitute ? HIPBLAS_STATUS_SUCCESS : hipblasLtCreate(&substitute);
    handle = substitute;
    return status;
}

}}  // namespace hipify::blaslt

inline hipblasStatus_t hipifyblasLtCreate(hipblasLtHandle_t* handle) {
    const hipblasStatus_t status = hipblasLtCreate(handle);
    const std::lock_guard<std::mutex> lock(hipify::blaslt::records().mutex);
    if (status == HIPBLAS_STATUS_SUCCESS) hipify::blaslt::records().handles.insert(*handle);
    return status;
}

inline hipblasStatus_t hipifyblasLtDestroy(hipblasLtHandle_t handle) {
    const std::lock_guard<std::mutex> lock(hipify::blaslt::records().mutex);
    hipify::blaslt::records().handles.erase(handle);
    return hipblasLtDestroy(handle);
}

inline hipblasStatus_t hipifyblasLtMatrixLayoutCreate(hipblasLtMatrixLayout_t* layout, hipDataType type,
                                                      uint64_t rows, uint64_t columns, int64_t leading) {
    const hipblasStatus_t status = hipblasLtMatrixLayoutCreate(layout, type, rows, columns, leading);
    hipify::blaslt::Attributes attributes;
    attributes.set<int32_t>(HIPBLASLT_MATRIX_LAYOUT_TYPE, type);
    attributes.set<int32_t>(HIPBLASLT_MATRIX_LAYOUT_ORDER, HIPBLASLT_ORDER_COL);
    attributes.set(HIPBLASLT_MATRIX_LAYOUT_ROWS, rows);
    attributes.set(HIPBLASLT_MATRIX_LAYOUT_COLS, columns);
    attributes.set(HIPBLASLT_MATRIX_LAYOUT_LD, leading);
    if (status == HIPBLAS_STATUS_SUCCESS) hipify::blaslt::remember(*layout, attributes);
    return status;
}

inline hipblasStatus_t hipifyblasLtMatrixLayoutDestroy(hipblasLtMatrixLayout_t layout) {
    hipify::blaslt::forget(layout);
    return hipblasLtMatrixLayoutDestroy(layout);
}

inline hipblasStatus_t hipifyblasLtMatrixLayoutSetAttribute(hipblasLtMatrixLayout_t layout,
                                                            hipblasLtMatrixLayoutAttribute_t attribute,
                                                            const void* value, size_t bytes) {
    const hipblasStatus_t status = hipblasLtMatrixLayoutSetAttribute(layout, attribute, value, bytes);
    if (status == HIPBLAS_STATUS_SUCCESS) hipify::blaslt::remember(layout, attribute, value, bytes);
    return status;
}

inline hipblasStatus_t hipifyblasLtMatrixLayoutGetAttribute(hipblasLtMatrixLayout_t layout,
                                                            hipblasLtMatrixLayoutAttribute_t attribute,
                                                            void* value, size_t bytes, size_t* written) {
    const hipify::blaslt::Attributes kept = hipify::blaslt::attributes_of(layout);
    if (kept.count(attribute)) return hipify::blaslt::tell(kept.at(attribute), value, bytes, written);
    return hipblasLtMatrixLayoutGetAttribute(layout, attribute, value, bytes, written);
}

inline hipblasStatus_t hipifyblasLtMatmulDescCreate(hipblasLtMatmulDesc_t* descriptor,
                                                    hipblasComputeType_t compute, hipDataType scale) {
    compute = hipifyblasPlainComputeType(compute);
    const hipblasStatus_t status = hipblasLtMatmulDescCreate(descriptor, compute, scale);
    hipify::blaslt::Attributes attributes;
    attributes.set<int32_t>(HIPIFY_BLASLT_MATMUL_DESC_COMPUTE_TYPE, compute);
    attributes.set<int32_t>(HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE, scale);
    if (status == HIPBLAS_STATUS_SUCCESS) hipify::blaslt::remember(*descriptor, attributes);
    return status;
}

inline hipblasStatus_t hipifyblasLtMatmulDescDestroy(hipblasLtMatmulDesc_t descriptor) {
    hipify::blaslt::forget(descriptor);
    return hipblasLtMatmulDescDestroy(descriptor);
}

inline hipblasStatus_t hipifyblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t descriptor,
                                                          hipblasLtMatmulDescAttributes_t attribute,
                                                          const void* value, size_t bytes) {
    if (attribute == HIPIFY_BLASLT_MATMUL_DESC_FAST_ACCUM ||
        attribute == HIPIFY_BLASLT_MATMUL_DESC_SM_COUNT_TARGET)
        return HIPBLAS_STATUS_SUCCESS;
    if (attribute != HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE &&
        attribute != HIPIFY_BLASLT_MATMUL_DESC_COMPUTE_TYPE) {
        const hipblasStatus_t status = hipblasLtMatmulDescSetAttribute(descriptor, attribute, value, bytes);
        if (status == HIPBLAS_STATUS_SUCCESS) hipify::blaslt::remember(descriptor, attribute, value, bytes);
        return status;
    }

    /* hipBLASLt fixes the types when it creates a descriptor, so setting one succeeds only if it changes
     * nothing. */
    int32_t wanted;
    if (!value || bytes != sizeof wanted) return HIPBLAS_STATUS_INVALID_VALUE;
    memcpy(&wanted, value, sizeof wanted);
    if (attribute == HIPIFY_BLASLT_MATMUL_DESC_COMPUTE_TYPE)
        wanted = hipifyblasPlainComputeType((hipblasComputeType_t)wanted);
    const bool is_unchanged = wanted == hipify::blaslt::attributes_of(descriptor).get<int32_t>(attribute, -1);
    return is_unchanged ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED;
}

inline hipblasStatus_t hipifyblasLtMatmulDescGetAttribute(hipblasLtMatmulDesc_t descriptor,
                                                          hipblasLtMatmulDescAttributes_t attribute,
                                                          void* value, size_t bytes, size_t* written) {
    const hipify::blaslt::Attributes kept = hipify::blaslt::attributes_of(descriptor);
    if (kept.count(attribute)) return hipify::blaslt::tell(kept.at(attribute), value, bytes, written);
    return hipblasLtMatmulDescGetAttribute(descriptor, attribute, value, bytes, written);
}

#endif
