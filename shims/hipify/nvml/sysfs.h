/* Reads the amdgpu driver's sysfs files. Each reader returns 0 when the file is absent or unreadable. */
#ifndef HIPIFY_NVML_SYSFS_H
#define HIPIFY_NVML_SYSFS_H

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HIPIFY_SYSFS_PATH_SIZE 1024

/* Expands a pattern below /sys, or below $HIPIFY_SYSFS_ROOT. On success the caller frees with globfree. */
static inline int hipify_sysfs_glob(const char* pattern, glob_t* matches) {
    const char* root = getenv("HIPIFY_SYSFS_ROOT");
    char path[HIPIFY_SYSFS_PATH_SIZE];
    size_t length = 0;
    for (root = root && *root ? root : "/sys"; *root; ++root) {
        if (length + strlen(pattern) + 4 > sizeof path) return 0;
        if (strchr("*?[\\", *root)) path[length++] = '\\';
        path[length++] = *root;
    }
    path[length++] = '/';
    strcpy(path + length, pattern);
    if (glob(path, 0, NULL, matches) == 0) return 1;
    globfree(matches);
    return 0;
}

/* Reads the first file that matches folder/name, and returns the count of bytes. */
static inline size_t hipify_sysfs_bytes(const char* folder, const char* name, void* bytes, size_t size) {
    char pattern[HIPIFY_SYSFS_PATH_SIZE];
    glob_t matches;
    FILE* file;
    size_t count;
    if (!*folder) return 0;
    snprintf(pattern, sizeof pattern, "%s/%s", folder, name);
    if (!hipify_sysfs_glob(pattern, &matches)) return 0;
    file = fopen(matches.gl_pathv[0], "rbe");
    globfree(&matches);
    if (!file) return 0;
    count = fread(bytes, 1, size, file);
    fclose(file);
    return count;
}

static inline int hipify_sysfs_text(const char* folder, const char* name, char* text, size_t size) {
    size_t length = hipify_sysfs_bytes(folder, name, text, size - 1);
    while (length && (text[length - 1] == '\n' || text[length - 1] == ' ')) --length;
    text[length] = '\0';
    return length != 0;
}

/* Reads a decimal or 0x number that is not negative. */
static inline int hipify_sysfs_number(const char* folder, const char* name, unsigned long long* value) {
    char text[64];
    if (!hipify_sysfs_text(folder, name, text, sizeof text) || text[0] < '0' || text[0] > '9') return 0;
    *value = strtoull(text, NULL, text[1] == 'x' ? 16 : 10);
    return 1;
}

/* Reads a table of lines such as "1: 2100Mhz *", where the star marks the level in use. */
static inline int hipify_sysfs_clock_level(const char* folder, const char* name, int highest,
                                           unsigned int* megahertz) {
    char text[1024];
    const char* level;
    unsigned int best = 0;
    int found = 0;
    if (!hipify_sysfs_text(folder, name, text, sizeof text)) return 0;
    for (level = strchr(text, ':'); level; level = strchr(level + 1, ':')) {
        char* unit;
        unsigned int value = (unsigned int)strtoul(level + 1, &unit, 10);
        if (unit == level + 1) continue;
        if (highest ? value >= best : unit[strcspn(unit, "*\n")] == '*') {
            best = value;
            found = 1;
        }
    }
    if (found) *megahertz = best;
    return found;
}

/* Reads the throttler bits of the binary gpu_metrics table, in the revisions where their meaning is the
   same on every chip: 0-15 power, 16-31 current, 32-55 temperature. */
static inline int hipify_sysfs_throttlers(const char* folder, unsigned long long* bits) {
    unsigned char table[128];
    size_t size = hipify_sysfs_bytes(folder, "gpu_metrics", table, sizeof table), offset;
    if (size < 4) return 0;
    if (table[2] == 1 && table[3] == 3)
        offset = 112;
    else if (table[2] == 2 && table[3] >= 2 && table[3] <= 4)
        offset = 120;
    else
        return 0;
    if (size < offset + sizeof *bits) return 0;
    memcpy(bits, table + offset, sizeof *bits);
    return *bits != ~0ULL; /* The driver leaves a field that it does not fill as all ones. */
}

#endif
