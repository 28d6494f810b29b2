#include "span.h"
int size(Span s) { return s.length(); }
