#include "runtime/core/target.h"

#include "base/array.h"

#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ARRAY(const void *) images; /* oldest first; under `lock` */

bool target_add_image(const void *image) {
    pthread_mutex_lock(&lock);
    bool added = ARRAY_TRY_PUSH(&images, image);
    pthread_mutex_unlock(&lock);
    return added;
}

/* Images mostly leave in the reverse order of their coming, so the search starts at the end. */
void target_remove_image(const void *image) {
    pthread_mutex_lock(&lock);
    size_t place = images.count;
    while (place > 0 && images.items[place - 1] != image) place--;
    for (size_t i = place; place > 0 && i < images.count; i++)
        images.items[i - 1] = images.items[i];
    if (place > 0) images.count--;
    pthread_mutex_unlock(&lock);
}

struct image target_of_program(void) {
    /* Libraries register before the executable, so the last image is the program's own. */
    struct image target = {0};
    bool found = false;
    pthread_mutex_lock(&lock);
    for (size_t i = images.count; i-- > 0 && !found;)
        found = !image_read(images.items[i], IMAGE_SIZE_UNKNOWN, &target);
    pthread_mutex_unlock(&lock);
    return found ? target : (struct image){.warp_size = 32, .architecture = "gfx1030"};
}
