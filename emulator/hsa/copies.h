// The copy engine, which works beside the queues.
#pragma once

#include <functional>
#include <vector>

#include "hsa/api.h"

namespace emulator {

// Does `work` once every dependency has completed, and then completes `completion`.
hsa_status_t run_after(std::vector<hsa_signal_t> dependencies, hsa_signal_t completion,
                       std::function<void()> work);

}  // namespace emulator
