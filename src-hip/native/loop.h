/* The training loop. It calls the functions of iree_trainer/templates/entry_points.mlir.j2. */
#ifndef TRAINER_LOOP_H
#define TRAINER_LOOP_H

#include "backend.h"
#include "ffi.h"

enum { LOOP_MAX_SLOTS = 64 };

typedef struct Loop Loop;

/* Nothing that it points to is needed after loop_open. */
typedef struct {
    int gpu; /* an index, or FFI_CPU */
    const char* module_path;
    const uint8_t* images;
    const uint8_t* labels;
    int examples;
    int features;
    int classes;
    int batch;
    int steps_per_call; /* 1 to LOOP_MAX_SLOTS; the module has loop_train_1 and loop_train_<this> */
    bool replays; /* each function replays what its first call recorded, so it must get the same buffers */
    float mean;
    float scale;
    const FfiTensor* parameters; /* their shapes */
    size_t parameter_count;
} LoopConfig;

/* Loads the module and uploads the data set. The parameters start as zeros. */
Loop* loop_open(const LoopConfig* config);

/* Sets the parameters by the module's own initialiser. */
bool loop_initialize(Loop* loop, int32_t seed);

bool loop_write_parameter(Loop* loop, size_t index, const void* values, size_t bytes);
bool loop_read_parameter(Loop* loop, size_t index, void* values, size_t bytes);

/* Takes a step on each batch of examples in `indices`, and records its loss. */
bool loop_train(Loop* loop, const int32_t* indices, size_t count, float rate, float* losses, size_t steps);

/* The loss on one batch. The parameters stay as they are. */
bool loop_measure_loss(Loop* loop, const int32_t* indices, size_t count, float* loss);

/* `indices` fills whole batches, and only the first `rows` examples are counted. */
bool loop_count_correct(Loop* loop, const int32_t* indices, size_t count, size_t rows, int32_t* correct);

/* Steps taken since loop_open. */
int64_t loop_steps(const Loop* loop);

void loop_close(Loop* loop);

#endif
