// What the emulator has to say, and how it ends a run.
#pragma once

#include <string>

namespace emulator {

// Thrown by an instruction that cannot go on. The dispatcher adds the kernel, the thread and the line.
struct Fault {
    static constexpr int kAnyLane = -1;

    std::string what;
    int lane = kAnyLane;
};

[[gnu::format(printf, 1, 2)]] std::string format(const char* pattern, ...);

void print_note(const std::string& message);

// Prints the message, leaves a copy for `hipify-py emulate`, and ends the process with a non-zero status.
[[noreturn]] void end_run(const std::string& message);

}  // namespace emulator
