/* Makes a project's own function or operator win over the one that HIP has with the same parameters.
 * clang counts the attribute as part of the signature, and breaks a tie in its favour. */
#ifndef HIPIFY_PREFER_H
#define HIPIFY_PREFER_H

#if defined(__clang__) && defined(__cplusplus)
#define HIPIFY_PREFERRED __attribute__((enable_if(true, "")))
#pragma clang diagnostic ignored "-Wgcc-compat"
#else
#define HIPIFY_PREFERRED
#endif

#endif
