/* Choosing a convolution's algorithm.

   MIOpen runs a convolution only after a Find call for it on the same handle. Find runs the candidates and
   overwrites their output, so it gets scratch memory, and the handle remembers its answer. cuDNN's
   algorithms name the nearest family of MIOpen's; where it found none of that family, its fastest runs. */
#ifndef HIPIFY_CUDNN_SEARCH_H
#define HIPIFY_CUDNN_SEARCH_H

#include <hipify/cudnn/handle.h>

typedef enum { HIPIFY_CUDNN_FORWARD, HIPIFY_CUDNN_DATA, HIPIFY_CUDNN_FILTER } hipify_cudnn_direction;

/* x, w and y are as the forward convolution sees them, whatever the direction. Compared byte for byte. */
typedef struct {
    hipify_cudnn_direction direction;
    hipify_cudnn_tensor x, w, y;
    hipify_cudnn_sweep sweep;
    int dilations[CUDNN_DIM_MAX - 2], groups, deterministic;
} hipify_cudnn_problem;

#define HIPIFY_CUDNN_FAMILIES 5

typedef struct {
    int algorithm; /* cuDNN's number */
    miopenConvAlgoPerf_t found;
} hipify_cudnn_choice;

typedef struct {
    hipify_cudnn_link link;
    hipify_cudnn_problem problem;
    int count;
    hipify_cudnn_choice choices[HIPIFY_CUDNN_FAMILIES]; /* fastest first */
} hipify_cudnn_search;

/* Checks a convolution's descriptors and fills in `problem`. `algorithm` is -1 before one is chosen. */
static inline cudnnStatus_t hipify_cudnn_pose(hipify_cudnn_problem* problem, hipify_cudnn_direction direction,
                                              cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,
                                              cudnnConvolutionDescriptor_t convolution,
                                              cudnnTensorDescriptor_t y, int algorithm) {
    int dims[CUDNN_DIM_MAX] = {0};
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_is_set(y));
    HIPIFY_CUDNN_TRY(cudnnGetConvolutionNdForwardOutputDim(convolution, x, w, y->rank, dims));
    HIPIFY_CUDNN_REQUIRE(memcmp(dims, y->dims, sizeof dims) == 0 && x->type == w->tensor.type);
    if (y->type != x->type || y->rank < 4) return CUDNN_STATUS_NOT_SUPPORTED;
    memset(problem, 0, sizeof *problem);
    problem->direction = direction;
    problem->x = *x;
    problem->w = w->tensor;
    problem->y = *y;
    problem->sweep = convolution->sweep;
    hipify_cudnn_copy(problem->dilations, convolution->dilations, y->rank - 2, y->rank - 2);
    problem->groups = hipify_cudnn_groups(convolution);
    /* Programs pick ALGO_1 of either backward pass because it is the reproducible one. */
    problem->deterministic = direction != HIPIFY_CUDNN_FORWARD && algorithm == 1;
    return CUDNN_STATUS_SUCCESS;
}

typedef struct {
    miopenTensorDescriptor_t x, w, y;
    miopenConvolutionDescriptor_t convolution;
} hipify_cudnn_operands;

static inline hipify_cudnn_operands hipify_cudnn_describe_problem(hipify_cudnn_call* call,
                                                                  const hipify_cudnn_problem* problem) {
    hipify_cudnn_operands operands;
    operands.x = hipify_cudnn_describe(call, &problem->x);
    operands.w = hipify_cudnn_describe(call, &problem->w);
    operands.y = hipify_cudnn_describe(call, &problem->y);
    HIPIFY_CUDNN_STEP(call, miopenCreateConvolutionDescriptor(&call->convolution));
    operands.convolution = call->convolution;
    HIPIFY_CUDNN_STEP(call, miopenInitConvolutionNdDescriptor(call->convolution, problem->sweep.rank,
                                                              problem->sweep.pads, problem->sweep.strides,
                                                              problem->dilations, miopenConvolution));
    HIPIFY_CUDNN_STEP(call, miopenSetConvolutionGroupCount(call->convolution, problem->groups));
    if (problem->deterministic)
        HIPIFY_CUDNN_STEP(call, miopenSetConvolutionAttribute(call->convolution,
                                                              MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC, 1));
    return operands;
}

static inline int hipify_cudnn_algorithm_of(hipify_cudnn_direction direction, miopenConvAlgoPerf_t found) {
    if (direction == HIPIFY_CUDNN_DATA) {
        if (found.bwd_data_algo == miopenConvolutionBwdDataAlgoWinograd)
            return CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD;
        if (found.bwd_data_algo == miopenConvolutionBwdDataAlgoFFT)
            return CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT;
        return CUDNN_CONVOLUTION_BWD_DATA_ALGO_0;
    }
    if (direction == HIPIFY_CUDNN_FILTER) {
        if (found.bwd_weights_algo == miopenConvolutionBwdWeightsAlgoWinograd)
            return CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED;
        return found.memory ? CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3 : CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0;
    }
    switch (found.fwd_algo) {
        case miopenConvolutionFwdAlgoGEMM: return CUDNN_CONVOLUTION_FWD_ALGO_GEMM;
        case miopenConvolutionFwdAlgoDirect: return CUDNN_CONVOLUTION_FWD_ALGO_DIRECT;
        case miopenConvolutionFwdAlgoFFT: return CUDNN_CONVOLUTION_FWD_ALGO_FFT;
        case miopenConvolutionFwdAlgoWinograd: return CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD;
        default: return CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
    }
}

static inline const hipify_cudnn_choice* hipify_cudnn_choose(const hipify_cudnn_search* search,
                                                             int algorithm) {
    int i;
    for (i = 0; i < search->count; ++i)
        if (search->choices[i].algorithm == algorithm) return &search->choices[i];
    return &search->choices[0];
}

static inline void* hipify_cudnn_zeros(hipify_cudnn_call* call, const hipify_cudnn_tensor* shape) {
    const size_t bytes = hipify_cudnn_bytes(shape);
    void* buffer = hipify_cudnn_scratch(call, bytes);
    HIPIFY_CUDNN_HIP_STEP(call, hipMemsetAsync(buffer, 0, bytes, call->handle->stream),
                          CUDNN_STATUS_EXECUTION_FAILED);
    return buffer;
}

/* Returns the count of results. */
static inline int hipify_cudnn_run_find(hipify_cudnn_call* call, const hipify_cudnn_problem* problem,
                                        miopenConvAlgoPerf_t* found) {
    const hipify_cudnn_operands d = hipify_cudnn_describe_problem(call, problem);
    void *x = hipify_cudnn_zeros(call, &problem->x), *w = hipify_cudnn_zeros(call, &problem->w);
    void *y = hipify_cudnn_zeros(call, &problem->y), *workspace;
    miopenHandle_t miopen = call->handle->miopen;
    size_t size = 0;
    int count = 0;
    if (!hipify_cudnn_ok(call)) return 0;
    if (problem->direction == HIPIFY_CUDNN_FORWARD) {
        HIPIFY_CUDNN_STEP(
            call, miopenConvolutionForwardGetWorkSpaceSize(miopen, d.w, d.x, d.convolution, d.y, &size));
        workspace = hipify_cudnn_scratch(call, size);
        HIPIFY_CUDNN_STEP(call, miopenFindConvolutionForwardAlgorithm(miopen, d.x, x, d.w, w, d.convolution,
                                                                      d.y, y, HIPIFY_CUDNN_FAMILIES, &count,
                                                                      found, workspace, size, false));
    } else if (problem->direction == HIPIFY_CUDNN_DATA) {
        HIPIFY_CUDNN_STEP(
            call, miopenConvolutionBackwardDataGetWorkSpaceSize(miopen, d.y, d.w, d.convolution, d.x, &size));
        workspace = hipify_cudnn_scratch(call, size);
        HIPIFY_CUDNN_STEP(call, miopenFindConvolutionBackwardDataAlgorithm(
                                    miopen, d.y, y, d.w, w, d.convolution, d.x, x, HIPIFY_CUDNN_FAMILIES,
                                    &count, found, workspace, size, false));
    } else {
        HIPIFY_CUDNN_STEP(call, miopenConvolutionBackwardWeightsGetWorkSpaceSize(miopen, d.y, d.x,
                                                                                 d.convolution, d.w, &size));
        workspace = hipify_cudnn_scratch(call, size);
        HIPIFY_CUDNN_STEP(call, miopenFindConvolutionBackwardWeightsAlgorithm(
                                    miopen, d.y, y, d.x, x, d.convolution, d.w, w, HIPIFY_CUDNN_FAMILIES,
                                    &count, found, workspace, size, false));
    }
    /* MIOpen has no status of its own for a problem that none of its solvers takes. */
    if (call->status == CUDNN_STATUS_EXECUTION_FAILED) call->status = CUDNN_STATUS_NOT_SUPPORTED;
    return count;
}

static inline cudnnStatus_t hipify_cudnn_find(cudnnHandle_t handle, const hipify_cudnn_problem* problem,
                                              const hipify_cudnn_search** answer) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenConvAlgoPerf_t found[HIPIFY_CUDNN_FAMILIES];
    hipify_cudnn_search* search;
    hipify_cudnn_link* link;
    int count, i;
    HIPIFY_CUDNN_REQUIRE(handle);
    for (link = handle->searches; link; link = link->next) {
        *answer = (const hipify_cudnn_search*)link;
        if (memcmp(&(*answer)->problem, problem, sizeof *problem) == 0) return CUDNN_STATUS_SUCCESS;
    }

    count = hipify_cudnn_run_find(&call, problem, found);
    HIPIFY_CUDNN_TRY(hipify_cudnn_finish(&call));
    if (count < 1) return CUDNN_STATUS_NOT_SUPPORTED;
    search = (hipify_cudnn_search*)calloc(1, sizeof *search);
    if (!search) return CUDNN_STATUS_ALLOC_FAILED;
    memcpy(&search->problem, problem, sizeof *problem);
    for (i = 0; i < count; ++i) {
        const int algorithm = hipify_cudnn_algorithm_of(problem->direction, found[i]);
        if (search->count && hipify_cudnn_choose(search, algorithm)->algorithm == algorithm) continue;
        search->choices[search->count].algorithm = algorithm;
        search->choices[search->count++].found = found[i];
    }
    search->link.next = handle->searches;
    handle->searches = &search->link;
    *answer = search;
    return CUDNN_STATUS_SUCCESS;
}

/* The queries that each direction has, with their operands in the forward order. */
#define HIPIFY_CUDNN_QUERIES(name, direction, Algorithm, Performance, algorithm_count)                      \
    static inline cudnnStatus_t hipify_cudnn_rank_##name(                                                   \
        cudnnHandle_t handle, cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,                         \
        cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t y, size_t memory_limit,           \
        int wanted, int* count, Performance* results) {                                                     \
        hipify_cudnn_problem problem;                                                                       \
        const hipify_cudnn_search* search;                                                                  \
        int i;                                                                                              \
        HIPIFY_CUDNN_REQUIRE(wanted > 0 && count && results);                                               \
        HIPIFY_CUDNN_TRY(hipify_cudnn_pose(&problem, direction, x, w, convolution, y, -1));                 \
        HIPIFY_CUDNN_TRY(hipify_cudnn_find(handle, &problem, &search));                                     \
        for (*count = i = 0; i < search->count && *count < wanted; ++i) {                                   \
            const hipify_cudnn_choice* choice = &search->choices[i];                                        \
            /* When nothing fits, the slowest is offered, and runs in scratch memory. */                    \
            const int fits = choice->found.memory <= memory_limit;                                          \
            Performance* result = &results[*count];                                                         \
            if (!fits && (*count || i + 1 < search->count)) continue;                                       \
            memset(result, 0, sizeof *result);                                                              \
            result->algo = (Algorithm)choice->algorithm;                                                    \
            result->time = choice->found.time;                                                              \
            result->memory = fits ? choice->found.memory : 0;                                               \
            result->mathType = convolution->math;                                                           \
            ++*count;                                                                                       \
        }                                                                                                   \
        return CUDNN_STATUS_SUCCESS;                                                                        \
    }                                                                                                       \
    /* cuDNN 7's preferences are 0: no workspace, 1: the fastest, 2: within a limit. */                     \
    static inline cudnnStatus_t hipify_cudnn_prefer_##name(                                                 \
        cudnnHandle_t handle, cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,                         \
        cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t y, int preference,                \
        size_t memory_limit, Algorithm* algorithm) {                                                        \
        const size_t limit = preference == 0 ? 0 : preference == 1 ? (size_t)-1 : memory_limit;             \
        Performance best;                                                                                   \
        int count;                                                                                          \
        HIPIFY_CUDNN_REQUIRE(algorithm);                                                                    \
        memset(&best, 0, sizeof best);                                                                      \
        HIPIFY_CUDNN_TRY(hipify_cudnn_rank_##name(handle, x, w, convolution, y, limit, 1, &count, &best));  \
        *algorithm = best.algo;                                                                             \
        return CUDNN_STATUS_SUCCESS;                                                                        \
    }                                                                                                       \
    static inline cudnnStatus_t hipify_cudnn_workspace_##name(                                              \
        cudnnHandle_t handle, cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,                         \
        cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t y, int algorithm, size_t* size) { \
        hipify_cudnn_problem problem;                                                                       \
        const hipify_cudnn_search* search;                                                                  \
        HIPIFY_CUDNN_REQUIRE(size && algorithm >= 0 && algorithm < algorithm_count);                        \
        HIPIFY_CUDNN_TRY(hipify_cudnn_pose(&problem, direction, x, w, convolution, y, algorithm));          \
        HIPIFY_CUDNN_TRY(hipify_cudnn_find(handle, &problem, &search));                                     \
        *size = hipify_cudnn_choose(search, algorithm)->found.memory;                                       \
        return CUDNN_STATUS_SUCCESS;                                                                        \
    }

HIPIFY_CUDNN_QUERIES(forward, HIPIFY_CUDNN_FORWARD, cudnnConvolutionFwdAlgo_t, cudnnConvolutionFwdAlgoPerf_t,
                     CUDNN_CONVOLUTION_FWD_ALGO_COUNT)
HIPIFY_CUDNN_QUERIES(data, HIPIFY_CUDNN_DATA, cudnnConvolutionBwdDataAlgo_t,
                     cudnnConvolutionBwdDataAlgoPerf_t, CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT)
HIPIFY_CUDNN_QUERIES(filter, HIPIFY_CUDNN_FILTER, cudnnConvolutionBwdFilterAlgo_t,
                     cudnnConvolutionBwdFilterAlgoPerf_t, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT)

#endif
