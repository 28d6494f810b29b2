// HIP's handlers: functions that another thread calls when a piece of work completes.
//
// HIP's exit code does not wait for them. It queues a last marker, is woken halfway through that marker's
// handler, and frees the device that the handler still uses. On a busy machine that crashes the program. So
// once the exit has begun, the calls with which HIP starts to free a device wait for the handlers.
#pragma once

namespace emulator {

// For std::atexit.
void begin_exit();
void await_handlers_if_exiting();

}  // namespace emulator
