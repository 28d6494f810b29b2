/* Intrinsics through which a thread learns where it runs, waits and stops. */
#include "model.h"

#define DIMENSION(axis, index)                                                              \
    uint32_t model_workitem_id_##axis(void) { return current_place()->thread[index]; }      \
    uint32_t model_workgroup_id_##axis(void) { return current_place()->block[index]; }

DIMENSION(x, 0)
DIMENSION(y, 1)
DIMENSION(z, 2)

/* What HIP's runtime gives a cooperative launch for the device library's grid barrier. */
typedef struct {
    void *multi_grid_barrier;
    uint32_t grid_id, grid_count;
    uint64_t threads_before, threads_in_all;
    uint32_t barrier[2];
    uint32_t block_count;
} GridInfo;

/* The hidden kernel arguments of code object version 5 and later. */
typedef struct {
    uint32_t grid[3];
    uint16_t block[3], remainder[3];
    char before_grid_info[64];
    GridInfo *grid_info;
    char before_shared_bytes[24];
    uint32_t shared_bytes;
    char rest[132];
} HiddenArguments;

const HiddenArguments *model_implicitarg_ptr(void) {
    static HiddenArguments hidden;
    static GridInfo grid_info;
    for (int axis = 0; axis < 3; axis++) {
        hidden.grid[axis] = shape.grid[axis];
        hidden.block[axis] = shape.block[axis];
    }
    grid_info.block_count = shape.grid[0] * shape.grid[1] * shape.grid[2];
    hidden.grid_info = shape.cooperative ? &grid_info : 0;
    hidden.shared_bytes = shape.shared_bytes;
    return &hidden;
}

uint32_t model_wavefrontsize(void) { return shape.wave_lanes; }
bool model_is_shared(const void *address) { return is_in_shared_memory(address); }
bool model_is_private(const void *address) { return is_on_own_stack(address); }

void model_wave_barrier(void) { meet(0, GO_ON); }
void model_s_barrier(void) { meet(0, WAIT_FOR_BLOCK); }
void model_s_sleep(uint32_t duration) { meet(duration, LET_OTHER_WAVES_RUN); }

void model_trap(void) { fail("trapped"); }

/* The optimiser may have dropped the arguments, knowing them. */
void __assert_fail(void) { fail("an assertion failed"); }
