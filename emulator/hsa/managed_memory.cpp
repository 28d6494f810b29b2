// Managed memory. HIP allocates it as ordinary host memory, and then gives it attributes. Nothing ever moves,
// but the attributes can be read back.
#include <map>
#include <mutex>
#include <span>

#include "base/memory_map.h"
#include "hsa/copies.h"

using namespace emulator;

namespace {

// Access is an attribute for each agent. The others have one value.
using Key = std::pair<u64, u64>;

// The value of one attribute, at each address where it changes.
class Attribute {
public:
    void set(u64 start, u64 end, u64 value) {
        const u64 value_after = at(end);
        changes_.erase(changes_.lower_bound(start), changes_.upper_bound(end));
        changes_[start] = value;
        changes_[end] = value_after;
    }

    // 0 unless the whole range agrees.
    u64 get(u64 start, u64 end) const {
        for (auto change = changes_.upper_bound(start); change != changes_.end() && change->first < end;
             ++change) {
            if (change->second != at(start)) return 0;
        }
        return at(start);
    }

private:
    u64 at(u64 address) const { return std::prev(changes_.upper_bound(address))->second; }

    std::map<u64, u64> changes_{{0, 0}};
};

std::mutex mutex;
std::map<Key, Attribute> attributes;

bool is_about_access(u64 attribute) { return attribute >= HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE; }

// Attributes belong to whole pages.
std::pair<u64, u64> pages_of(const void* pointer, size_t size) {
    return {address_of(pointer) / kPageBytes * kPageBytes, round_up(address_of(pointer) + size, kPageBytes)};
}

}  // namespace

hsa_status_t hsa_amd_svm_attributes_set(void* pointer, size_t size, hsa_amd_svm_attribute_pair_t* pairs,
                                        size_t count) {
    const std::lock_guard lock(mutex);
    const auto [start, end] = pages_of(pointer, size);
    for (const auto [attribute, value] : std::span(pairs, count)) {
        // HIP sets this one on each new allocation. HIP 6 does not say when it has freed an older one there.
        if (attribute == HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE && value == kGpuAgent.handle) {
            for (auto& [key, stale] : attributes) stale.set(start, end, 0);
            remove_region(address_of(pointer), MemoryKind::Managed);
            add_region({address_of(pointer), size, MemoryKind::Managed});
        }
        if (is_about_access(attribute)) {
            attributes[{HSA_AMD_SVM_ATTRIB_ACCESS_QUERY, value}].set(start, end, attribute);
        } else {
            attributes[{attribute, 0}].set(start, end, value);
        }
    }
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_svm_attributes_get(void* pointer, size_t size, hsa_amd_svm_attribute_pair_t* pairs,
                                        size_t count) {
    const std::lock_guard lock(mutex);
    const auto [start, end] = pages_of(pointer, size);
    for (auto& [attribute, value] : std::span(pairs, count)) {
        if (attribute == HSA_AMD_SVM_ATTRIB_ACCESS_QUERY) {
            const u64 access = attributes[{attribute, value}].get(start, end);
            attribute = access ? access : HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS;
        } else {
            value = attributes[{attribute, 0}].get(start, end);
        }
    }
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_svm_prefetch_async(void* pointer, size_t size, hsa_agent_t agent, u32 count,
                                        const hsa_signal_t* dependencies, hsa_signal_t completion) {
    hsa_amd_svm_attribute_pair_t location{HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION, agent.handle};
    hsa_amd_svm_attributes_set(pointer, size, &location, 1);
    return run_after({dependencies, dependencies + count}, completion, [] {});
}
