/* A driver of some thirty functions, with no kernels and no runtime. Each process that starts it adds a
   line to the file "starts". FAULT in the environment plants a defect. */
#define VERSION 13000
#define ON_INIT note_start()
#define ON_QUERY return query()
static void note_start(void);
static int query(void);
#define cuMemAllocHost_v2 unused_alloc_host
#define cuMemHostAlloc unused_host_alloc
#include "fake.c"
#undef cuMemAllocHost_v2
#undef cuMemHostAlloc
#include <fcntl.h>

static int fault(const char *name) { return getenv("FAULT") && !strcmp(getenv("FAULT"), name); }

static void note(const char *path, const char *line) {
    FILE *file = fopen(path, "a");
    fputs(line, file);
    fclose(file);
}

static void note_start(void) {
    static int started;
    if (started++) return;
    note("starts", "start\n");
    if (!fault("slow") && !fault("locked")) return;
    /* Under "locked", processes start one at a time. */
    int lock = open("lock", O_CREAT | O_WRONLY, 0600);
    note("spans", "(");
    if (fault("locked")) lockf(lock, F_LOCK, 0);
    usleep(fault("slow") ? 700000 : 300000);
    note("spans", ")");
    close(lock);
}

/* An event that is never destroyed is the wreckage that later variants could meet. */
static int live_events;

static int query(void) {
    if (fault("hang")) hang();
    if (fault("sluggish")) usleep(live_events ? 1000000 : 2000);
    if (fault("wedged")) live_events ? hang() : (void)usleep(500000);
    if (fault("locked")) abort();
    if (fault("spoiled")) return live_events ? 400 : 0;
    if (fault("healed")) return live_events ? 0 : 400;
    return 0;
}

int cuEventCreate(void **event, unsigned flags) { live_events++; *event = malloc(1); return 0; }
int cuEventDestroy_v2(void *event) { if (fault("destroy")) return 400; live_events--; free(event); return 0; }
int cuEventRecord(void *event, void *stream) { note("records", "."); return 0; }
int cuMemGetInfo_v2(size_t *free, size_t *total) {
    *total = 64UL << 30;
    *free = *total - (fault("greedy") ? live_events * (400UL << 20) : 0);
    return 0;
}
int cuMemAllocPitch_v2(void **p, size_t *pitch, size_t width, size_t height, unsigned size) {
    return (*p = malloc((*pitch = width) * height)) ? 0 : 2;
}
int cuEventQuery(void *event) { return 0; }
int cuEventSynchronize(void *event) { return 0; }
int cuStreamDestroy_v2(void *stream) { return 0; }
int cuStreamWaitEvent(void *stream, void *event, unsigned flags) { return 801; }
int cuDeviceGet(int *device, int ordinal) { *device = ordinal; return ordinal ? 101 : 0; }
int cuCtxGetDevice(int *device) { *device = 0; return current ? 0 : 201; }
int cuMemcpyHtoD_v2(void *to, void *from, size_t n) { memcpy(to, from, n); return 0; }
int cuMemcpyDtoH_v2(void *to, void *from, size_t n) { memcpy(to, from, n); return 0; }
int cuMemAllocHost_v2(void **p, size_t n) { return (*p = malloc(n)) ? 0 : 2; }
int cuMemFreeHost(void *p) { free(p); return 0; }
