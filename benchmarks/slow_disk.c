/* Loaded with LD_PRELOAD, this makes each sync of a process take 2 ms, one at a time. It syncs nothing. */
#include <pthread.h>
#include <time.h>

static pthread_mutex_t disk = PTHREAD_MUTEX_INITIALIZER;

static int wait_for_the_disk(void) {
    const struct timespec latency = {.tv_nsec = 2000000};
    pthread_mutex_lock(&disk);
    nanosleep(&latency, NULL);
    pthread_mutex_unlock(&disk);
    return 0;
}

int fsync(int descriptor) { return wait_for_the_disk(); }
int fdatasync(int descriptor) { return wait_for_the_disk(); }
