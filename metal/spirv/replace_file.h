// Writing the command's output, so that a failure loses nothing.
#ifndef REPLACE_FILE_H
#define REPLACE_FILE_H

#include <stdbool.h>
#include <stddef.h>

// Gives the file these bytes. If that fails, the file is as it was, and errno has the reason. A pipe, a
// device or an open descriptor is written directly.
bool replace_file(const char *name, const void *bytes, size_t size);

#endif
