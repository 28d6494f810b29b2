// The options of `hipify-py emulate`, which it passes in the environment.
#pragma once

#include <string>

namespace emulator {

struct Options {
    std::string architecture;
    std::string comgr_library;
    std::string fault_log;
    std::string stderr_inode;
    int threads;
    double hang_seconds;
    bool trace;
};

const Options& options();

}  // namespace emulator
