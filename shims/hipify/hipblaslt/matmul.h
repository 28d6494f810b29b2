/* hipBLASLt's product ignores the order of a layout, takes alpha in device memory for a vector, and gives
 * other contents to a ReLU's auxiliary output. A product is restated without the first two, and refused for
 * the last. */
#ifndef HIPIFY_HIPBLASLT_MATMUL_H
#define HIPIFY_HIPBLASLT_MATMUL_H

#include <hipify/hipblaslt/descriptors.h>

#include <stdio.h>
#include <utility>

namespace hipify { namespace blaslt {

/* Programs often ignore a status, and then find no result. */
inline hipblasStatus_t refuse(const char* reason) {
    fprintf(stderr, "hipify: cublasLtMatmul: %s\n", reason);
    return HIPBLAS_STATUS_NOT_SUPPORTED;
}

inline bool is_row_major(const Attributes& layout) {
    return layout.get<int32_t>(HIPBLASLT_MATRIX_LAYOUT_ORDER, HIPBLASLT_ORDER_COL) == HIPBLASLT_ORDER_ROW;
}

inline void exchange(Attributes& attributes, int first, int second) {
    const Attributes before = attributes;
    attributes.erase(first), attributes.erase(second);
    if (before.count(first)) attributes[second] = before.at(first);
    if (before.count(second)) attributes[first] = before.at(second);
}

/* D = op(A) op(B) + C in the terms that hipBLASLt understands.
 *
 * A row-major matrix is its transpose in column-major order, so a row-major operand gets the other operation.
 * For a row-major D the whole product is transposed, which exchanges A and B. */
class Product {
public:
    enum Matrix { A, B, C, D };

    hipblasLtMatmulDesc_t descriptor;
    hipblasLtMatrixLayout_t layouts[4];
    bool has_exchanged_operands = false;
    /* The size of alpha and of beta if they are in device memory, or else 0. */
    size_t device_scalar_bytes = 0;

    Product(hipblasLtMatmulDesc_t descriptor, hipblasLtMatrixLayout_t a, hipblasLtMatrixLayout_t b,
            hipblasLtMatrixLayout_t c, hipblasLtMatrixLayout_t d)
        : descriptor(descriptor), layouts{a, b, c ? c : d, d} {}
    Product(const Product&) = delete;

    ~Product() {
        if (own_descriptor) (void)hipblasLtMatmulDescDestroy(own_descriptor);
        for (hipblasLtMatrixLayout_t layout : own_layouts)
            if (layout) (void)hipblasLtMatrixLayoutDestroy(layout);
    }

    hipblasStatus_t restate() {
        Attributes settings = attributes_of(descriptor);
        Attributes shapes[] = {attributes_of(layouts[A]), attributes_of(layouts[B]),
                               attributes_of(layouts[C]), attributes_of(layouts[D])};
        const int epilogue =
            settings.get<int32_t>(HIPBLASLT_MATMUL_DESC_EPILOGUE, HIPBLASLT_EPILOGUE_DEFAULT);
        const int mode =
            settings.get<int32_t>(HIPBLASLT_MATMUL_DESC_POINTER_MODE, HIPBLASLT_POINTER_MODE_HOST);
        const bool is_elementwise = epilogue == HIPBLASLT_EPILOGUE_DEFAULT ||
                                    epilogue == HIPBLASLT_EPILOGUE_RELU ||
                                    epilogue == HIPBLASLT_EPILOGUE_GELU;
        has_exchanged_operands = is_row_major(shapes[D]);
        if (epilogue == HIPBLASLT_EPILOGUE_RELU_AUX || epilogue == HIPBLASLT_EPILOGUE_RELU_AUX_BIAS)
            return refuse("hipBLASLt cannot write the bit mask of a ReLU");
        if (is_row_major(shapes[C]) != is_row_major(shapes[D])) return HIPBLAS_STATUS_INVALID_VALUE;
        if (has_exchanged_operands &&
            (!is_elementwise || mode == HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST))
            return refuse("a row-major D can have no bias, no auxiliary output and no vector for alpha");

        if (mode == HIPBLASLT_POINTER_MODE_DEVICE) {
            const int type = settings.get<int32_t>(HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE, HIP_R_32F);
            device_scalar_bytes = type == HIP_R_16F ? 2 : type == HIP_R_64F ? 8 : 4;
            settings.erase(HIPBLASLT_MATMUL_DESC_POINTER_MODE);
        }
        if (!device_scalar_bytes && !has_exchanged_operands && !is_row_major(shapes[A]) &&
            !is_row_major(shapes[B]))
            return HIPBLAS_STATUS_SUCCESS;
        if (settings.empty())
            return refuse("row-major layouts need a descriptor that translated code has made");

        if (is_row_major(shapes[A]) != has_exchanged_operands)
            transpose(settings, HIPBLASLT_MATMUL_DESC_TRANSA);
        if (is_row_major(shapes[B]) != has_exchanged_operands)
            transpose(settings, HIPBLASLT_MATMUL_DESC_TRANSB);
        if (has_exchanged_operands) exchange_operands(settings);
        hipblasStatus_t status = replace_descriptor(settings);
        for (Matrix matrix : {A, B, C, D})
            if (status == HIPBLAS_STATUS_SUCCESS && is_row_major(shapes[matrix]))
                status = replace_layout(matrix, shapes[matrix]);
        if (has_exchanged_operands) std::swap(layouts[A], layouts[B]);
        return status;
    }

private:
    hipblasLtMatmulDesc_t own_descriptor = nullptr;
    hipblasLtMatrixLayout_t own_layouts[4] = {};

    static void transpose(Attributes& settings, int operation) {
        const bool is_plain = settings.get<int32_t>(operation, HIPBLAS_OP_N) == HIPBLAS_OP_N;
        settings.set<int32_t>(operation, is_plain ? HIPBLAS_OP_T : HIPBLAS_OP_N);
    }

    static void exchange_operands(Attributes& settings) {
        exchange(settings, HIPBLASLT_MATMUL_DESC_TRANSA, HIPBLASLT_MATMUL_DESC_TRANSB);
        exchange(settings, HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER, HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER);
#if HIPBLASLT_VERSION_MAJOR >= 1
        exchange(settings, HIPBLASLT_MATMUL_DESC_A_SCALE_MODE, HIPBLASLT_MATMUL_DESC_B_SCALE_MODE);
#endif
    }

    hipblasStatus_t replace_descriptor(Attributes settings) {
        const auto compute =
            (hipblasComputeType_t)settings.get<int32_t>(HIPIFY_BLASLT_MATMUL_DESC_COMPUTE_TYPE, 0);
        const auto scale = (hipDataType)settings.get<int32_t>(HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE, 0);
        settings.erase(HIPIFY_BLASLT_MATMUL_DESC_COMPUTE_TYPE),
            settings.erase(HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE);
        hipblasStatus_t status = hipblasLtMatmulDescCreate(&own_descriptor, compute, scale);
        descriptor = own_descriptor;
        for (const auto& setting : settings)
            if (status == HIPBLAS_STATUS_SUCCESS)
                status = hipblasLtMatmulDescSetAttribute(descriptor,
                                                         (hipblasLtMatmulDescAttributes_t)setting.first,
                                                         setting.second.data(), setting.second.size());
        return status;
    }

    hipblasStatus_t replace_layout(Matrix matrix, const Attributes& shape) {
        hipblasStatus_t status = hipblasLtMatrixLayoutCreate(
            &own_layouts[matrix], (hipDataType)shape.get<int32_t>(HIPBLASLT_MATRIX_LAYOUT_TYPE, 0),
            shape.get<uint64_t>(HIPBLASLT_MATRIX_LAYOUT_COLS, 0),
            shape.get<uint64_t>(HIPBLASLT_MATRIX_LAYOUT_ROWS, 0),
            shape.get<int64_t>(HIPBLASLT_MATRIX_LAYOUT_LD, 0));
        layouts[matrix] = own_layouts[matrix];
        for (auto attribute :
             {HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET})
            if (status == HIPBLAS_STATUS_SUCCESS && shape.count(attribute))
                status = hipblasLtMatrixLayoutSetAttribute(
                    layouts[matrix], attribute, shape.at(attribute).data(), shape.at(attribute).size());
        return status;
    }
};

/* Waits for the stream, whose earlier work may be what writes the two. */
inline hipblasStatus_t download_scalars(double (&to)[2], const void* alpha, const void* beta, size_t bytes,
                                        hipStream_t stream) {
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    if (hipStreamIsCapturing(stream, &capture) != hipSuccess || capture != hipStreamCaptureStatusNone)
        return refuse("alpha and beta in device memory cannot be read while a graph is captured");
    const bool is_read = hipMemcpyAsync(&to[0], alpha, bytes, hipMemcpyDefault, stream) == hipSuccess &&
                         hipMemcpyAsync(&to[1], beta, bytes, hipMemcpyDefault, stream) == hipSuccess;
    return hipStreamSynchronize(stream) == hipSuccess && is_read ? HIPBLAS_STATUS_SUCCESS
                                                                 : HIPBLAS_STATUS_INVALID_VALUE;
}

}}  // namespace hipify::blaslt

inline hipblasStatus_t hipifyblasLtMatmulAlgoGetHeuristic(
    hipblasLtHandle_t handle, hipblasLtMatmulDesc_t descriptor, hipblasLtMatrixLayout_t a,
    hipblasLtMatrixLayout_t b, hipblasLtMatrixLayout_t c, hipblasLtMatrixLayout_t d,
    hipblasLtMatmulPreference_t preference, int wanted, hipblasLtMatmulHeuristicResult_t results[],
    int* found) {
    hipify::blaslt::Product product(descriptor, a, b, c, d);
    hipblasStatus_t status = hipify::blaslt::make_usable(handle);
    if (status == HIPBLAS_STATUS_SUCCESS) status = product.restate();
    if (found) *found = 0;
    if (status != HIPBLAS_STATUS_SUCCESS) return status;
    return hipblasLtMatmulAlgoGetHeuristic(handle, product.descriptor, product.layouts[0], product.layouts[1],
                                           product.layouts[2], product.layouts[3], preference, wanted,
                                           results, found);
}

inline hipblasStatus_t hipifyblasLtMatmul(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t descriptor,
                                          const void* alpha, const void* a, hipblasLtMatrixLayout_t a_layout,
                                          const void* b, hipblasLtMatrixLayout_t b_layout, const void* beta,
                                          const void* c, hipblasLtMatrixLayout_t c_layout, void* d,
                                          hipblasLtMatrixLayout_t d_layout,
                                          const hipblasLtMatmulAlgo_t* algorithm, void* workspace,
                                          size_t workspace_bytes, hipStream_t stream) {
    hipify::blaslt::Product product(descriptor, a_layout, b_layout, c_layout, d_layout);
    double scalars[2];
    hipblasStatus_t status = hipify::blaslt::make_usable(handle);
    if (status == HIPBLAS_STATUS_SUCCESS) status = product.restate();
    if (status == HIPBLAS_STATUS_SUCCESS && product.device_scalar_bytes) {
        status = hipify::blaslt::download_scalars(scalars, alpha, beta, product.device_scalar_bytes, stream);
        alpha = &scalars[0], beta = &scalars[1];
    }
    if (status != HIPBLAS_STATUS_SUCCESS) return status;
    if (product.has_exchanged_operands) std::swap(a, b);
    /* cuBLASLt takes a null C where beta is zero. */
    return hipblasLtMatmul(handle, product.descriptor, alpha, a, product.layouts[0], b, product.layouts[1],
                           beta, c ? c : d, product.layouts[c ? 2 : 3], d, product.layouts[3], algorithm,
                           workspace, workspace_bytes, stream);
}

inline hipblasStatus_t hipifyblasLtMatrixTransform(hipblasLtHandle_t handle,
                                                   hipblasLtMatrixTransformDesc_t descriptor,
                                                   const void* alpha, const void* a,
                                                   hipblasLtMatrixLayout_t a_layout, const void* beta,
                                                   const void* b, hipblasLtMatrixLayout_t b_layout, void* c,
                                                   hipblasLtMatrixLayout_t c_layout, hipStream_t stream) {
    const hipblasStatus_t status = hipify::blaslt::make_usable(handle);
    if (status != HIPBLAS_STATUS_SUCCESS) return status;
    return hipblasLtMatrixTransform(handle, descriptor, alpha, a, a_layout, beta, b, b_layout, c, c_layout,
                                    stream);
}

#endif
