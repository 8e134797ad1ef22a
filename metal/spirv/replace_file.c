// An old file is never written over. The bytes go to a draft beside it, which takes its name once it is
// whole.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): C99 alone hides realpath

#include "replace_file.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#include <windows.h>

static char *resolve(const char *name) { return _fullpath(NULL, name, 0); }

static bool move(const char *from, const char *to) {
    errno = EACCES; // MoveFileEx does not set it
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) != 0;
}
#else
#include <unistd.h>

static char *resolve(const char *name) { return realpath(name, NULL); }
static bool move(const char *from, const char *to) { return rename(from, to) == 0; }
#endif

static bool write_and_close(FILE *file, const void *bytes, size_t size) {
    if (file == NULL) {
        return false;
    }
    const bool is_written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && is_written;
}

// The name may be a symbolic link to a file that does not exist yet.
static bool write_new(const char *name, const void *bytes, size_t size) {
    if (write_and_close(fopen(name, "wb"), bytes, size)) {
        return true;
    }
    const int reason = errno;
    char *target = resolve(name);
    if (target != NULL) {
        (void)remove(target);
    }
    free(target);
    errno = reason;
    return false;
}

// The new file takes the permissions of the old.
static bool write_through_draft(const char *name, const struct stat *old, const void *bytes, size_t size) {
    const size_t room = strlen(name) + sizeof ".4294967295.tmp";
    char *draft = malloc(room);
    if (draft == NULL) {
        return false;
    }
    (void)snprintf(draft, room, "%s.%u.tmp", name, (unsigned)getpid());
    FILE *file = fopen(draft, "wbx");
    const bool is_created = file != NULL;
    const bool is_done =
        write_and_close(file, bytes, size) && chmod(draft, old->st_mode & 0777u) == 0 && move(draft, name);
    const int reason = errno;
    if (is_created && !is_done) {
        (void)remove(draft);
    }
    free(draft);
    errno = reason;
    return is_done;
}

// Whoever holds such a descriptor would not see a new file, and the old one may have no name.
static bool names_descriptor(const char *name) {
    return strcmp(name, "/dev/stdout") == 0 || strstr(name, "/dev/fd/") == name ||
           strstr(name, "/proc/") == name;
}

bool replace_file(const char *name, const void *bytes, size_t size) {
#ifdef SIGXFSZ
    (void)signal(SIGXFSZ, SIG_IGN); // a limit on the size must give an error, so that the draft is removed
#endif
    struct stat old;
    if (stat(name, &old) != 0) {
        return errno == ENOENT && write_new(name, bytes, size);
    }
    // A pipe or a device has nothing to lose, and must stay what it is.
    if ((old.st_mode & S_IFMT) != S_IFREG || names_descriptor(name)) {
        return write_and_close(fopen(name, "wb"), bytes, size);
    }
    char *target = resolve(name); // a symbolic link stays one
    const bool is_done = target != NULL && write_through_draft(target, &old, bytes, size);
    free(target);
    return is_done;
}
