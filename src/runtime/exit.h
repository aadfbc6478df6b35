/* What becomes of unfinished work when the process exits. */
#ifndef ANYHIP_RUNTIME_EXIT_H
#define ANYHIP_RUNTIME_EXIT_H

/* Has exit wait for all work, before it destroys the static objects that exist by now. */
void exit_wait_from_here(void);

/* The same for a GPU's driver that has started by now, and that shuts itself down at exit. */
void exit_wait_before_driver(void);

#endif
