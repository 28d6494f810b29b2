/* Lock step. A lane runs until it reaches a numbered site: a cross-lane operation, a barrier, an ordered
 * access or the end of a loop's body. The lanes of a wave that wait at its earliest site go on together. */
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

#include "model.h"

enum {
    STACK_BYTES = 128 << 10,
    MEETINGS_PER_TURN = 256, /* so that a wave that spins on another's flag lets it run */
    UNSET_SHARED_BYTE = 0xcd,
    ENDED = INT32_MAX, /* the site of a lane that has left the kernel */
};

typedef struct {
    ucontext_t context;
    char *stack;
    Place place;
    int site;
    uint64_t value;
    AfterMeeting after;
} Lane;

typedef struct {
    Lane *lanes;
    uint32_t lane_count;
    enum { RUNNING, AT_BARRIER, RELEASED, FINISHED } state;
} Wave;

typedef struct {
    Lane *lanes;
    Wave waves[MAX_BLOCK_THREADS / 32];
    uint32_t wave_count;
    char *saved_shared; /* while another block of a cooperative launch runs */
} Block;

Shape shape;
int model_site;
__attribute__((section("model_shared"), aligned(256))) char model_dynamic_shared[MAX_SHARED_BYTES];
extern char __start_model_shared[], __stop_model_shared[];

static void (*kernel)(const void *);
static const void *kernel_arguments;
static ucontext_t scheduler;
static Lane *current;
static Meeting meeting;

const Place *current_place(void) { return &current->place; }

bool is_in_shared_memory(const void *address) {
    return (const char *)address >= __start_model_shared && (const char *)address < __stop_model_shared;
}

bool is_on_own_stack(const void *address) {
    return (const char *)address >= current->stack && (const char *)address < current->stack + STACK_BYTES;
}

const Meeting *meet(uint64_t value, AfterMeeting after) {
    current->site = model_site;
    current->value = value;
    current->after = after;
    swapcontext(&current->context, &scheduler);
    return &meeting;
}

static void run_lane(void) {
    kernel(kernel_arguments);
    current->site = ENDED;
}

static const Lane *earliest_lane(const Wave *wave) {
    const Lane *earliest = wave->lanes;
    for (uint32_t i = 1; i < wave->lane_count; i++) {
        if (wave->lanes[i].site < earliest->site) earliest = &wave->lanes[i];
    }
    return earliest;
}

static void resume_lanes_at(Wave *wave, int site) {
    meeting.active = 0;
    for (uint32_t i = 0; i < wave->lane_count; i++) {
        if (wave->lanes[i].site != site) continue;
        meeting.active |= UINT64_C(1) << i;
        meeting.values[i] = wave->lanes[i].value;
    }
    for (uint32_t i = 0; i < wave->lane_count; i++) {
        if (!(meeting.active >> i & 1)) continue;
        current = &wave->lanes[i];
        swapcontext(&scheduler, &current->context);
    }
}

/* As on the hardware, it is the wave that arrives at a barrier, whichever of its lanes are active. */
static void give_wave_a_turn(Wave *wave) {
    for (int step = 0; step < MEETINGS_PER_TURN; step++) {
        const Lane *earliest = earliest_lane(wave);
        const AfterMeeting after = earliest->after;
        if (earliest->site == ENDED) {
            wave->state = FINISHED;
            return;
        }
        if (after == WAIT_FOR_BLOCK && wave->state != RELEASED) {
            wave->state = AT_BARRIER;
            return;
        }
        wave->state = RUNNING;
        resume_lanes_at(wave, earliest->site);
        if (after == LET_OTHER_WAVES_RUN) return;
    }
}

/* Returns whether the block has more to do. */
static bool give_block_a_turn(Block *block) {
    uint32_t waiting = 0, finished = 0;
    for (Wave *wave = block->waves; wave < block->waves + block->wave_count; wave++) {
        if (wave->state == RUNNING || wave->state == RELEASED) give_wave_a_turn(wave);
        waiting += wave->state == AT_BARRIER;
        finished += wave->state == FINISHED;
    }
    if (waiting + finished == block->wave_count) {
        for (Wave *wave = block->waves; wave < block->waves + block->wave_count; wave++) {
            if (wave->state == AT_BARRIER) wave->state = RELEASED;
        }
    }
    return finished < block->wave_count;
}

static uint32_t volume(const uint32_t extent[3]) { return extent[0] * extent[1] * extent[2]; }

static void split_index(uint32_t index, const uint32_t extent[3], uint32_t coordinates[3]) {
    coordinates[0] = index % extent[0];
    coordinates[1] = index / extent[0] % extent[1];
    coordinates[2] = index / extent[0] / extent[1];
}

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) fail("out of memory");
    return memory;
}

static size_t shared_size(void) { return __stop_model_shared - __start_model_shared; }

/* Keeps the stacks of the block that this one follows. */
static void start_block(Block *block, uint32_t index) {
    const uint32_t threads = volume(shape.block);
    if (!block->lanes) block->lanes = allocate(threads, sizeof(Lane));
    block->wave_count = 0;
    for (uint32_t rank = 0; rank < threads; rank++) {
        Lane *lane = &block->lanes[rank];
        if (!lane->stack) lane->stack = allocate(1, STACK_BYTES);
        split_index(rank, shape.block, lane->place.thread);
        split_index(index, shape.grid, lane->place.block);
        lane->place.lane = rank % shape.wave_lanes;
        lane->site = 0;
        lane->after = GO_ON;
        getcontext(&lane->context);
        lane->context.uc_stack = (stack_t){.ss_sp = lane->stack, .ss_size = STACK_BYTES};
        lane->context.uc_link = &scheduler;
        makecontext(&lane->context, run_lane, 0);
        if (lane->place.lane == 0) block->waves[block->wave_count++] = (Wave){.lanes = lane};
        block->waves[block->wave_count - 1].lane_count++;
    }
}

static void run_blocks_one_by_one(void) {
    Block block = {0};
    for (uint32_t index = 0; index < volume(shape.grid); index++) {
        start_block(&block, index);
        memset(__start_model_shared, UNSET_SHARED_BYTE, shared_size());
        while (give_block_a_turn(&block)) {}
    }
}

static void run_blocks_side_by_side(void) {
    const uint32_t count = volume(shape.grid);
    Block *blocks = allocate(count, sizeof(Block));
    for (uint32_t index = 0; index < count; index++) {
        start_block(&blocks[index], index);
        blocks[index].saved_shared = memset(allocate(1, shared_size()), UNSET_SHARED_BYTE, shared_size());
    }
    for (bool busy = true; busy;) {
        busy = false;
        for (Block *block = blocks; block < blocks + count; block++) {
            memcpy(__start_model_shared, block->saved_shared, shared_size());
            busy |= give_block_a_turn(block);
            memcpy(block->saved_shared, __start_model_shared, shared_size());
        }
    }
}

void run_grid(void (*entry)(const void *), const void *arguments) {
    if (volume(shape.block) < 1 || volume(shape.block) > MAX_BLOCK_THREADS) fail("bad block size");
    if (shape.shared_bytes > MAX_SHARED_BYTES) fail("too much shared memory");
    kernel = entry;
    kernel_arguments = arguments;
    if (shape.cooperative) {
        run_blocks_side_by_side();
    } else {
        run_blocks_one_by_one();
    }
}
