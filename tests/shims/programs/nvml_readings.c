/* Prints what NVML says of one device, a `name value` line for each query. Valid C and C++. */
#include <hipify/nvml.h>

#define SHOW(name, call, format, ...)                      \
    do {                                                   \
        nvmlReturn_t status = (call);                      \
        if (status == NVML_SUCCESS)                        \
            printf(name " " format "\n", __VA_ARGS__);     \
        else                                               \
            printf(name " %s\n", nvmlErrorString(status)); \
    } while (0)

nvmlReturn_t start_in_another_file(void);

int main(int argc, char** argv) {
    nvmlDevice_t device = NULL;
    nvmlUtilization_t rates;
    nvmlMemory_t memory;
    nvmlPciInfo_t pci;
    nvmlSample_t sample;
    nvmlValueType_t type;
    unsigned long long reasons;
    unsigned int n, samples = 1;
    char text[NVML_DEVICE_NAME_V2_BUFFER_SIZE];
    if (argc != 2) return 2;

    SHOW("early", nvmlDeviceGetCount(&n), "%u", n);
    if (start_in_another_file() != NVML_SUCCESS) return 1;
    SHOW("count", nvmlDeviceGetCount(&n), "%u", n);
    if (argv[1][0] == 'G')
        SHOW("handle", nvmlDeviceGetHandleByUUID(argv[1], &device), "%s", "found");
    else if (strchr(argv[1], ':'))
        SHOW("handle", nvmlDeviceGetHandleByPciBusId(argv[1], &device), "%s", "found");
    else
        SHOW("handle", nvmlDeviceGetHandleByIndex((unsigned int)atoi(argv[1]), &device), "%s", "found");
    SHOW("index", nvmlDeviceGetIndex(device, &n), "%u", n);
    SHOW("name", nvmlDeviceGetName(device, text, sizeof text), "%s", text);
    SHOW("short-name", nvmlDeviceGetName(device, text, 3), "%s", text);
    SHOW("uuid", nvmlDeviceGetUUID(device, text, sizeof text), "%s", text);
    SHOW("pci", nvmlDeviceGetPciInfo(device, &pci), "%s %x", pci.busId, pci.pciDeviceId);
    SHOW("busy", nvmlDeviceGetUtilizationRates(device, &rates), "%u %u", rates.gpu, rates.memory);
    SHOW("memory", nvmlDeviceGetMemoryInfo(device, &memory), "%llu %llu %llu", memory.total, memory.used,
         memory.free);
    SHOW("temperature", nvmlDeviceGetTemperature(device, NVML_TEMPERATURE_GPU, &n), "%u", n);
    SHOW("slowdown", nvmlDeviceGetTemperatureThreshold(device, NVML_TEMPERATURE_THRESHOLD_SLOWDOWN, &n), "%u",
         n);
    SHOW("power", nvmlDeviceGetPowerUsage(device, &n), "%u", n);
    SHOW("power-limit", nvmlDeviceGetPowerManagementLimit(device, &n), "%u", n);
    SHOW("fan", nvmlDeviceGetFanSpeed(device, &n), "%u", n);
    SHOW("clock", nvmlDeviceGetClockInfo(device, NVML_CLOCK_SM, &n), "%u", n);
    SHOW("memory-clock", nvmlDeviceGetClockInfo(device, NVML_CLOCK_MEM, &n), "%u", n);
    SHOW("top-clock", nvmlDeviceGetMaxClockInfo(device, NVML_CLOCK_SM, &n), "%u", n);
    SHOW("throttled", nvmlDeviceGetCurrentClocksThrottleReasons(device, &reasons), "%llu", reasons);
    SHOW("sample", nvmlDeviceGetSamples(device, NVML_GPU_UTILIZATION_SAMPLES, 0, &type, &samples, &sample),
         "%u", sample.sampleValue.uiVal);
    SHOW("shutdown", nvmlShutdown(), "%s", "done");
    SHOW("late", nvmlDeviceGetPowerUsage(device, &n), "%u", n);
    return 0;
}
