// Loading code objects, and finding their kernels and variables.
#include <list>

#include "code/code_object.h"
#include "hsa/api.h"
#include "machine/launch.h"

using namespace emulator;

namespace {

struct Executable {
    std::list<CodeObject> code_objects;
    Symbols symbols;
};

using Reader = std::span<const u8>;

template <class T, class Handle>
T& object_of(Handle handle) {
    return *reinterpret_cast<T*>(handle.handle);
}

}  // namespace

hsa_status_t hsa_code_object_reader_create_from_memory(const void* bytes, size_t size,
                                                       hsa_code_object_reader_t* reader) {
    return answer(reader, new Reader(static_cast<const u8*>(bytes), size));
}

hsa_status_t hsa_code_object_reader_destroy(hsa_code_object_reader_t reader) {
    delete &object_of<Reader>(reader);
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_create_alt(hsa_profile_t, hsa_default_float_rounding_mode_t, const char*,
                                       hsa_executable_t* executable) {
    return answer(executable, new Executable);
}

hsa_status_t hsa_executable_destroy(hsa_executable_t executable) {
    delete &object_of<Executable>(executable);
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_agent_global_variable_define(hsa_executable_t executable, hsa_agent_t,
                                                         const char* name, void* address) {
    object_of<Executable>(executable).symbols[name] = {address_of(address)};
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_load_agent_code_object(hsa_executable_t handle, hsa_agent_t,
                                                   hsa_code_object_reader_t reader, const char*,
                                                   hsa_loaded_code_object_t*) {
    Executable& executable = object_of<Executable>(handle);
    const Reader file = object_of<Reader>(reader);
    if (!CodeObject::is_elf_file(file)) return HSA_STATUS_ERROR_INVALID_CODE_OBJECT;
    if (!CodeObject::is_for_this_target(file)) return HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS;
    try {
        const Symbols& symbols = executable.code_objects.emplace_back(file, executable.symbols).symbols();
        executable.symbols.insert(symbols.begin(), symbols.end());
        return HSA_STATUS_SUCCESS;
    } catch (const Fault& fault) {
        print_note(fault.what);
        return HSA_STATUS_ERROR_INVALID_CODE_OBJECT;
    }
}

// Loading has done all the work.
hsa_status_t hsa_executable_freeze(hsa_executable_t, const char*) { return HSA_STATUS_SUCCESS; }

hsa_status_t hsa_executable_get_symbol_by_name(hsa_executable_t executable, const char* name,
                                               const hsa_agent_t*, hsa_executable_symbol_t* symbol) {
    const Symbols& symbols = object_of<Executable>(executable).symbols;
    const auto entry = symbols.find(name);
    return entry == symbols.end() ? HSA_STATUS_ERROR_INVALID_SYMBOL_NAME : answer(symbol, &*entry);
}

hsa_status_t hsa_executable_iterate_symbols(hsa_executable_t executable,
                                            hsa_status_t (*visit)(hsa_executable_t, hsa_executable_symbol_t,
                                                                  void*),
                                            void* context) {
    for (const auto& entry : object_of<Executable>(executable).symbols) {
        if (const hsa_status_t status = visit(executable, {address_of(&entry)}, context)) return status;
    }
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_symbol_get_info(hsa_executable_symbol_t handle,
                                            hsa_executable_symbol_info_t attribute, void* value) {
    const auto& [name, symbol] = object_of<Symbols::value_type>(handle);
    const auto* kernel = reinterpret_cast<const KernelDescriptor*>(symbol.address);
    switch (attribute) {
        case HSA_EXECUTABLE_SYMBOL_INFO_TYPE:
            return answer(value, symbol.is_kernel ? HSA_SYMBOL_KIND_KERNEL : HSA_SYMBOL_KIND_VARIABLE);
        case HSA_EXECUTABLE_SYMBOL_INFO_NAME_LENGTH: return answer(value, u32(name.size()));
        case HSA_EXECUTABLE_SYMBOL_INFO_NAME:
            name.copy(static_cast<char*>(value), name.size());
            return HSA_STATUS_SUCCESS;
        case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT:
        case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS: return answer(value, symbol.address);
        case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE: return answer(value, u32(symbol.size));
        case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_IS_CONST: return answer(value, false);
        case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK:
            return answer(value, kernel->has_dynamic_stack());
        default: return not_emulated(format("symbol attribute %#x", attribute));
    }
}
