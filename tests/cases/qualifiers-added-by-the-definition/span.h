struct Span { int first, last; int length() const; };
