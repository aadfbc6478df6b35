#include "libs/rccl/cpu/host.h"

#include "base/background.h"
#include "base/clock.h"
#include "base/diagnostic.h"
#include "libs/rccl/cpu/interface.h"
#include "libs/rccl/cpu/invitation.h"
#include "libs/rccl/cpu/mesh.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

/* The network port opens only if ranks are still missing this long after the last one came, or
 * after the id was made. Less opens it for a slow job on one machine; more delays a job on many. */
enum { SECONDS_AFTER_A_RANK = 2, SECONDS_AFTER_THE_ID = 10 };
/* A rank greets at once. More lets a silent stranger hold up the ranks for longer. */
enum { GREETING_SECONDS = 2 };

enum { LOCAL, NETWORK, LISTENERS };

struct host {
    struct invitation invitation;
    int listeners[LISTENERS];
    uint64_t opens_at; /* when the network port starts to listen */
    bool open;
    int size, joined;
    struct pollfd *watched; /* the listeners, and then the ranks; -1 for what is not there */
    struct welcome welcome;
};

static struct pollfd *ranks_of(const struct host *host) { return host->watched + LISTENERS; }

static void close_listeners(struct host *host) {
    for (int i = 0; i < LISTENERS; i++) {
        if (host->listeners[i] < 0) continue;
        shutdown(host->listeners[i], SHUT_RDWR); /* also for the children of a fork */
        close(host->listeners[i]);
        host->listeners[i] = -1;
    }
}

static void destroy_host(struct host *host) {
    close_listeners(host);
    for (int rank = 0; rank < host->size; rank++)
        if (ranks_of(host)[rank].fd >= 0) close(ranks_of(host)[rank].fd);
    free(host->watched);
    free(host);
}

static ncclResult_t find_seat(struct host *host, const struct greeting *greeting) {
    if (greeting->rank < 0 || greeting->rank >= greeting->size) return ncclInvalidUsage;
    if (!host->size) {
        size_t count = LISTENERS + (size_t)greeting->size;
        struct pollfd *watched = reallocarray(host->watched, count, sizeof *watched);
        if (!watched) return ncclSystemError;
        for (size_t i = LISTENERS; i < count; i++)
            watched[i] = (struct pollfd){.fd = -1, .events = POLLIN};
        host->watched = watched;
        host->size = greeting->size;
    }
    if (greeting->size == host->size && ranks_of(host)[greeting->rank].fd < 0) return ncclSuccess;
    report_error("RCCL: rank %d of %d came twice, or others say that there are %d", greeting->rank,
                 greeting->size, host->size);
    return ncclInvalidUsage;
}

static void admit(struct host *host, int listener) {
    int guest = accept4(host->listeners[listener], NULL, NULL, SOCK_CLOEXEC);
    if (guest < 0) {
        if (errno == EMFILE || errno == ENFILE || errno == ENOMEM)
            host->welcome.status = ncclSystemError;
        return;
    }
    struct greeting greeting;
    limit_waits(guest, GREETING_SECONDS);
    if (!receive_all(guest, &greeting, sizeof greeting) ||
        !secrets_match(&greeting.secret, &host->invitation.secret)) {
        close(guest);
        return;
    }
    limit_waits(guest, 0);
    host->welcome.status = find_seat(host, &greeting);
    if (host->welcome.status) {
        send_all(guest, &host->welcome, sizeof host->welcome);
        close(guest);
        return;
    }
    ranks_of(host)[greeting.rank].fd = guest;
    host->joined++;
    host->welcome.spans_machines |= listener == NETWORK;
    host->opens_at = clock_nanoseconds() + (SECONDS_AFTER_A_RANK * NANOSECONDS_PER_SECOND);
}

/* Returns how many milliseconds to wait before the next look, or -1 for no limit. */
static int open_when_due(struct host *host) {
    if (host->open || host->listeners[NETWORK] < 0) return -1;
    uint64_t now = clock_nanoseconds();
    if (now < host->opens_at)
        return (int)((host->opens_at - now) / NANOSECONDS_PER_MILLISECOND) + 1;
    host->open = listen(host->listeners[NETWORK], SOMAXCONN) == 0;
    return -1;
}

static void await_ranks(struct host *host) {
    while (!host->welcome.status && (!host->size || host->joined < host->size)) {
        int milliseconds = open_when_due(host);
        host->watched[LOCAL] = (struct pollfd){.fd = host->listeners[LOCAL], .events = POLLIN};
        host->watched[NETWORK] =
            (struct pollfd){.fd = host->open ? host->listeners[NETWORK] : -1, .events = POLLIN};
        if (poll(host->watched, LISTENERS + (nfds_t)host->size, milliseconds) < 0) {
            if (errno != EINTR) host->welcome.status = ncclSystemError;
            continue;
        }
        /* A rank says nothing before its welcome, so any event is its end. */
        for (int rank = 0; rank < host->size; rank++)
            if (ranks_of(host)[rank].revents) host->welcome.status = ncclRemoteError;
        for (int i = 0; i < LISTENERS && !host->welcome.status; i++)
            if (host->watched[i].revents) admit(host, i);
    }
}

static void exchange_addresses(const struct host *host) {
    size_t size = (size_t)host->size;
    struct mesh_address *table = calloc(size * size, sizeof *table);
    bool fine = table != NULL;
    for (size_t rank = 0; fine && rank < size; rank++)
        fine = receive_all(ranks_of(host)[rank].fd, &table[rank * size], size * sizeof *table);
    for (size_t rank = 0; fine && rank < size; rank++)
        for (size_t peer = 0; fine && peer < size; peer++)
            fine = send_all(ranks_of(host)[rank].fd, &table[(peer * size) + rank], sizeof *table);
    free(table);
}

static void *host_main(void *argument) {
    struct host *host = argument;
    await_ranks(host);
    close_listeners(host);
    for (int rank = 0; rank < host->size; rank++)
        if (ranks_of(host)[rank].fd >= 0)
            send_all(ranks_of(host)[rank].fd, &host->welcome, sizeof host->welcome);
    if (!host->welcome.status && host->size) exchange_addresses(host);
    destroy_host(host);
    return NULL;
}

static bool listen_locally(struct host *host) {
    struct sockaddr_un address = invitation_local_address(&host->invitation);
    int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    host->listeners[LOCAL] = listener;
    return listener >= 0 && bind(listener, (struct sockaddr *)&address, sizeof address) == 0 &&
           listen(listener, SOMAXCONN) == 0;
}

static bool reserve_port(struct host *host) {
    struct sockaddr_in *address = &host->invitation.address;
    socklen_t length = sizeof *address;
    address->sin_family = AF_INET;
    if (!interface_choose(&address->sin_addr)) return false;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    host->listeners[NETWORK] = listener;
    return listener >= 0 && bind(listener, (struct sockaddr *)address, length) == 0 &&
           getsockname(listener, (struct sockaddr *)address, &length) == 0;
}

static bool randomise(void *bytes, size_t count) {
    return getrandom(bytes, count, 0) == (ssize_t)count;
}

ncclResult_t host_start(ncclUniqueId *id, bool only_local) {
    struct host *host = malloc(sizeof *host);
    if (!host) return ncclSystemError;
    *host = (struct host){.invitation.magic = INVITATION_MAGIC,
                          .listeners = {-1, -1},
                          .opens_at =
                              clock_nanoseconds() + (SECONDS_AFTER_THE_ID * NANOSECONDS_PER_SECOND),
                          .watched = calloc(LISTENERS, sizeof *host->watched)};
    bool ready = host->watched && randomise(&host->invitation.secret, sizeof(struct secret)) &&
                 randomise(host->invitation.local_name, sizeof host->invitation.local_name) &&
                 listen_locally(host) && (only_local || reserve_port(host));
    ncclUniqueId made = {{0}};
    memcpy(&made, &host->invitation, sizeof host->invitation);
    if (!ready || !background_start("anyhip-rccl-id", host_main, host, NULL)) {
        destroy_host(host);
        return ncclSystemError;
    }
    *id = made;
    return ncclSuccess;
}
