/* Training goes in rounds. One kernel fills a ring of slots with batches, IREE takes a step on each and
 * leaves its loss in the slot, and one copy fetches the losses. A step reads one set of parameters and writes
 * the other; between rounds, set 0 is the current one. */
#include "loop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "error.h"

enum {
    RING_BYTES = 16 << 20, /* small enough to stay in a GPU's cache */
    LOSS_STRIDE = FFI_ALIGNMENT / sizeof(float),
    MAX_ALLOCATIONS = 16,
};

/* One entry point, bound once for each place in the ring that it uses. */
typedef struct {
    size_t steps; /* in each call */
    size_t call_count;
    FfiCall* calls[LOOP_MAX_SLOTS];
} Schedule;

struct Loop {
    const Backend* backend;
    Ffi* ffi;
    int gpu;
    bool replays;
    int examples;
    size_t slots;
    int64_t steps;
    void* allocations[MAX_ALLOCATIONS];
    int allocation_count;

    size_t parameter_count;
    size_t set_bytes;
    FfiTensor* sets[2];
    FfiTensor* arguments; /* room to lay out any one call */
    GatherJob gather;
    CountJob count;
    int32_t* indices;
    float* logits;
    float* losses;
    void* scalar; /* the learning rate, or the seed */

    Schedule one_step;
    Schedule many_steps;
    FfiCall* predict;
};

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

/* The backend of a device, made current for this thread. */
static const Backend* select_backend(int gpu) {
    if (gpu == FFI_CPU) return &host_backend;
#ifdef TRAINER_WITH_GPU
    return gpu_backend.select(gpu) ? &gpu_backend : NULL;
#else
    fail("this build has no GPU support");
    return NULL;
#endif
}

/* Memory that lasts until loop_close. */
static void* allocate(Loop* loop, size_t bytes) {
    void* memory = loop->backend->allocate(bytes);
    if (memory) loop->allocations[loop->allocation_count++] = memory;
    return memory;
}

static void* upload(Loop* loop, const void* values, size_t bytes) {
    void* memory = allocate(loop, bytes);
    return memory && loop->backend->copy(memory, values, bytes) ? memory : NULL;
}

static bool allocate_parameters(Loop* loop, const LoopConfig* config) {
    size_t count = loop->parameter_count = config->parameter_count;
    for (size_t i = 0; i < count; i++) {
        loop->set_bytes += ffi_aligned(ffi_tensor_bytes(&config->parameters[i]));
    }
    for (int set = 0; set < 2; set++) {
        if (!(loop->sets[set] = calloc(count, sizeof(FfiTensor)))) return fail("out of memory");
        char* next = allocate(loop, loop->set_bytes);
        if (!next) return false;
        for (size_t i = 0; i < count; i++) {
            loop->sets[set][i] = config->parameters[i];
            loop->sets[set][i].data = next;
            next += ffi_aligned(ffi_tensor_bytes(&config->parameters[i]));
        }
    }
    loop->arguments = calloc(2 * count + 3 * LOOP_MAX_SLOTS + 2, sizeof(FfiTensor));
    return loop->arguments || fail("out of memory");
}

static bool allocate_ring(Loop* loop, const LoopConfig* config) {
    size_t batch = config->batch, per_call = config->steps_per_call;
    size_t image_bytes = ffi_aligned(batch * config->features * sizeof(float));
    size_t label_bytes = ffi_aligned(batch * sizeof(int32_t));
    size_t calls = config->replays ? 1 : smaller(RING_BYTES / image_bytes, LOOP_MAX_SLOTS) / per_call;
    size_t slots = loop->slots = (calls ? calls : 1) * per_call;
    GatherJob* gather = &loop->gather;
    *gather = (GatherJob){
        .image_stride = image_bytes / sizeof(float),
        .label_stride = label_bytes / sizeof(int32_t),
        .batch = config->batch,
        .features = config->features,
        .mean = config->mean,
        .scale = config->scale,
    };
    loop->count.classes = config->classes;
    return (gather->images = upload(loop, config->images, (size_t)config->examples * config->features)) &&
           (gather->labels = upload(loop, config->labels, config->examples)) &&
           (gather->indices = loop->indices = allocate(loop, slots * batch * sizeof(int32_t))) &&
           (gather->batch_images = allocate(loop, slots * image_bytes)) &&
           (loop->count.labels = gather->batch_labels = allocate(loop, slots * label_bytes)) &&
           (loop->count.logits = loop->logits = allocate(loop, batch * config->classes * sizeof(float))) &&
           (loop->count.correct = allocate(loop, sizeof(int32_t))) &&
           (loop->losses = allocate(loop, slots * LOSS_STRIDE * sizeof(float))) &&
           (loop->scalar = allocate(loop, sizeof(float)));
}

static FfiTensor slot_images(const Loop* loop, size_t slot) {
    const GatherJob* job = &loop->gather;
    return (FfiTensor){job->batch_images + slot * job->image_stride, FFI_F32, 2, {job->batch, job->features}};
}

static FfiTensor slot_labels(const Loop* loop, size_t slot) {
    const GatherJob* job = &loop->gather;
    return (FfiTensor){job->batch_labels + slot * job->label_stride, FFI_I32, 1, {job->batch}};
}

static FfiTensor* append_set(const Loop* loop, FfiTensor* next, size_t set) {
    memcpy(next, loop->sets[set], loop->parameter_count * sizeof *next);
    return next + loop->parameter_count;
}

static FfiCall* bind_arguments(Loop* loop, const char* function, const FfiTensor* end) {
    return ffi_bind(loop->ffi, function, loop->arguments, (size_t)(end - loop->arguments));
}

/* Allocates the buffer for a function's intermediate values. Its data is NULL if the function takes none. */
static bool allocate_scratch(Loop* loop, const char* function, FfiTensor* scratch) {
    int64_t bytes;
    if (!ffi_read(loop->ffi, function, "iree.abi.transients.size.constant", &bytes)) return false;
    *scratch = (FfiTensor){NULL, FFI_F32, 1, {bytes / 4 + 1}};
    return bytes < 0 || (scratch->data = allocate(loop, ffi_tensor_bytes(scratch)));
}

static bool bind_schedule(Loop* loop, Schedule* schedule, size_t steps) {
    char function[32];
    snprintf(function, sizeof function, "loop_train_%zu", steps);
    FfiTensor scratch;
    if (!allocate_scratch(loop, function, &scratch)) return false;

    schedule->steps = steps;
    schedule->call_count = loop->replays ? 1 : loop->slots / steps;
    for (size_t call = 0; call < schedule->call_count; call++) {
        size_t first = call * steps;
        FfiTensor* next = append_set(loop, loop->arguments, call % 2);
        *next++ = (FfiTensor){loop->scalar, FFI_F32, 0, {0}};
        for (size_t slot = first; slot < first + steps; slot++) {
            *next++ = slot_images(loop, slot);
            *next++ = slot_labels(loop, slot);
        }
        next = append_set(loop, next, 1 - call % 2);
        for (size_t slot = first; slot < first + steps; slot++) {
            *next++ = (FfiTensor){loop->losses + slot * LOSS_STRIDE, FFI_F32, 0, {0}};
        }
        if (scratch.data) *next++ = scratch;
        if (!(schedule->calls[call] = bind_arguments(loop, function, next))) return false;
    }
    return true;
}

static bool bind_calls(Loop* loop, size_t steps_per_call) {
    if (!bind_schedule(loop, &loop->one_step, 1)) return false;
    loop->many_steps = loop->one_step;
    if (steps_per_call > 1 && !bind_schedule(loop, &loop->many_steps, steps_per_call)) return false;

    FfiTensor scratch;
    if (!allocate_scratch(loop, "loop_predict", &scratch)) return false;
    FfiTensor* next = append_set(loop, loop->arguments, 0);
    *next++ = slot_images(loop, 0);
    *next++ = (FfiTensor){loop->logits, FFI_F32, 2, {loop->gather.batch, loop->count.classes}};
    if (scratch.data) *next++ = scratch;
    return (loop->predict = bind_arguments(loop, "loop_predict", next)) != NULL;
}

static bool check_config(const LoopConfig* config) {
    if (config->examples < 1 || config->features < 1 || config->classes < 1 || config->batch < 1 ||
        config->parameter_count < 1) {
        return fail("the data set, the batch and the model must not be empty");
    }
    if (config->steps_per_call < 1 || config->steps_per_call > LOOP_MAX_SLOTS) {
        return fail("a call takes 1 to %d steps", LOOP_MAX_SLOTS);
    }
    if ((int64_t)config->batch * config->features > INT32_MAX ||
        (int64_t)config->batch * config->classes > INT32_MAX) {
        return fail("a batch of %d is too large", config->batch);
    }
    return true;
}

Loop* loop_open(const LoopConfig* config) {
    if (!check_config(config)) return NULL;
    Loop* loop = calloc(1, sizeof *loop);
    if (!loop) {
        fail("out of memory");
        return NULL;
    }
    loop->gpu = config->gpu;
    loop->replays = config->replays;
    loop->examples = config->examples;
    if ((loop->backend = select_backend(config->gpu)) &&
        (loop->ffi = ffi_open(config->gpu, config->replays)) && ffi_load(loop->ffi, config->module_path) &&
        allocate_parameters(loop, config) && allocate_ring(loop, config) &&
        bind_calls(loop, config->steps_per_call)) {
        return loop;
    }
    loop_close(loop);
    return NULL;
}

bool loop_initialize(Loop* loop, int32_t seed) {
    if (!loop->backend->select(loop->gpu)) return false;
    FfiTensor* next = append_set(loop, loop->arguments, 0);
    *next++ = (FfiTensor){loop->scalar, FFI_I32, 0, {0}};
    FfiCall* call = bind_arguments(loop, "loop_init", next);
    return call && loop->backend->copy(loop->scalar, &seed, sizeof seed) && ffi_invoke(call);
}

static void* find_parameter(Loop* loop, size_t index, size_t bytes) {
    if (index >= loop->parameter_count || bytes != ffi_tensor_bytes(&loop->sets[0][index])) {
        fail("the model has no parameter %zu of %zu bytes", index, bytes);
        return NULL;
    }
    return loop->backend->select(loop->gpu) ? loop->sets[0][index].data : NULL;
}

bool loop_write_parameter(Loop* loop, size_t index, const void* values, size_t bytes) {
    void* parameter = find_parameter(loop, index, bytes);
    return parameter && loop->backend->copy(parameter, values, bytes);
}

bool loop_read_parameter(Loop* loop, size_t index, void* values, size_t bytes) {
    const void* parameter = find_parameter(loop, index, bytes);
    return parameter && loop->backend->copy(values, parameter, bytes);
}

/* The kernels trust their indices. */
static bool check_indices(const Loop* loop, const int32_t* indices, size_t count, size_t batches) {
    if (count != batches * loop->gather.batch) {
        return fail("%zu examples are not %zu batches", count, batches);
    }
    for (size_t i = 0; i < count; i++) {
        if (indices[i] < 0 || indices[i] >= loop->examples) return fail("there is no example %d", indices[i]);
    }
    return true;
}

static bool fill_slots(Loop* loop, const int32_t* indices, size_t batches) {
    loop->gather.batches = (int)batches;
    return loop->backend->copy(loop->indices, indices, batches * loop->gather.batch * sizeof *indices) &&
           loop->backend->gather(&loop->gather);
}

static bool train_round(Loop* loop, const Schedule* schedule, size_t steps, const int32_t* indices,
                        float* losses) {
    if (!fill_slots(loop, indices, steps)) return false;
    size_t calls = steps / schedule->steps;
    for (size_t call = 0; call < calls; call++) {
        if (!ffi_invoke(schedule->calls[call])) return false;
    }
    /* An odd number of calls leaves the parameters in set 1. */
    if (calls % 2 && !loop->backend->copy(loop->sets[0]->data, loop->sets[1]->data, loop->set_bytes)) {
        return false;
    }
    loop->steps += (int64_t)steps;
    float spaced[LOOP_MAX_SLOTS][LOSS_STRIDE];
    if (!loop->backend->copy(spaced, loop->losses, steps * sizeof spaced[0])) return false;
    for (size_t step = 0; step < steps; step++) losses[step] = spaced[step][0];
    return true;
}

bool loop_train(Loop* loop, const int32_t* indices, size_t count, float rate, float* losses, size_t steps) {
    if (!check_indices(loop, indices, count, steps) || !loop->backend->select(loop->gpu) ||
        !loop->backend->copy(loop->scalar, &rate, sizeof rate)) {
        return false;
    }
    for (size_t done = 0; done < steps;) {
        size_t left = steps - done;
        const Schedule* schedule = left >= loop->many_steps.steps ? &loop->many_steps : &loop->one_step;
        size_t round = smaller(left / schedule->steps, schedule->call_count) * schedule->steps;
        if (!train_round(loop, schedule, round, indices + done * loop->gather.batch, losses + done)) {
            return false;
        }
        done += round;
    }
    return true;
}

bool loop_measure_loss(Loop* loop, const int32_t* indices, size_t count, float* loss) {
    /* The step writes its update to set 1, where it is left unused. */
    return check_indices(loop, indices, count, 1) && loop->backend->select(loop->gpu) &&
           fill_slots(loop, indices, 1) && ffi_invoke(loop->one_step.calls[0]) &&
           loop->backend->copy(loss, loop->losses, sizeof *loss);
}

bool loop_count_correct(Loop* loop, const int32_t* indices, size_t count, size_t rows, int32_t* correct) {
    size_t batch = loop->gather.batch;
    *correct = 0;
    if (!check_indices(loop, indices, count, (rows + batch - 1) / batch) ||
        !loop->backend->select(loop->gpu) ||
        !loop->backend->copy(loop->count.correct, correct, sizeof *correct)) {
        return false;
    }
    for (size_t done = 0; done < rows; done += batch) {
        loop->count.rows = (int)smaller(rows - done, batch);
        if (!fill_slots(loop, indices + done, 1) || !ffi_invoke(loop->predict) ||
            !loop->backend->count_correct(&loop->count)) {
            return false;
        }
    }
    return loop->backend->copy(correct, loop->count.correct, sizeof *correct);
}

int64_t loop_steps(const Loop* loop) { return loop->steps; }

void loop_close(Loop* loop) {
    if (!loop) return;
    if (loop->ffi) loop->backend->select(loop->gpu);
    ffi_close(loop->ffi); /* before the memory that its calls refer to */
    for (int i = 0; i < loop->allocation_count; i++) loop->backend->release(loop->allocations[i]);
    free(loop->sets[0]);
    free(loop->sets[1]);
    free(loop->arguments);
    free(loop);
}
