/* act_smooth and act_presence, for interfaces that have no float to point at.
 *
 * A list on which they are called gets a child, its KEEPER, with a hash table of the ids. While an
 * id moves, it has an action on the keeper, and its value is a formula of that action's time. */
#include "actions/tweens/tweens.h"

#define KEEPER_LANE INT_MIN /* where nothing of the program's is likely to block it */
#define FIRST_ID_CAPACITY 16
#define PATIENCE TICKS_PER_SECOND
#define LONGEST_FRAME (PATIENCE / 2) /* a hitch counts for no more, so it drops no id */

static const tween_type smooth_type = {.node = {.name = "smooth", .kind = ACT_KIND_TWEEN}};
static const tween_type presence_type = {.node = {.name = "presence", .kind = ACT_KIND_TWEEN}};

typedef struct follower {
    const tween_type *type; /* NULL in an empty slot */
    uint64_t id;
    double asked_at; /* on the keeper's clock */
    pool_slot motion;
    float from, to;
    double velocity; /* at `from`, per tick */
} follower;

/* Open addressing. A dropped id keeps its slot until the table is next rebuilt. */
typedef struct follower_table {
    pool_slot slot;
    size_t capacity, used;
    follower slots[];
} follower_table;

typedef struct keeper {
    list list;
    follower_table *table;
    double clock, last_asked_at;
} keeper;

/* ---- The keeper ---- */

static void poll_keeper(act_world *world, node *action) {
    keeper *self = (keeper *)action;
    self->clock += fmin(take_lap(world, &self->list), LONGEST_FRAME);
    if (self->clock - self->last_asked_at > PATIENCE && self->list.unfinished == 0) {
        act__end(world, action, !is_kind(parent_of(action), ACT_KIND_RACE)); /* it is no entrant */
    }
}

static void release_keeper(act_world *world, node *action) {
    if (((keeper *)action)->table) {
        act__pool_give_back(&world->records, ((keeper *)action)->table);
    }
}

static const node_type keeper_type = {
    .name = "smoothing",
    .kind = ACT_KIND_LIST,
    .has_children = true,
    .poll = poll_keeper,
    .release = release_keeper,
};

static keeper *find_keeper(const node *owner) {
    node *child = first_child_of(owner);
    for (; child && child->lane == KEEPER_LANE; child = child->next) {
        if (child->type == &keeper_type && is_unfinished(child)) {
            return (keeper *)child;
        }
    }
    return NULL;
}

/* ---- The table ---- */

/* NULL if it is at rest. */
static inline node *motion_of(act_world *world, const follower *asked) {
    act handle = {world, asked->motion.index, asked->motion.generation};
    node *motion = handle.generation != 0 ? node_of(handle) : NULL;
    return motion && is_unfinished(motion) ? motion : NULL;
}

static bool is_kept(act_world *world, const keeper *self, const follower *asked) {
    return asked->type && (self->clock - asked->asked_at <= PATIENCE || motion_of(world, asked));
}

/* The slot that has an id, or else the empty one where it would go. */
static follower *slot_for(follower_table *table, const tween_type *type, uint64_t id) {
    uint64_t mixed = (id ^ id >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    size_t i = (size_t)((mixed >> 32) * table->capacity >> 32);
    while (table->slots[i].type && (table->slots[i].id != id || table->slots[i].type != type)) {
        i = i + 1 < table->capacity ? i + 1 : 0;
    }
    return &table->slots[i];
}

static bool rebuild_table(act_world *world, keeper *self) {
    follower_table *old = self->table;
    size_t capacity = FIRST_ID_CAPACITY;
    for (size_t i = 0, count = 0; old && i < old->capacity; i++) {
        count += is_kept(world, self, &old->slots[i]);
        capacity *= 3 * count > capacity ? 2 : 1;
    }
    size_t size = sizeof(follower_table) + capacity * sizeof(follower);
    follower_table *table = act__pool_take(&world->records, size);
    if (!table) {
        return false;
    }
    table->capacity = capacity;
    for (size_t i = 0; old && i < old->capacity; i++) {
        if (is_kept(world, self, &old->slots[i])) {
            *slot_for(table, old->slots[i].type, old->slots[i].id) = old->slots[i];
            table->used++;
        }
    }
    if (old) {
        act__pool_give_back(&world->records, old);
    }
    self->table = table;
    return true;
}

/* ---- Following ---- */

typedef struct request {
    const char *function;
    const tween_type *type;
    uint64_t id;
    float start; /* for an id that is new */
    float target;
    double seconds;
} request;

/* NULL if the id is new, or was dropped. */
static inline follower *ask_for(act_world *world, keeper *self, const request *asked) {
    follower *found = self && self->table ? slot_for(self->table, asked->type, asked->id) : NULL;
    if (!found || !is_kept(world, self, found)) {
        return NULL;
    }
    found->asked_at = self->clock;
    self->last_asked_at = self->clock;
    return found;
}

/* Gives such an id a slot. Returns NULL after a mistake, or if the list has ended meanwhile. */
static follower *add_follower(act owner, const request *asked) {
    act_world *world = owner.world;
    keeper *self = find_keeper(node_of(owner));
    if (!self) {
        /* A push may call the program, which may end anything. So the keeper is looked for afresh.
         */
        self = act__new_node(world, asked->function, &keeper_type, sizeof *self);
        act_push_front(owner, handle_of(world, self), KEEPER_LANE);
        self = act_is_finished(owner) ? NULL : find_keeper(node_of(owner));
    }
    bool has_room = self && self->table && 2 * self->table->used < self->table->capacity;
    if (!self ||
        !check(world, asked->function, has_room || rebuild_table(world, self), OUT_OF_MEMORY)) {
        return NULL;
    }
    follower *added = slot_for(self->table, asked->type, asked->id);
    self->table->used += !added->type;
    *added = (follower){asked->type, asked->id, self->clock, .to = asked->start};
    self->last_asked_at = self->clock;
    return added;
}

typedef struct movement {
    float value;
    double velocity;
} movement;

/* Presence is a line. Smoothing is the cubic that sets out at its velocity, and arrives at rest. */
static inline movement movement_of(act_world *world, const follower *asked) {
    const node *motion = motion_of(world, asked);
    if (!motion) {
        return (movement){asked->to, 0};
    }
    double t =
        motion->started ? clamp_real(elapsed_now(world, motion) / motion->duration, 0, 1) : 0;
    double way = (double)asked->to - asked->from;
    double coasted = asked->velocity * motion->duration * (1 - t) * (1 - t);
    double gone = asked->type == &presence_type ? way * t : t * (way * t * (3 - 2 * t) + coasted);
    double velocity = (1 - t) * (6 * way * t / motion->duration + asked->velocity * (1 - 3 * t));
    return (movement){(float)limit_real(asked->from + gone, FLT_MAX), velocity};
}

/* Sends an id towards a new target. The table may move, since this may call the program. */
static float redirect(act owner, follower *moved, const request *asked) {
    act_world *world = owner.world;
    movement now = movement_of(world, moved);
    double way = asked->type == &presence_type ? fabsf(asked->target - now.value) : 1;
    double duration = duration_of(asked->seconds * way);
    moved->velocity = now.velocity;
    moved->from = now.value;
    moved->to = asked->target;

    node *motion = motion_of(world, moved);
    if (duration == 0) {
        act_complete(handle_of(world, motion));
        return asked->target;
    }
    if (motion) {
        motion->duration = duration;
        motion->elapsed = 0;
        motion->since = world->clocks[motion->clock]->schedule.now;
        act__reschedule(world, motion);
        return now.value;
    }
    motion = act__new_node(world, asked->function, &asked->type->node, sizeof(tween));
    if (motion) {
        motion->duration = duration;
        moved->motion = motion->slot;
        act_push(handle_of(world, find_keeper(node_of(owner))), handle_of(world, motion), 0);
    }
    return now.value;
}

static bool check_request(act_world *world, const node *owner, const request *asked) {
    return check_unsealed(world, asked->function, owner) &&
           check(world, asked->function, owner->type->has_children && !owner->type->is_closed,
                 "the target is not a list") &&
           check(world, asked->function, isfinite(asked->target), "target is not finite") &&
           act__check_seconds(world, asked->function, asked->seconds);
}

/* For an id that is new, or has a new target. */
static float follow_change(act owner, follower *found, const request *asked) {
    if (!check_request(owner.world, node_of(owner), asked)) {
        return asked->target;
    }
    found = found ? found : add_follower(owner, asked);
    return found && found->to != asked->target ? redirect(owner, found, asked) : asked->target;
}

static inline float follow(act owner, const request *asked) {
    const node *outer = node_of(owner);
    if (!outer || !is_unfinished(outer)) {
        return asked->target;
    }
    follower *found = ask_for(owner.world, find_keeper(outer), asked);
    return found && found->to == asked->target ? movement_of(owner.world, found).value
                                               : follow_change(owner, found, asked);
}

float act_smooth(act parent, uint64_t id, float target, double seconds) {
    return follow(parent, &(request){__func__, &smooth_type, id, target, target, seconds});
}

float act_presence(act parent, uint64_t id, bool shown, double seconds) {
    return follow(parent, &(request){__func__, &presence_type, id, 0, shown ? 1 : 0, seconds});
}
