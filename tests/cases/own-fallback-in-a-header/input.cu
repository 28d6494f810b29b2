#include "compat/old.h"
#include "use.h"
int main() { return level() - 20; }
