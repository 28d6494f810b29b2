/* Functions that can fail return false or NULL, and leave the reason here. */
#ifndef TRAINER_ERROR_H
#define TRAINER_ERROR_H

#include <stdbool.h>

/* Records this thread's error, and returns false. */
bool fail(const char* format, ...) __attribute__((format(printf, 1, 2)));

const char* last_error(void);

#endif
