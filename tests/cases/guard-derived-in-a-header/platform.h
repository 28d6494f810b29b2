#ifndef PLATFORM_H
#define PLATFORM_H
#if defined(__HIPCC__)
#define ON_AMD
#endif
#ifndef ON_AMD
#define HAS_GRAPHICS 1
#endif
#endif
