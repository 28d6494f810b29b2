#include "base/messages.h"

#include <sys/stat.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <mutex>

#include "base/options.h"

namespace emulator {
namespace {

constexpr int kFaultStatus = 1;

// A test runner may hold standard error back, and lose it when the process ends.
bool is_stderr_redirected() {
    struct stat file;
    return fstat(fileno(stderr), &file) != 0 || std::to_string(file.st_ino) != options().stderr_inode;
}

}  // namespace

std::string format(const char* pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char* text = nullptr;
    if (vasprintf(&text, pattern, arguments) < 0) std::abort();
    va_end(arguments);
    std::string result = text;
    std::free(text);
    return result;
}

void print_note(const std::string& message) { std::fprintf(stderr, "emulator: %s\n", message.c_str()); }

void end_run(const std::string& message) {
    // Several workgroups may fault at once. The first one speaks, and the others wait for the end.
    static std::mutex first;
    first.lock();
    std::fflush(stdout);
    print_note("error: " + message);
    if (std::FILE* log = std::fopen(options().fault_log.c_str(), "a")) {
        std::fprintf(log, "%s%c", is_stderr_redirected() ? message.c_str() : "", '\0');
        std::fclose(log);
    }
    std::_Exit(kFaultStatus);
}

}  // namespace emulator
