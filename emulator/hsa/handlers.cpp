#include "hsa/handlers.h"

#include <cstdlib>

#include "hsa/signals.h"

using namespace emulator;

namespace {

std::atomic<bool> is_exiting = false;

Watcher& handlers() {
    static Watcher watcher;
    return watcher;
}

}  // namespace

void emulator::begin_exit() {
    is_exiting = true;
    handlers().catch_up();
}

void emulator::await_handlers_if_exiting() {
    if (is_exiting) handlers().catch_up();
}

hsa_status_t hsa_amd_signal_async_handler(hsa_signal_t signal, hsa_signal_condition_t relation, i64 value,
                                          hsa_amd_signal_handler handler, void* context) {
    // hsa_init registered it too. This one runs before the destructors of what HIP has made since.
    [[maybe_unused]] static const int at_exit = std::atexit(begin_exit);
    handlers().watch(Signal::of(signal), {relation, value},
                     [=](i64 current) { return handler(current, context); });
    return HSA_STATUS_SUCCESS;
}
