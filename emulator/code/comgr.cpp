#include "code/comgr.h"

#include <amd_comgr/amd_comgr.h>
#include <dlfcn.h>

#include <algorithm>
#include <mutex>

#include "base/messages.h"
#include "base/options.h"
#include "base/targets.h"

namespace emulator {
namespace {

// Every process of a run loads the emulator, and few need this large library. So it is opened on first use.
void* find_function(const char* name) {
    static void* const library = dlopen(options().comgr_library.c_str(), RTLD_LAZY);
    void* function = library ? dlsym(library, name) : nullptr;
    if (!function) end_run(format("cannot load %s from '%s'", name, options().comgr_library.c_str()));
    return function;
}

#define COMGR(name) reinterpret_cast<decltype(&amd_comgr_##name)>(find_function("amd_comgr_" #name))

struct Request {
    std::span<const u32> words;
    std::string text;
};

u64 read_bytes(u64 from, char* to, u64 size, void* context) {
    const auto bytes = std::as_bytes(static_cast<Request*>(context)->words);
    if (from >= bytes.size()) return 0;
    size = std::min<u64>(size, bytes.size() - from);
    std::memcpy(to, bytes.data() + from, size);
    return size;
}

void keep_text(const char* text, void* context) { static_cast<Request*>(context)->text += text; }

amd_comgr_disassembly_info_t create_disassembler() {
    amd_comgr_disassembly_info_t disassembler;
    const auto ignore_address = [](u64, void*) {};
    const std::string isa = target().isa_name();
    if (COMGR(create_disassembly_info)(isa.c_str(), read_bytes, keep_text, ignore_address, &disassembler)) {
        end_run(format("this ROCm is too old for %s", target().name));
    }
    return disassembler;
}

}  // namespace

std::optional<Disassembly> disassemble(std::span<const u32> words) {
    static std::mutex mutex;
    static const amd_comgr_disassembly_info_t disassembler = create_disassembler();
    static const auto disassemble_instruction = COMGR(disassemble_instruction);
    const std::lock_guard lock(mutex);

    Request request{words, ""};
    u64 size = 0;
    if (disassemble_instruction(disassembler, 0, &request, &size)) return std::nullopt;
    std::string& text = request.text;
    text.erase(std::min(text.find(';'), text.size()));
    text.erase(0, text.find_first_not_of(" \t"));
    text.erase(text.find_last_not_of(" \t") + 1);
    if (text.empty()) return std::nullopt;
    return Disassembly{text, u32(size)};
}

std::vector<std::string> source_lines(std::span<const u8> elf_file, u64 address) {
    amd_comgr_data_t data;
    amd_comgr_symbolizer_info_t symbolizer;
    Request request;
    if (COMGR(create_data)(AMD_COMGR_DATA_KIND_EXECUTABLE, &data) ||
        COMGR(set_data)(data, elf_file.size(), reinterpret_cast<const char*>(elf_file.data())) ||
        COMGR(create_symbolizer_info)(data, keep_text, &symbolizer)) {
        return {};
    }
    COMGR(symbolize)(symbolizer, address, true, &request);
    COMGR(destroy_symbolizer_info)(symbolizer);
    COMGR(release_data)(data);

    std::vector<std::string> lines;
    for (std::string_view rest = request.text; !rest.empty();) {
        std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        constexpr std::string_view kInlined = " (inlined by) ";
        if (line.starts_with(kInlined)) line.remove_prefix(kInlined.size());
        if (!line.empty() && line.find(" at ??:") == line.npos) lines.emplace_back(line);
    }
    return lines;
}

}  // namespace emulator
