/* The two pieces of work that the loop does outside IREE. Every pointer is to the device's memory. */
#ifndef TRAINER_JOBS_H
#define TRAINER_JOBS_H

#include <stddef.h>
#include <stdint.h>

/* Copies the chosen examples into batches, as (pixel - mean) * scale. */
typedef struct {
    const uint8_t* images; /* the data set, `features` bytes an example */
    const uint8_t* labels;
    const int32_t* indices; /* `batch` for each of `batches` */
    float* batch_images;
    int32_t* batch_labels;
    size_t image_stride; /* elements from one batch to the next */
    size_t label_stride;
    int batches;
    int batch;
    int features;
    float mean;
    float scale;
} GatherJob;

/* Adds to *correct the number of rows whose first largest logit is at their label. */
typedef struct {
    const float* logits;
    const int32_t* labels;
    int32_t* correct;
    int rows;
    int classes;
} CountJob;

#endif
