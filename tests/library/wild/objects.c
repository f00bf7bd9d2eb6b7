/* The objects that wild actions point at. They die and move, and their old memory is freed at once,
 * unless a snapshot may want it back. Then it is marked, and the mark must stay as it is. */
#include "driver.h"

#include <stdlib.h>
#include <string.h>

enum {
    MARK = 0xDD
};

void bury(object *dead) {
    memset(dead, MARK, offsetof(object, older));
}

bool is_buried(const object *dead) {
    const unsigned char *bytes = (const unsigned char *)dead;
    return bytes[0] == MARK && memcmp(bytes, bytes + 1, offsetof(object, older) - 1) == 0;
}

object *create_object(driver *d, int slot) {
    object *fresh = calloc(1, sizeof *fresh);
    promise(fresh);
    fresh->driver = d;
    fresh->slot = slot;
    if (d->past) {
        remember_object(d->past, fresh);
    }
    d->objects[slot] = fresh;
    d->objects_replaced[slot]++;
    return fresh;
}

void free_object(driver *d, object *dead) {
    if (d->past) {
        bury(dead);
    } else {
        free(dead);
    }
}

driver *driver_of(const object *alive) {
    promise(!is_buried(alive));
    driver *d = alive->driver;
    if (is_owned(alive)) {
        const owned_object *known = &d->owned[alive->slot - OBJECTS];
        promise(known->object == alive && !known->is_gone);
    } else {
        promise(d->objects[alive->slot] == alive);
    }
    return d;
}

static void replace_object(void *dead) {
    driver *d = driver_of(dead);
    create_object(d, ((object *)dead)->slot);
    free_object(d, dead);
}

void destroy_object(void *dead) {
    driver *d = driver_of(dead);
    replace_object(dead);
    react(d, (act){0});
}

void forget_and_free(driver *d, object *dying) {
    if (is_owned(dying)) {
        act_object_destroy(d->world, dying);
        return;
    }
    int slot = dying->slot;
    int replaced = d->objects_replaced[slot];
    act_forget(d->world, dying, sizeof *dying);
    if (d->objects_replaced[slot] == replaced) { /* or else a callback has freed or moved it */
        replace_object(dying);
    }
}

void move_object(driver *d, object *old) {
    if (is_owned(old)) {
        move_owned(d, old);
        return;
    }
    object *fresh = create_object(d, old->slot);
    memcpy(fresh, old, offsetof(object, older));
    uintptr_t from = (uintptr_t)old;
    free_object(d, old);
    act_relocate(d->world, from, fresh, sizeof *fresh);
}
