/* Listeners, and sending signals to them. */
#include "core/core.h"

/* How far a signal has got is kept in the action, not in a local. A listener can then remove any
 * other, and a second signal can finish delivering the first before it goes out. */
void act__tell_the_rest(act_world *world, node *action) {
    extras *owner = action->extras;
    while (owner->delivery.next) {
        const attachment *current = owner->delivery.next;
        step_delivery(owner);
        if (current->listener && current->signal == owner->delivery.signal) {
            current->listener(handle_of(world, action), address_of(&current->reference));
        }
    }
}

void act__tell_all(act_world *world, node *action, act_signal signal) {
    if (action->extras) {
        act__deliver(world, action);
        action->extras->delivery.signal = signal;
        action->extras->delivery.next = action->extras->attachments.first;
        action->extras->delivery.last = action->extras->attachments.last;
    }
    if (is_monitored(world, ACT_NEWS_SIGNAL)) {
        act__tell_monitors_of(world, action, ACT_NEWS_SIGNAL, signal);
    }
    if (world->observer) {
        world->observer(handle_of(world, action), signal, world->observer_user);
    }
    act__deliver(world, action);
}

bool act__watch(act_world *world, node *watcher, node *watched, act_fn hear) {
    return act__add_listener(world, watched, ACT_COMPLETED, hear, watcher) &&
           act__add_listener(world, watched, ACT_CANCELLED, hear, watcher);
}

void act__unwatch(act_world *world, const node *watcher, act watched, act_fn hear) {
    node *action = node_of(watched);
    if (action) {
        act__remove_listeners(world, action, ACT_COMPLETED, hear, watcher);
        act__remove_listeners(world, action, ACT_CANCELLED, hear, watcher);
    }
}

static bool check_listener(act_world *world, const char *function, act_signal signal,
                           act_fn listener) {
    return check(world, function, listener != NULL, "listener is NULL") &&
           check(world, function, (unsigned)signal <= ACT_FINISHED, "unknown signal");
}

act act_on(act action, act_signal signal, act_fn listener, void *user) {
    node *sender = node_of(action);
    if (sender && sender->phase != PHASE_FINISHED &&
        check_listener(action.world, __func__, signal, listener) &&
        (!comes_of_running(signal) || check_unsealed(action.world, __func__, sender)) &&
        !act__add_listener(action.world, sender, signal, listener, user)) {
        act__mistake(action.world, __func__, OUT_OF_MEMORY);
    }
    return action;
}

act act_off(act action, act_signal signal, act_fn listener, void *user) {
    node *sender = node_of(action);
    if (sender && check_listener(action.world, __func__, signal, listener)) {
        act__remove_listeners(action.world, sender, signal, listener, user);
    }
    return action;
}

void act_observe(act_world *world, act_observer_fn observer, void *user) {
    if (check(world, __func__, world != NULL, "world is NULL")) {
        world->observer = observer;
        world->observer_user = user;
    }
}
