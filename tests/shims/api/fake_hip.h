#include <assert.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif
extern const char *fake_architecture;
extern char fake_last_call[];
extern int fake_live_allocations;
void fake_failed_launch(void);
#ifdef __cplusplus
}
#endif

#define SUCCEEDS(call) assert((call) == 0)
#define REACHES_HIP_AS(call, description) assert((call) == 0 && strcmp(fake_last_call, description) == 0)
