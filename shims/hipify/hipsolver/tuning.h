/* cuSOLVER's settings whose equivalents in hipSOLVER always fail. Valid C. */
#ifndef HIPIFY_HIPSOLVER_TUNING_H
#define HIPIFY_HIPSOLVER_TUNING_H

static inline hipsolverStatus_t hipifysolverAcceptSetting(const void* object, int is_how_hipsolver_works) {
    if (!object) return HIPSOLVER_STATUS_NOT_INITIALIZED;
    return is_how_hipsolver_works ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_NOT_SUPPORTED;
}

/* These three choose among ways to the same result. */
static inline hipsolverStatus_t hipifysolverDnSetAdvOptions(hipsolverDnParams_t parameters, int function,
                                                            int algorithm) {
    (void)function, (void)algorithm;
    return hipifysolverAcceptSetting(parameters, 1);
}

static inline hipsolverStatus_t hipifysolverRfSetAlgs(hipsolverRfHandle_t handle, int factorisation,
                                                      int solution) {
    (void)factorisation, (void)solution;
    return hipifysolverAcceptSetting(handle, 1);
}

static inline hipsolverStatus_t hipifysolverRfSetResetValuesFastMode(hipsolverRfHandle_t handle, int mode) {
    (void)mode;
    return hipifysolverAcceptSetting(handle, 1);
}

/* These two change results, so only the defaults are accepted. */
static inline hipsolverStatus_t hipifysolverRfSetNumericProperties(hipsolverRfHandle_t handle, double zero,
                                                                   double boost) {
    return hipifysolverAcceptSetting(handle, zero == 0 && boost == 0);
}

static inline hipsolverStatus_t hipifysolverRfSetMatrixFormat(hipsolverRfHandle_t handle,
                                                              hipsolverRfMatrixFormat_t format,
                                                              hipsolverRfUnitDiagonal_t diagonal) {
    return hipifysolverAcceptSetting(
        handle, format == HIPSOLVERRF_MATRIX_FORMAT_CSR && diagonal == HIPSOLVERRF_UNIT_DIAGONAL_STORED_L);
}

#endif
