/* NVML's live readings, converted from amdgpu's units to NVML's. Without a reading, utilisation and memory
   are zero and succeed; every other query returns NVML_ERROR_NOT_SUPPORTED. */
#ifndef HIPIFY_NVML_READINGS_H
#define HIPIFY_NVML_READINGS_H

#include <hipify/nvml/devices.h>
#include <sys/time.h>

#define HIPIFY_NVML_SENSOR(name) "hwmon/hwmon*/" name

static inline nvmlReturn_t hipify_nvml_reading(nvmlDevice_t device, const char* file, unsigned int divisor,
                                               unsigned int* result) {
    unsigned long long value;
    nvmlReturn_t status = hipify_nvml_check(device, result);
    if (status != NVML_SUCCESS) return status;
    if (!hipify_sysfs_number(device->folder, file, &value)) return NVML_ERROR_NOT_SUPPORTED;
    *result = (unsigned int)((value + divisor / 2) / divisor);
    return NVML_SUCCESS;
}

/* Utilisation and memory */

static inline nvmlReturn_t nvmlDeviceGetUtilizationRates(nvmlDevice_t device, nvmlUtilization_t* rates) {
    nvmlReturn_t status = hipify_nvml_check(device, rates);
    if (rates) rates->gpu = rates->memory = 0;
    if (status != NVML_SUCCESS) return status;
    hipify_nvml_reading(device, "gpu_busy_percent", 1, &rates->gpu);
    hipify_nvml_reading(device, "mem_busy_percent", 1, &rates->memory);
    return NVML_SUCCESS;
}

static inline nvmlReturn_t hipify_nvml_memory(nvmlDevice_t device, const char* total, const char* used,
                                              nvmlMemory_t* memory) {
    nvmlReturn_t status = hipify_nvml_check(device, memory);
    if (memory) memory->total = memory->free = memory->used = 0;
    if (status != NVML_SUCCESS) return status;
    hipify_sysfs_number(device->folder, total, &memory->total);
    hipify_sysfs_number(device->folder, used, &memory->used);
    if (memory->total > memory->used) memory->free = memory->total - memory->used;
    return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t device, nvmlMemory_t* memory) {
    return hipify_nvml_memory(device, "mem_info_vram_total", "mem_info_vram_used", memory);
}

static inline nvmlReturn_t nvmlDeviceGetMemoryInfo_v2(nvmlDevice_t device, nvmlMemory_v2_t* memory) {
    nvmlMemory_t vram;
    nvmlReturn_t status = nvmlDeviceGetMemoryInfo(device, memory ? &vram : NULL);
    if (!memory) return status;
    memory->total = vram.total;
    memory->reserved = 0;
    memory->free = vram.free;
    memory->used = vram.used;
    return status;
}

static inline nvmlReturn_t nvmlDeviceGetBAR1MemoryInfo(nvmlDevice_t device, nvmlBAR1Memory_t* memory) {
    nvmlMemory_t visible;
    nvmlReturn_t status = hipify_nvml_memory(device, "mem_info_vis_vram_total", "mem_info_vis_vram_used",
                                             memory ? &visible : NULL);
    if (!memory) return status;
    memory->bar1Total = visible.total;
    memory->bar1Free = visible.free;
    memory->bar1Used = visible.used;
    return status;
}

/* Temperature, in degrees Celsius. Sensor 1 is the chip's edge, 2 its hot spot and 3 the memory. */

/* Some chips have no edge sensor. Limits come from the sensor that is read, so that the two compare. */
static inline nvmlReturn_t hipify_nvml_gpu_temperature(nvmlDevice_t device, const char* item,
                                                       unsigned int* degrees) {
    char file[64];
    unsigned int edge;
    int has_edge = hipify_nvml_reading(device, HIPIFY_NVML_SENSOR("temp1_input"), 1, &edge) == NVML_SUCCESS;
    snprintf(file, sizeof file, HIPIFY_NVML_SENSOR("temp%d_%s"), has_edge ? 1 : 2, item);
    return hipify_nvml_reading(device, file, 1000, degrees);
}

static inline nvmlReturn_t nvmlDeviceGetTemperature(nvmlDevice_t device, nvmlTemperatureSensors_t sensor,
                                                    unsigned int* degrees) {
    return hipify_nvml_gpu_temperature(device, "input", sensor == NVML_TEMPERATURE_GPU ? degrees : NULL);
}

static inline nvmlReturn_t nvmlDeviceGetTemperatureV(nvmlDevice_t device, nvmlTemperature_t* reading) {
    unsigned int degrees;
    nvmlReturn_t status = hipify_nvml_check(device, reading);
    if (status == NVML_SUCCESS) status = nvmlDeviceGetTemperature(device, reading->sensorType, &degrees);
    if (status == NVML_SUCCESS) reading->temperature = (int)degrees;
    return status;
}

static inline nvmlReturn_t nvmlDeviceGetTemperatureThreshold(nvmlDevice_t device,
                                                             nvmlTemperatureThresholds_t threshold,
                                                             unsigned int* degrees) {
    switch (threshold) {
        case NVML_TEMPERATURE_THRESHOLD_SHUTDOWN:
            return hipify_nvml_gpu_temperature(device, "emergency", degrees);
        case NVML_TEMPERATURE_THRESHOLD_SLOWDOWN:
        case NVML_TEMPERATURE_THRESHOLD_GPU_MAX: return hipify_nvml_gpu_temperature(device, "crit", degrees);
        case NVML_TEMPERATURE_THRESHOLD_MEM_MAX:
            return hipify_nvml_reading(device, HIPIFY_NVML_SENSOR("temp3_crit"), 1000, degrees);
    }
    return NVML_ERROR_INVALID_ARGUMENT;
}

static inline nvmlReturn_t nvmlDeviceGetFanSpeed(nvmlDevice_t device, unsigned int* percent) {
    unsigned int level, full = 255;
    nvmlReturn_t status = hipify_nvml_reading(device, HIPIFY_NVML_SENSOR("pwm1"), 1, percent ? &level : NULL);
    if (status != NVML_SUCCESS) return status;
    hipify_nvml_reading(device, HIPIFY_NVML_SENSOR("pwm1_max"), 1, &full);
    if (!full) return NVML_ERROR_NOT_SUPPORTED;
    *percent = (level * 100 + full / 2) / full;
    return NVML_SUCCESS;
}

/* Power, in milliwatts */

static inline nvmlReturn_t nvmlDeviceGetPowerUsage(nvmlDevice_t device, unsigned int* power) {
    nvmlReturn_t status = hipify_nvml_reading(device, HIPIFY_NVML_SENSOR("power1_average"), 1000, power);
    if (status != NVML_ERROR_NOT_SUPPORTED) return status;
    return hipify_nvml_reading(device, HIPIFY_NVML_SENSOR("power1_input"), 1000, power);
}

static inline nvmlReturn_t nvmlDeviceGetPowerManagementLimit(nvmlDevice_t device, unsigned int* limit) {
    return hipify_nvml_reading(device, HIPIFY_NVML_SENSOR("power1_cap"), 1000, limit);
}

static inline nvmlReturn_t nvmlDeviceGetEnforcedPowerLimit(nvmlDevice_t device, unsigned int* limit) {
    return nvmlDeviceGetPowerManagementLimit(device, limit);
}

static inline nvmlReturn_t nvmlDeviceGetPowerManagementDefaultLimit(nvmlDevice_t device,
                                                                    unsigned int* limit) {
    return hipify_nvml_reading(device, HIPIFY_NVML_SENSOR("power1_cap_default"), 1000, limit);
}

static inline nvmlReturn_t nvmlDeviceGetPowerManagementLimitConstraints(nvmlDevice_t device,
                                                                        unsigned int* lowest,
                                                                        unsigned int* highest) {
    nvmlReturn_t status = hipify_nvml_reading(device, HIPIFY_NVML_SENSOR("power1_cap_min"), 1000, lowest);
    if (status != NVML_SUCCESS) return status;
    return hipify_nvml_reading(device, HIPIFY_NVML_SENSOR("power1_cap_max"), 1000, highest);
}

/* Clocks, in megahertz */

static inline nvmlReturn_t hipify_nvml_clock_level(nvmlDevice_t device, nvmlClockType_t type, int highest,
                                                   unsigned int* megahertz) {
    static const char* const tables[] = {"pp_dpm_sclk", "pp_dpm_sclk", "pp_dpm_mclk", "pp_dpm_vclk"};
    nvmlReturn_t status = hipify_nvml_check(device, (unsigned int)type < NVML_CLOCK_COUNT ? megahertz : NULL);
    if (status != NVML_SUCCESS) return status;
    if (!hipify_sysfs_clock_level(device->folder, tables[type], highest, megahertz))
        return NVML_ERROR_NOT_SUPPORTED;
    return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t device, nvmlClockType_t type,
                                                  unsigned int* megahertz) {
    nvmlReturn_t status = NVML_ERROR_NOT_SUPPORTED;
    if (type == NVML_CLOCK_GRAPHICS || type == NVML_CLOCK_SM)
        status = hipify_nvml_reading(device, HIPIFY_NVML_SENSOR("freq1_input"), 1000000, megahertz);
    else if (type == NVML_CLOCK_MEM)
        status = hipify_nvml_reading(device, HIPIFY_NVML_SENSOR("freq2_input"), 1000000, megahertz);
    return status == NVML_ERROR_NOT_SUPPORTED ? hipify_nvml_clock_level(device, type, 0, megahertz) : status;
}

static inline nvmlReturn_t nvmlDeviceGetMaxClockInfo(nvmlDevice_t device, nvmlClockType_t type,
                                                     unsigned int* megahertz) {
    return hipify_nvml_clock_level(device, type, 1, megahertz);
}

/* AMD GPUs have no application clocks. */
static inline nvmlReturn_t nvmlDeviceGetClock(nvmlDevice_t device, nvmlClockType_t type, nvmlClockId_t which,
                                              unsigned int* megahertz) {
    if (which == NVML_CLOCK_ID_CURRENT) return nvmlDeviceGetClockInfo(device, type, megahertz);
    if (which == NVML_CLOCK_ID_CUSTOMER_BOOST_MAX) return nvmlDeviceGetMaxClockInfo(device, type, megahertz);
    return NVML_ERROR_NOT_SUPPORTED;
}

static inline nvmlReturn_t nvmlDeviceGetCurrentClocksEventReasons(nvmlDevice_t device,
                                                                  unsigned long long* reasons) {
    unsigned long long throttlers;
    nvmlReturn_t status = hipify_nvml_check(device, reasons);
    if (status != NVML_SUCCESS) return status;
    if (!hipify_sysfs_throttlers(device->folder, &throttlers)) return NVML_ERROR_NOT_SUPPORTED;
    *reasons = nvmlClocksEventReasonNone;
    if (throttlers & 0xffffffffULL) *reasons |= nvmlClocksEventReasonSwPowerCap;
    if (throttlers >> 32 & 0xffffff) *reasons |= nvmlClocksEventReasonSwThermalSlowdown;
    if (throttlers >> 56) *reasons |= nvmlClocksThrottleReasonHwSlowdown;
    return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetCurrentClocksThrottleReasons(nvmlDevice_t device,
                                                                     unsigned long long* reasons) {
    return nvmlDeviceGetCurrentClocksEventReasons(device, reasons);
}

/* Samples */

static inline nvmlReturn_t hipify_nvml_sample(nvmlDevice_t device, nvmlSamplingType_t type,
                                              unsigned int* value) {
    nvmlUtilization_t rates;
    nvmlReturn_t status;
    switch (type) {
        case NVML_TOTAL_POWER_SAMPLES: return nvmlDeviceGetPowerUsage(device, value);
        case NVML_PROCESSOR_CLK_SAMPLES: return nvmlDeviceGetClockInfo(device, NVML_CLOCK_SM, value);
        case NVML_MEMORY_CLK_SAMPLES: return nvmlDeviceGetClockInfo(device, NVML_CLOCK_MEM, value);
        case NVML_GPU_UTILIZATION_SAMPLES:
        case NVML_MEMORY_UTILIZATION_SAMPLES:
            status = nvmlDeviceGetUtilizationRates(device, &rates);
            *value = type == NVML_GPU_UTILIZATION_SAMPLES ? rates.gpu : rates.memory;
            return status;
        default: return NVML_ERROR_NOT_SUPPORTED;
    }
}

/* amdgpu keeps no history, so there is always one sample, taken now. */
static inline nvmlReturn_t nvmlDeviceGetSamples(nvmlDevice_t device, nvmlSamplingType_t type,
                                                unsigned long long last_seen, nvmlValueType_t* value_type,
                                                unsigned int* count, nvmlSample_t* samples) {
    struct timeval now;
    nvmlSample_t sample;
    nvmlReturn_t status = hipify_nvml_check(device, value_type ? count : NULL);
    memset(&sample, 0, sizeof sample);
    if (status == NVML_SUCCESS) status = hipify_nvml_sample(device, type, &sample.sampleValue.uiVal);
    if (status != NVML_SUCCESS) return status;
    if (samples && *count == 0) return NVML_ERROR_INVALID_ARGUMENT;
    gettimeofday(&now, NULL);
    sample.timeStamp = (unsigned long long)now.tv_sec * 1000000 + (unsigned long long)now.tv_usec;
    if (sample.timeStamp <= last_seen) return NVML_ERROR_NOT_FOUND;
    *value_type = NVML_VALUE_TYPE_UNSIGNED_INT;
    *count = 1;
    if (samples) *samples = sample;
    return NVML_SUCCESS;
}

#endif
