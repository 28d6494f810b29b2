#include "machine/report.h"

#include "base/messages.h"
#include "code/code_object.h"

namespace emulator {
namespace {

// From the faulting instruction outwards, through inlined and real calls.
std::string describe_source(const Wave& wave) {
    constexpr size_t kMostCalls = 16;
    std::vector<const Instruction*> places{wave.current};
    places.insert(places.end(), wave.calls.rbegin(),
                  wave.calls.rbegin() + std::min(wave.calls.size(), kMostCalls));
    std::string text;
    for (const Instruction* place : places) {
        for (const std::string& line : place->code->source_lines_at(place->address)) {
            text += (text.empty() ? "\n    in " : "\n    called from ") + line;
        }
    }
    return text.empty() ? "\n    Compile with -g to see the source line." : text;
}

}  // namespace

std::string kernel_name(const Launch& launch) {
    return CodeObject::containing(launch.descriptor_address)->kernel_name(launch.descriptor_address);
}

std::string describe_fault(const std::string& what, const Launch& launch, const Wave& wave, Dim3 block,
                           Dim3 thread) {
    const Instruction& instruction = *wave.current;
    return what + "\n    kernel " + kernel_name(launch) +
           format("\n    thread (%u, %u, %u) of block (%u, %u, %u)", thread.x, thread.y, thread.z, block.x,
                  block.y, block.z) +
           format("\n    instruction %s, at offset %#lx", instruction.text.c_str(),
                  instruction.code->offset_of(instruction.address)) +
           describe_source(wave);
}

}  // namespace emulator
