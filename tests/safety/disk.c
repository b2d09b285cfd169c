/* Loaded with LD_PRELOAD, this shows a hook each write, truncation and sync before it happens.
 * The hook returns 0 to let the operation through, or an errno to fail it with. See disk.py. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <unistd.h>

int (*disk_hook)(const char *kind, int fd, const void *bytes, long long size, long long offset);

#define WATCH(name, parameters, arguments, ...)                  \
    name parameters {                                            \
        int error = disk_hook ? disk_hook(__VA_ARGS__) : 0;      \
        if (error) {                                             \
            errno = error;                                       \
            return -1;                                           \
        }                                                        \
        return ((__typeof__(&name))dlsym(RTLD_NEXT, #name))arguments; \
    }

ssize_t WATCH(pwrite, (int fd, const void *bytes, size_t size, off_t at), (fd, bytes, size, at),
              "write", fd, bytes, size, at)
ssize_t WATCH(pwrite64, (int fd, const void *bytes, size_t size, off64_t at), (fd, bytes, size, at),
              "write", fd, bytes, size, at)
int WATCH(ftruncate, (int fd, off_t at), (fd, at), "truncate", fd, 0, 0, at)
int WATCH(ftruncate64, (int fd, off64_t at), (fd, at), "truncate", fd, 0, 0, at)
int WATCH(fsync, (int fd), (fd), "sync", fd, 0, 0, 0)
int WATCH(fdatasync, (int fd), (fd), "sync", fd, 0, 0, 0)
