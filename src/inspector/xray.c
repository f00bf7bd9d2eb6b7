/* The X-ray is act_find: the same index by which act_forget knows what points into an object. */
#include "state.h"

#define RESTING_SECONDS 0.25
#define BLINK_SECONDS 0.18

/* ---- Things ---- */

static bool encloses(act_rect outer, act_rect inner) {
    return outer.x <= inner.x && inner.x + inner.width <= outer.x + outer.width &&
           outer.y <= inner.y && inner.y + inner.height <= outer.y + outer.height;
}

static void add_mark(act_inspector *self, act_rect rect, const char *name, struct part marked) {
    if (!act_inspector_is_open(self) || rect.width <= 0 || rect.height <= 0) {
        return;
    }
    self->thing_count = self->are_things_old ? 0 : self->thing_count;
    self->are_things_old = false;
    thing *last = self->thing_count > 0 ? &self->things[self->thing_count - 1] : NULL;
    if (last && encloses(last->rect, rect) && encloses(rect, last->rect) &&
        last->part_count < MOST_PARTS) {
        last->parts[last->part_count++] = marked;
    } else if (self->thing_count < MOST_THINGS) {
        last = &self->things[self->thing_count++];
        *last = (thing){rect, .parts = {marked}, .part_count = 1};
        act__say(WRITER(last->name), "%s", name ? name : "");
    }
}

void act_inspector_mark(act_inspector *inspector, act_rect rect, const char *name,
                        const void *object, size_t size) {
    add_mark(inspector, rect, name, (struct part){.object = object, .size = size});
}

void act_inspector_mark_action(act_inspector *inspector, act_rect rect, const char *name,
                               act action) {
    add_mark(inspector, rect, name, (struct part){.action = action});
}

static bool is_subject(const act_inspector *self, const thing *tried) {
    const struct part *a = self->subject.parts;
    const struct part *b = tried->parts;
    return a->object == b->object && a->size == b->size && act_is_same(a->action, b->action);
}

/* One object may show in several places, so this takes the nearest to where it was; or -1. */
static int find_subject(const act_inspector *self) {
    int nearest = -1;
    float least = INFINITY;
    for (int i = 0; self->subject.part_count > 0 && i < self->thing_count; i++) {
        const thing *next = &self->things[i];
        float distance =
            hypotf(next->rect.x - self->subject.rect.x, next->rect.y - self->subject.rect.y);
        if (distance < least && is_subject(self, next)) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* ---- Findings ---- */

/* From the dullest up. What moves a thing comes before what decides about it. */
enum interest {
    INTEREST_TO_COME = 1,
    INTEREST_OPEN_ENDED,
    INTEREST_AT_REST,
    INTEREST_AMBIENT, /* a tween that goes on for ever, or that has lost its value */
    INTEREST_WAIT,
    INTEREST_TWEEN
};

float act__interest_of(act action) {
    act_info info = act__inspect_at_playhead(action);
    bool is_tween = info.kind == ACT_KIND_TWEEN;
    if (info.status != ACT_STATUS_RUNNING || info.kind == ACT_KIND_TIMELINE) {
        return is_tween && act__is_in_timeline(action) ? INTEREST_AT_REST : INTEREST_TO_COME;
    }
    if (info.duration < BLINK_SECONDS) { /* it has none, or is a glow that pointing has set off */
        return INTEREST_OPEN_ENDED;
    }
    for (act list = action; !act_is_null(list); list = act_parent(list)) {
        if (info.taken_over || act_inspect(list).rounds == ACT_FOREVER) {
            return is_tween ? INTEREST_AMBIENT : INTEREST_OPEN_ENDED;
        }
    }
    return is_tween ? INTEREST_TWEEN : INTEREST_WAIT;
}

static size_t search_world(act_world *world, const struct part *part, act *found, size_t capacity) {
    if (!part->object) { /* its world is checked first, as that may have gone since it was drawn */
        bool is_there = part->action.world == world && !act_is_finished(part->action);
        return is_there ? act__flatten(part->action, found, capacity) : 0;
    }
    size_t count = act_find(world, part->object, part->size, found, capacity / 2);
    for (size_t i = count; i-- > 0;) {
        found[count] = act__director_of(found[i]); /* it shows why that one is there */
        count += !act_is_null(found[count]);
    }
    return count;
}

/* The bars of what is found stay flagged when they end, as most are over in a blink. */
size_t act__search_subject(act_inspector *self, act *found, size_t capacity) {
    int index = find_subject(self);
    if (index >= 0) {
        self->subject = self->things[index]; /* it may have moved */
    } else if (self->subject.part_count > 0) {
        act__choose_thing(self, NULL);
    }
    size_t count = 0;
    for (int i = 0; i < self->subject.part_count; i++) {
        const struct part *part = &self->subject.parts[i];
        for (int j = 0; j < MOST_WORLDS && count < capacity; j++) {
            act_world *world = self->worlds[j].world;
            count += world ? search_world(world, part, found + count, capacity - count) : 0;
        }
        for (bar *next = self->past.bars; next < self->past.bars + MOST_BARS; next++) {
            next->is_found |=
                next->value && (uintptr_t)next->value - (uintptr_t)part->object < part->size;
        }
    }
    for (size_t i = 0; i < count; i++) {
        bar *running = act__running_bar(&self->past, found[i]);
        if (running) {
            running->is_found = true;
        }
    }
    return count;
}

/* ---- Choosing ---- */

static bool show_thing(act_inspector *self, thing shown) {
    bool is_another = !is_subject(self, &shown);
    if (is_another) {
        for (int i = 0; i < MOST_BARS; i++) {
            self->past.bars[i].is_found = false;
        }
        act__show_view(self, self->view);
    }
    self->subject = shown;
    return is_another;
}

void act__choose_thing(act_inspector *self, const thing *chosen_or_null) {
    self->kept = chosen_or_null ? *chosen_or_null : (thing){.part_count = 0};
    show_thing(self, self->kept);
}

/* As a board is by a dialog. */
static bool is_covered(const act_inspector *self, int index) {
    for (int i = index + 1; i < self->thing_count; i++) {
        if (encloses(self->things[i].rect, self->things[index].rect)) {
            return true;
        }
    }
    return false;
}

/* It passes over things that have nothing to show. */
void act__choose_next_thing(act_inspector *self, int direction) {
    int index = find_subject(self);
    index = index < 0 && direction < 0 ? 0 : index;
    for (int tries = 0; tries < self->thing_count; tries++) {
        index = (index + direction + self->thing_count) % self->thing_count;
        if (!is_covered(self, index) && !is_subject(self, &self->things[index])) {
            act__choose_thing(self, &self->things[index]);
            act__gather_rows(self);
            if (self->is_narrowed) {
                return;
            }
        }
    }
    act__choose_thing(self, NULL);
}

/* Whatever the pointer crosses on its way to the panel is only glimpsed: once there, it finds the
 * thing on which it last rested. A finger has no way to cross anything. */
bool act__point_at_things(act_inspector *self) {
    if (self->view == VIEW_EDITOR) {
        return false;
    }
    if (self->clock - self->pointer_moved_at >= RESTING_SECONDS || self->is_touch) {
        self->kept = self->subject;
    }
    self->pointer_moved_at = self->clock;
    if (rect_has(self->panel, self->pointer)) {
        return show_thing(self, self->kept);
    }
    for (int i = self->thing_count - 1; i >= 0; i--) {
        if (rect_has(self->things[i].rect, self->pointer)) {
            return show_thing(self, self->things[i]);
        }
    }
    show_thing(self, (thing){.part_count = 0});
    return false;
}
