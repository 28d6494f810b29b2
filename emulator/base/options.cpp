#include "base/options.h"

#include <cstdlib>

namespace emulator {
namespace {

std::string variable(const std::string& name) {
    const char* value = std::getenv(("HIPIFY_EMULATOR_" + name).c_str());
    return value ? value : "";
}

}  // namespace

const Options& options() {
    static const Options given{
        .architecture = variable("ARCH"),
        .comgr_library = variable("COMGR"),
        .fault_log = variable("FAULT_LOG"),
        .stderr_inode = variable("STDERR_INODE"),
        .threads = std::atoi(variable("THREADS").c_str()),
        .hang_seconds = double(std::atoi(variable("HANG_SECONDS").c_str())),
        .trace = variable("TRACE") == "1",
    };
    return given;
}

}  // namespace emulator
