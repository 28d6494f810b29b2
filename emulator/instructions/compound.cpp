#include "instructions/compound.h"

#include "instructions/table.h"

namespace emulator {
namespace {

bool reads_result_of(const Instruction& reader, const Instruction& writer) {
    for (int number = 0; number < reader.source_count(); ++number) {
        if (reader.source(number).overlaps(writer.result())) return true;
    }
    return false;
}

}  // namespace

void run_steps(Wave& wave, const Instruction& instruction) {
    for (const Instruction& step : instruction.steps) step.execute(wave, step);
}

void run_together(Instruction& whole, Instruction first, Instruction second) {
    whole.execute = run_steps;
    if (!reads_result_of(second, first)) {
        whole.steps = {first, second};
    } else if (!reads_result_of(first, second)) {
        whole.steps = {second, first};
    } else {
        Instruction deliver;
        deliver.append(first.result());
        first.operands[0].index = kPendingResult;
        deliver.append(first.result());
        instruction_table().bind("v_mov_b32", deliver);
        deliver.rest = Rest::Kept;
        whole.steps = {first, second, deliver};
    }
}

}  // namespace emulator
