"""From a source tree to its HIP tree: discover, translate, then write or compare."""
