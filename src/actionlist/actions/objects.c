/* Objects that the world owns, and the action that destroys any object.
 *
 * They lie in the world's own pool, which is all that it takes to be part of a snapshot. One that
 * is destroyed keeps its memory, and its `next`, until act_update finds no callback running. So a
 * walk over objects can destroy whichever it likes. */
#include "actions/actions.h"

#include <stdlib.h>

typedef struct owned_object {
    chained link; /* once it is destroyed, `previous` is the one destroyed before it */
    node *owner;
    reference known; /* to this struct, so that a stray pointer can be told from an object */
    size_t size;
    void (*finalize)(void *object); /* a destructor of C++; or NULL */
    bool is_hidden;                 /* from act_first_object and act_next_object */
    bool lasts_one_round;           /* it was created after its owner started */
    bool is_destroyed;
    max_aligned bytes[];
} owned_object;

static owned_object *object_around(void *object) {
    return (owned_object *)(void *)((char *)object - offsetof(owned_object, bytes));
}

/* The object with these bytes, or NULL if they are some other memory. It reads none of that. */
static owned_object *find_object(const act_world *world, void *object) {
    if (!world->objects.has_had_any) {
        return NULL; /* a game that keeps its own objects does not pay for the search */
    }
    reference *found = act__first_reference(&world->addresses, object_around(object));
    while (found && found->role != ROLE_OBJECT) {
        found = next_in_ring(found);
    }
    return found ? object_around(object) : NULL;
}

/* ---- Destroying ---- */

static void destroy_owned(act_world *world, const char *function, owned_object *dying) {
    if (dying->is_destroyed) {
        return;
    }
    dying->is_destroyed = true;
    chain_remove(&dying->owner->extras->objects, &dying->link);
    dying->link.previous = world->objects.destroyed;
    world->objects.destroyed = dying;

    act__forget(world, function, dying->bytes, dying->size);
    if (dying->finalize) {
        world->finalizers--;
        dying->finalize(dying->bytes);
    }
}

/* A repeat may play the owner again, and then what it had before it started has to stay. */
static void let_go(act_world *world, node *owner) {
    for (owned_object *last; (last = owner->extras->objects.last) != NULL;) {
        if (is_live(owner) || (owner->phase != PHASE_FINISHED && !last->lasts_one_round)) {
            return;
        }
        destroy_owned(world, "act_object_destroy", last);
    }
}

void act_object_destroy(act_world *world, void *object) {
    if (!object || !check(world, __func__, world != NULL, "world is NULL")) {
        return;
    }
    owned_object *dying = find_object(world, object);
    if (check(world, __func__, dying != NULL, "this is not a live object from act_object_create")) {
        enter(world);
        destroy_owned(world, __func__, dying);
        leave(world);
    }
}

/* The program may have pointed something new at an object after destroying it. */
void act__release_objects(act_world *world) {
    while (world->objects.destroyed) {
        owned_object *gone = world->objects.destroyed;
        world->objects.destroyed = gone->link.previous;
        act__forget(world, "act_update", gone->bytes, gone->size);
        act__unrefer(&world->addresses, &gone->known);
        act__pool_give_back(&world->records, gone);
    }
}

/* ---- Creating ---- */

static owned_object *new_object(act_world *world, node *owner, size_t size) {
    if (size >= POOL_MAX_BLOCK || !act__extras(world, owner)) {
        return NULL;
    }
    size = size > 0 ? size : 1; /* so that it has an address of its own to forget */
    owned_object *created =
        act__pool_take(&world->records, sizeof(owned_object) + aligned_size(size));
    if (created) {
        created->owner = owner;
        created->size = size;
        created->lasts_one_round = owner->started;
    }
    return created;
}

/* Those that last one round come after all the others, so that let_go finds them at the end. */
static void *join_owner(owned_object *created, bool in_front) {
    extras *owner = created->owner->extras;
    if (in_front) {
        chain_add_first(&owner->objects, &created->link);
    } else {
        chain_add_last(&owner->objects, &created->link);
    }
    owner->let_objects_go = let_go;
    return created->bytes;
}

/* One that act_object_destroy can find. */
static owned_object *new_known_object(act_world *world, node *owner, size_t size) {
    if (world->destroying) {
        return NULL;
    }
    owned_object *created = new_object(world, owner, size);
    if (created && act__refer(&world->addresses, &created->known, NULL, created)) {
        created->known.role = ROLE_OBJECT;
        world->objects.has_had_any = true;
        return created;
    }
    if (created) {
        act__pool_give_back(&world->records, created);
    }
    act__mistake(world, "act_object_create", OUT_OF_MEMORY);
    return NULL;
}

void *act_object_create(act owner, size_t size) {
    owned_object *created =
        act_is_finished(owner) ? NULL : new_known_object(owner.world, node_of(owner), size);
    return created ? join_owner(created, false) : NULL;
}

/* It may hold a listener, so it is there for as long as one would be: until ACT_FINISHED. */
void *act_hidden_object_(act owner, size_t size, void (*finalize)(void *object)) {
    node *found = node_of(owner);
    owned_object *created =
        found && found->phase != PHASE_FINISHED ? new_known_object(owner.world, found, size) : NULL;
    if (!created) {
        return NULL;
    }
    created->is_hidden = true;
    created->lasts_one_round = false;
    created->finalize = finalize;
    owner.world->finalizers += finalize != NULL;
    return join_owner(created, true);
}

void *act__create_locals(act_world *world, node *owner, size_t size) {
    owned_object *created = new_object(world, owner, size);
    if (!created) {
        return NULL;
    }
    created->is_hidden = true;
    return join_owner(created, false);
}

/* ---- Walking ---- */

static void *first_shown(owned_object *candidate) {
    while (candidate && (candidate->is_hidden || candidate->is_destroyed)) {
        candidate = candidate->link.next;
    }
    return candidate ? candidate->bytes : NULL;
}

void *act_first_object(act owner) {
    const node *found = node_of(owner);
    return found && found->extras ? first_shown(found->extras->objects.first) : NULL;
}

void *act_next_object(void *object) {
    return object ? first_shown(object_around(object)->link.next) : NULL;
}

/* ---- act_destroy_object, for the world's objects and for the program's own ---- */

typedef struct destruction {
    node node;
    reference object;
    size_t size;
    void (*destroy)(void *object); /* NULL if the world owns it */
} destruction;

static void destroy_object(act_world *world, node *action) {
    const char *function = "act_destroy_object";
    destruction *self = (destruction *)action;
    void *object = address_of(&self->object);
    if (!self->destroy) {
        act_object_destroy(world, object);
        return;
    }
    object = act__forget(world, function, object, self->size);
    if (object && self->destroy == free) {
        act__spoil_snapshots(world, object, self->size);
    }
    if (object) {
        owned_object *owned = find_object(world, object);
        self->destroy(object);
        if (owned && self->size >= owned->size) {
            destroy_owned(world, function, owned); /* `destroy` only cleaned up after it */
        }
    }
}

static const node_type destruction_type = {
    .name = "destroy_object",
    .kind = ACT_KIND_INSTANT,
    .is_instant = true,
    .is_uninterruptible = true,
    .irreversible = true,
    .startup = destroy_object,
    .reference_offset = offsetof(destruction, object),
};

static bool check_destroy(act_world *world, const char *function, void *object,
                          void (*destroy)(void *object)) {
    if (destroy && destroy != free) {
        return true; /* which spares a search */
    }
    bool is_owned = find_object(world, object) != NULL;
    return check(world, function, is_owned || destroy,
                 "destroy is NULL, and the object is not from act_object_create") &&
           check(world, function, !is_owned || destroy != free,
                 "the world owns the object, so destroy must be NULL rather than free");
}

act act_destroy_object(act_world *world, void *object, size_t size, void (*destroy)(void *object)) {
    if (!check(world, __func__, object != NULL, "object is NULL") ||
        !check(world, __func__, world != NULL, "world is NULL") ||
        !check_destroy(world, __func__, object, destroy)) {
        return NULL_HANDLE;
    }
    destruction *built =
        act__new_node_with_pointer(world, __func__, &destruction_type, sizeof *built, object);
    if (built) {
        built->size = size > 0 ? size : 1; /* so that a second one for it is always found */
        built->destroy = destroy;
    }
    return handle_of(world, built);
}
