#include "base/targets.h"

#include "base/messages.h"
#include "base/options.h"

namespace emulator {
namespace {

constexpr Target kTargets[] = {
    {"gfx90a", ":sramecc+:xnack-", Generation::Cdna2, 0x3f, 0x3f, 0x740f},
    {"gfx942", ":sramecc+:xnack-", Generation::Cdna3, 0x4c, 0x5f, 0x74a1},
    {"gfx1100", "", Generation::Rdna3, 0x41, 0x54, 0x744c},
    {"gfx1101", "", Generation::Rdna3, 0x46, 0x54, 0x747e},
    {"gfx1151", "", Generation::Rdna3, 0x4a, 0x54, 0x1586},
    {"gfx1201", "", Generation::Rdna4, 0x4e, 0x59, 0x7550},
};

}  // namespace

const Target& find_target() {
    for (const Target& candidate : kTargets) {
        if (options().architecture == candidate.name) return candidate;
    }
    end_run("'" + options().architecture + "' cannot be emulated; start the program with hipify-py emulate");
}

}  // namespace emulator
