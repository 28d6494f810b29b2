/* NVML's life cycle and device handles.

   Programs pass CUDA's device number to NVML, so index i is HIP's device i, found in sysfs by its PCI
   address. GPUs that HIP does not show follow, in PCI order. */
#ifndef HIPIFY_NVML_DEVICES_H
#define HIPIFY_NVML_DEVICES_H

#include <hipify/nvml/sysfs.h>
#include <hipify/nvml/types.h>

#define HIPIFY_NVML_MAX_DEVICES 128

typedef struct {
    unsigned int domain, bus, device, function;
} hipify_nvml_address;

struct nvmlDevice_st {
    hipify_nvml_address address;
    int hip_index; /* -1 where HIP does not show the device */
    char folder[64];
};

typedef struct {
    char locked;
    int users;
    unsigned int count;
    struct nvmlDevice_st devices[HIPIFY_NVML_MAX_DEVICES];
} hipify_nvml_state;

#ifdef __cplusplus
extern "C" {
#endif

/* Weak, so that all translation units share one. The suffix versions the layout. */
__attribute__((weak, visibility("default"))) hipify_nvml_state hipify_nvml_state_v1;

/* Null in a program that is not linked with HIP. */
static int hipify_nvml_hip_count(int*) __attribute__((weakref("hipGetDeviceCount")));
static int hipify_nvml_hip_address(char*, int, int) __attribute__((weakref("hipDeviceGetPCIBusId")));
static int hipify_nvml_hip_name(char*, int, int) __attribute__((weakref("hipDeviceGetName")));

#ifdef __cplusplus
}
#endif

/* Accepts domain:bus:device.function, with or without the domain or the function. */
static inline int hipify_nvml_parse_address(const char* text, hipify_nvml_address* at) {
    memset(at, 0, sizeof *at);
    if (sscanf(text, "%x:%x:%x.%x", &at->domain, &at->bus, &at->device, &at->function) >= 3) return 1;
    at->domain = 0;
    return sscanf(text, "%x:%x.%x", &at->bus, &at->device, &at->function) >= 2;
}

static inline nvmlDevice_t hipify_nvml_device_at(const hipify_nvml_address* address) {
    unsigned int i;
    for (i = 0; i < hipify_nvml_state_v1.count; ++i) {
        nvmlDevice_t device = &hipify_nvml_state_v1.devices[i];
        if (device->folder[0] && memcmp(&device->address, address, sizeof *address) == 0) return device;
    }
    return NULL;
}

/* With no address the device has no folder, and so no readings. */
static inline void hipify_nvml_add_device(const hipify_nvml_address* at, int hip_index) {
    nvmlDevice_t device;
    if (hipify_nvml_state_v1.count == HIPIFY_NVML_MAX_DEVICES) return;
    device = &hipify_nvml_state_v1.devices[hipify_nvml_state_v1.count++];
    device->hip_index = hip_index;
    if (!at) return;
    device->address = *at;
    snprintf(device->folder, sizeof device->folder, "bus/pci/drivers/amdgpu/%04x:%02x:%02x.%x", at->domain,
             at->bus, at->device, at->function);
}

static inline void hipify_nvml_find_devices(void) {
    hipify_nvml_address address;
    glob_t matches;
    int hip_count = 0, index;
    size_t i;
    memset(hipify_nvml_state_v1.devices, 0, sizeof hipify_nvml_state_v1.devices);
    hipify_nvml_state_v1.devices[0].hip_index = -1;
    hipify_nvml_state_v1.count = 0;

    if (!hipify_nvml_hip_count || !hipify_nvml_hip_address || hipify_nvml_hip_count(&hip_count) != 0)
        hip_count = 0;
    for (index = 0; index < hip_count; ++index) {
        char text[NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE] = "";
        int known = hipify_nvml_hip_address(text, (int)sizeof text, index) == 0 &&
                    hipify_nvml_parse_address(text, &address);
        hipify_nvml_add_device(known ? &address : NULL, index);
    }

    if (!hipify_sysfs_glob("bus/pci/drivers/amdgpu/*:*:*.*", &matches)) return;
    for (i = 0; i < matches.gl_pathc; ++i)
        if (hipify_nvml_parse_address(strrchr(matches.gl_pathv[i], '/') + 1, &address) &&
            !hipify_nvml_device_at(&address))
            hipify_nvml_add_device(&address, -1);
    globfree(&matches);
}

/* A spin lock, since a mutex would need libpthread on older systems. */
static inline void hipify_nvml_lock(void) {
    while (__atomic_test_and_set(&hipify_nvml_state_v1.locked, __ATOMIC_ACQUIRE)) continue;
}

static inline void hipify_nvml_unlock(void) {
    __atomic_clear(&hipify_nvml_state_v1.locked, __ATOMIC_RELEASE);
}

static inline int hipify_nvml_ready(void) {
    return __atomic_load_n(&hipify_nvml_state_v1.users, __ATOMIC_ACQUIRE) > 0;
}

/* Where no GPU can be seen, index 0 still gives a handle with no readings, so that trainers run on. */
static inline unsigned int hipify_nvml_handle_count(void) {
    return hipify_nvml_state_v1.count ? hipify_nvml_state_v1.count : 1;
}

/* Never follows the handle: programs that ignore errors pass one that was never set. */
static inline nvmlReturn_t hipify_nvml_check(nvmlDevice_t device, const void* result) {
    unsigned int i;
    if (!hipify_nvml_ready()) return NVML_ERROR_UNINITIALIZED;
    for (i = 0; result && i < hipify_nvml_handle_count(); ++i)
        if (device == &hipify_nvml_state_v1.devices[i]) return NVML_SUCCESS;
    return NVML_ERROR_INVALID_ARGUMENT;
}

static inline nvmlReturn_t nvmlInit_v2(void) {
    hipify_nvml_lock();
    if (!hipify_nvml_ready()) hipify_nvml_find_devices();
    __atomic_add_fetch(&hipify_nvml_state_v1.users, 1, __ATOMIC_RELEASE);
    hipify_nvml_unlock();
    return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlInitWithFlags(unsigned int flags) {
    (void)flags; /* They only make a machine without GPUs acceptable, which it always is here. */
    return nvmlInit_v2();
}

static inline nvmlReturn_t nvmlShutdown(void) {
    int ready;
    hipify_nvml_lock();
    ready = hipify_nvml_ready();
    if (ready) __atomic_sub_fetch(&hipify_nvml_state_v1.users, 1, __ATOMIC_RELEASE);
    hipify_nvml_unlock();
    return ready ? NVML_SUCCESS : NVML_ERROR_UNINITIALIZED;
}

static inline nvmlReturn_t nvmlDeviceGetCount_v2(unsigned int* count) {
    if (!hipify_nvml_ready()) return NVML_ERROR_UNINITIALIZED;
    if (!count) return NVML_ERROR_INVALID_ARGUMENT;
    *count = hipify_nvml_state_v1.count;
    return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByIndex_v2(unsigned int index, nvmlDevice_t* device) {
    if (device) *device = NULL;
    if (!hipify_nvml_ready()) return NVML_ERROR_UNINITIALIZED;
    if (!device || index >= hipify_nvml_handle_count()) return NVML_ERROR_INVALID_ARGUMENT;
    *device = &hipify_nvml_state_v1.devices[index];
    return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByPciBusId_v2(const char* bus_id, nvmlDevice_t* device) {
    hipify_nvml_address address;
    if (device) *device = NULL;
    if (!hipify_nvml_ready()) return NVML_ERROR_UNINITIALIZED;
    if (!device || !bus_id || !hipify_nvml_parse_address(bus_id, &address))
        return NVML_ERROR_INVALID_ARGUMENT;
    *device = hipify_nvml_device_at(&address);
    return *device ? NVML_SUCCESS : NVML_ERROR_NOT_FOUND;
}

static inline nvmlReturn_t nvmlDeviceGetIndex(nvmlDevice_t device, unsigned int* index) {
    nvmlReturn_t status = hipify_nvml_check(device, index);
    if (status == NVML_SUCCESS) *index = (unsigned int)(device - hipify_nvml_state_v1.devices);
    return status;
}

#define nvmlInit nvmlInit_v2
#define nvmlDeviceGetCount nvmlDeviceGetCount_v2
#define nvmlDeviceGetHandleByIndex nvmlDeviceGetHandleByIndex_v2
#define nvmlDeviceGetHandleByPciBusId nvmlDeviceGetHandleByPciBusId_v2

#endif
