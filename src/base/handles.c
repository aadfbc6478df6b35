#include "base/handles.h"

bool handle_set_try_add(struct handle_set *set, void *handle) {
    pthread_mutex_lock(&set->lock);
    bool added = map_try_put(&set->live, handle, handle);
    pthread_mutex_unlock(&set->lock);
    return added;
}

bool handle_set_has(struct handle_set *set, const void *handle) {
    pthread_mutex_lock(&set->lock);
    bool found = map_get(&set->live, handle);
    pthread_mutex_unlock(&set->lock);
    return found;
}

bool handle_set_remove(struct handle_set *set, const void *handle) {
    pthread_mutex_lock(&set->lock);
    bool found = map_remove(&set->live, handle);
    pthread_mutex_unlock(&set->lock);
    return found;
}
