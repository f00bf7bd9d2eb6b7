/* What can be added to any action: its extras, and in them its listeners and bindings. */
#include "base/world.h"

extras *act__extras(act_world *world, node *action) {
    if (!action->extras) {
        action->extras = act__pool_take(&world->records, sizeof(extras));
        if (action->extras) {
            action->extras->speed = 1;
        }
    }
    return action->extras;
}

void act__release_extras(act_world *world, extras *released) {
    while (released->attachments.first) {
        act__remove_attachment(world, released->attachments.first);
    }
    if (released->name) {
        act__pool_give_back(&world->records, released->name);
    }
    act__pool_give_back(&world->records, released);
}

attachment *act__add_binding(act_world *world, node *action, const void *object) {
    extras *owner = act__extras(world, action);
    attachment *added = owner ? act__pool_take(&world->records, sizeof *added) : NULL;
    if (!added) {
        return NULL;
    }
    if (!act__refer(&world->addresses, &added->reference, action, object)) {
        act__pool_give_back(&world->records, added);
        return NULL;
    }
    chain_add_last(&owner->attachments, &added->link);
    return added;
}

bool act__add_listener(act_world *world, node *action, act_signal signal, act_fn listener,
                       void *user) {
    attachment *added = act__add_binding(world, action, user);
    if (!added) {
        return false;
    }
    added->reference.role = ROLE_LISTENER;
    added->signal = signal;
    added->listener = listener;
    return true;
}

void act__remove_attachment(act_world *world, attachment *removed) {
    extras *owner = removed->reference.owner->extras;
    if (owner->delivery.next == removed) {
        step_delivery(owner);
    }
    if (owner->delivery.last == removed) {
        owner->delivery.last = removed->link.previous;
    }
    chain_remove(&owner->attachments, &removed->link);
    act__unrefer(&world->addresses, &removed->reference);
    act__pool_give_back(&world->records, removed);
}

/* A listener is in two chains: its action's, and the ring of its `user`. Either may be long. */
static bool ring_is_shorter(const reference *in_ring, const attachment *in_action) {
    while (in_ring && in_action) {
        in_ring = next_in_ring(in_ring);
        in_action = in_action->link.next;
    }
    return in_action != NULL;
}

static void remove_if_same(act_world *world, attachment *found, act_signal signal,
                           act_fn listener) {
    if (found->listener == listener && found->signal == signal) {
        act__remove_attachment(world, found);
    }
}

void act__remove_listeners(act_world *world, node *action, act_signal signal, act_fn listener,
                           const void *user) {
    attachment *in_action = action->extras ? action->extras->attachments.first : NULL;
    reference *in_ring = act__first_reference(&world->addresses, user);
    if (user && ring_is_shorter(in_ring, in_action)) {
        for (reference *next; in_ring; in_ring = next) {
            next = next_in_ring(in_ring);
            if (in_ring->role == ROLE_LISTENER && in_ring->owner == action) {
                remove_if_same(world, attachment_of(in_ring), signal, listener);
            }
        }
        return;
    }
    for (attachment *next; in_action; in_action = next) {
        next = in_action->link.next;
        if (address_of(&in_action->reference) == user) {
            remove_if_same(world, in_action, signal, listener);
        }
    }
}
