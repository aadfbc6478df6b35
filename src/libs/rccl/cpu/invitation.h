/* What a unique id holds on the CPU, and what the ranks say to the process that made the id:
 *
 *     rank -> host   struct greeting
 *     host -> rank   struct welcome, once all ranks have come
 *     rank -> host   a struct mesh_address for each peer
 *     host -> rank   each peer's struct mesh_address for this rank
 */
#ifndef ANYHIP_LIBS_RCCL_CPU_INVITATION_H
#define ANYHIP_LIBS_RCCL_CPU_INVITATION_H

#include <rccl/rccl.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/un.h>

#include <netinet/in.h>

#define INVITATION_MAGIC "anyhip.rccl.1"

struct secret {
    uint64_t words[2];
};

struct invitation {
    char magic[16];
    struct secret secret;
    uint64_t local_name[2];     /* of a Unix socket, for the ranks on the host's machine */
    struct sockaddr_in address; /* for the others */
};
_Static_assert(sizeof(struct invitation) <= sizeof(ncclUniqueId), "fits an id");

struct greeting {
    struct secret secret;
    int32_t rank, size;
};

struct welcome {
    int32_t status;
    int32_t spans_machines;
};

bool secrets_match(const struct secret *a, const struct secret *b);
struct sockaddr_un invitation_local_address(const struct invitation *invitation);

bool send_all(int socket, const void *bytes, size_t count);
bool receive_all(int socket, void *bytes, size_t count);
/* For each later connect, send and receive. 0 is no limit. */
void limit_waits(int socket, int seconds);

#endif
