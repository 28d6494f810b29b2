/* Makes a project's own function or operator win over the one that HIP has with the same parameters.
 * clang counts the attribute as part of the signature, and breaks a tie in its favour. */
#ifndef HIPIFY_PREFER_H
#define HIPIFY_PREFER_H

#if defined(__clang__) && defined(__cplusplus)
#define HIPIFY_PREFERRED                                                                  \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wgcc-compat\"") \
        __attribute__((__enable_if__(true, ""))) _Pragma("clang diagnostic pop")
#else
#define HIPIFY_PREFERRED
#endif

#endif
