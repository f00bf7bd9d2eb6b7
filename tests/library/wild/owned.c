/* Objects that the world owns. Their owners are any actions, so they die at any moment. */
#include "driver.h"

#include <stdalign.h>
#include <string.h>

bool is_owned(const object *one) {
    return one->slot >= OBJECTS;
}

object *create_owned(driver *d, act owner) {
    if (d->owned_count == MAX_OWNED || owner.world != d->world) {
        return NULL;
    }
    bool has_finished = act_is_finished(owner);
    object *fresh = act_object_create(owner, sizeof *fresh);
    if (!fresh || d->owned_count == MAX_OWNED) { /* on_error may have created others */
        return NULL;
    }
    static const unsigned char zeros[sizeof *fresh];
    promise(!has_finished && (uintptr_t)fresh % alignof(double) == 0);
    promise(memcmp((const unsigned char *)fresh, zeros, sizeof zeros) == 0);
    fresh->driver = d;
    fresh->slot = OBJECTS + d->owned_count;
    d->owned[d->owned_count++] = (owned_object){.object = fresh, .owner = owner};
    return fresh;
}

/* The first that is alive, from a chosen one on; or NULL. */
object *choose_owned(driver *d) {
    for (int i = choose(d, MAX_OWNED) % (d->owned_count + 1); i < d->owned_count; i++) {
        for (object *one = act_first_object(d->owned[i].owner); one; one = act_next_object(one)) {
            if (one->slot >= OBJECTS + i) {
                return one;
            }
        }
    }
    return NULL;
}

void move_owned(driver *d, object *old) {
    object *fresh = create_owned(d, d->owned[old->slot - OBJECTS].owner);
    if (fresh) {
        int slot = fresh->slot;
        *fresh = *old;
        fresh->slot = slot;
        act_relocate(d->world, (uintptr_t)old, fresh, sizeof *fresh);
        act_object_destroy(d->world, old);
    }
}

/* Whatever the callbacks destroy meanwhile, the walk goes on in order. */
void destroy_while_walking(driver *d, act owner) {
    int last_slot = 0;
    for (object *one = act_first_object(owner); one; one = act_next_object(one)) {
        promise(driver_of(one) == d && one->slot > last_slot);
        last_slot = one->slot;
        if (choose(d, 2)) {
            act_object_destroy(d->world, one);
        }
    }
}

static bool is_listed(const owned_object *known, int slot) {
    object *one = act_first_object(known->owner);
    while (one && one->slot != slot) {
        one = act_next_object(one);
    }
    promise(!one || one == known->object);
    return one != NULL;
}

/* From now on, a callback that is given one that has gone breaks a promise: see driver_of. */
void check_owned(driver *d) {
    for (int i = 0; i < d->owned_count; i++) {
        owned_object *known = &d->owned[i];
        if (!known->is_gone && is_listed(known, OBJECTS + i)) {
            promise(!find_record(d, known->owner) || !find_record(d, known->owner)->finished);
            check_object(d, known->object);
        } else {
            known->is_gone = true;
        }
    }
}
