#include "libs/rccl/cpu/invitation.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/time.h>

bool secrets_match(const struct secret *a, const struct secret *b) {
    return ((a->words[0] ^ b->words[0]) | (a->words[1] ^ b->words[1])) == 0;
}

/* A name that starts with a zero byte has no file, and goes with its socket. */
struct sockaddr_un invitation_local_address(const struct invitation *invitation) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    (void)snprintf(address.sun_path + 1, sizeof address.sun_path - 1,
                   "anyhip-rccl-%" PRIx64 "-%" PRIx64, invitation->local_name[0],
                   invitation->local_name[1]);
    return address;
}

bool send_all(int socket, const void *bytes, size_t count) {
    for (size_t done = 0; done < count;) {
        ssize_t step = send(socket, (const char *)bytes + done, count - done, MSG_NOSIGNAL);
        if (step < 0 && errno != EINTR) return false;
        if (step > 0) done += (size_t)step;
    }
    return true;
}

bool receive_all(int socket, void *bytes, size_t count) {
    for (size_t done = 0; done < count;) {
        ssize_t step = recv(socket, (char *)bytes + done, count - done, 0);
        if (step == 0 || (step < 0 && errno != EINTR)) return false;
        if (step > 0) done += (size_t)step;
    }
    return true;
}

void limit_waits(int socket, int seconds) {
    struct timeval limit = {.tv_sec = seconds};
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
}
