/* Objects that move. Nearly every pointer of the program's is held in one place, the address index,
 * so little else has to be told. */
#include "actions/actions.h"
#include "values/tween.h"

typedef struct relocation {
    act_world *world;
    uintptr_t from;
    char *to;
    size_t size;
} relocation;

static void *relocated(const relocation *move, void *address) {
    uintptr_t offset = (uintptr_t)address - move->from;
    return address && offset < move->size ? move->to + offset : address;
}

/* If the program did not forget what it overwrote, at least two tweens must not fight over it. */
static void stop_if_overwritten(reference *found, void *context) {
    const relocation *move = context;
    bool stays = relocated(move, address_of(found)) == address_of(found);
    if (found->role == ROLE_WRITER && stays) {
        act__abandon_value(move->world, (channel *)found);
    }
}

static void tell_sampler(reference *found, void *context) {
    const relocation *move = context;
    if (found->track != 0) {
        act__aim_track(move->world, (channel *)found, relocated(move, address_of(found)));
    }
}

void act_relocate(act_world *world, uintptr_t from, void *to, size_t size) {
    if (!check(world, __func__, world != NULL, "world is NULL") || size == 0 ||
        !check(world, __func__, from != 0, "from is 0") ||
        !check(world, __func__, to != NULL, "to is NULL") || from == (uintptr_t)to) {
        return;
    }
    relocation move = {world, from, to, size};
    act__visit_references(&world->addresses, (uintptr_t)to, size, stop_if_overwritten, &move);
    act__visit_references(&world->addresses, from, size, tell_sampler, &move);
    act__move_references(&world->addresses, from, to, size);
    act__relocate_forgettings(world, from, to, size);

    world->observer_user = relocated(&move, world->observer_user);
    for (int i = 0; i < MAX_MONITORS; i++) {
        world->monitors[i].user = relocated(&move, world->monitors[i].user);
    }
}
