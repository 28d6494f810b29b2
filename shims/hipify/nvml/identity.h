/* NVML's queries of what a device is. */
#ifndef HIPIFY_NVML_IDENTITY_H
#define HIPIFY_NVML_IDENTITY_H

#include <hipify/config.h>
#include <hipify/nvml/devices.h>

static inline nvmlReturn_t hipify_nvml_give_text(const char* text, char* result, unsigned int size) {
    if (strlen(text) >= size) return NVML_ERROR_INSUFFICIENT_SIZE;
    strcpy(result, text);
    return NVML_SUCCESS;
}

static inline nvmlReturn_t hipify_nvml_text(nvmlDevice_t device, const char* file, const char* prefix,
                                            char* result, unsigned int size) {
    char text[256];
    size_t start = strlen(prefix);
    nvmlReturn_t status = hipify_nvml_check(device, result);
    if (status != NVML_SUCCESS) return status;
    strcpy(text, prefix);
    if (!hipify_sysfs_text(device->folder, file, text + start, sizeof text - start))
        return NVML_ERROR_NOT_SUPPORTED;
    return hipify_nvml_give_text(text, result, size);
}

/* HIP's name comes first because only server cards have one in sysfs. */
static inline nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char* name, unsigned int size) {
    char text[256] = "";
    nvmlReturn_t status = hipify_nvml_check(device, name);
    if (status != NVML_SUCCESS) return status;
    if (device->hip_index >= 0 && hipify_nvml_hip_name &&
        hipify_nvml_hip_name(text, (int)sizeof text - 1, device->hip_index) == 0 && text[0])
        return hipify_nvml_give_text(text, name, size);
    status = hipify_nvml_text(device, "product_name", "", name, size);
    if (status != NVML_ERROR_NOT_SUPPORTED) return status;
    return hipify_nvml_text(device, "device", "AMD GPU ", name, size);
}

/* In the form that ROCR_VISIBLE_DEVICES accepts. */
static inline nvmlReturn_t nvmlDeviceGetUUID(nvmlDevice_t device, char* uuid, unsigned int size) {
    return hipify_nvml_text(device, "unique_id", "GPU-", uuid, size);
}

/* HIP's 16 bytes are the characters of NVML's name after "GPU-", so a program that prints cudaDeviceProp's
 * uuid in NVIDIA's form spells each of them as two hexadecimal digits. */
static inline int hipify_nvml_is_printed_uuid(const char* own, const char* asked) {
    char digits[3];
    if (strncmp(asked, "GPU-", 4) != 0) return 0;
    for (own += 4, asked += 4; *own; ++own, asked += 2) {
        snprintf(digits, sizeof digits, "%02x", (unsigned char)*own);
        if (*asked == '-') ++asked;
        if (strncmp(asked, digits, 2) != 0) return 0;
    }
    return !*asked;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByUUID(const char* uuid, nvmlDevice_t* device) {
    unsigned int i;
    if (device) *device = NULL;
    if (!hipify_nvml_ready()) return NVML_ERROR_UNINITIALIZED;
    if (!uuid || !device) return NVML_ERROR_INVALID_ARGUMENT;
    for (i = 0; i < hipify_nvml_state_v1.count; ++i) {
        char text[NVML_DEVICE_UUID_V2_BUFFER_SIZE];
        nvmlDevice_t candidate = &hipify_nvml_state_v1.devices[i];
        if (nvmlDeviceGetUUID(candidate, text, sizeof text) != NVML_SUCCESS) continue;
        if (strcmp(text, uuid) == 0 || hipify_nvml_is_printed_uuid(text, uuid)) {
            *device = candidate;
            return NVML_SUCCESS;
        }
    }
    return NVML_ERROR_NOT_FOUND;
}

static inline nvmlReturn_t nvmlDeviceGetSerial(nvmlDevice_t device, char* serial, unsigned int size) {
    return hipify_nvml_text(device, "serial_number", "", serial, size);
}

static inline nvmlReturn_t nvmlDeviceGetVbiosVersion(nvmlDevice_t device, char* version, unsigned int size) {
    return hipify_nvml_text(device, "vbios_version", "", version, size);
}

/* The driver that comes with the kernel has no version of its own; AMD's packaged one has. */
static inline nvmlReturn_t nvmlSystemGetDriverVersion(char* version, unsigned int size) {
    char text[NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE];
    if (!hipify_nvml_ready()) return NVML_ERROR_UNINITIALIZED;
    if (!version) return NVML_ERROR_INVALID_ARGUMENT;
    if (!hipify_sysfs_text("module/amdgpu", "version", text, sizeof text)) return NVML_ERROR_NOT_SUPPORTED;
    return hipify_nvml_give_text(text, version, size);
}

static inline unsigned int hipify_nvml_pci_id(nvmlDevice_t device, const char* high, const char* low) {
    unsigned long long product = 0, vendor = 0;
    hipify_sysfs_number(device->folder, high, &product);
    hipify_sysfs_number(device->folder, low, &vendor);
    return (unsigned int)(product << 16 | vendor);
}

static inline nvmlReturn_t nvmlDeviceGetPciInfo_v3(nvmlDevice_t device, nvmlPciInfo_t* pci) {
    nvmlReturn_t status = hipify_nvml_check(device, pci);
    hipify_nvml_address at;
    if (status != NVML_SUCCESS) return status;
    if (!device->folder[0]) return NVML_ERROR_NOT_SUPPORTED;
    at = device->address;
    pci->domain = at.domain;
    pci->bus = at.bus;
    pci->device = at.device;
    pci->pciDeviceId = hipify_nvml_pci_id(device, "device", "vendor");
    pci->pciSubSystemId = hipify_nvml_pci_id(device, "subsystem_device", "subsystem_vendor");
    snprintf(pci->busId, sizeof pci->busId, "%08X:%02X:%02X.%X", at.domain, at.bus & 255, at.device & 255,
             at.function & 7);
    snprintf(pci->busIdLegacy, sizeof pci->busIdLegacy, "%04X:%02X:%02X.%X", at.domain & 0xffff, at.bus & 255,
             at.device & 255, at.function & 7);
    return NVML_SUCCESS;
}
#define nvmlDeviceGetPciInfo nvmlDeviceGetPciInfo_v3

/* The virtual capability, which is what the translated code sees everywhere else. */
static inline nvmlReturn_t nvmlDeviceGetCudaComputeCapability(nvmlDevice_t device, int* major_version,
                                                              int* minor_version) {
    nvmlReturn_t status = hipify_nvml_check(device, major_version ? minor_version : NULL);
    if (status != NVML_SUCCESS) return status;
    *major_version = HIPIFY_COMPUTE_CAPABILITY / 10;
    *minor_version = HIPIFY_COMPUTE_CAPABILITY % 10;
    return NVML_SUCCESS;
}

#endif
