/* An event reaches its waiters through the address index, and they complete as any action does: at
 * a moment of their own, in list order.
 *
 * A skip delivers the events that are emitted during it, but only to the waiters inside it. Those
 * events stay in the queue, so that the rest of the world hears them afterwards, one at a time. */
#include "actions/actions.h"

typedef struct queued_event {
    chained link;
    reference address;
    act heard_within; /* the skipped action to whose waiters it has been delivered; or null */
    int result;
    size_t heard; /* by how many */
    call_site emitted;
} queued_event;

typedef struct event_wait {
    node node;
    reference event;
    int heard; /* the result of the event that made it due */
} event_wait;

/* ---- The queue ---- */

static void join_queue(act_world *world, queued_event *event) {
    chain_add_last(&world->events.queue, &event->link);
    for (unsigned i = 0; i < world->clock_count; i++) {
        if (!world->clocks[i]->next_event) {
            world->clocks[i]->next_event = event;
        }
    }
}

static void leave_queue(act_world *world, queued_event *event) {
    for (unsigned i = 0; i < world->clock_count; i++) {
        if (world->clocks[i]->next_event == event) {
            world->clocks[i]->next_event = event->link.next;
        }
    }
    chain_remove(&world->events.queue, &event->link);
    act__unrefer(&world->addresses, &event->address);
    act__pool_give_back(&world->records, event);
}

void act_emit(act_world *world, const void *event, int result) {
    if (!check(world, __func__, world != NULL, "world is NULL") ||
        !check(world, __func__, event != NULL, "event is NULL")) {
        return;
    }
    queued_event *queued = act__pool_take(&world->records, sizeof *queued);
    if (queued && act__refer(&world->addresses, &queued->address, NULL, event)) {
        queued->address.role = ROLE_EVENT;
        queued->result = result;
        queued->emitted = act__take_call_site(world, __func__);
        join_queue(world, queued);
        return;
    }
    if (queued) {
        act__pool_give_back(&world->records, queued);
    }
    act__mistake(world, __func__, OUT_OF_MEMORY);
}

void act__drop_event(act_world *world, reference *address) {
    leave_queue(world, (queued_event *)(void *)((char *)address - offsetof(queued_event, address)));
}

static act_news news_of(act_world *world, const queued_event *event) {
    return (act_news){
        .kind = ACT_NEWS_EVENT,
        .world = world,
        .event = address_of(&event->address),
        .result = event->result,
        .heard = event->heard,
        .text = event->emitted.call,
        .file = event->emitted.file,
        .line = event->emitted.line,
    };
}

void act__deliver_event(act_world *world, world_clock *clock) {
    queued_event *event = clock->next_event;
    const node *heard_within = node_of(event->heard_within);
    for (reference *found = find_active(event->address.entry->first, ROLE_WAITER); found;
         found = find_active(next_in_ring(found), ROLE_WAITER)) {
        node *waiter = found->owner;
        bool has_heard = heard_within && lies_within(waiter, heard_within);
        if (waiter->running && world->clocks[waiter->clock] == clock && !has_heard) {
            ((event_wait *)waiter)->heard = event->result;
            act__make_due(world, waiter);
            event->heard++;
        }
    }
    world->events.delivered++;
    if (clock != &world->main) {
        event->heard_within = handle_of(world, clock->subject);
        clock->next_event = event->link.next;
    } else if (is_monitored(world, ACT_NEWS_EVENT)) {
        act_news news = news_of(world, event);
        leave_queue(world, event);
        act__tell_monitors(&news);
    } else {
        leave_queue(world, event);
    }
}

/* ---- act_wait_event ---- */

static void begin_hearing(act_world *world, node *action) {
    (void)world;
    act__set_role(&((event_wait *)action)->event, ROLE_WAITER);
}

static void miss_event_if_held(act_world *world, node *action) {
    (void)world;
    action->due = action->due && action->running;
}

static void complete_with_event(act_world *world, node *action) {
    act__pass_result(world, action, ((event_wait *)action)->heard);
    act__end(world, action, true);
}

static void stop_hearing(act_world *world, node *action, bool completed) {
    (void)world;
    (void)completed;
    if (action->started) {
        act__set_role(&((event_wait *)action)->event, ROLE_DEPENDENT);
    }
}

static void describe_event_wait(const node *action, act_info *info) {
    info->event = address_of(&((const event_wait *)action)->event);
}

static const node_type wait_event_type = {
    .name = "wait_event",
    .kind = ACT_KIND_WAIT,
    .reference_offset = offsetof(event_wait, event),
    .begin = begin_hearing,
    .resume = miss_event_if_held,
    .advance = complete_with_event,
    .stop = stop_hearing,
    .describe = describe_event_wait,
};

act act_wait_event(act_world *world, const void *event) {
    if (!check(world, __func__, event != NULL, "event is NULL")) {
        return NULL_HANDLE;
    }
    node *built =
        act__new_node_with_pointer(world, __func__, &wait_event_type, sizeof(event_wait), event);
    if (built && !act__extras(world, built)) { /* room for the result, so hearing cannot fail */
        act__abandon_node(world, __func__, built);
        return NULL_HANDLE;
    }
    return handle_of(world, built);
}
