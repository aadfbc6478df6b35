/* Gloo's connections from one rank to each of the others, as libanyhip-gloo.so offers them to C. */
#ifndef ANYHIP_LIBS_RCCL_CPU_MESH_H
#define ANYHIP_LIBS_RCCL_CPU_MESH_H

#include <rccl/rccl.h>
#include <stdbool.h>
#include <stdint.h>

struct mesh;

/* Where a rank waits for one peer. */
struct mesh_address {
    uint8_t length;
    char bytes[255];
};

/* Both sides give the same tag. Messages with one tag arrive in order. */
struct message {
    int peer;
    bool outgoing;
    bool staged; /* goes through a copy, as a system call cannot reach the memory */
    void *address;
    size_t bytes;
    uint64_t tag;
    size_t whole; /* the bytes of the call that this is a part of, on which both sides must agree */
};

/* Messages under way. Null is an empty flight. */
struct flight;

struct mesh_functions {
    /* `host` is an IPv4 address in network order. Fills an address for each rank. */
    ncclResult_t (*create)(struct mesh **mesh, uint32_t host, int rank, int size,
                           struct mesh_address *own);
    ncclResult_t (*connect)(struct mesh *mesh, const struct mesh_address *peers);
    /* Adds a message to the flight. After a failure the mesh is closed. */
    void (*post)(struct mesh *mesh, struct flight **flight, const struct message *message);
    /* Waits for the messages, and empties the flight. Returns the mesh's first failure. */
    ncclResult_t (*finish)(struct mesh *mesh, struct flight **flight);
    /* Any thread may call it. Ends all waits, here and in the peers. */
    void (*close)(struct mesh *mesh, ncclResult_t why);
    void (*destroy)(struct mesh *mesh);
};

#endif
