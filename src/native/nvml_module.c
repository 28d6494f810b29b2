/* iree_trainer._nvml: a GPU's readings, in NVML's units. iree_trainer/_nvml.pyi has the signatures. */
#include <Python.h>
#include <nvml.h>

/* The successor of nvmlDeviceGetTemperature is missing from all but the newest drivers. */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

static PyObject* raise_error(nvmlReturn_t status) {
    PyErr_SetString(PyExc_RuntimeError, nvmlErrorString(status));
    return NULL;
}

static PyObject* start(PyObject* Py_UNUSED(module), PyObject* Py_UNUSED(arguments)) {
    nvmlReturn_t status = nvmlInit();
    return status == NVML_SUCCESS ? Py_NewRef(Py_None) : raise_error(status);
}

static PyObject* stop(PyObject* Py_UNUSED(module), PyObject* Py_UNUSED(arguments)) {
    nvmlReturn_t status = nvmlShutdown();
    return status == NVML_SUCCESS ? Py_NewRef(Py_None) : raise_error(status);
}

/* Takes the value by address, so that it is read after the call that gives `status`. */
static PyObject* reading(nvmlReturn_t status, const unsigned int* value) {
    return status == NVML_SUCCESS ? PyLong_FromUnsignedLong(*value) : Py_NewRef(Py_None);
}

static PyObject* read_gpu(PyObject* Py_UNUSED(module), PyObject* arguments) {
    /* NVML numbers GPUs in another order than the runtime does, so go by the PCI address. */
    const char* address;
    if (!PyArg_ParseTuple(arguments, "s", &address)) return NULL;
    nvmlDevice_t device;
    nvmlReturn_t status = nvmlDeviceGetHandleByPciBusId(address, &device);
    if (status != NVML_SUCCESS) return raise_error(status);

    char name[256];
    nvmlUtilization_t utilization;
    nvmlMemory_t memory;
    unsigned int celsius, milliwatts, megahertz;
    return Py_BuildValue("zNNNNN", nvmlDeviceGetName(device, name, sizeof name) == NVML_SUCCESS ? name : NULL,
                         reading(nvmlDeviceGetUtilizationRates(device, &utilization), &utilization.gpu),
                         nvmlDeviceGetMemoryInfo(device, &memory) == NVML_SUCCESS
                             ? PyLong_FromUnsignedLongLong(memory.used)
                             : Py_NewRef(Py_None),
                         reading(nvmlDeviceGetTemperature(device, NVML_TEMPERATURE_GPU, &celsius), &celsius),
                         reading(nvmlDeviceGetPowerUsage(device, &milliwatts), &milliwatts),
                         reading(nvmlDeviceGetClockInfo(device, NVML_CLOCK_SM, &megahertz), &megahertz));
}

static PyMethodDef methods[] = {
    {"start", start, METH_NOARGS, NULL},
    {"stop", stop, METH_NOARGS, NULL},
    {"read_gpu", read_gpu, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "iree_trainer._nvml",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC PyInit__nvml(void) { return PyModule_Create(&definition); }
