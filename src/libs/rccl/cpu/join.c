#include "libs/rccl/cpu/join.h"

#include "base/clock.h"
#include "base/diagnostic.h"
#include "libs/common/loader.h"
#include "libs/rccl/cpu/invitation.h"

#include <arpa/inet.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The host's port opens late. Less gives up on a host that is still there; more delays the error
 * for an id that is used up. */
enum { CONNECT_SECONDS = 60, RETRY_MICROSECONDS = 100000 };

static void report_missing(void *library, const char *why_not) {
    if (!library)
        report_error("RCCL on the CPU needs Gloo (%s); %s", why_not, part_advice(PART_GLOO).text);
}

static const struct mesh_functions *load_gloo(void) {
    static struct loader loader = {PART_GLOO, report_missing, .lock = PTHREAD_MUTEX_INITIALIZER};
    return loader_load(&loader) == LOAD_DONE ? dlsym(loader.library, "anyhip_gloo") : NULL;
}

bool id_is_of_cpu(const ncclUniqueId *id) {
    return memcmp(id->internal, INVITATION_MAGIC, sizeof INVITATION_MAGIC) == 0;
}

static int dial(const void *address, socklen_t length) {
    int line = socket(((const struct sockaddr *)address)->sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (line < 0) return -1;
    limit_waits(line, CONNECT_SECONDS);
    if (connect(line, address, length) != 0) {
        close(line);
        return -1;
    }
    limit_waits(line, 0);
    return line;
}

/* `own` becomes the address by which other machines reach this one. */
static int reach_host(const struct invitation *invitation, struct sockaddr_in *own) {
    struct sockaddr_un local = invitation_local_address(invitation);
    *own = invitation->address;
    int line = dial(&local, sizeof local);
    if (line >= 0 || !own->sin_port) return line;
    uint64_t end = clock_nanoseconds() + (CONNECT_SECONDS * NANOSECONDS_PER_SECOND);
    while ((line = dial(&invitation->address, sizeof *own)) < 0 && clock_nanoseconds() < end)
        usleep(RETRY_MICROSECONDS);
    socklen_t length = sizeof *own;
    char name[INET_ADDRSTRLEN];
    if (line >= 0)
        getsockname(line, (struct sockaddr *)own, &length);
    else
        report_error("RCCL cannot reach the maker of the unique id at %s. An id serves once, and "
                     "NCCL_SOCKET_IFNAME chooses its interface",
                     inet_ntop(AF_INET, &own->sin_addr, name, sizeof name));
    return line;
}

static ncclResult_t connect_peers(struct ncclComm *comm, int line, uint32_t host) {
    struct mesh_address *addresses = calloc(comm->size, sizeof *addresses);
    if (!addresses) return ncclSystemError;
    size_t bytes = comm->size * sizeof *addresses;
    ncclResult_t status = comm->gloo->create(&comm->mesh, host, comm->rank, comm->size, addresses);
    if (!status && !(send_all(line, addresses, bytes) && receive_all(line, addresses, bytes)))
        status = ncclRemoteError;
    if (!status) status = comm->gloo->connect(comm->mesh, addresses);
    free(addresses);
    return status;
}

/* Gloo accepts whoever connects first, so each peer must show the secret before any data flows. */
static ncclResult_t check_peers(struct ncclComm *comm, struct secret secret) {
    struct secret *shown = calloc(comm->size, sizeof *shown);
    if (!shown) return ncclSystemError;
    struct flight *flight = NULL;
    for (int peer = 0; peer < comm->size; peer++) {
        if (peer == comm->rank) continue;
        comm->gloo->post(
            comm->mesh, &flight,
            &(struct message){.peer = peer, .address = &shown[peer], .bytes = sizeof secret});
        comm->gloo->post(
            comm->mesh, &flight,
            &(struct message){
                .peer = peer, .outgoing = true, .address = &secret, .bytes = sizeof secret});
    }
    ncclResult_t status = comm->gloo->finish(comm->mesh, &flight);
    for (int peer = 0; peer < comm->size && !status; peer++)
        if (peer != comm->rank && !secrets_match(&shown[peer], &secret)) status = ncclRemoteError;
    free(shown);
    return status;
}

ncclResult_t cpu_join(struct ncclComm *comm) {
    struct invitation invitation;
    memcpy(&invitation, &comm->id, sizeof invitation);
    struct sockaddr_in own;
    int line = reach_host(&invitation, &own);
    if (line < 0) return ncclSystemError;
    struct greeting greeting = {invitation.secret, comm->rank, comm->size};
    struct welcome welcome;
    bool answered =
        send_all(line, &greeting, sizeof greeting) && receive_all(line, &welcome, sizeof welcome);
    ncclResult_t status = answered ? (ncclResult_t)welcome.status : ncclRemoteError;
    /* Only now, so that the other ranks hear of a failure. */
    comm->gloo = load_gloo();
    if (!comm->gloo) status = ncclSystemError;
    if (!status)
        status = connect_peers(
            comm, line, welcome.spans_machines ? own.sin_addr.s_addr : htonl(INADDR_LOOPBACK));
    close(line);
    return status ? status : check_peers(comm, invitation.secret);
}
