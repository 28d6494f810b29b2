/* Goes after <hipify/end.h>, and undoes enter.h. */
#pragma pop_macro("HIPIFY_RTC_INSIDE_SHIM")
#if defined(HIPIFY_RTC_PRELUDE_IS_READ) && !defined(HIPIFY_RTC_INSIDE_SHIM)
#include <hipify/rtc/source/restore_names.h>

#include <hipify/rtc/source/resume.h>
#endif
