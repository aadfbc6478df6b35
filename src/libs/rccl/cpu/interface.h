/* The network interface through which other machines reach this one. */
#ifndef ANYHIP_LIBS_RCCL_CPU_INTERFACE_H
#define ANYHIP_LIBS_RCCL_CPU_INTERFACE_H

#include <netinet/in.h>
#include <stdbool.h>

/* Follows NCCL_SOCKET_IFNAME. Without it, prefers a real interface to Docker's, and that to the
 * loopback interface. Prints a failure. */
bool interface_choose(struct in_addr *address);

#endif
