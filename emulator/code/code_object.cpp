#include "code/code_object.h"

#include <cxxabi.h>
#include <dlfcn.h>
#include <elf.h>
#include <execinfo.h>

#include <algorithm>
#include <set>

#include "base/memory_map.h"
#include "base/messages.h"
#include "base/targets.h"
#include "code/comgr.h"
#include "code/decoder.h"

namespace emulator {
namespace {

constexpr u32 kAbsolute64Relocation = 3;
constexpr u32 kRelative64Relocation = 13;
constexpr std::string_view kDescriptorSuffix = ".kd";
constexpr u64 kLongestInstructionWords = 5;

std::mutex loaded_mutex;
std::set<CodeObject*> loaded;

template <class T>
std::span<const T> table_in(std::span<const u8> file, u64 offset, u64 count) {
    if (offset > file.size() || count > (file.size() - offset) / sizeof(T)) {
        throw Fault{"the code object is cut short"};
    }
    return {reinterpret_cast<const T*>(file.data() + offset), count};
}

template <class T>
std::span<const T> contents_of(std::span<const u8> file, const Elf64_Shdr& section) {
    return table_in<T>(file, section.sh_offset, section.sh_size / sizeof(T));
}

const Elf64_Ehdr& header_of(std::span<const u8> file) { return table_in<Elf64_Ehdr>(file, 0, 1)[0]; }

// A library loads its kernels, or has HIP load them, inside the call that first needs them.
bool is_called_by_amd_library() {
    void* frames[64];
    for (void* frame : std::span(frames, backtrace(frames, std::size(frames)))) {
        Dl_info place;
        if (!dladdr(frame, &place) || !place.dli_fname) continue;
        const std::string_view path = place.dli_fname, name = path.substr(path.rfind('/') + 1);
        for (const std::string_view library : {"librocblas.", "librocfft.", "librocrand.", "librocsolver.",
                                               "librocsparse.", "libhipblaslt.", "libMIOpen."}) {
            if (name.starts_with(library)) return true;
        }
    }
    return false;
}

}  // namespace

bool CodeObject::is_elf_file(std::span<const u8> file) {
    return file.size() >= sizeof(Elf64_Ehdr) && std::memcmp(file.data(), ELFMAG, SELFMAG) == 0 &&
           header_of(file).e_machine == EM_AMDGPU && header_of(file).e_type == ET_DYN;
}

bool CodeObject::is_for_this_target(std::span<const u8> file) {
    const u8 machine = header_of(file).e_flags;
    return machine == target().machine || machine == target().generic_machine;
}

CodeObject* CodeObject::containing(u64 address) {
    const std::lock_guard lock(loaded_mutex);
    const auto found =
        std::ranges::find_if(loaded, [&](CodeObject* code) { return code->contains(address); });
    return found == loaded.end() ? nullptr : *found;
}

CodeObject::CodeObject(std::span<const u8> file, const Symbols& external)
    : file_(file.begin(), file.end()), is_from_amd_library_(is_called_by_amd_library()) {
    load_segments();
    read_sections(external);
    const std::lock_guard lock(loaded_mutex);
    loaded.insert(this);
}

CodeObject::~CodeObject() {
    const std::lock_guard lock(loaded_mutex);
    loaded.erase(this);
    free_memory(base_);
}

void CodeObject::load_segments() {
    const auto segments = table_in<Elf64_Phdr>(file_, header_of(file_).e_phoff, header_of(file_).e_phnum);
    for (const Elf64_Phdr& segment : segments) {
        if (segment.p_type == PT_LOAD) size_ = std::max(size_, segment.p_vaddr + segment.p_memsz);
    }
    base_ = allocate_memory(size_, MemoryKind::Code);
    if (!base_) throw Fault{"there is no memory for the code object"};
    for (const Elf64_Phdr& segment : segments) {
        if (segment.p_type != PT_LOAD) continue;
        const auto bytes = table_in<u8>(file_, segment.p_offset, std::min(segment.p_filesz, segment.p_memsz));
        std::ranges::copy(bytes, reinterpret_cast<u8*>(base_ + segment.p_vaddr));
    }
}

void CodeObject::read_sections(const Symbols& external) {
    const Elf64_Ehdr& header = header_of(file_);
    const auto sections = table_in<Elf64_Shdr>(file_, header.e_shoff, header.e_shnum);
    const auto string_in = [&](u32 section, u32 offset) {
        return std::string(&contents_of<char>(file_, sections[section])[offset]);
    };
    const auto resolve = [&](const Elf64_Shdr& symbol_table, u32 index) {
        const Elf64_Sym& symbol = contents_of<Elf64_Sym>(file_, symbol_table)[index];
        if (symbol.st_shndx != SHN_UNDEF) return base_ + symbol.st_value;
        const std::string name = string_in(symbol_table.sh_link, symbol.st_name);
        if (!external.contains(name)) throw Fault{"the code object needs the undefined symbol " + name};
        return external.at(name).address;
    };

    for (const Elf64_Shdr& section : sections) {
        if (section.sh_type == SHT_DYNSYM) {
            for (const Elf64_Sym& symbol : contents_of<Elf64_Sym>(file_, section)) {
                if (symbol.st_shndx == SHN_UNDEF) continue;
                const std::string name = string_in(section.sh_link, symbol.st_name);
                symbols_[name] = {base_ + symbol.st_value, symbol.st_size, name.ends_with(kDescriptorSuffix)};
            }
        } else if (section.sh_type == SHT_RELA && (section.sh_flags & SHF_ALLOC)) {
            for (const Elf64_Rela& relocation : contents_of<Elf64_Rela>(file_, section)) {
                const u32 type = ELF64_R_TYPE(relocation.r_info);
                if (type != kAbsolute64Relocation && type != kRelative64Relocation) {
                    throw Fault{format("relocation %u is not emulated", type)};
                }
                const u64 start = type == kRelative64Relocation
                                      ? base_
                                      : resolve(sections[section.sh_link], ELF64_R_SYM(relocation.r_info));
                store_to<u64>(base_ + relocation.r_offset, start + relocation.r_addend);
            }
        }
    }
}

const Instruction& CodeObject::instruction_at(u64 address) {
    if (!contains(address) || address % 4)
        throw Fault{format("a jump to %#lx, where there is no code", address)};
    const std::lock_guard lock(decoding_);
    const auto [entry, is_new] = instructions_.try_emplace(address);
    if (is_new) {
        const u64 words = std::min(kLongestInstructionWords, (base_ + size_ - address) / 4);
        entry->second.code = this;
        entry->second.address = address;
        decode({reinterpret_cast<const u32*>(address), words}, entry->second);
    }
    return entry->second;
}

std::string CodeObject::kernel_name(u64 descriptor_address) const {
    for (const auto& [name, symbol] : symbols_) {
        if (!symbol.is_kernel || symbol.address != descriptor_address) continue;
        const std::string mangled = name.substr(0, name.size() - kDescriptorSuffix.size());
        if (!mangled.starts_with("_Z")) return mangled;
        const std::unique_ptr<char, decltype(&std::free)> readable(
            abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, nullptr), std::free);
        return readable ? readable.get() : mangled;
    }
    return format("at offset %#lx", offset_of(descriptor_address));
}

std::vector<std::string> CodeObject::source_lines_at(u64 address) const {
    return source_lines(file_, offset_of(address));
}

}  // namespace emulator
