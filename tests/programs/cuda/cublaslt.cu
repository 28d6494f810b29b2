// cuBLASLt's orders, scalars in device memory, epilogues, and a handle of cuBLAS's. All results are exact.
// libraries: cublasLt cublas
#include <cublasLt.h>
#include <cublas_v2.h>

#include <string>

#include "show.cuh"

static const int m = 3, n = 2, k = 4, leading = 4, batches = 2, area = leading * leading;

struct Layout {
    cublasLtMatrixLayout_t handle;

    Layout(int rows, int columns, bool is_row_major) {
        CHECK(cublasLtMatrixLayoutCreate(&handle, CUDA_R_32F, rows, columns, leading));
        set(CUBLASLT_MATRIX_LAYOUT_ORDER, is_row_major ? CUBLASLT_ORDER_ROW : CUBLASLT_ORDER_COL);
        set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, batches);
        set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, int64_t(area));
    }
    ~Layout() { CHECK(cublasLtMatrixLayoutDestroy(handle)); }

    template <class T>
    void set(cublasLtMatrixLayoutAttribute_t attribute, T value) {
        CHECK(cublasLtMatrixLayoutSetAttribute(handle, attribute, &value, sizeof value));
    }
};

struct Product {
    cublasLtMatmulDesc_t handle;

    Product() { CHECK(cublasLtMatmulDescCreate(&handle, CUBLAS_COMPUTE_32F, CUDA_R_32F)); }
    ~Product() { CHECK(cublasLtMatmulDescDestroy(handle)); }

    template <class T>
    void set(cublasLtMatmulDescAttributes_t attribute, T value) {
        CHECK(cublasLtMatmulDescSetAttribute(handle, attribute, &value, sizeof value));
    }

    // Runs the first algorithm that the library suggests. `scalars` are alpha and beta.
    std::vector<float> run(cublasLtHandle_t library, const Layout& a, const Layout& b, const Layout& d,
                           const float* scalars) const {
        const DeviceVector<float> left(scattered<float>(batches * area, -4, 4)),
            right(scattered<float>(batches * area, -4, 4, 3)), result(counting<float>(batches * area));
        cublasLtMatmulPreference_t preference;
        cublasLtMatmulHeuristicResult_t best = {};
        int found = 0;
        CHECK(cublasLtMatmulPreferenceCreate(&preference));
        CHECK(cublasLtMatmulAlgoGetHeuristic(library, handle, a.handle, b.handle, d.handle, d.handle,
                                             preference, 1, &best, &found));
        CHECK(cublasLtMatmul(library, handle, scalars, left.data, a.handle, right.data, b.handle, scalars + 1,
                             result.data, d.handle, result.data, d.handle, &best.algo, nullptr, 0, nullptr));
        CHECK(cublasLtMatmulPreferenceDestroy(preference));
        return result.read();
    }
};

static const float scalars[] = {2, -1};

static void orders(cublasLtHandle_t library) {
    for (const std::string orders : {"ccc", "rcc", "crc", "ccr", "rcr", "rrr"}) {
        const Layout a(m, k, orders[0] == 'r'), b(k, n, orders[1] == 'r'), d(m, n, orders[2] == 'r');
        show(("orders of A, B and D " + orders).c_str(), Product().run(library, a, b, d, scalars));
    }

    const Layout a(m, k, true), b(n, k, true), d(m, n, true);
    Product product;
    product.set(CUBLASLT_MATMUL_DESC_TRANSB, CUBLAS_OP_T);
    show("row-major, with B transposed", product.run(library, a, b, d, scalars));

    uint64_t rows = 0;
    cublasLtOrder_t order = CUBLASLT_ORDER_COL;
    size_t written = 0;
    CHECK(cublasLtMatrixLayoutGetAttribute(b.handle, CUBLASLT_MATRIX_LAYOUT_ROWS, &rows, sizeof rows,
                                           &written));
    CHECK(cublasLtMatrixLayoutGetAttribute(b.handle, CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order,
                                           &written));
    show("a layout read back", rows, order == CUBLASLT_ORDER_ROW);
}

static void device_scalars(cublasLtHandle_t library) {
    const DeviceVector<float> on_device({3, 5, 100, 100});
    Product product;
    product.set(CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_DEVICE);
    show("scalars in device memory",
         product.run(library, {m, k, false}, {k, n, false}, {m, n, false}, on_device.data));
}

static void bias(cublasLtHandle_t library) {
    const DeviceVector<float> by_row({10, 20, 30, 40});
    Product product;
    product.set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_RELU_BIAS);
    product.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, by_row.data);
    show("bias and ReLU", product.run(library, {m, k, false}, {k, n, false}, {m, n, false}, scalars));
}

int main() {
    cublasLtHandle_t library;
    cublasHandle_t blas;
    CHECK(cublasLtCreate(&library));
    CHECK(cublasCreate(&blas));
    orders(library);
    device_scalars(library);
    bias((cublasLtHandle_t)blas);
    CHECK(cublasDestroy(blas));
    CHECK(cublasLtDestroy(library));
    return failed_calls;
}
