/* cuda::pipeline. Copies are done when they return, so a pipeline only counts which threads got how far. */
#ifndef HIPIFY_LIBCUDACXX_PIPELINE_H
#define HIPIFY_LIBCUDACXX_PIPELINE_H

#include <hipify/begin.h>

#include <hipify/libcudacxx/barrier.h>

namespace hipify { namespace device {

/* Each count only grows: by the number of producers or consumers for every pass over the stage. */
template <cuda::thread_scope scope>
struct PipelineStage {
    cuda::atomic<unsigned, scope> committed, released;
};

}}  // namespace hipify::device

namespace cuda {

enum class pipeline_role { producer, consumer };

template <thread_scope scope, uint8_t stage_count>
struct pipeline_shared_state {
    hipify::device::PipelineStage<scope> stages[stage_count];
    atomic<unsigned, scope> members;
};

template <thread_scope scope>
class pipeline {
public:
    template <uint8_t stage_count>
    __host__ __device__ pipeline(pipeline_shared_state<scope, stage_count>* state, unsigned producers,
                                 unsigned consumers)
        : stages_(state->stages),
          members_(&state->members),
          stage_count_(stage_count),
          producers_(producers),
          consumers_(consumers) {}

    __host__ __device__ void producer_acquire() {
        wait_for(stages_[head_ % stage_count_].released, head_ / stage_count_ * consumers_);
    }
    __host__ __device__ void producer_commit() {
        stages_[head_++ % stage_count_].committed.fetch_add(1, memory_order_release);
    }
    __host__ __device__ void consumer_wait() {
        wait_for(stages_[tail_ % stage_count_].committed, (tail_ / stage_count_ + 1) * producers_);
    }
    __host__ __device__ void consumer_release() {
        stages_[tail_++ % stage_count_].released.fetch_add(1, memory_order_release);
    }
    /* True for the last thread to leave. */
    __host__ __device__ bool quit() { return members_->fetch_sub(1) == 1; }

private:
    __host__ __device__ static void wait_for(const atomic<unsigned, scope>& count, unsigned wanted) {
        while (int(count.load(memory_order_acquire) - wanted) < 0) hipify::device::pause();
    }

    hipify::device::PipelineStage<scope>* stages_;
    atomic<unsigned, scope>* members_;
    unsigned stage_count_, producers_, consumers_;
    unsigned head_ = 0, tail_ = 0;
};

/* A thread never has to wait for itself. */
template <>
class pipeline<thread_scope_thread> {
public:
    __host__ __device__ void producer_acquire() {}
    __host__ __device__ void producer_commit() {}
    __host__ __device__ void consumer_wait() {}
    __host__ __device__ void consumer_release() {}
    __host__ __device__ bool quit() { return true; }
};

__host__ __device__ inline pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <uint8_t prior>
__host__ __device__ void pipeline_consumer_wait_prior(pipeline<thread_scope_thread>&) {}

template <thread_scope scope>
__host__ __device__ void pipeline_producer_commit(pipeline<thread_scope_thread>&, barrier<scope>&) {}

/* Every thread of the group is both producer and consumer. */
template <class Group, thread_scope scope, uint8_t stage_count>
__host__ __device__ pipeline<scope> make_pipeline(const Group& group,
                                                  pipeline_shared_state<scope, stage_count>* state) {
    if (group.thread_rank() == 0) {
        for (auto& stage : state->stages) stage.committed = stage.released = 0;
        state->members = group.size();
    }
    group.sync();
    return {state, unsigned(group.size()), unsigned(group.size())};
}

template <class Group, thread_scope scope, uint8_t stage_count>
__host__ __device__ pipeline<scope> make_pipeline(const Group& group,
                                                  pipeline_shared_state<scope, stage_count>* state,
                                                  size_t producers) {
    ::cuda::make_pipeline(group, state);
    return {state, unsigned(producers), unsigned(group.size() - producers)};
}

template <class Group, thread_scope scope, uint8_t stage_count>
__host__ __device__ pipeline<scope> make_pipeline(const Group& group,
                                                  pipeline_shared_state<scope, stage_count>* state,
                                                  pipeline_role role) {
    /* The first stage's counter is borrowed to count the producers. */
    ::cuda::make_pipeline(group, state);
    state->stages[0].committed += role == pipeline_role::producer;
    group.sync();
    const size_t producers = state->stages[0].committed;
    group.sync();
    return ::cuda::make_pipeline(group, state, producers);
}

}  // namespace cuda

#include <hipify/end.h>

#endif
